import type { Scope } from '../../../base/file-tree.ts'
import type { Tokenizer } from '../../../base/tokens.ts'
import { type Discovery, neverEntered } from '../../../profiles/discover.ts'
import { manifestsIn } from '../../../profiles/plugins/plugin.ts'
import type { ClientSkill } from '../../../profiles/profile.ts'
import { obeyedIn, tally } from '../../../report/inspect.ts'
import { pluginsOf, type PluginSummary } from '../../../report/plugins.ts'
import type { Obeyed } from '../../../report/policy/policy.ts'
import type { Tally } from '../../../report/status-messages.ts'
import { RULE_INFO } from '../../../rules/engine/describe.ts'
import type { Problem, RuleInfo } from '../../../rules/problem.ts'
import { catalogTokens } from '../../../runtime/disclose/cost.ts'
import { openingNotices, type Reason } from '../../../sources/refusal.ts'
import type { Session } from './session.ts'

/** A skill without its text, which stays in the worker until a view asks for it. */
export interface SkillSummary extends Omit<ClientSkill, 'file' | 'files' | 'body'> {
  /** YAML failed, and the fields were read line by line. */
  repaired: boolean
  tokens: { catalog: number; body: number }
}

export interface Overview extends Omit<Discovery, 'skills' | 'strays' | 'packaging'> {
  skills: SkillSummary[]
  plugins: PluginSummary[]
  /** Some client has plugins to install here. */
  hasManifest: boolean
  tally: Tally
  problems: Problem[]
  obeyed: Obeyed
  /** The settings file cannot take a change: it has a fault, or is a share zip's manifest. */
  areSettingsLocked: boolean
  /** Every rule, so that the page can list them without loading their code. */
  rules: RuleInfo[]
  /** The locations of the skills whose other files are still being checked. */
  unchecked: string[]
  /** Entries of an archive that were left out on opening. */
  notices: Reason[]
  /** Where each scope's content starts: a zip's enclosing folder, else ''. */
  tops: Partial<Record<Scope, string>>
  /** `bodies` covers the loaded skills. */
  tokens: { catalog: number; bodies: number; exact: boolean }
}

/** A skill that has not changed keeps its summary, which then need not be compared or sent. */
function noSummaries(): WeakMap<ClientSkill, { tokenizer: Tokenizer; summary: SkillSummary }> {
  return new WeakMap()
}

/** What every view and the pipeline need to know. */
export async function overview(session: Session): Promise<Overview> {
  const inspection = await session.inspection()
  const { discovery, catalog, problems, tokenizer, cache } = inspection
  const { collisions, notSkills, folderCount } = discovery
  const entries = new Map(catalog.entries.map(({ location, text }) => [location, text]))
  const summaries = session.service(noSummaries)
  const skills = discovery.skills.map((skill) => {
    const entry = tokenizer.count(entries.get(skill.location) ?? '')
    const last = summaries.get(skill)
    if (last?.tokenizer === tokenizer && last.summary.tokens.catalog === entry) return last.summary
    const { file, files: _files, body, ...rest } = skill
    const tokens = { catalog: entry, body: tokenizer.count(body) }
    const summary = { ...rest, repaired: file?.yamlFault !== undefined, tokens }
    summaries.set(skill, { tokenizer, summary })
    return summary
  })
  const loaded = skills.filter(({ status }) => status === 'loaded')

  return {
    skills,
    plugins: pluginsOf(inspection),
    hasManifest: cache.get(
      'has manifest',
      '',
      cache.filesRevision,
      () => manifestsIn(discovery.skills, discovery.strays).length > 0,
    ),
    collisions,
    passedOver: neverEntered(discovery),
    notSkills,
    folderCount,
    tally: tally(skills),
    problems,
    obeyed: obeyedIn(inspection),
    areSettingsLocked: inspection.policy.isLocked,
    rules: RULE_INFO,
    unchecked: inspection.unchecked,
    notices: (await session.originals()).flatMap(({ tree }) => openingNotices(tree)),
    tops: Object.fromEntries((await session.sources()).map(({ scope, tree }) => [scope, tree.top])),
    tokens: {
      catalog: catalogTokens(catalog, tokenizer),
      bodies: loaded.reduce((sum, skill) => sum + skill.tokens.body, 0),
      exact: tokenizer.exact,
    },
  }
}
