// Which plugins Copilot CLI was seen to install, and which of their files.
import type { FileTree } from '../../base/file-tree.ts'
import { byCodePoint, joinPath } from '../../base/paths.ts'
import { SKILL_FILE } from '../../runtime/discover/skill.ts'
import {
  type Content,
  entriesOf,
  follow,
  followAll,
  hasFile,
  type Installer,
  isAgentPlugin,
  kindAt,
  type LocalPlugin,
  type Reader,
} from './installer.ts'
import type { Json } from './json.ts'
import {
  hasShape,
  type Manifest,
  oneOrMany,
  readManifest,
  type Shape,
  without,
} from './manifests.ts'

const MANIFESTS = ['.plugin', '', '.github/plugin', '.claude-plugin'].map((folder) =>
  joinPath(folder, 'plugin.json'),
)

const MARKETPLACE: Shape = {
  name: 'slug',
  owner: 'object',
  'owner.name': 'text',
  'owner.email': 'email?',
  plugins: 'list',
  metadata: 'object?',
  ...each('text?', 'metadata.description', 'metadata.version', 'metadata.pluginRoot'),
}

/** Of all these it then uses only the name and the source. */
const ENTRY: Shape = {
  name: 'slug',
  source: 'git-source?',
  'source.sha': 'commit?',
  author: 'object?',
  'author.name': 'text',
  'author.email': 'email?',
  strict: 'flag?',
  ...each('text?', 'description', 'version', 'license', 'category', 'logo', 'postInstallMessage'),
  ...each('text?', 'source.ref', 'source.path'),
  ...each('url?', 'homepage', 'repository', 'author.url'),
  ...each('texts?', 'keywords', 'tags'),
  ...each('paths?', 'skills', 'commands', 'agents', 'outputStyles', 'rules', 'extensions'),
  ...each('text-or-object?', 'hooks', 'mcpServers', 'lspServers'),
}

/** Only a plugin.json that names the Agent Plugins standard is held to a shape. */
const STANDARD: Shape = {
  name: 'lower-slug',
  author: 'object?',
  keywords: 'texts?',
  ...each('text?', 'description', 'version', 'homepage', 'repository', 'license'),
  ...each('text?', 'author.name', 'author.email', 'author.url'),
}

export const installer: Installer = {
  marketplaces: ['', '.plugin', '.github/plugin', '.claude-plugin'].map((folder) =>
    joinPath(folder, 'marketplace.json'),
  ),
  manifests: MANIFESTS,
  shapes: { marketplace: MARKETPLACE, entry: ENTRY },
  refusesAll: true,
  followSource(source, marketplace, reader) {
    const pluginRoot = marketplace.get('metadata')?.members?.get('pluginRoot')?.text
    // It joins them without their `./`, so a root of `./` makes the path absolute.
    const text = pluginRoot
      ? [pluginRoot, source.text].map((part) => part?.replace(/^\.\//, '')).join('/')
      : source.text
    return follow({ ...source, text }, reader.tree.top, marketplace, reader, 'folder')
  },
  open,
  contents: [skillsOf, commandsOf],
}

function each(form: Shape[string], ...keys: string[]): Shape {
  return Object.fromEntries(keys.map((key) => [key, form]))
}

/** Through a marketplace it makes do with what it can read. A plugin by itself has to be sound. */
async function open(
  folder: string,
  entry: Manifest | undefined,
  reader: Reader,
): Promise<LocalPlugin> {
  const { faults, deadEnds } = reader
  const own = await manifestIn(folder, entry !== undefined, reader)
  const plugin = { folder, name: (entry ?? own)?.get('name')?.text, own, sound: true }
  if (own && isAgentPlugin(own))
    return {
      ...plugin,
      own: without(own, ['skills', 'commands']),
      sound: hasShape(own, STANDARD, faults),
    }
  if (entry) return plugin

  const trial: Reader = { ...reader, deadEnds: [] }
  const paths = own && (await pathsOf('skills', plugin, trial))
  if (paths && !trial.deadEnds.some(({ fault }) => fault.code === 'file')) return plugin
  deadEnds.push(...trial.deadEnds)
  return { ...plugin, sound: false }
}

/** The first that is there, though a standard one at the top beats all. */
async function manifestIn(
  folder: string,
  passesOver: boolean,
  reader: Reader,
): Promise<Manifest | undefined> {
  const top = await readManifest(reader, joinPath(folder, 'plugin.json'), [])
  if (isAgentPlugin(top)) return top
  for (const path of MANIFESTS) {
    if (!(await hasFile(reader.tree, folder, path))) continue
    const broken: Reader['faults'] = []
    const own = await readManifest(reader, joinPath(folder, path), broken)
    reader.faults.push(...broken.map((fault) => ({ ...fault, isIgnored: passesOver })))
    if (own || !passesOver) return own
  }
  return undefined
}

/** A null, a false and an empty text are as good as no key. */
function listOf(key: string, own: Manifest | undefined): Json | undefined {
  const value = own?.get(key)
  return value?.isNull || value?.flag === false || value?.text === '' ? undefined : value
}

/** With neither the folder nor the key, the plugin may itself be a skill. */
async function skillsOf(plugin: LocalPlugin, reader: Reader): Promise<Content[]> {
  const { folder, own } = plugin
  const { tree } = reader
  const isSkill =
    !isAgentPlugin(own) &&
    !listOf('skills', own) &&
    !(await kindAt(tree, joinPath(folder, 'skills'))) &&
    (await hasFile(tree, folder))
  const folders = isSkill ? [folder] : ((await pathsOf('skills', plugin, reader)) ?? [])
  const skills = await Promise.all(folders.map((path) => skillsBelow(path, tree)))
  return skills.flatMap((paths) => paths.sort(byCodePoint)).map((path) => ({ path }))
}

/** At any depth, but not in a dot-folder or inside a skill. */
async function skillsBelow(folder: string, tree: FileTree): Promise<string[]> {
  if (await hasFile(tree, folder)) return [joinPath(folder, SKILL_FILE)]
  const inner = (await entriesOf(tree, folder))
    .filter(({ name, kind }) => kind === 'folder' && !name.startsWith('.'))
    .map(({ name }) => skillsBelow(joinPath(folder, name), tree))
  return (await Promise.all(inner)).flat()
}

/** A path is a command, or a folder with commands at its top. */
async function commandsOf(plugin: LocalPlugin, reader: Reader): Promise<Content[]> {
  const paths = isAgentPlugin(plugin.own)
    ? [joinPath(plugin.folder, 'com.github.copilot/commands')]
    : await pathsOf('commands', plugin, reader)
  const files = (paths ?? []).map(async (path) => {
    if ((await kindAt(reader.tree, path)) === 'file') return [path]
    const entries = await entriesOf(reader.tree, path)
    return entries.filter(({ kind }) => kind === 'file').map(({ name }) => joinPath(path, name))
  })
  return (await Promise.all(files))
    .flat()
    .filter((path) => /\.md$/i.test(path))
    .map((path) => ({ path, command: true }))
}

/**
 * A list replaces the usual folder, and an object's `paths` add to it.
 * Undefined when one path is unfit, which spoils the list.
 */
async function pathsOf(
  key: 'skills' | 'commands',
  { folder, own }: LocalPlugin,
  reader: Reader,
): Promise<string[] | undefined> {
  const usual = joinPath(folder, key)
  const value = listOf(key, own)
  if (!own || !value) return [usual]
  const isSkills = key === 'skills'
  if (!hasShape(own, { [key]: 'paths' }, isSkills ? reader.faults : [])) return undefined

  const listed = value.members?.get('paths') ?? value
  const known = reader.deadEnds.length
  const paths = await followAll(listed, folder, own, reader, isSkills ? 'folder' : undefined)
  const climbsOut = reader.deadEnds.slice(known).some(({ fault }) => fault.code === 'outside')
  if (climbsOut || oneOrMany(listed).some(({ text }) => text?.startsWith('/'))) return undefined
  const exclusive = value.members?.get('exclusive')
  return value.members && !(exclusive?.flag ?? exclusive?.text) ? [usual, ...paths] : paths
}
