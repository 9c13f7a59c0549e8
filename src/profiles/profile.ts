// What a client adds to the runtime's own types. Each addition is optional, so that whatever the
// runtime makes will do in their place.
import type { Cache, Revision } from '../base/cache.ts'
import { type FileRef, locationOf, type Source } from '../base/file-tree.ts'
import type { Translated } from '../base/language.ts'
import { joinPath, parentOf } from '../base/paths.ts'
import type { Span } from '../base/text.ts'
import { createHost } from '../runtime/activate/skill-tools.ts'
import type { Catalog, CatalogEntry, Mechanism } from '../runtime/disclose/catalog.ts'
import type { Collision } from '../runtime/discover/collisions.ts'
import type { DiscoveryOptions } from '../runtime/discover/options.ts'
import type { SkillFile } from '../runtime/discover/parse.ts'
import type { Cause, Found, Reading, Skill } from '../runtime/discover/skill.ts'
import type { CommandHost } from '../runtime/extensions/commands.ts'
import type { CatalogHost } from '../runtime/extensions/knowledge.ts'
import type { Census } from './census.ts'
import type { ProfileId } from './index.ts'
import type { Shipment } from './plugins/plugin.ts'

export interface Options extends DiscoveryOptions {
  /** For a runtime with fixed roots. When absent, it goes by whether the folder has such roots. */
  layout?: Layout
  /** The model's context window in tokens. When absent, it is that of the client's default model. */
  window?: number
}

/** The folders as they lie, each skill installed by itself, or the folder's plugins installed. */
export type Layout = 'laid-out' | 'installed' | 'plugin'

/** What a page can say of a profile without loading it. */
export type ProfileFacts = Provenance & {
  name: string
  /** For a name that is not a product's. */
  chineseName?: string
  summary: Translated<string>
  /** A gate passes or fails each skill. It runs none. */
  gate: boolean
  sources: string[]
  /**
   * The only folders in which it looks, strongest first, if it has such. One in the user's scope
   * starts with `~/`, and one in the enterprise's with `/enterprise/`.
   */
  roots: string[]
}

/** How we know what the runtime does. `date` is when it was run, or the date of what was read. */
type Provenance =
  | { evidence: 'observed'; npmPackage: string; version: string; date: string }
  | { evidence: 'documented'; version?: string; date: string }
  | { evidence: 'course'; version?: never; date?: never }

/** The decisions in which runtimes differ. Whoever calls these never asks whose they are. */
export interface Profile {
  id: ProfileId
  /** Lists every SKILL.md in a source, and marks those that this runtime would not reach. */
  scan(source: Source, options: Options, cache: Cache): Promise<Census>
  /** Judges one file. A rejection is a status and a cause; it must not throw. */
  read(
    file: SkillFile,
    found: ClientFound,
    source: Source,
    remember?: Remember,
  ): ClientReading | Promise<ClientReading>
  /** Settles skills of one name. Every skill that goes in comes out. */
  resolve(skills: ClientSkill[], options: Options): ClientResolution
  /** Writes the system prompt's section on skills, from those that are `inCatalog`. */
  catalog(
    skills: ClientSkill[],
    mechanism: Mechanism,
    window?: number,
    cache?: Cache,
  ): ClientCatalog
  /** The catalog as version 0.1 wrote it, where that was wrong. Its recordings fit no other. */
  formerCatalog?: Profile['catalog']
  /** Writes the message that carries a skill into the context. */
  wrap(skill: ClientSkill): string
  /** Absent where there is no fixed way: the reference can do each, and a validator does none. */
  conduct?: Conduct
  /** The parts of `skill.body` that the runtime replaces before the model reads it. */
  substitutions?(skill: ClientSkill): Substitution[]
}

/** Keeps one result for as long as the file's bytes and `revision` stay the same. */
type Remember = <T>(revision: Revision, compute: () => T) => T

/** A runtime that holds conversations in a way of its own. */
export interface ClientProfile extends Profile {
  conduct: Conduct
}

export interface ClientFound extends Found {
  /** Present when the runtime's own scan would not have got here. */
  unreached?: Cause
  /** For a runtime with fixed roots, when the file is in one. */
  placement?: Placement
  /** A path at which such a runtime is sure to find it, when it is not sure to here. */
  moveTo?: FileRef
  /** The name of the plugin that ships it. */
  plugin?: string
  shipment?: Shipment
  /** For a runtime that loads it all the same: Claude Code refuses its plugin's manifest. */
  isPluginRefused?: boolean
}

/** Where a runtime with fixed roots sees a file: as it lies, or as it would once installed. */
export interface Placement {
  root: string
  /** The root's place in the runtime's order of precedence. The strongest is 0. */
  rank: number
  /** From the root. */
  path: string
  /** Why the runtime may not use a file in this place. */
  caveat?: Cause
  /** The plugin whose name the runtime puts before the skill's. */
  plugin?: string
}

export interface ClientReading extends Reading {
  /** The line of the file that the cause points at. */
  line?: number
  /** Whether the runtime tells its user of the cause. Absent when that is not known. */
  told?: boolean
  /** Further faults that the runtime reports. */
  warnings?: Cause[]
  /** The frontmatter's `name`, for a runtime that goes by the folder's and shows both. */
  label?: string
  /** What the runtime adds to the description in its catalog. */
  whenToUse?: string
  /** For a runtime that lists a file again for each further plugin that ships it. */
  repeats?: { name: string; plugin: string }[]
}

export interface ClientSkill extends Skill, Omit<ClientFound, 'unreached'>, ClientReading {}

export interface ClientCollision extends Collision {
  /** The loser is the same skill, installed for another client. */
  mirror?: boolean
}

export interface ClientResolution {
  skills: ClientSkill[]
  collisions: ClientCollision[]
}

export interface ClientCatalogEntry extends CatalogEntry {
  /** How many characters of the description are left, when it was cut. 0 is the name alone. */
  cutAt?: number
  /** For a runtime that swaps the description for a shorter one, with no sign of a cut. */
  description?: string
}

export interface ClientCatalog extends Catalog {
  entries: ClientCatalogEntry[]
  /** Absent when there is no limit. */
  budget?: Budget
  /** The locations of the skills that did not fit at all. */
  dropped?: string[]
  /** For a runtime that leaves descriptions out unless a setting says otherwise. */
  withDescriptions?: ClientCatalog
}

/** Those that lost text to fit, by default. A client that lists names alone has cut nothing. */
export function cutEntries({
  entries,
  budget,
  withDescriptions,
}: ClientCatalog): ClientCatalogEntry[] {
  if (withDescriptions || budget?.optional) return []
  return entries.filter(({ cutAt }) => cutAt !== undefined)
}

/** The room that a runtime gives its catalog's entries, in that runtime's own measure. */
export interface Budget {
  /** It applies only with a setting that is off by default. */
  optional?: boolean
  unit: 'tokens' | 'characters'
  limit: number
  used: number
  /** What the entries would take if none were cut or dropped to fit. */
  wanted: number
  /** How much of `used` goes to the runtime's own skills, which are not among the entries. */
  builtIn?: number
}

/** What a runtime does with a skill in the course of a conversation. */
export interface Conduct {
  mechanism: Mechanism
  /** The dedicated tool, when the mechanism is one. */
  toolName?: string
  /** What a user types to activate a skill, with NAME for its name. */
  command?: string
  /** Writes the message that a command adds, where that is not what `wrap` writes. */
  wrapCommand?: (skill: Skill) => string
  /** A repeat adds a second copy, or only a note while the text is the same. */
  dedup: 'none' | 'same-text' | 'unknown'
  /** A typed command adds a copy all the same. */
  repeatsCommands?: boolean
  /** What becomes of a skill's text when old tool results are replaced by stubs. */
  pruning: 'exempt' | 'stubbed' | 'never-prunes' | 'unknown'
  /** What becomes of it in a summary. The `newest` alone returns, or each within limits in tokens. */
  summary: 'lost' | 'newest' | 'unknown' | { reattachEach: number; reattachTotal: number }
  catalogAfterSummary: 'kept' | 'lost' | 'unknown'
  /** Of an observed client: what no run has shown, and only its source or documentation says. */
  documented?: ('command' | 'pruning')[]
  /** What an earlier version had wrong. The replies in its links fit no other requests. */
  formerly?: Partial<Conduct>
}

export interface Substitution extends Span {
  kind: 'all-arguments' | 'indexed-argument' | 'named-argument' | 'variable' | 'command'
}

export interface ClientHost extends CatalogHost, CommandHost, Pick<Options, 'window'> {
  profile: Profile
  skills: ClientSkill[]
}

/** What a conversation and its tools work on, in a profile's own ways. */
export function clientHost({
  profile,
  sources,
  skills,
  window,
}: Pick<ClientHost, 'profile' | 'sources' | 'skills' | 'window'>): ClientHost {
  const own = createHost(sources, skills)
  const { catalog, wrap, conduct } = profile
  return {
    profile,
    sources,
    skills,
    window,
    catalog: (listed, mechanism) => catalog(listed, mechanism, window),
    wrap,
    toolName: conduct?.toolName ?? own.toolName,
    command: conduct?.command,
    locate: (path) => whereItLies(own.locate(path), skills),
  }
}

/** A client with fixed roots tells the model where a file would be once it is installed. */
function whereItLies(told: string, skills: ClientSkill[]): string {
  for (const { scope, path, files, placement, status } of skills) {
    if (!placement || status !== 'loaded') continue
    const installed = joinPath(placement.root, placement.path)
    const beside = (skillFile: string, file: string): string =>
      locationOf({ scope, path: joinPath(parentOf(skillFile), file) })
    if (locationOf({ scope, path: installed }) === told) return locationOf({ scope, path })
    const file = files.find((name) => beside(installed, name) === told)
    if (file !== undefined) return beside(path, file)
  }
  return told
}
