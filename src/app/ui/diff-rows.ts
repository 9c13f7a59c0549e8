import { diffWordsWithSpace } from 'diff'
import { codePoint } from '../../base/format.ts'
import { lineRuns } from './editor/text-edits.ts'

interface Piece {
  text: string
  /** Absent from the line that this one replaces, or is replaced by. */
  changed: boolean
}

export interface DiffLine {
  kind: 'same' | 'removed' | 'added'
  /** A removed line is counted in the old text, any other in the new. */
  number: number
  pieces: Piece[]
}

export type DiffRow = DiffLine | { kind: 'gap'; count: number }

// Lines that differ in more places than this are marked as a whole.
const MAX_WORD_EDITS = 40

/** A unified diff, with `context` unchanged lines around each change. No rows for equal texts. */
export function diffRows(before: string, after: string, context: number): DiffRow[] {
  if (before === after) return []
  const runs = lineRuns(before, after)
  const next = { old: 1, new: 1 }
  return runs.flatMap(({ value, added, removed }, index): DiffRow[] => {
    const first = removed ? next.old : next.new
    if (!added) next.old += value.length
    if (!removed) next.new += value.length
    const kind = added ? 'added' : removed ? 'removed' : 'same'
    const neighbour = runs[added ? index - 1 : index + 1]
    const replaces = kind !== 'same' && (neighbour?.added || neighbour?.removed)
    const lines = value.map((line, at): DiffLine => ({
      kind,
      number: first + at,
      pieces: piecesOf(line, replaces ? neighbour.value[at] : undefined, added),
    }))
    if (kind !== 'same') return lines
    return folded(lines, index === 0 ? 0 : context, index === runs.length - 1 ? 0 : context)
  })
}

function folded(lines: DiffLine[], head: number, tail: number): DiffRow[] {
  const count = lines.length - head - tail
  if (count <= 0) return lines
  return [...lines.slice(0, head), { kind: 'gap', count }, ...lines.slice(head + count)]
}

function piecesOf(line: string, counterpart: string | undefined, isAdded: boolean): Piece[] {
  const text = withoutEnd(line)
  if (counterpart === undefined) return [{ text, changed: false }]
  const other = withoutEnd(counterpart)
  const [from, to] = isAdded ? [other, text] : [text, other]
  const words = diffWordsWithSpace(from, to, { maxEditLength: MAX_WORD_EDITS }) ?? []
  const shared = words.flatMap((word) => (word.added || word.removed ? [] : word.value.trim()))
  // Marking nearly every word of two unrelated lines would only be noise.
  const areRelated = shared.join('').length * 3 >= Math.min(from.length, to.length)
  const pieces =
    words.length > 0 && areRelated
      ? words
          .filter((word) => !(isAdded ? word.removed : word.added))
          .map((word) => ({ text: word.value, changed: word.added || word.removed }))
      : [{ text, changed: false }]
  // A line end is spelt out only where it is part of the change.
  const end = line.slice(text.length)
  return end === counterpart.slice(other.length)
    ? pieces
    : [...pieces, { text: end, changed: true }]
}

function withoutEnd(line: string): string {
  return line.replace(/\r\n$|[\r\n]$/, '')
}

/** Names the characters that would show as nothing, or would reorder their neighbours. */
export function spelledOut(text: string): string {
  return text
    .replaceAll('\r', '⟨CR⟩')
    .replaceAll('\n', '⟨LF⟩')
    .replace(
      /(?!\t|(?<=\p{Emoji_Presentation}|\uFE0F)\u200D)[\p{Cc}\p{Cf}]/gu,
      (character) => `⟨${codePoint(character)}⟩`,
    )
}
