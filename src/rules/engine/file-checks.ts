// The rules that read a skill's other files. They are the slow part of a check, so the page runs
// them in the background, and the command line shares them with a second thread.
import type { FileRef } from '../../base/file-tree.ts'
import { joinPath, parentOf } from '../../base/paths.ts'
import type { Skill } from '../../runtime/discover/skill.ts'
import { obstacleOf, unanalysed } from '../checks/file-not-analysed.ts'
import type { Bundle, Rule, Subject } from '../rule.ts'
import { type Draft, toDraft } from './problems.ts'
import { RULES } from './registry.ts'

/** Of one skill. What it finds stays in the cache. */
export type FileCheck = () => Promise<Draft[]>

/** Is given each skill's check by its location, and gives the findings of those that it has run. */
export type Schedule = (
  checks: Map<string, FileCheck>,
  subject: Subject,
  off: readonly string[],
) => Promise<Draft[]>

const SKILLS_AT_ONCE = 32

export function fileChecks(
  skills: Skill[],
  bundles: Map<string, Bundle>,
  off: readonly string[],
): Map<string, FileCheck> {
  const rules = RULES.filter(
    (rule: Rule) => (rule.inBundle ?? rule.inScript) && !off.includes(rule.id),
  )
  const checks = new Map<string, FileCheck>()
  for (const skill of skills) {
    const bundle = bundles.get(skill.location)
    if (bundle) checks.set(skill.location, () => bundle.analyse(inBundle, skill, rules))
  }
  return checks
}

export async function runAll(checks: Iterable<FileCheck>): Promise<Draft[]> {
  const all = [...checks]
  const found: Draft[][] = []
  for (let at = 0; at < all.length; at += SKILLS_AT_ONCE)
    found.push(...(await Promise.all(all.slice(at, at + SKILLS_AT_ONCE).map((run) => run()))))
  return found.flat()
}

/** A rule that throws costs one file its own findings. */
async function inBundle(bundle: Bundle, skill: Skill, rules: Rule[]): Promise<Draft[]> {
  const problems: Draft[] = []
  for (const rule of rules) {
    if (rule.inScript) problems.push(...(await inScripts(rule, bundle, skill)))
    try {
      for (const finding of [(await rule.inBundle?.(bundle)) ?? []].flat()) {
        problems.push(toDraft(rule, { ...finding, skill }, bundle.file))
      }
    } catch (error) {
      problems.push(toDraft(rule, unanalysed(obstacleOf(error), skill, skill)))
    }
  }
  return problems
}

async function inScripts(rule: Rule, bundle: Bundle, skill: Skill): Promise<Draft[]> {
  const fileAt = (path: string): FileRef => ({
    scope: skill.scope,
    path: joinPath(parentOf(skill.path), path),
  })
  const { scripts, unread } = await bundle.scripts()
  const problems = [...unread].map(([path, obstacle]) =>
    toDraft(rule, unanalysed(obstacle, fileAt(path), skill)),
  )
  for (const script of scripts) {
    const file = fileAt(script.path)
    try {
      for (const finding of [(await rule.inScript?.(script, bundle)) ?? []].flat()) {
        problems.push(toDraft(rule, { ...finding, skill, file }, script))
      }
    } catch (error) {
      problems.push(toDraft(rule, unanalysed(obstacleOf(error), file, skill)))
    }
  }
  return problems
}
