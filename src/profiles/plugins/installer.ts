// The decisions in which clients' installers differ, and the means that they share.
import type { Entry, FileTree, Source } from '../../base/file-tree.ts'
import { baseName, byCodePoint, joinPath, parentOf } from '../../base/paths.ts'
import { SKILL_FILE } from '../../runtime/discover/skill.ts'
import type { Json } from './json.ts'
import { type Manifest, oneOrMany, type Shape } from './manifests.ts'
import type { Packaging, PathFault, Shipment } from './plugin.ts'

export interface Installer {
  /** From the top of the folder, strongest first. */
  marketplaces: string[]
  /** From a plugin's folder, strongest first. */
  manifests: string[]
  shapes: { marketplace: Shape; entry: Shape }
  /** A manifest may start with a byte-order mark. */
  allowsBom?: boolean
  /** Two plugins' names that differ only in case are one name. */
  ignoresCase?: true
  /** One unfit entry costs the whole marketplace. */
  refusesAll?: true
  /** Whether the folder is installed as one plugin, in spite of its marketplace. */
  ignoresMarketplace?(reader: Reader): Promise<boolean>
  /** Where an entry's `source` leads. */
  followSource(source: Json, marketplace: Manifest, reader: Reader): Promise<string | undefined>
  /** Reads the plugin's own manifest. Undefined when the folder has none, and no entry either. */
  open(
    folder: string,
    entry: Manifest | undefined,
    reader: Reader,
  ): Promise<LocalPlugin | undefined>
  /** Whether the marketplace, whose plugins are `names`, has all that these manifests need. */
  isSupplied?(manifests: (Manifest | undefined)[], names: string[], reader: Reader): boolean
  /** Each kind of file that a plugin ships, the stronger first. */
  contents: ((plugin: LocalPlugin, reader: Reader) => Promise<Content[]>)[]
}

/** A source, and where to note what is wrong with its manifests. */
export type Reader = Source & Pick<Packaging, 'faults' | 'deadEnds'>

export interface LocalPlugin {
  folder: string
  name?: string
  own?: Manifest
  /** Absent, too, for a client that takes no more from it than a name and a source. */
  entry?: Manifest
  /** The client does not refuse it. */
  sound: boolean
  off?: boolean
}

export type Content = Omit<Shipment, 'plugin'> & { path: string }

const AGENT_PLUGINS = 'https://agent-plugins.org/schemas/'

/** It follows the Agent Plugins standard, in which a plugin has `skills/` and lists nothing. */
export function isAgentPlugin(manifest: Manifest | undefined): boolean {
  return manifest?.get('$schema')?.text?.startsWith(AGENT_PLUGINS) ?? false
}

/** Where each of a key's paths leads, less those that lead nowhere. */
export async function followAll(
  listed: Json | undefined,
  folder: string,
  manifest: Manifest | undefined,
  reader: Reader,
  wanted?: 'folder',
): Promise<string[]> {
  const paths = oneOrMany(listed).map(
    (value) => manifest && follow(value, folder, manifest, reader, wanted),
  )
  return (await Promise.all(paths)).filter((path) => path !== undefined)
}

/** Where a path in a manifest leads from `folder`, if it leads anywhere. */
export async function follow(
  value: Json,
  folder: string,
  manifest: Manifest,
  { tree, deadEnds }: Reader,
  wanted?: 'folder',
): Promise<string | undefined> {
  const { text: written = '' } = value
  const deadEnd = (code: PathFault['code']): undefined =>
    void deadEnds.push({ at: manifest.spotOf(value), fault: { code, written } })

  if (written.startsWith('/')) return deadEnd('missing')
  const steps: string[] = []
  for (const step of written.split('/')) {
    if (step === '..' && steps.pop() === undefined) return deadEnd('outside')
    if (!['', '.', '..'].includes(step)) steps.push(step)
  }
  const path = joinPath(folder, ...steps)
  const kind = await kindAt(tree, path)
  if (!kind || kind === 'link') return deadEnd('missing')
  return wanted && kind !== wanted ? deadEnd('file') : path
}

export async function kindAt(tree: FileTree, path: string): Promise<Entry['kind'] | undefined> {
  if (path === '') return 'folder'
  const entries = await tree.list(parentOf(path)).catch(() => [])
  return entries.find(({ name }) => name === baseName(path))?.kind
}

/** A folder that cannot be listed holds nothing for a client either. */
export async function entriesOf(tree: FileTree, folder: string): Promise<Entry[]> {
  const entries = await tree.list(folder).catch(() => [])
  return entries.toSorted((a, b) => byCodePoint(a.name, b.name))
}

export async function hasFile(tree: FileTree, folder: string, file = SKILL_FILE): Promise<boolean> {
  return (await kindAt(tree, joinPath(folder, file))) === 'file'
}
