// What a skill can do: plain facts from every one of its files. Import it only when asked.
import { plainText } from '../../base/decode.ts'
import { isSecretFile, maskKeys } from '../../base/keys.ts'
import { LIMITS } from '../../base/limits.ts'
import { baseName, isInside, joinPath, parentOf, relativeTo } from '../../base/paths.ts'
import { oneLine } from '../../base/text.ts'
import { bundleOf } from '../../rules/engine/bundles.ts'
import { textAt } from '../../rules/map/documents.ts'
import { hooksIn } from '../../rules/map/hooks.ts'
import type { TextFile } from '../../rules/map/map.ts'
import { follow } from '../../rules/map/paths.ts'
import { jsonIn, MANIFESTS, pluginRootOf } from '../../rules/map/plugin.ts'
import type { Bundle, Subject } from '../../rules/rule.ts'
import { fieldNamed, parseSkillFile } from '../../runtime/discover/parse.ts'
import type { Skill } from '../../runtime/discover/skill.ts'
import { grantsIn } from '../../skill-scripts/analysis/grants.ts'
import { scriptLanguage } from '../../skill-scripts/analysis/language.ts'
import { reasonOf } from '../../sources/refusal.ts'
import { type Capability, type Detail, type Fact, KINDS } from './capability.ts'
import { snippetFacts } from './documents.ts'
import { fileFacts, orUnread } from './files.ts'
import { serverFacts } from './manifests.ts'
import { definitionsIn } from './scripts.ts'

const MAX_FILES = 1000
const MAX_VALUE = 200

const MEDIA =
  /\.(?:png|jpe?g|gif|webp|ico|mp[34]|m4a|ogg|wav|woff2?|[ot]tf|pdf|zip|gz|docx|xlsx|pptx)$/i
const IN_PLUGIN = /\$\{?CLAUDE_PLUGIN_ROOT\}?"?\/([\w./-]*\w)/g
/** Nearly every shell script runs these, so they come last. */
const EVERYDAY =
  /^(?:awk|basename|cat|cp|cut|date|dirname|find|e?grep|head|ls|mkdir|mktemp|mv|sed|seq|sleep|sort|tail|tee|touch|tr|uniq|wc|which|xargs)$/

/** For each skill, by its location. */
export async function capabilitiesOfAll(subject: Subject): Promise<Map<string, Capability[]>> {
  const all = new Map<string, Capability[]>()
  for (const skill of subject.discovery.skills)
    all.set(skill.location, await capabilitiesOf(skill, subject))
  return all
}

/** In the order of `KINDS`. Its status makes no difference: another client may load it. */
export async function capabilitiesOf(skill: Skill, subject: Subject): Promise<Capability[]> {
  const reading = readCapabilities(skill, subject)
  let step = await reading.next()
  while (!step.done) step = await reading.next()
  return step.value
}

export interface FilesRead {
  done: number
  total: number
}

/** The same, a file at a time. A large skill takes seconds, and its reader may not want to wait. */
export async function* readCapabilities(
  skill: Skill,
  subject: Subject,
): AsyncGenerator<FilesRead, Capability[]> {
  const bundle = bundleOf(skill, skill.file ?? parseSkillFile(plainText('')), subject)
  const folder = parentOf(skill.path)
  const unread = (name: string, detail: Detail): Capability =>
    aboutFile('unread', folder, name, detail)
  // Scripts first, so that a fact is shown where it happens, and not where a manual tells of it.
  const all = [baseName(skill.path), ...skill.files]
  const names = all
    .slice(0, MAX_FILES)
    .sort((a, b) => Number(!scriptLanguage(a)) - Number(!scriptLanguage(b)))
  const unasked = [...(await hooksOf(bundle)), ...(await serversOf(bundle))]

  const found = [grantsOf(bundle), unasked]
  for (const [at, name] of names.entries()) {
    found.push(await inFile(bundle, folder, name))
    yield { done: at + 1, total: names.length }
  }
  found.push(
    await inPluginFiles(bundle, unasked),
    all.slice(MAX_FILES, MAX_FILES + 1).map((name) => unread(name, 'too-many')),
    closedIn(skill, subject).map((name) => unread(name, 'folder')),
  )
  return distinct(found.flat()).sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || rankOf(a) - rankOf(b),
  )
}

async function inFile(bundle: Bundle, folder: string, name: string): Promise<Capability[]> {
  const path = joinPath(folder, name)
  if (MEDIA.test(name)) return [aboutFile('unread', folder, name, 'binary')]
  let content: TextFile['content']
  try {
    content = await bundle.text(path, LIMITS.skillFileBytes)
  } catch (error) {
    if (isSecretFile(name)) return [aboutFile('secret', folder, name)]
    const isLarge = reasonOf(error, path).code === 'file-too-large'
    return [aboutFile('unread', folder, name, isLarge ? 'too-large' : 'unreadable')]
  }
  const facts = await content.analyse(fileFacts, name)
  const lent = await lentTo(facts.length > 0 ? content.text : '', bundle)
  const own = facts.filter(({ kind, value }) => !(/program|variable/.test(kind) && lent.has(value)))
  return placed({ path, content }, own)
}

/** The names that a file may have from the scripts that it sources. They are no programs or variables. */
async function lentTo(text: string, bundle: Bundle): Promise<Set<string>> {
  const { files, path } = bundle.skill
  const sourcing = text.match(/(?<![\w./])(?:source|\.) .*/g)?.join('\n') ?? ''
  const others = files.filter(
    (file) => scriptLanguage(file) === 'shell' && sourcing.includes(baseName(file)),
  )
  const read = await Promise.all(
    others.map((file) => textAt(bundle, joinPath(parentOf(path), file))),
  )
  return new Set(read.flatMap((file) => file?.content.analyse(definitionsIn) ?? []))
}

function aboutFile(
  kind: 'unread' | 'secret',
  folder: string,
  name: string,
  detail?: Detail,
): Capability {
  return { kind, value: shown(name), detail, path: joinPath(folder, name), line: 1 }
}

function grantsOf({ skill, file }: Bundle): Capability[] {
  const field = fieldNamed(file.fields, 'allowed-tools')
  const start = field?.keySpan.start ?? 0
  const facts = grantsIn(field?.value).map(({ written: value }): Fact => ({
    kind: 'tool',
    value,
    start,
  }))
  return placed({ path: skill.path, content: file }, facts)
}

async function hooksOf(bundle: Bundle): Promise<Capability[]> {
  const found = (await bundle.analyse(hooksIn)).map(async (hook) => {
    const { file, event, code, start } = hook
    const detail = file.path === bundle.skill.path ? 'hook' : 'plugin-hook'
    const facts = await orUnread(snippetFacts(hook), baseName(file.path))
    return placed(file, [{ kind: 'unasked', value: `${event}: ${code}`, detail, start }, ...facts])
  })
  return (await Promise.all(found)).flat()
}

/** A manifest holds its servers or names their files, and some are read in any case. One that fails is named. */
async function serversOf(bundle: Bundle): Promise<Capability[]> {
  const root = await bundle.analyse(pluginRootOf)
  if (root === undefined) return []
  const paths = new Set([`${MANIFESTS}/plugin.json`, '.mcp.json', '.lsp.json', 'hooks/hooks.json'])
  const found: Capability[] = []
  for (const path of paths) {
    if (!(await isFile(bundle, joinPath(root, path)))) continue
    const file = await textAt(bundle, joinPath(root, path))
    const json = file?.content.analyse(jsonIn)
    if (!file || !json) {
      found.push(aboutFile('unread', root, path, file ? 'syntax' : 'unreadable'))
      continue
    }
    const declared = ['mcpServers', 'lspServers'].flatMap((key) => json.members?.get(key) ?? [])
    const isBare =
      declared.length === 0 && !path.startsWith(MANIFESTS) && !path.startsWith('hooks/')
    for (const servers of isBare ? [json] : declared.flatMap((one) => one.items ?? one)) {
      if (servers.text) paths.add(follow('', servers.text))
      found.push(...placed(file, await orUnread(serverFacts(servers), path)))
    }
  }
  return found
}

/** The files of its plugin that SKILL.md, a hook or a server names. */
async function inPluginFiles(bundle: Bundle, unasked: Capability[]): Promise<Capability[]> {
  const root = await bundle.analyse(pluginRootOf)
  if (root === undefined) return []
  const hooks = (await bundle.analyse(hooksIn)).map(({ code }) => code)
  const text = [bundle.file.text, ...hooks, ...unasked.map(({ value }) => value)].join('\n')
  const names = new Set(Array.from(text.matchAll(IN_PLUGIN), ([, path = '']) => follow('', path)))
  const found: Capability[][] = []
  for (const name of names)
    if (await isFile(bundle, joinPath(root, name))) found.push(await inFile(bundle, root, name))
  return found.flat()
}

async function isFile(bundle: Bundle, path: string): Promise<boolean> {
  const entries = (await bundle.list(parentOf(path)))?.entries ?? []
  return entries.some(({ kind, name }) => kind === 'file' && name === baseName(path))
}

/** What lies in its folder and is not among its files. */
function closedIn({ scope, path }: Skill, { discovery }: Subject): string[] {
  const folder = parentOf(path)
  const passedOver = discovery.passedOver.filter(
    ({ why }) => why !== 'version-control' && why !== 'archive-litter',
  )
  const inner = discovery.skills.map((skill) => ({ ...skill, path: parentOf(skill.path) }))
  return [...passedOver, ...inner]
    .filter((one) => one.scope === scope && one.path !== folder && isInside(one.path, folder))
    .map((one) => relativeTo(folder, one.path))
}

function placed({ path, content: { text } }: TextFile, facts: Fact[]): Capability[] {
  const lineEnd = /\r\n?|\n/g
  let [line, next] = [1, lineEnd.exec(text)]
  return facts
    .toSorted((a, b) => a.start - b.start)
    .map(({ kind, value, detail, start }) => {
      for (; next && next.index < start; next = lineEnd.exec(text)) line++
      return { kind, value: shown(value), detail, path, line }
    })
}

/** One short line, without a key or a character that could disguise it. */
function shown(value: string): string {
  const line = oneLine(maskKeys(value.slice(0, 20 * MAX_VALUE)).replace(/\\\n/g, ' '))
  const characters = Array.from(line.replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD'))
  return characters.slice(0, MAX_VALUE).join('') + (characters.length > MAX_VALUE ? '…' : '')
}

/** Each fact once, at its first place, and none that another makes needless. */
function distinct(all: Capability[]): Capability[] {
  const hosts = all.filter(({ kind }) => kind === 'host')
  const isTraced = !hosts.some(({ detail }) => detail === 'computed')
  const certain = new Set(hosts.filter(({ detail }) => !detail).map(({ value }) => value))
  const seen = new Set<string>()
  return all.filter(({ kind, value, detail, path }) => {
    if (detail === 'possible' && (isTraced || certain.has(value))) return false
    // The same name in two files is two things.
    const key = [
      kind,
      value,
      detail,
      detail === 'computed' || detail === 'invisible' ? path : '',
    ].join('\n')
    return !seen.has(key) && seen.add(key)
  })
}

function rankOf({ kind, value, detail }: Capability): number {
  if (kind === 'program' && EVERYDAY.test(value)) return 2
  return Number(detail === 'computed' || detail === 'binary')
}
