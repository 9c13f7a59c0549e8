import { locationOf } from '../../base/file-tree.ts'
import { byCodePoint } from '../../base/paths.ts'
import type { Tokenizer } from '../../base/tokens.ts'
import type { ClientSkill } from '../../profiles/profile.ts'
import type { Skill } from '../../runtime/discover/skill.ts'
import {
  fileNotAnalysed,
  isUnfetched,
  obstacleOf,
  unanalysed,
  unfetched,
} from '../checks/file-not-analysed.ts'
import type { Problem } from '../problem.ts'
import type { Bundle, Placed, Rule, Subject } from '../rule.ts'
import { bundlesOf } from './bundles.ts'
import { withoutEchoes } from './echoes.ts'
import { fileChecks, runAll, type Schedule } from './file-checks.ts'
import { fixGuard } from './fix-guard.ts'
import { type Draft, inWords, toDraft } from './problems.ts'
import { RULES } from './registry.ts'

/** A plugin's command goes by its file's name, and is the user's to run even with no frontmatter. */
const NOT_FOR_COMMANDS = /^(?:name-|(?:frontmatter|description)-missing$)/

/** Runs every rule that is not switched off. Problems come in the order of skills, then lines. */
export async function check(
  subject: Subject,
  off: readonly string[],
  schedule: Schedule = (checks) => runAll(checks.values()),
): Promise<Problem[]> {
  const { discovery, tokenizer } = subject
  const { skills } = discovery
  const bundles = bundlesOf(subject)
  // Begun first, since it may go on in another thread.
  const inFiles = schedule(fileChecks(skills, bundles, off), subject, off)

  const problems = skills.map((skill) => {
    const bundle = bundles.get(skill.location)
    return bundle?.analyse(inSkill, skill, tokenizer) ?? inSkill(bundle, skill, tokenizer)
  })
  for (const rule of RULES.filter(({ id }) => !off.includes(id)))
    problems.push(await inWorkspace(rule, subject, bundles))
  problems.push(await inFiles)
  problems.push(subject.sources.flatMap(unfetched).map((one) => toDraft(fileNotAnalysed, one)))

  const shown = problems.flat().filter((one) => !off.includes(one.rule) && !isUnfetched(one))
  const mayFix = fixGuard(skills)
  const ordered = withoutEchoes(shown, discovery, off).sort(inReadingOrder(skills))
  return Promise.all(ordered.map((draft) => draft.analyse(inWords, mayFix(draft))))
}

/** A rule that throws costs one file its own findings. */
function inSkill(bundle: Bundle | undefined, skill: ClientSkill, tokenizer: Tokenizer): Draft[] {
  return RULES.flatMap((rule: Rule) => {
    if (skill.shipment?.command && NOT_FOR_COMMANDS.test(rule.id)) return []
    try {
      const inFile = rule.inFile && bundle?.file.analyse(rule.inFile)
      const findings = [inFile ?? [], rule.inSkill?.(skill, { bundle, tokenizer }) ?? []].flat()
      return findings.map((finding) => toDraft(rule, { ...finding, skill }, bundle?.file))
    } catch (error) {
      return toDraft(rule, unanalysed(obstacleOf(error), skill, skill))
    }
  })
}

async function inWorkspace(
  rule: Rule,
  subject: Subject,
  bundles: Map<string, Bundle>,
): Promise<Draft[]> {
  const textOf = ({ skill, file }: Placed): Bundle['file'] | undefined =>
    skill && !file ? bundles.get(skill.location)?.file : undefined
  try {
    const findings = (await rule.inWorkspace?.(subject, bundles)) ?? []
    return findings.map((finding) => toDraft(rule, finding, textOf(finding)))
  } catch (error) {
    // This one could not say which file stopped it.
    return subject.sources.map(({ scope }) =>
      toDraft(rule, unanalysed(obstacleOf(error), { scope, path: '' })),
    )
  }
}

function inReadingOrder(skills: Skill[]): (a: Draft, b: Draft) => number {
  const places = new Map(skills.map(({ location }, index) => [location, index]))
  const place = ({ skill = '' }: Draft): number => places.get(skill) ?? skills.length
  const isElsewhere = (problem: Draft): number => Number(locationOf(problem) !== problem.skill)
  return (a, b) =>
    place(a) - place(b) ||
    isElsewhere(a) - isElsewhere(b) ||
    (a.path === b.path ? 0 : byCodePoint(a.path, b.path)) ||
    a.range.start.line - b.range.start.line ||
    a.range.start.column - b.range.start.column
}
