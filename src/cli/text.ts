import picocolors from 'picocolors'
import { type FileRef, locationOf } from '../base/file-tree.ts'
import { number, tokenFigure } from '../base/format.ts'
import type { Language } from '../base/language.ts'
import { oneLine } from '../base/text.ts'
import { describeCause } from '../profiles/causes.ts'
import { neverEntered } from '../profiles/discover.ts'
import { type Inspection, obeyedIn } from '../report/inspect.ts'
import { countBySeverity, noticesOf } from '../report/json.ts'
import { reportWords } from '../report/messages.ts'
import { pluginsOf } from '../report/plugins.ts'
import { describeObeyed } from '../report/policy/messages.ts'
import { pluginLine, severityNames, statusNames, verdict } from '../report/status-messages.ts'
import { triageSentence } from '../report/triage-messages.ts'
import {
  brokenIn,
  type Shown,
  type TriageKind,
  type TriageLine,
  urgencyOf,
  worstFirst,
} from '../report/triage.ts'
import type { Problem } from '../rules/problem.ts'
import type { Severity } from '../rules/rule.ts'
import { catalogTokens } from '../runtime/disclose/cost.ts'
import type { Skill, Status } from '../runtime/discover/skill.ts'
import { describeRefusal } from '../sources/describe.ts'
import type { Repairs } from './fix.ts'
import { type Input, inputFor } from './input.ts'
import { cliWords } from './messages.ts'
import { printable } from './terminal.ts'

type Colour = 'red' | 'yellow' | 'green' | 'cyan'

const STATUS_MARKS: Record<Status, [string, Colour]> = {
  loaded: ['✓', 'green'],
  shadowed: ['≠', 'yellow'],
  skipped: ['✗', 'red'],
  unreached: ['○', 'yellow'],
  varies: ['~', 'yellow'],
  unknown: ['?', 'cyan'],
}

const SEVERITY_COLOURS: Record<Severity, Colour> = { error: 'red', warning: 'yellow', note: 'cyan' }

const SEVERITIES = ['error', 'warning', 'note'] as const

const TRIAGE_MARKS: Record<TriageKind, [string, Colour]> = {
  unseen: ['✗', 'red'],
  broken: ['!', 'yellow'],
  cut: ['!', 'yellow'],
  rest: ['·', 'cyan'],
}

const FOLDERS_NAMED = 5
const SOUND_SKILLS_NAMED = 20

interface TextOptions {
  triage: TriageLine[]
  shown: Shown<Skill>
  workspace: Input[]
  repairs?: Repairs
  /** There is no skill to check, and that is no fault. */
  isIdle: boolean
  language: Language
  colour: boolean
}

interface Style {
  language: Language
  paint: ReturnType<typeof picocolors.createColors>
  show(file: FileRef): string
  /** The explanations that have been printed, each by its `gistOf`. */
  explained: Set<string>
}

/** The skills with their findings, the worst first. The verdict comes last, where the eye lands. */
export function textReport(
  inspection: Inspection,
  { triage, shown, workspace, repairs, isIdle, language, colour }: TextOptions,
): string {
  const style: Style = {
    language,
    paint: picocolors.createColors(colour),
    show: ({ scope, path }) => printable(inputFor(workspace, scope).show(path)),
    explained: new Set(),
  }
  const isWhole = shown.problems === inspection.problems
  const lines = [
    ...findingLines(shown, inspection.held, isWhole, style),
    '',
    ...(isWhole ? pluginLines(inspection, style) : []),
    '',
    ...unseenLines(inspection, style),
    ...describeObeyed(obeyedIn(inspection), language).map(({ sentence }) => sentence),
    '',
    ...(repairs ? repairLines(repairs, style) : []),
    '',
    ...ruleLines(shown.problems, style),
    '',
    ...(isIdle
      ? [cliWords[language].nothingToCheck]
      : summaryLines(inspection, triage, style, !repairs)),
  ]
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}

function findingLines(
  { skills, problems }: Shown<Skill>,
  held: Problem[],
  isWhole: boolean,
  style: Style,
): string[] {
  const own = new Map<string | undefined, Problem[]>(skills.map(({ location }) => [location, []]))
  const elsewhere: Problem[] = []
  for (const problem of worstFirst(problems)) (own.get(problem.skill) ?? elsewhere).push(problem)
  const problemsOf = ({ location }: Skill): Problem[] => own.get(location) ?? []
  const heldIn = (skill: Skill): number => held.filter((one) => one.skill === skill.location).length

  const isSound = (skill: Skill): boolean => !skill.cause && problemsOf(skill).length === 0
  const sound = skills.filter(isSound)
  const folds = isWhole && sound.length > SOUND_SKILLS_NAMED
  const blocks = [
    ...skills
      .filter((skill) => !folds || !isSound(skill))
      .map((skill) => ({ skill, found: problemsOf(skill) })),
    ...elsewhere.map((problem) => ({ skill: undefined, found: [problem] })),
  ]
  const urgency = ({ skill, found: [worst] }: (typeof blocks)[number]): number =>
    urgencyOf(skill ?? { status: 'loaded' }, worst)
  const lines = blocks
    .sort((a, b) => urgency(b) - urgency(a))
    .flatMap(({ skill, found }) => [
      ...(skill ? [skillLine(skill, heldIn(skill), style)] : []),
      ...found.flatMap((problem) => problemLines(problem, style)),
    ])
  if (!folds) return lines
  const folded = cliWords[style.language].sound(
    sound.length,
    sound.some((one) => heldIn(one) > 0),
  )
  return [...lines, `${statusOf('loaded', style)}  ${folded}`]
}

function skillLine(skill: Skill, held: number, style: Style): string {
  const { language, paint, show } = style
  const cause = skill.cause ? `  ${paint.dim(asLine(describeCause(skill.cause, language)))}` : ''
  const known = held > 0 ? `  ${paint.dim(cliWords[language].held(held))}` : ''
  return `${statusOf(skill.status, style)}  ${paint.bold(show(skill))}${cause}${known}`
}

function statusOf(status: Status, { language, paint }: Style): string {
  const [mark, colour] = STATUS_MARKS[status]
  return paint[colour](`${mark} ${statusNames[language][status]}`)
}

function problemLines(problem: Problem, style: Style): string[] {
  const { language, paint, show, explained } = style
  const { severity, range, rule } = problem
  const { title, detail, fixLabel } = problem.message[language]
  const position = `${range.start.line}:${range.start.column}`
  const place = locationOf(problem) === problem.skill ? position : `${show(problem)}:${position}`
  const label = paint[SEVERITY_COLOURS[severity]](severityNames[language][severity])
  // One outside any skill must not seem to belong to the skill above it.
  const indent = problem.skill ? '  ' : ''
  const line = `${indent}${paint.dim(place.padEnd(5))} ${label}  ${asLine(title)}  ${paint.dim(rule)}`
  const gist = gistOf(problem)
  if (explained.has(gist)) return [fixLabel ? `${line}  → ${asLine(fixLabel)}` : line]
  explained.add(gist)
  return [line, `        ${paint.dim(asLine(detail))}`]
}

/** An explanation less its names and figures. A rule that has several gives each once. */
function gistOf({ rule, params, message }: Problem): string {
  const particulars = Object.values(params ?? {})
    .flat()
    .filter((value) => typeof value === 'string')
    .sort((a, b) => b.length - a.length)
  const rest = particulars.reduce((text, one) => text.replaceAll(one, ''), message.en.detail)
  return rule + rest.replace(/“[^”]*”|\S*[\d/]\S*|\W/g, '')
}

/** Only where some rule speaks twice: otherwise the findings are their own count. */
function ruleLines(problems: Problem[], { language, paint }: Style): string[] {
  const lines = SEVERITIES.flatMap((severity) => {
    const counts = new Map<string, number>()
    for (const { rule } of problems.filter((one) => one.severity === severity))
      counts.set(rule, (counts.get(rule) ?? 0) + 1)
    const label = paint[SEVERITY_COLOURS[severity]](severityNames[language][severity].padEnd(7))
    return [...counts]
      .sort(([, a], [, b]) => b - a)
      .map(([rule, count]) => `${number(count).padStart(7)}  ${label}  ${rule}`)
  })
  if (lines.length === problems.length) return []
  return [paint.bold(cliWords[language].byRule), ...lines]
}

function pluginLines(inspection: Inspection, { language, paint }: Style): string[] {
  return pluginsOf(inspection).flatMap((plugin) => {
    const line = pluginLine[language](
      plugin,
      tokenFigure(plugin.tokens, inspection.tokenizer.exact),
    )
    const heading = `${cliWords[language].plugin} ${paint.bold(asLine(plugin.name))}  ${asLine(line)}`
    const names = asLine(plugin.skills.map(({ name }) => name).join(', '))
    return names ? [heading, `  ${paint.dim(names)}`] : [heading]
  })
}

/** What the check did not look at. */
function unseenLines(inspection: Inspection, { language, paint, show }: Style): string[] {
  const words = cliWords[language]
  const passedOver = neverEntered(inspection.discovery)
  const reported = new Set(inspection.problems.map(locationOf))
  const deadLinks = passedOver.filter((one) => one.why === 'link' && !reported.has(locationOf(one)))
  const warnings = [
    ...noticesOf(inspection, language).map(({ message }) => asLine(message)),
    ...deadLinks.map((link) => words.deadLink(show(link))),
  ]
  const lines = warnings.map((warning) => `${paint.yellow('!')} ${warning}`)
  // A folder that cannot be read is a finding already.
  const routine = passedOver.filter(({ why }) => why !== 'link' && why !== 'unreadable')
  if (routine.length === 0) return lines
  const named = routine.slice(0, FOLDERS_NAMED).map(show)
  return [...lines, paint.dim(words.passedOver(named, routine.length - named.length))]
}

function repairLines({ fixed, fileCount }: Repairs, { language, paint, show }: Style): string[] {
  const lines = fixed.map((problem) => {
    const { title, fixLabel = title } = problem.message[language]
    return `  ${show(problem)}  ${asLine(fixLabel)}  ${paint.dim(problem.rule)}`
  })
  return [paint.green(cliWords[language].fixed(fixed.length, fileCount)), ...lines]
}

function summaryLines(
  inspection: Inspection,
  triage: TriageLine[],
  { language, paint }: Style,
  offersFix: boolean,
): string[] {
  const { sources, discovery, problems, catalog, tokenizer } = inspection
  const words = reportWords[language]
  const lines = [paint.bold(verdict[language](discovery.skills, brokenIn(triage)))]
  if (discovery.skills.length === 0) {
    const name = sources.map(({ tree }) => tree.name).join(', ')
    return [...lines, asLine(describeRefusal({ code: 'no-skills', name }, language))]
  }
  lines.push(words.totals(countBySeverity(problems), discovery.skills, inspection.held.length))
  const fixable = problems.filter(({ fix }) => fix?.safe).length
  if (offersFix && fixable > 0) lines.push(cliWords[language].fixable(fixable))
  const tokens = catalogTokens(catalog, tokenizer)
  if (tokens > 0) lines.push(paint.dim(words.catalogCost(tokens, tokenizer.exact)))
  const closing = triage.map((line) => {
    const [mark, colour] = TRIAGE_MARKS[line.kind]
    const flag = paint.dim(`--only ${line.kind}`)
    return `${paint[colour](mark)} ${triageSentence[language](line)}  ${flag}`
  })
  return [...lines, '', ...closing]
}

/** Any sentence may quote a user's text. */
function asLine(sentence: string): string {
  return printable(oneLine(sentence))
}
