// Which extensions Qwen Code was seen to install, and which of their files. It converts a plugin.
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
  isAgentPlugin,
  kindAt,
  type LocalPlugin,
  type Reader,
} from './installer.ts'
import { hasShape, type Manifest, readManifest, type Shape, without } from './manifests.ts'

const STANDARD = 'plugin.json'
const QWEN = 'qwen-extension.json'
const GEMINI = 'gemini-extension.json'
const CLAUDE = '.claude-plugin/plugin.json'
const LISTS: Shape = { skills: 'text[]?', commands: 'text[]?' }

/** The lists that count for nothing in each manifest. In Claude's, an entry's take their place. */
const UNREAD: Record<string, string[]> = {
  [STANDARD]: ['skills', 'commands'],
  [GEMINI]: ['skills', 'commands'],
  [QWEN]: ['skills'],
}

export const installer: Installer = {
  marketplaces: ['.claude-plugin/marketplace.json'],
  manifests: [STANDARD, QWEN, GEMINI, CLAUDE],
  shapes: { marketplace: { plugins: 'list' }, entry: { name: 'word', ...LISTS } },
  ignoresCase: true,
  async ignoresMarketplace(reader) {
    const path = await manifestIn(reader.tree.top, [QWEN, GEMINI], reader)
    return path !== undefined
  },
  followSource: (source, marketplace, reader) =>
    follow(source, reader.tree.top, marketplace, reader, 'folder'),
  open,
  contents: [skillsOf, commandsOf],
}

/** The first that is there, and is what its name says. One that is broken still counts. */
async function manifestIn(
  folder: string,
  paths: string[],
  reader: Reader,
): Promise<string | undefined> {
  for (const path of paths) {
    if (!(await hasFile(reader.tree, folder, path))) continue
    const manifest = await readManifest(reader, joinPath(folder, path), [])
    if (path === STANDARD && !isAgentPlugin(manifest)) continue
    if (path === GEMINI && manifest && !hasShape(manifest, { name: 'text', version: 'text' }, []))
      continue
    return path
  }
  return undefined
}

async function open(
  folder: string,
  entry: Manifest | undefined,
  reader: Reader,
): Promise<LocalPlugin | undefined> {
  const { faults } = reader
  const path = await manifestIn(folder, entry ? [CLAUDE] : installer.manifests, reader)
  if (!path) {
    const strict = entry?.get('strict')
    if (entry && strict?.flag)
      faults.push({ at: entry.spotOf(strict), fault: { code: 'no-manifest' } })
    return entry && { folder, entry, sound: !strict?.flag }
  }
  const whole = await readManifest(reader, joinPath(folder, path), faults)
  const overruled = ['name', ...Object.keys(LISTS)].filter((key) => entry?.get(key))
  const own = whole && without(whole, UNREAD[path] ?? overruled)
  const sound =
    own !== undefined && hasShape(own, entry ? LISTS : { name: 'word', ...LISTS }, faults)
  return { folder, name: own?.get('name')?.text, own, entry, sound }
}

/** Each listed folder is copied into `skills/`, or is emptied into it if it has that name. */
async function skillsOf(plugin: LocalPlugin, reader: Reader): Promise<Content[]> {
  const { tree } = reader
  const listed = await listedIn('skills', plugin, reader, 'folder')
  const byFolder = new Map<string, string>()
  for (const path of listed ?? [joinPath(plugin.folder, 'skills')]) {
    const isShelf = path !== plugin.folder && baseName(path) === 'skills'
    const inner = isShelf ? await entriesOf(tree, path) : undefined
    const folders = inner
      ?.filter(({ name }) => !listed || !name.startsWith('.'))
      .map(({ name }) => joinPath(path, name))
    for (const folder of folders ?? [path])
      if (await hasFile(tree, folder)) byFolder.set(baseName(folder), joinPath(folder, SKILL_FILE))
  }
  const isStandard = isAgentPlugin(plugin.own) && !plugin.entry
  return [...byFolder.keys()].sort().map((name) => ({ path: byFolder.get(name) ?? '', isStandard }))
}

/** The same goes for `commands/`. Only its own manifest points at a folder without copying it. */
async function commandsOf(plugin: LocalPlugin, reader: Reader): Promise<Content[]> {
  const { folder, own, entry } = plugin
  if (isAgentPlugin(own) && !entry) return []
  const isCopied = !own?.spotOf(own.json).path.endsWith(QWEN)
  const byPlace = new Map<string, string>()
  const listed = await listedIn('commands', plugin, reader)
  for (const path of listed ?? [joinPath(folder, 'commands')]) {
    const isFile = (await kindAt(reader.tree, path)) === 'file'
    const place = isFile || (isCopied && baseName(path) !== 'commands') ? baseName(path) : ''
    for (const file of isFile ? [''] : await filesBelow(path, reader.tree))
      if (!listed || !isCopied || !/(?:^|\/)\./.test(file))
        byPlace.set(joinPath(place, file), joinPath(path, file))
  }
  return [...byPlace]
    .filter(([place]) => place.endsWith('.md'))
    .map(([place, path]) => ({ path, place, command: true }))
}

/** Undefined where there is no list, and the usual folder stays. */
async function listedIn(
  key: 'skills' | 'commands',
  { folder, own, entry }: LocalPlugin,
  reader: Reader,
  wanted?: 'folder',
): Promise<string[] | undefined> {
  const lister = [entry, own].find((manifest) => manifest?.get(key))
  return lister && followAll(lister.get(key), folder, lister, reader, wanted)
}

async function filesBelow(folder: string, tree: FileTree): Promise<string[]> {
  const files = (await entriesOf(tree, folder)).map(async ({ name, kind }) => {
    if (kind !== 'folder') return kind === 'file' ? [name] : []
    return (await filesBelow(joinPath(folder, name), tree)).map((file) => joinPath(name, file))
  })
  return (await Promise.all(files)).flat()
}
