import { locationOf } from '../base/file-tree.ts'
import type { ProfileId } from '../profiles/index.ts'
import type { ClientSkill, Layout } from '../profiles/profile.ts'
import type { Problem, RuleId } from '../rules/problem.ts'
import type { Breakage } from '../rules/rule.ts'
import type { CauseCode, Skill, Status } from '../runtime/discover/skill.ts'

/** In the order in which to deal with them. Links and `--only` use these words, so they stay. */
export const TRIAGE_KINDS = ['unseen', 'broken', 'cut', 'rest'] as const
export type TriageKind = (typeof TRIAGE_KINDS)[number]

/** Why a model is never told of a skill. */
export type Absence =
  | 'no-description'
  | 'bad-frontmatter'
  | 'rejected'
  | 'shadowed'
  | 'nested'
  | 'misplaced'
  | 'misnamed'
  | 'not-shipped'
  | 'plugin-refused'

/** What a catalog that is short of room does to an entry. */
export type Loss = 'unlisted' | 'name-alone' | 'shortened'

/** What one client's catalog cuts, by the skills' locations. */
export interface Cuts {
  client: ProfileId
  layout: Layout
  /** The client would not take this layout unless it is chosen. */
  isSupposed?: boolean
  losses: Map<string, Loss>
}

interface LineOf<Kind, Cause> {
  kind: Kind
  /** Locations. A skill may be in several lines; a finding is in one. */
  skills: Set<string>
  problems: Problem[]
  /** How many skills each cause touches, the commonest first. */
  causes: { cause: Cause; count: number }[]
}

export type TriageLine =
  | LineOf<'unseen', Absence>
  | LineOf<'broken', Breakage>
  | (LineOf<'cut', Loss> & Cuts)
  | LineOf<'rest', RuleId>

type Judged = Pick<ClientSkill, 'location' | 'name' | 'status' | 'cause' | 'isPluginRefused'>

const ABSENCE_BY_CAUSE: Partial<Record<CauseCode, Absence>> = {
  'description-missing': 'no-description',
  'frontmatter-missing': 'bad-frontmatter',
  'frontmatter-unclosed': 'bad-frontmatter',
  'frontmatter-misplaced': 'bad-frontmatter',
  'yaml-invalid': 'bad-frontmatter',
  shadowed: 'shadowed',
  nested: 'nested',
  'file-name-case': 'misnamed',
  'not-shipped': 'not-shipped',
  'plugin-refused': 'plugin-refused',
}

/** No status tells of these: the runtime loads the file, or does not take it for a skill. */
const ABSENCE_BY_RULE: Partial<Record<RuleId, Absence>> = {
  'skill-not-shipped': 'not-shipped',
  'skill-loose-file': 'misnamed',
}

/** What to do first, in at most four lines. None is empty. */
export function triage(skills: Judged[], problems: Problem[], cuts?: Cuts): TriageLine[] {
  const absences = absencesAmong(skills, problems)
  const unseen = new Map([...refusedAmong(skills, problems), ...absences])
  const isRefused = [...unseen.values()].includes('plugin-refused')
  const leftOut = new Set(skills.flatMap((one) => (isLeftOut(one.status) ? one.location : [])))
  const found: Record<TriageKind, Problem[]> = { unseen: [], broken: [], cut: [], rest: [] }
  function kindOf(problem: Problem): TriageKind {
    if (problem.rule === 'catalog-over-budget') return 'cut'
    if (problem.rule === 'plugin-manifest-invalid' && isRefused) return 'unseen'
    if (absences.has(subjectOf(problem))) return 'unseen'
    return problem.breaks && problem.skill && !leftOut.has(problem.skill) ? 'broken' : 'rest'
  }
  for (const problem of problems)
    if (!isCheckCutShort(problem)) found[kindOf(problem)].push(problem)

  const breakages = found.broken.flatMap((one) =>
    one.breaks ? [[subjectOf(one), one.breaks] as const] : [],
  )
  const rules = found.rest.map((one) => [subjectOf(one), one.rule] as const)
  const lineFor = <Kind extends TriageKind, Cause>(
    kind: Kind,
    pairs: Iterable<readonly [string, Cause]>,
  ): LineOf<Kind, Cause> => ({ kind, problems: found[kind], ...countByCause(pairs) })
  return [
    lineFor('unseen', unseen),
    lineFor('broken', breakages),
    ...(cuts ? [{ ...cuts, ...lineFor('cut', cuts.losses) }] : []),
    lineFor('rest', rules),
  ].filter((line) => line.skills.size > 0)
}

/** No fault of the files, and nothing to mend in them: a host's limit kept some back. */
export function isCheckCutShort(problem: Problem): boolean {
  return problem.rule === 'file-not-analysed' && problem.params.why === 'unfetched'
}

/** What a report lists. Its totals are of everything. */
export interface Shown<Listed> {
  skills: Listed[]
  problems: Problem[]
}

/** Those of `skills` and `problems` that one line counts, or with no `kind` all. */
export function narrowedTo<Listed extends Judged>(
  kind: TriageKind | undefined,
  lines: TriageLine[],
  skills: Listed[],
  problems: Problem[],
): Shown<Listed> {
  if (!kind) return { skills, problems }
  const line = lines.find((one) => one.kind === kind)
  const counted = new Set(line?.problems)
  return {
    skills: skills.filter(({ location }) => line?.skills.has(location)),
    problems: problems.filter((problem) => counted.has(problem)),
  }
}

/** The worst finding first. Findings that are equally bad keep their order. */
export function worstFirst(problems: Problem[]): Problem[] {
  return problems.toSorted((a, b) => rankOf(b) - rankOf(a))
}

/** A skill's place in a list, by its worst finding. The highest comes first, and 0 has none. */
export function urgencyOf({ status }: Pick<Skill, 'status'>, worst?: Problem): number {
  if (!worst) return 0
  // A warning that costs a skill its place is worse than any in a skill that loads.
  return worst.severity === 'warning' && isLeftOut(status) ? 4 : rankOf(worst)
}

function rankOf({ severity, breaks }: Problem): number {
  return { error: 5, warning: breaks ? 3 : 2, note: 1 }[severity]
}

/** How many of the skills that load will break in use. */
export function brokenIn(lines: TriageLine[]): number {
  return lines.find(({ kind }) => kind === 'broken')?.skills.size ?? 0
}

/** A skill that is left out has a finding that says why. A client's doubt or quirk has none. */
export function isLeftOut(status: Status): boolean {
  return status === 'skipped' || status === 'shadowed' || status === 'unreached'
}

function absencesAmong(skills: Judged[], problems: Problem[]): Map<string, Absence> {
  const absences = new Map<string, Absence>()
  for (const problem of problems) {
    const absence = problem.severity !== 'note' && ABSENCE_BY_RULE[problem.rule]
    if (absence) absences.set(subjectOf(problem), absence)
  }
  const loaded = new Set(skills.flatMap(({ status, name }) => (isLeftOut(status) ? [] : name)))
  for (const { location, name, status, cause } of skills) {
    // A copy for another client reaches the model through its twin.
    const isCopy = cause?.code === 'mirror' || (cause?.code === 'outside-roots' && loaded.has(name))
    if (!isLeftOut(status) || isCopy) continue
    const known = cause && ABSENCE_BY_CAUSE[cause.code]
    absences.set(location, known ?? (status === 'unreached' ? 'misplaced' : 'rejected'))
  }
  return absences
}

/** These load here, so their own findings stay in the other lines. */
function refusedAmong(skills: Judged[], problems: Problem[]): [string, Absence][] {
  const isTold = problems.some(
    ({ rule, severity }) => rule === 'plugin-manifest-invalid' && severity !== 'note',
  )
  return skills
    .filter(({ status, isPluginRefused }) => isTold && isPluginRefused && !isLeftOut(status))
    .map(({ location }) => [location, 'plugin-refused'])
}

/** A file that belongs to no skill stands for itself. */
function subjectOf(problem: Problem): string {
  return problem.skill ?? locationOf(problem)
}

function countByCause<Cause>(
  pairs: Iterable<readonly [string, Cause]>,
): Pick<LineOf<never, Cause>, 'skills' | 'causes'> {
  const skills = new Set<string>()
  const byCause = new Map<Cause, Set<string>>()
  for (const [location, cause] of pairs) {
    skills.add(location)
    byCause.set(cause, (byCause.get(cause) ?? new Set<string>()).add(location))
  }
  const causes = [...byCause].map(([cause, { size }]) => ({ cause, count: size }))
  return { skills, causes: causes.sort((a, b) => b.count - a.count) }
}
