// What a folder's manifests say. The code that reads them loads only for a folder that has one.
import type { FileRef, Source } from '../../base/file-tree.ts'
import { joinPath, parentOf } from '../../base/paths.ts'
import type { Position } from '../../base/text.ts'
import { nameKey } from '../../runtime/discover/collisions.ts'
import type { Found } from '../../runtime/discover/skill.ts'
import { unfetchedIn } from '../../sources/refusal.ts'
import type { Census } from '../census.ts'
import type { ClientFound, ClientSkill } from '../profile.ts'

/** A stretch of a manifest. */
export interface Spot extends FileRef {
  range: { start: Position; end: Position }
}

export interface Plugin {
  name: string
  /** Its entry in the marketplace, or else its own manifest. */
  at: Spot
  /** Where it would be downloaded from. Nothing is, so it ships nothing here. */
  remote?: string
}

/** How a plugin ships one file. */
export interface Shipment {
  plugin: string
  /** The later plugins that ship it too. */
  alsoIn?: string[]
  /** What follows the plugin's name, for a client that does not go by the frontmatter. */
  name?: string
  /** Its path among the plugin's commands, once the installer has copied it. */
  place?: string
  /** It is held to the Agent Plugins standard. */
  isStandard?: boolean
  /** A name in the frontmatter takes the place of `name`. */
  renamable?: boolean
  /** A file under `commands`, which a client lists among the skills. */
  command?: boolean
  /** The plugin stays switched off once it is installed. */
  off?: boolean
}

export type Wanted =
  | 'object'
  | 'list'
  | 'text'
  | 'name'
  | 'ascii-name'
  | 'slug'
  | 'word'
  | 'lower-slug'
  | 'email'
  | 'commit'
  | 'text-or-object'
  | 'paths'
  | 'flag'
  | 'texts'
  | 'url'
  | 'git-source'
  | 'path'
  | 'markdown-path'

export type ManifestFault =
  | { code: 'unreadable' | 'json' | 'conflict' | 'no-manifest' }
  | { code: 'key'; key: string; wanted: Wanted }
  | { code: 'twice' | 'dependency'; name: string }

export type PathFault = { code: 'missing' | 'file' | 'outside'; written: string }

/** The skills of one folder that no plugin ships, and the line that would have to name them. */
export interface Omission {
  skills: FileRef[]
  folder: string
  at: Spot
  /** The nearest plugin around them, and the path to add to that plugin's `skills`. */
  wayIn?: { plugin: string; path: string }
  /** The plugin or marketplace lists what it ships, and takes nothing from this folder. */
  deliberate?: boolean
}

export interface Packaging {
  plugins: Plugin[]
  /** `client` refuses the manifest. It may then go on as if there were none. */
  faults: { at: Spot; fault: ManifestFault; client?: InstallerId; isIgnored?: boolean }[]
  deadEnds: { at: Spot; fault: PathFault }[]
  /** Without those that are plainly not meant to ship, or that a fault already accounts for. */
  omissions: Omission[]
}

export interface PackagedSource extends Packaging {
  /** By path, in the order in which a client takes them. */
  shipments: Map<string, Shipment>
  /** The paths of the skills in plugins that the client refuses to install. */
  refused: Set<string>
  /** The manifests speak for the whole folder, not just for a corner of it. */
  isWhole: boolean
}

const INSTALLERS = {
  'claude-code': () => import('./claude-code.ts'),
  copilot: () => import('./copilot.ts'),
  qwen: () => import('./qwen.ts'),
}

export type InstallerId = keyof typeof INSTALLERS

export const INSTALLER_IDS = Object.keys(INSTALLERS) as InstallerId[]

// Other clients have a `.NAME-plugin` too, and no installer here reads those.
const MANIFEST =
  /(?:^|\/)(?<!\.(?!claude)\w+-plugin\/)(?:plugin|marketplace|(?:qwen|gemini)-extension)\.json$/

/** The paths of the files that some installer may read. */
export function manifestsIn(found: Found[], strays: FileRef[]): string[] {
  return [
    ...strays.map(({ path }) => path).filter((path) => MANIFEST.test(path)),
    ...found.flatMap(({ path, files }) =>
      files.filter((file) => MANIFEST.test(file)).map((file) => joinPath(parentOf(path), file)),
    ),
  ]
}

export async function packagingOf(
  source: Source,
  { found, strays }: Census,
  client: InstallerId,
): Promise<PackagedSource | undefined> {
  const manifests = manifestsIn(found, strays)
  if (manifests.length === 0) return undefined
  const [{ readPackaging }, { installer }] = await Promise.all([
    import('./packaging.ts'),
    INSTALLERS[client](),
  ])
  const packaging = await readPackaging(source, manifests, found, installer)
  // A manifest that the host kept back is not a faulty one, and the others are half the story.
  if (unfetchedIn(source.tree).some((path) => MANIFEST.test(path))) return undefined
  return packaging && { ...packaging, faults: packaging.faults.map((one) => ({ ...one, client })) }
}

/** For a runtime that finds skills in its own way: it still learns which plugin each is in. */
export async function withPackaging(source: Source, census: Census): Promise<Census> {
  const packaging = await packagingOf(source, census, 'claude-code')
  if (!packaging) return census
  const found = census.found.map((one): ClientFound => {
    const shipment = packaging.shipments.get(one.path)
    const isPluginRefused = !shipment && packaging.refused.has(one.path)
    return isPluginRefused ? { ...one, isPluginRefused } : shipped(one, shipment)
  })
  return { ...census, found, packaging }
}

export function shipped(found: ClientFound, shipment: Shipment | undefined): ClientFound {
  return shipment ? { ...found, plugin: shipment.plugin, shipment } : found
}

/** What Claude Code calls a skill once its plugin is installed, such as `garden:fern`. */
export function shippedName({
  shipment,
  file,
}: Pick<ClientSkill, 'shipment' | 'file'>): string | undefined {
  if (shipment?.name === undefined) return undefined
  const { plugin, name, renamable, command } = shipment
  const prefix = `${plugin}:`
  const own = (renamable && file?.name) || name
  const bare = own.startsWith(prefix) && renamable ? own.slice(prefix.length) : own
  return prefix + (command ? bare : plainName(bare))
}

export function plainName(name: string): string {
  return name.replace(/[^\w-]/g, '-')
}

/** Namesakes in two plugins do not collide: each gets its plugin's name in front. Commands do. */
export function pluginsApart(skills: ClientSkill[]): ClientSkill[] {
  const ownerOf = ({ plugin, status, shipment }: ClientSkill): string | undefined =>
    status === 'loaded' && !shipment?.command ? plugin : undefined
  const owners = new Map<string, Set<string>>()
  for (const skill of skills) {
    const plugin = ownerOf(skill)
    if (!plugin) continue
    const name = nameKey(skill.name)
    owners.set(name, (owners.get(name) ?? new Set<string>()).add(plugin))
  }
  return skills.map((skill) => {
    const plugin = ownerOf(skill)
    const isShared = plugin && (owners.get(nameKey(skill.name))?.size ?? 0) > 1
    return isShared ? { ...skill, name: `${plugin}:${skill.name}` } : skill
  })
}
