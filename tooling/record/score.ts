import type { Scope, Source } from '../../src/base/file-tree.ts'
import { oneLine } from '../../src/base/text.ts'
import { discoverAs } from '../../src/profiles/discover.ts'
import { loadProfile } from '../../src/profiles/index.ts'
import { catalogText } from '../../src/runtime/disclose/catalog.ts'
import { DEFAULT_OPTIONS } from '../../src/runtime/discover/options.ts'
import { fieldNamed } from '../../src/runtime/discover/parse.ts'
import type { Skill } from '../../src/runtime/discover/skill.ts'
import { memoryTree } from '../../src/sources/memory.ts'
import { bulletText } from './adapter.ts'
import { ADAPTERS } from './clients/index.ts'
import {
  bytesOf,
  type Client,
  type Files,
  filesFor,
  foldersOf,
  type PluginRecording,
  type Listing,
  type Recording,
} from './recording.ts'

export interface Score {
  /** Every SKILL.md, and any other file that the client or its profile loads. */
  total: number
  /** Files for which the profile only says that one of several wins, and one did. */
  varying: number
  misses: { path: string; predicted: string; real: string }[]
}

/** Compares a profile with its client: loaded or not, the name, and the description's words. */
export async function score(recording: Recording, client: Client): Promise<Score> {
  const files = filesFor(recording, client)
  const options = { ...DEFAULT_OPTIONS, layout: 'laid-out' } as const
  const profile = await loadProfile(client)
  const { skills } = await discoverAs(sourcesOf(files), profile, options)
  const byLocation = new Map(skills.map((skill) => [skill.location, skill]))
  const real = recording.loaded[client] ?? {}
  const paths = new Set([...byLocation.keys(), ...Object.keys(real)])

  const racers = skills.filter(({ status }) => status === 'varies')
  const isRace = ({ name }: Skill): boolean =>
    racers.filter((skill) => skill.name === name && real[skill.location]).length === 1
  const varying = new Set(racers.filter(isRace))

  const { entries, describesInCatalog, keepsBudget, offersGated } = ADAPTERS[client]
  const offered = skills.filter(({ inCatalog }) => inCatalog)
  const together = keepsBudget && profile.catalog(offered, 'tool').entries
  const asTold = (skill: Skill): Listing[string] | undefined => {
    if (!describesInCatalog) return skill
    if (!skill.inCatalog && skill.status === 'loaded')
      return isCommand(skill, offersGated) ? { name: skill.name, hidden: true } : undefined
    const text = together?.find(({ location }) => location === skill.location)?.text
    return entries?.(text ?? catalogText(profile.catalog([skill], 'tool')))[0]
  }

  const misses = [...paths].flatMap((path) => {
    const skill = byLocation.get(path)
    const won = skill && varying.has(skill) ? real[path] !== undefined : skill?.status === 'loaded'
    const unsure = skill && !varying.has(skill) && ['varies', 'unknown'].includes(skill.status)
    const predicted = unsure ? skill.status : shown(won && skill ? asTold(skill) : undefined)
    return predicted === shown(real[path]) ? [] : [{ path, predicted, real: shown(real[path]) }]
  })
  return { total: paths.size, varying: varying.size, misses }
}

export interface PluginScore {
  /** The profile's lines for each layout. */
  catalogs: string[][]
  /** Lines that only the profile has, and lines that only the client has. */
  unlisted: string[]
  unforeseen: string[]
}

export async function scorePlugins(
  { files, listed }: PluginRecording,
  client: Client,
): Promise<PluginScore> {
  const catalogs: string[][] = []
  for (const folder of foldersOf(files)) {
    const own = Object.entries(files)
      .filter(([path]) => path.startsWith(`${folder}/`))
      .map(([path, content]) => [path.slice(folder.length + 1), bytesOf(content)])
    const tree = memoryTree(folder, Object.fromEntries(own))
    catalogs.push(await pluginLines({ scope: 'project', tree }, client))
  }
  const [predicted, real] = [catalogs.flat(), listed[client] ?? []]
  return { catalogs, unlisted: without(predicted, real), unforeseen: without(real, predicted) }
}

async function pluginLines(source: Source, client: Client): Promise<string[]> {
  const profile = await loadProfile(client)
  const options = { ...DEFAULT_OPTIONS, layout: 'plugin' } as const
  const { skills } = await discoverAs([source], profile, options)
  const { entries, describesInCatalog, keepsBudget } = ADAPTERS[client]
  if (!describesInCatalog) return skills.filter(({ status }) => status === 'loaded').map(bulletText)
  const offered = skills.filter(({ inCatalog }) => inCatalog)
  const texts = profile.catalog(offered, 'tool', Infinity).entries.map(({ text }) => text)
  // A catalog of bullets is compared to the letter.
  return keepsBudget && entries
    ? texts.flatMap(entries).map(bulletText)
    : texts.map((text) => text.trimEnd())
}

/** Each of `others` takes away one line. */
function without(lines: string[], others: string[]): string[] {
  const left = [...others]
  return lines.filter((line) => !left.includes(line) || !left.splice(left.indexOf(line), 1))
}

/** A hidden skill can be seen from outside only if the user can type it. */
function isCommand({ cause, file }: Skill, offersGated = false): boolean {
  // From outside, it cannot be told from the built-in skill.
  if (cause?.code === 'name-built-in') return false
  if (offersGated && cause?.code === 'path-gated') return true
  const invocable = fieldNamed(file?.fields ?? [], 'user-invocable')?.value
  return cause?.code !== 'path-gated' && cause?.code !== 'nested-root' && invocable !== false
}

function shown(skill: Listing[string] | undefined): string {
  if (!skill) return 'not loaded'
  const { name, description = '', hidden } = skill
  return hidden ? `${name}, hidden` : JSON.stringify([name, oneLine(description)])
}

function sourcesOf(files: Files): Source[] {
  const source = (scope: Scope): Source => {
    const own = Object.entries(files).filter(
      ([path]) => path.startsWith('~/') === (scope === 'user'),
    )
    const contents = own.map(([path, content]) => [path.replace(/^~\//, ''), bytesOf(content)])
    return { scope, tree: memoryTree(scope, Object.fromEntries(contents)) }
  }
  return [source('project'), source('user')]
}
