// The parser is large, so this file is imported only when it is needed.
import markdownIt, { type Token } from 'markdown-it'
import { LIMITS, TooDeep } from '../../base/limits.ts'
import type { Span } from '../../base/text.ts'
import type { Analysable } from '../rule.ts'
import { bodyStartOf } from './documents.ts'

// Past this the parser drops text without a word. A list and its item take a level each.
const MAX_TOKEN_LEVEL = 2 * (LIMITS.nesting + 1)

const HEADING_OR_FENCE = /^#{1,6} |^( {0,3})(`{3,}(?=[^`\r\n]*$)|~{3,})(.*)/gm

// The inline pass is the slow one, and keeps no offsets.
const parser = markdownIt({ maxNesting: MAX_TOKEN_LEVEL }).disable('inline')

/** The blocks of a text, with their inline content unparsed. */
function blocksOf(text: string): Token[] {
  const blocks = parser.parse(text, {})
  let depth = 0
  for (const { tag, nesting } of blocks) {
    if (tag === 'blockquote' || tag === 'li') depth += nesting
    if (depth > LIMITS.nesting) throw new TooDeep()
  }
  return blocks
}

/** A stretch of a document that is not prose. */
export interface Code extends Span {
  kind: 'block' | 'inline'
  /** What a block's fence says, in lower case. */
  language?: string
}

/** It parses alone as it does in its text, so only the parts that are asked about need be parsed. */
interface Part extends Span {
  code?: Code[]
}

type Text = Analysable<{ text: string }>

/** In the order of the text, without the fences and backticks. It has at least all that is `wanted`. */
export function codeIn(content: Text, wanted = /\S/): Code[] {
  return content
    .analyse(partsOf)
    .filter(({ start, end }) => wanted.test(content.text.slice(start, end)))
    .flatMap((part) => (part.code ??= codeInPart(content.text, part)))
}

/** The block or span of code that an offset lies in. */
export function codeAround(content: Text, offset: number): Code | undefined {
  const part = spanAround(content.analyse(partsOf), offset)
  return part && spanAround((part.code ??= codeInPart(content.text, part)), offset)
}

/** A heading at the margin ends every block but a fenced one. */
function partsOf(content: Text): Part[] {
  const { text } = content
  const bodyStart = content.analyse(bodyStartOf)
  // These end a line for a pattern, but not in Markdown.
  if (/[\u2028\u2029]/.test(text)) return [{ start: bodyStart, end: text.length }]
  const starts = [bodyStart]
  let open: { indent: string; fence: string } | undefined
  for (const line of text.slice(bodyStart).matchAll(HEADING_OR_FENCE)) {
    const [, indent = '', fence, info = ''] = line
    // An indented fence may end with a list's item, and only the parser knows where that is.
    if (open?.indent && indent !== open.indent) break
    if (!fence && !open) starts.push(bodyStart + line.index)
    else if (fence && !open) open = { indent, fence }
    else if (open && fence?.startsWith(open.fence) && /^[ \t]*$/.test(info)) open = undefined
  }
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }))
}

function codeInPart(text: string, part: Span): Code[] {
  const source = text.slice(part.start, part.end)
  const lineEnds = Array.from(source.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)
  const offsetOf = (line: number): number =>
    part.start + (line === 0 ? 0 : (lineEnds[line - 1] ?? source.length))

  return blocksOf(source).flatMap(({ type, map, info, content }): Code[] => {
    if (!map) return []
    const [start, end] = [offsetOf(map[0]), offsetOf(map[1])]
    if (type === 'code_block') return [{ kind: 'block', language: '', start, end }]
    if (type === 'inline' || type === 'tr_open') return codeSpansIn(text, { start, end })
    if (type !== 'fence') return []
    const language = info.trim().split(/\s/)[0]?.toLowerCase()
    const last = map[0] + content.split('\n').length
    return [{ kind: 'block', language, start: offsetOf(map[0] + 1), end: offsetOf(last) }]
  })
}

function codeSpansIn(text: string, block: Span): Code[] {
  const matches = text.slice(block.start, block.end).matchAll(/(?<!`)(`{1,3})([^`]+)\1(?!`)/g)
  return Array.from(matches, ({ index, 1: ticks = '', 2: code = '' }) => {
    const start = block.start + index + ticks.length
    return { kind: 'inline', start, end: start + code.length }
  })
}

/** `spans` are in order and apart. */
function spanAround<Found extends Span>(spans: Found[], offset: number): Found | undefined {
  let [low, high] = [0, spans.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((spans[middle]?.end ?? 0) <= offset) low = middle + 1
    else high = middle
  }
  const span = spans[low]
  return span && span.start <= offset ? span : undefined
}
