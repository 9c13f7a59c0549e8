// Which plugins Claude Code was seen to install, and which of their files.
import type { FileTree } from '../../base/file-tree.ts'
import { baseName, joinPath } from '../../base/paths.ts'
import { SKILL_FILE } from '../../runtime/discover/skill.ts'
import {
  type Content,
  entriesOf,
  follow,
  followAll,
  hasFile,
  type Installer,
  kindAt,
  type LocalPlugin,
  type Reader,
} from './installer.ts'
import type { Json } from './json.ts'
import { hasShape, type Manifest, oneOrMany, readManifest, type Shape } from './manifests.ts'
import { plainName } from './plugin.ts'

const MANIFEST = '.claude-plugin/plugin.json'
const COMPONENTS = ['skills', 'commands', 'agents', 'hooks', 'outputStyles']

const PLUGIN: Shape = {
  name: 'name',
  version: 'text?',
  skills: 'path[]?',
  commands: 'path[]?',
  agents: 'markdown-path[]?',
}

export const installer: Installer = {
  marketplaces: ['.claude-plugin/marketplace.json'],
  manifests: [MANIFEST],
  shapes: {
    marketplace: { name: 'ascii-name', owner: 'object', plugins: 'list' },
    // An entry is held to more than the plugin's own manifest is.
    entry: { ...PLUGIN, description: 'text?', author: 'object?', keywords: 'list?' },
  },
  allowsBom: true,
  followSource,
  open,
  isSupplied,
  contents: [commandsOf, skillsOf],
}

async function followSource(
  source: Json,
  marketplace: Manifest,
  reader: Reader,
): Promise<string | undefined> {
  const { text = '' } = source
  const at = marketplace.spotOf(source)
  const root = marketplace.get('metadata')?.members?.get('pluginRoot')?.text
  const isBareName = root !== undefined && /^[^./][^/]*$/.test(text)
  const written = isBareName ? `${root}/${text}` : text
  if (!isBareName && text !== '.' && !text.startsWith('./'))
    reader.faults.push({ at, fault: { code: 'key', key: 'source', wanted: 'path' } })
  // Here even a `..` that stays inside is refused.
  else if (written.split('/').includes('..'))
    reader.deadEnds.push({ at, fault: { code: 'outside', written } })
  else return follow({ ...source, text: written }, reader.tree.top, marketplace, reader, 'folder')
  return undefined
}

async function open(
  folder: string,
  entry: Manifest | undefined,
  reader: Reader,
): Promise<LocalPlugin> {
  const { tree, faults } = reader
  const hasOwn = await hasFile(tree, folder, MANIFEST)
  const own = hasOwn
    ? await readManifest(reader, joinPath(folder, MANIFEST), faults, installer)
    : undefined
  let sound = own ? hasShape(own, PLUGIN, faults) : !hasOwn

  const strict = entry?.get('strict')
  if (own && entry && strict?.flag === false && COMPONENTS.some((key) => entry.get(key))) {
    faults.push({ at: entry.spotOf(strict), fault: { code: 'conflict' } })
    sound = false
  }
  const off = (entry?.get('defaultEnabled') ?? own?.get('defaultEnabled'))?.flag === false
  return { folder, name: own?.get('name')?.text, own, entry, sound, off }
}

/** One that names another marketplace may well be installed from there. */
function isSupplied(
  manifests: (Manifest | undefined)[],
  names: string[],
  { faults }: Reader,
): boolean {
  const before = faults.length
  for (const manifest of manifests.filter((one) => one !== undefined)) {
    for (const value of oneOrMany(manifest.get('dependencies'))) {
      const { text: name } = value
      if (name && !name.includes('@') && !names.includes(name))
        faults.push({ at: manifest.spotOf(value), fault: { code: 'dependency', name } })
    }
  }
  return faults.length === before
}

/** Paths in a manifest add to `skills/`. Only an entry for the marketplace's own folder narrows. */
async function skillsOf(plugin: LocalPlugin, reader: Reader): Promise<Content[]> {
  const { folder, own, entry } = plugin
  const { tree } = reader
  const usual = joinPath(folder, 'skills')
  if (!own?.get('skills') && !entry?.get('skills') && !(await kindAt(tree, usual)))
    return (await skillAt(folder, tree)) ?? []

  const byOwn = await followAll(own?.get('skills'), folder, own, reader, 'folder')
  const byEntry = await followAll(entry?.get('skills'), folder, entry, reader, 'folder')
  const narrows =
    folder === tree.top &&
    byEntry.length > 0 &&
    !byEntry.includes(folder) &&
    (!own || own.get('skills'))
  const folders = narrows ? byEntry : [usual, ...byOwn, ...byEntry]
  return (await Promise.all(folders.map((path) => skillsIn(path, tree)))).flat()
}

/** A folder is one skill, or else holds skills. Nothing further down counts. */
async function skillsIn(folder: string, tree: FileTree): Promise<Content[]> {
  const itself = await skillAt(folder, tree)
  if (itself) return itself
  const inner = (await entriesOf(tree, folder))
    .filter(({ kind }) => kind === 'folder')
    .map(({ name }) => skillAt(joinPath(folder, name), tree))
  return (await Promise.all(inner))
    .flatMap((skill) => skill ?? [])
    .map(({ path, name = '' }) => ({ path, name }))
    .sort((a, b) => plainName(a.name).localeCompare(plainName(b.name), 'en'))
}

async function skillAt(folder: string, tree: FileTree): Promise<Content[] | undefined> {
  const path = joinPath(folder, SKILL_FILE)
  if ((await kindAt(tree, path)) !== 'file') return undefined
  return [{ path, name: baseName(folder) || tree.name, renamable: true }]
}

/** The plugin's own list takes the place of `commands/`, and its entry's list adds to either. */
async function commandsOf(plugin: LocalPlugin, reader: Reader): Promise<Content[]> {
  const { folder, own, entry } = plugin
  const { tree } = reader
  const commands = own?.get('commands') ? [] : await commandsIn(joinPath(folder, 'commands'), tree)

  for (const manifest of [own, entry].filter((one) => one !== undefined)) {
    const listed = manifest.get('commands')
    const values: [string | undefined, Json | undefined][] = listed?.members
      ? [...listed.members].map(([name, { members }]) => [name, members?.get('source')])
      : oneOrMany(listed).map((value) => [undefined, value])
    for (const [name, value] of values) {
      const path = value && (await follow(value, folder, manifest, reader))
      if (path === undefined) continue
      if ((await kindAt(tree, path)) === 'folder') commands.push(...(await commandsIn(path, tree)))
      else commands.push({ path, name: name ?? commandName(path), command: true })
    }
  }
  return commands
}

/** Each folder on the way adds to the name. One that holds a SKILL.md is a single command. */
async function commandsIn(folder: string, tree: FileTree, way: string[] = []): Promise<Content[]> {
  const entries = await entriesOf(tree, folder)
  const single = entries.find(({ name, kind }) => kind === 'file' && /^skill\.md$/i.test(name))
  if (single) {
    const name = way.join(':') || baseName(folder)
    return [{ path: joinPath(folder, single.name), name, command: true }]
  }
  const commands = entries.map(async ({ name, kind }) => {
    const path = joinPath(folder, name)
    if (kind === 'folder') return commandsIn(path, tree, [...way, name])
    if (kind !== 'file' || !/\.md$/i.test(name)) return []
    return [{ path, name: [...way, commandName(name)].join(':'), command: true }]
  })
  return (await Promise.all(commands)).flat()
}

function commandName(path: string): string {
  return baseName(path).replace(/\.md$/, '')
}
