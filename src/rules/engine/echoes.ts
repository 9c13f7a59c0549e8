// One cause is one finding. What only repeats another finding is dropped here.
import { locationOf } from '../../base/file-tree.ts'
import { parentOf } from '../../base/paths.ts'
import type { Discovery } from '../../profiles/discover.ts'
import { type Draft, ruleFor } from './problems.ts'

/** What matters only to a file that is offered as a skill. */
const ABOUT_THE_ENTRY = /^(?:name|description|frontmatter|triggers)-|^link-leaves-skill$/

export function withoutEchoes(
  problems: Draft[],
  discovery: Discovery,
  off: readonly string[],
): Draft[] {
  const skillsWith = (test: (problem: Draft) => boolean): Set<string | undefined> =>
    new Set(problems.filter(test).map(({ skill }) => skill))
  const explained = skillsWith(
    ({ rule, severity }) => severity === 'error' && rule !== 'client-rejects',
  )
  const material = skillsWith(
    (problem) => problem.rule === 'skill-nested' && problem.params.isMaterial,
  )
  const isToldOfOriginal = copyTest(problems, discovery)
  const told = new Set<string>()
  function isFirst(...cause: unknown[]): boolean {
    const key = JSON.stringify(cause)
    return !told.has(key) && Boolean(told.add(key))
  }
  const lineOf = (problem: Draft): string => `${locationOf(problem)}:${problem.range.start.line}`
  const linesWithoutFile = new Set(
    problems
      .filter(({ rule, severity }) => rule === 'link-broken' && severity !== 'note')
      .map(lineOf),
  )

  return problems.filter((problem) => {
    if (isToldOfOriginal(problem)) return false
    if (problem.rule === 'command-stops-skill' && linesWithoutFile.has(lineOf(problem)))
      return false
    // A file that stopped several rules is named once.
    if (problem.rule === 'file-not-analysed') return isFirst(locationOf(problem))
    // A plugin's hook belongs to every one of its skills.
    if (problem.skill && problem.path.endsWith('.json'))
      return isFirst(problem.rule, locationOf(problem), problem.range, problem.params)
    // A list that is written the wrong way is wrong in every item.
    if (problem.rule === 'plugin-manifest-invalid' && problem.path.endsWith('plugin.json'))
      return isFirst(locationOf(problem), problem.params)
    // It speaks only where no more exact rule has, or would have if it were on.
    if (problem.rule === 'client-rejects') {
      return !explained.has(problem.skill) && !off.includes(ruleFor(problem.params.cause))
    }
    return !(material.has(problem.skill) && ABOUT_THE_ENTRY.test(problem.rule))
  })
}

/** Makes a test of whether a finding in a mirror or an exact copy is also in the skill that wins. */
function copyTest(
  problems: Draft[],
  { skills, collisions }: Discovery,
): (problem: Draft) => boolean {
  if (collisions.length === 0) return () => false
  const texts = new Map(skills.map(({ location, file }) => [location, file?.text]))
  const originals = new Map<string | undefined, string>()
  for (const { winner, loser, mirror } of collisions) {
    const [original, copy] = [locationOf(winner), locationOf(loser)]
    if (mirror || texts.get(original) === texts.get(copy)) originals.set(copy, original)
  }
  const keyOf = (problem: Draft, skill = problem.skill): string => {
    const file = locationOf(problem).slice(parentOf(problem.skill ?? '').length)
    return JSON.stringify([skill, problem.rule, file, problem.params])
  }
  const winners = new Set<string | undefined>(originals.values())
  const told = new Set(problems.filter(({ skill }) => winners.has(skill)).map((one) => keyOf(one)))
  return (problem) =>
    originals.has(problem.skill) && told.has(keyOf(problem, originals.get(problem.skill)))
}
