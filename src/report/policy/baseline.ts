// skill-playground-baseline.json: the findings that a project has, and does not yet mean to mend.
import * as z from 'zod/mini'
import { locationOf } from '../../base/file-tree.ts'
import { baseName, byCodePoint, isInside, parentOf } from '../../base/paths.ts'
import { oneLine } from '../../base/text.ts'
import type { Problem } from '../../rules/problem.ts'
import type { Baseline, PolicyFile } from './policy.ts'
import { type Read, readAs, readPolicyText } from './read.ts'

type Counts = Baseline['counts']

const baselineSchema = z.object({
  version: z.literal(1),
  findings: z.record(z.string(), z.record(z.string(), z.int().check(z.positive()))),
})

/** Parameters that quote what is wrong. None is a figure, or depends on which folder is checked. */
const SUBJECTS = 'client path others written command grant key name packages files'.split(' ')

/**
 * A finding less its place and its wording, such as `link-broken: references/api.md`. One that
 * speaks of several things has a kind for each, so that a new one cannot hide among the old.
 */
export function kindsOf(problem: Problem): string[] {
  const { rule, skill } = problem
  const params = new Map(Object.entries(problem.params ?? {}))
  const subjects = SUBJECTS.flatMap((key) => params.get(key) ?? []).filter(
    (one) => typeof one === 'string',
  )
  // A manifest has findings about several skills.
  if (skill && !isInside(locationOf(problem), parentOf(skill)))
    subjects.push(baseName(parentOf(skill)))
  const kinds = [...new Set(subjects.map((subject) => `${rule}: ${oneLine(subject)}`))]
  return kinds.length > 0 ? kinds.sort(byCodePoint) : [rule]
}

export async function readBaseline(file: PolicyFile): Promise<Read<Baseline>> {
  const { content, faults } = await readAs(baselineSchema, file, await readPolicyText(file))
  if (!content) return { faults }
  const counts: Counts = new Map(
    Object.entries(content.findings).map(([path, kinds]) => [path, new Map(Object.entries(kinds))]),
  )
  return { faults, content: { file, counts, holds: (problems) => heldBy(counts, file, problems) } }
}

/**
 * The text of a baseline that holds these problems, and of the earlier entries those that `keeps`
 * says this run did not look at. Sorted, and one line for each kind, so that it diffs well.
 */
export function baselineText(
  file: Pick<PolicyFile, 'pathTo'>,
  problems: Problem[],
  earlier: Counts,
  keeps: (path: string, rule: string) => boolean,
): string {
  const counts: Counts = new Map()
  for (const [path, kinds] of earlier)
    for (const [kind, count] of kinds)
      if (keeps(path, kind.replace(/:.*/, ''))) add(counts, path, kind, count)
  const held = new Set(heldBy(counts, file, problems))
  for (const problem of problems.filter((one) => mayFail(one) && !held.has(one)))
    for (const kind of kindsOf(problem)) add(counts, placeOf(file, problem), kind, 1)

  const findings = sorted(new Map([...counts].map(([path, kinds]) => [path, sorted(kinds)])))
  return `${JSON.stringify({ version: 1, findings }, null, 2)}\n`
}

function heldBy(counts: Counts, file: Pick<PolicyFile, 'pathTo'>, problems: Problem[]): Problem[] {
  const seen: Counts = new Map()
  return problems.filter(mayFail).filter((problem) => {
    const path = placeOf(file, problem)
    const beyond = kindsOf(problem).filter(
      (kind) => add(seen, path, kind, 1) > (counts.get(path)?.get(kind) ?? 0),
    )
    return beyond.length === 0
  })
}

function mayFail({ severity }: Problem): boolean {
  return severity !== 'note'
}

function placeOf({ pathTo }: Pick<PolicyFile, 'pathTo'>, problem: Problem): string {
  return problem.scope === 'project' ? pathTo(problem.path) : locationOf(problem)
}

/** Gives the new count. */
function add(counts: Counts, path: string, kind: string, more: number): number {
  const kinds = counts.get(path) ?? new Map<string, number>()
  const count = (kinds.get(kind) ?? 0) + more
  counts.set(path, kinds.set(kind, count))
  return count
}

function sorted<T>(map: Map<string, T>): Record<string, T> {
  return Object.fromEntries([...map].sort(([a], [b]) => byCodePoint(a, b)))
}
