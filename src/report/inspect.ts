import { type Cache, createCache } from '../base/cache.ts'
import type { Source } from '../base/file-tree.ts'
import type { Tokenizer } from '../base/tokens.ts'
import { discoverAs } from '../profiles/discover.ts'
import type { Options, Profile } from '../profiles/profile.ts'
import { check } from '../rules/engine/check.ts'
import type { Schedule } from '../rules/engine/file-checks.ts'
import type { Problem } from '../rules/problem.ts'
import type { Subject } from '../rules/rule.ts'
import type { Skill } from '../runtime/discover/skill.ts'
import type { Capability } from './capabilities/capability.ts'
import type { Focus, Named } from './named.ts'
import {
  type FindAbove,
  graded,
  ignoring,
  type Obeyed,
  type Policy,
  policyOf,
} from './policy/policy.ts'
import type { Tally } from './status-messages.ts'

export interface InspectSettings {
  profile: Profile
  options: Options
  /** Ids of the rules that are switched off. */
  off: readonly string[]
  tokenizer: Tokenizer
  /** Results of earlier runs. Its `filesRevision` must stand for the sources that are inspected. */
  cache?: Cache
  schedule?: Schedule
  above?: FindAbove
  /** Without it, everything is told. */
  named?: Named
}

export interface Inspection extends Subject {
  profile: Profile
  problems: Problem[]
  /** The problems that are in the baseline, and so fail no run. */
  held: Problem[]
  policy: Policy
  /** The paths of the skills that the settings leave out. */
  ignored: string[]
  focus?: Focus
  /** By each skill's location. It is slow to list, so whoever wants it in a report adds it. */
  capabilities?: Map<string, Capability[]>
}

/** Discover, disclose and check: the one path that the app and the command line both take. */
export async function inspect(sources: Source[], settings: InspectSettings): Promise<Inspection> {
  const { profile, options, tokenizer, named, cache = createCache() } = settings
  const policy = await policyOf(sources, cache, settings.above)
  const off = [...settings.off, ...(policy.settings?.off ?? [])]
  const ignored = new Set<string>()
  const discovery = await discoverAs(sources, ignoring(profile, policy, ignored), options, cache)
  const listed = discovery.skills.filter((skill) => skill.inCatalog)
  const catalog = profile.catalog(listed, 'tool', options.window, cache)
  const subject = { sources, discovery, catalog, tokenizer, cache }
  const focus = named && (await import('./named.ts')).focusOn(named, discovery)

  const found = [await check(subject, off, settings.schedule)]
  for (const client of policy.settings?.clients.filter((id) => id !== profile.id) ?? [])
    found.push(await (await import('./policy/clients.ts')).lostIn(client, subject, options, policy))
  const all = graded(found.flat(), policy)
  const held = new Set(policy.baseline?.holds(all))
  const problems = [...policy.faults, ...(focus ? all.filter(focus.tells) : all)].filter(
    ({ rule }) => !off.includes(rule),
  )
  return {
    ...subject,
    discovery: focus?.discovery ?? discovery,
    profile,
    problems,
    held: problems.filter((problem) => held.has(problem)),
    policy,
    ignored: [...ignored].filter((path) => focus?.covers(path) ?? true),
    focus,
  }
}

/** For a report, which only counts what the baseline holds. The app shows it, to be mended. */
export function withoutHeld(inspection: Inspection): Inspection {
  const held = new Set(inspection.held)
  return { ...inspection, problems: inspection.problems.filter((problem) => !held.has(problem)) }
}

export function obeyedIn({ policy: { settings, baseline }, ignored, held }: Inspection): Obeyed {
  return {
    settings: settings && {
      path: settings.path,
      off: settings.off,
      clients: settings.clients,
      ignored,
    },
    baseline: baseline && { path: baseline.file.path, held: held.length },
  }
}

export function tally(skills: Pick<Skill, 'status'>[]): Tally {
  const counts = { loaded: 0, shadowed: 0, skipped: 0, unreached: 0, varies: 0, unknown: 0 }
  for (const { status } of skills) counts[status]++
  return counts
}
