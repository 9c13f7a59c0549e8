import { locationOf, type Scope } from '../../../base/file-tree.ts'
import { parentOf } from '../../../base/paths.ts'
import type { NotASkill } from '../../../profiles/census.ts'
import type { Problem } from '../../../rules/problem.ts'
import type { Overview, SkillSummary } from '../../engine/worker/overview.ts'
import type { PluginSummary } from '../../../report/plugins.ts'
import { type TriageLine, urgencyOf, worstFirst } from '../../../report/triage.ts'
import type { DiscoverState } from './schema.ts'

export interface SkillRow {
  kind: 'skill'
  key: string
  skill: SkillSummary
  /** The worst first. */
  problems: Problem[]
  /** The finding for which the triage counts it. */
  sought?: Problem
  /** The triage counts it for its plugin's manifest, whose findings are not among its own. */
  isHeldBack?: boolean
  /** The scopes of the copies that it hides. */
  shadows: Scope[]
  /** What tells it from a namesake in its scope, or an unexpected name once its plugin is installed. */
  place?: string
}

export type Row =
  | SkillRow
  | { kind: 'scope'; key: string; scope: Scope }
  /** Without a plugin, it heads the skills that none ships. */
  | { kind: 'plugin'; key: string; plugin?: PluginSummary }
  | { kind: 'folder'; key: string; folder: NotASkill }

/** A list of up to this many skills is taken in at a glance, and keeps the order of its paths. */
const SHORT_LIST = 12

export function skillRowsOf({ skills, problems, collisions, plugins }: Overview): SkillRow[] {
  const rows = new Map<string, SkillRow>()
  for (const skill of skills)
    rows.set(skill.location, {
      kind: 'skill',
      key: skill.location,
      skill,
      problems: [],
      shadows: [],
    })
  for (const problem of worstFirst(problems)) {
    rows.get(problem.skill ?? '')?.problems.push(problem)
  }
  for (const { winner, loser, mirror } of collisions) {
    if (!mirror) rows.get(locationOf(winner))?.shadows.push(loser.scope)
  }
  tellNamesakesApart(rows.values())
  for (const { name: plugin, at, skills: sent } of plugins) {
    for (const { path, name } of sent) {
      const row = rows.get(locationOf({ scope: at.scope, path }))
      // The plugin's heading and the row's own name already spell the usual `plugin:skill`.
      if (row && row.skill.name !== name && (row.place || name !== `${plugin}:${row.skill.name}`))
        row.place = name
    }
  }
  return [...rows.values()]
}

function tellNamesakesApart(rows: Iterable<SkillRow>): void {
  const firsts = new Map<string, SkillRow>()
  for (const row of rows) {
    const name = `${row.skill.scope}:${row.skill.name || row.skill.folderName}`
    const first = firsts.get(name)
    if (first) for (const one of [first, row]) one.place = parentOf(one.skill.path)
    else firsts.set(name, row)
  }
}

/** The rows that a line of the triage counts, each with the reason why. */
export function rowsIn(line: TriageLine | undefined, rows: SkillRow[]): SkillRow[] {
  const sought = new Set(line?.problems)
  return rows
    .filter(({ key }) => line?.skills.has(key))
    .map((row) => ({
      ...row,
      isHeldBack: line?.kind === 'unseen' && row.skill.isPluginRefused && !row.skill.cause,
      sought:
        line?.kind === 'unseen' && row.skill.cause
          ? undefined
          : row.problems.find((one) => sought.has(one)),
    }))
}

/** The rows that pass the filter, under a heading for each scope and each plugin. */
export function visibleRows(
  skills: SkillRow[],
  folders: NotASkill[],
  precedence: readonly Scope[],
  { search, status, rule, only }: DiscoverState,
  plugins: PluginSummary[] = [],
): Row[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean)
  const hasWords = (text: string): boolean =>
    words.every((word) => text.toLowerCase().includes(word))
  const passes = ({ skill, problems }: SkillRow): boolean =>
    (!status || skill.status === status) &&
    (!rule || problems.some((problem) => problem.rule === rule)) &&
    hasWords(`${skill.name} ${skill.location} ${skill.description}`)

  const isNarrowed = Boolean(status ?? rule ?? only)
  const ordered = inListOrder(skills)
  return precedence.flatMap((scope): Row[] => {
    const others = isNarrowed
      ? []
      : folders.filter((folder) => folder.scope === scope && hasWords(folder.path))
    const rows: Row[] = [
      ...byPlugin(
        ordered.filter((row) => row.skill.scope === scope && passes(row)),
        plugins.filter(({ at }) => at.scope === scope),
        ({ name }) => !isNarrowed && hasWords(name),
      ),
      ...others.map((folder) => ({ kind: 'folder' as const, key: locationOf(folder), folder })),
    ]
    return rows.length > 0 ? [{ kind: 'scope', key: `:${scope}`, scope }, ...rows] : []
  })
}

/** Groups come in the order of their first rows, so that what is urgent stays on top. */
function byPlugin(
  rows: SkillRow[],
  plugins: PluginSummary[],
  isSought: (plugin: PluginSummary) => boolean,
): Row[] {
  if (plugins.length === 0) return rows
  const groups = new Map<string | undefined, SkillRow[]>()
  for (const row of rows) {
    const group = groups.get(row.skill.plugin) ?? []
    groups.set(row.skill.plugin, group)
    group.push(row)
  }
  for (const { name } of plugins.filter(isSought)) groups.set(name, groups.get(name) ?? [])
  return [...groups].flatMap(([name, group]): Row[] => {
    const plugin = plugins.find((one) => one.name === name)
    return [{ kind: 'plugin', key: `:${plugins[0]?.at.scope}:${name ?? ''}`, plugin }, ...group]
  })
}

function inListOrder(rows: SkillRow[]): SkillRow[] {
  const urgency = ({ skill, problems: [worst] }: SkillRow): number =>
    worst?.severity === 'note' ? 0 : urgencyOf(skill, worst)
  return rows.length > SHORT_LIST ? rows.toSorted((a, b) => urgency(b) - urgency(a)) : rows
}

/** Where to open a skill's file: at a finding in it, the sought one if it can, else at the cause. */
export function lineToOpen({ skill, problems }: SkillRow, sought?: Problem): number | undefined {
  const own = [sought, ...problems].find((problem) => problem?.path === skill.path)
  return own?.range.start.line ?? skill.line
}

/** The row to open first: a skill that loads in spite of a fault shows the most. */
export function mostTelling(rows: SkillRow[]): SkillRow | undefined {
  // In a long list, that one could be out of sight.
  if (rows.length > SHORT_LIST) return inListOrder(rows)[0]
  const faulty = rows.filter(({ problems }) => problems.some(({ severity }) => severity !== 'note'))
  return faulty.find(({ skill }) => skill.repaired) ?? faulty[0] ?? rows[0]
}
