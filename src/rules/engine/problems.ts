import type { Decoded } from '../../base/decode.ts'
import type { Language } from '../../base/language.ts'
import { parentOf } from '../../base/paths.ts'
import { lineAt, type Position, type Span } from '../../base/text.ts'
import type { Cause, Skill } from '../../runtime/discover/skill.ts'
import type { Script } from '../../skill-scripts/analysis/script.ts'
import { fileNotAnalysed } from '../checks/file-not-analysed.ts'
import { isAmongSamples } from '../helpers/folders.ts'
import { pointerIn } from '../helpers/pointers.ts'
import type { Problem, Range, Unworded } from '../problem.ts'
import type { Analysable, Message, Placed, Rule, Severity } from '../rule.ts'
import { analysable } from './bundles.ts'
import { fixFor } from './fix-guard.ts'
import { RULES } from './registry.ts'

/** The text that a finding's span and fix refer to. */
type Within = (Decoded | Script) & Analysable<{ text: string }>

/** A problem that may yet be dropped. It is put into words once, and only if it is shown. */
export type Draft = Analysable<Unworded>

const FILE_START: Position = { line: 1, column: 1 }

export function toDraft(finder: Rule, finding: Placed, text?: Within): Draft {
  const within = finding.in ? finding.in.content : text
  const rule: Rule = finding.unanalysed ? fileNotAnalysed : finder
  const { skill, params, span, mild } = finding
  const { scope, path } = finding.skill ? (finding.file ?? finding.skill) : finding.file
  const severity = mild ? 'note' : severityOf(rule, skill)
  return analysable({
    rule: rule.id,
    severity,
    breaks: severity === 'note' ? undefined : (finding.breaks ?? rule.breaks),
    scope,
    path: finding.in?.path ?? path,
    range:
      within && !finding.unanalysed
        ? rangeIn(within, span)
        : (finding.range ?? { start: FILE_START, end: FILE_START }),
    params,
    skill: skill?.location,
    fix: fixFor(finding.fix, within && 'saved' in within ? within.saved : within),
  } as Unworded)
}

export async function inWords(draft: Draft, offersFix: boolean): Promise<Problem> {
  const { analyse: _analyse, ...problem } = draft
  const { message }: Rule = RULES.find(({ id }) => id === problem.rule) ?? fileNotAnalysed
  async function say(language: Language): Promise<Message> {
    const { fixLabel, ...words } = await message[language](problem.params)
    return offersFix ? { ...words, fixLabel } : words
  }
  const fix = offersFix ? problem.fix : undefined
  return { ...problem, fix, message: { en: await say('en'), zh: await say('zh') } }
}

/** With no span, the first line stands for the file. */
function rangeIn(file: Within, { start, end }: Span = lineAt(file.text, 0)): Range {
  const positionAt = file.analyse(positionsIn)
  return { start: positionAt(start), end: positionAt(end) }
}

/** It finds where each line starts, and only as far down as anyone has asked. */
function positionsIn({ text }: { text: string }): (offset: number) => Position {
  const starts = [0]
  return (offset) => {
    const lineEnd = /\r\n|\r|\n/g
    lineEnd.lastIndex = starts.at(-1) ?? 0
    while (lineEnd.lastIndex <= offset && lineEnd.test(text)) starts.push(lineEnd.lastIndex)

    let [low, high] = [0, starts.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle - 1
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 }
  }
}

/** An error is what got a file rejected. A file that no scan reaches was never rejected. */
function severityOf({ id, severity }: Rule, skill: Skill | undefined): Severity {
  // Nobody means a test's input or an example to load, and it may be broken on purpose.
  if (skill?.status === 'unreached' && isAmongSamples(parentOf(skill.path))) return 'note'
  // A mirror is named as its own client wants.
  if (skill?.cause?.code === 'mirror' && id.startsWith('name-')) return 'note'
  if (skill?.status !== 'skipped') return severity === 'error' ? 'warning' : severity
  // A SKILL.md that is only a pointer has no frontmatter, and that rule leaves it to this one.
  const isPointer = id === 'file-is-pointer' && skill.file && pointerIn(skill.file.text)
  return isPointer || (skill.cause && ruleFor(skill.cause) === id) ? 'error' : severity
}

/** Most causes share their name with the rule that reports them. */
export function ruleFor(cause: Cause): string {
  if (cause.code === 'unreadable') return 'file-unreadable'
  if (cause.code === 'byte-order-mark' || cause.code === 'not-utf8') return 'encoding'
  if (cause.code === 'too-long' && cause.field === 'name') return 'name-invalid'
  return cause.code === 'too-long' ? `${cause.field}-too-long` : cause.code
}
