import { codePoint } from '../../base/format.ts'
import { codePointLength, type Span } from '../../base/text.ts'
import type { SkillFile } from '../../runtime/discover/parse.ts'
import { applyEdits, type TextEdit } from '../fix.ts'

type InvisibleKind = 'hidden-text' | 'direction' | 'zero-width' | 'control'

/** All the characters of one kind in a text. */
export interface Invisible {
  kind: InvisibleKind
  runs: Span[]
  count: number
  /** Of the first, as in `U+200B`. */
  code: string
  /** What they spell, if anything. */
  hidden: string
}

const TAG_OFFSET = 0xe0000
const ANY = /[\p{Cf}\uFE00-\uFE0F\u{E0100}-\u{E01EF}\u3164]|[^\P{Cc}\t\n\r\f]/u
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u

// Each leaves out the honest uses: flags, joined emoji, Persian and Indic joiners, and the
// space or mark that keeps one code fence from closing another.
const PATTERNS: [InvisibleKind, RegExp][] = [
  [
    'hidden-text',
    /(?<![\u{1F3F4}\u{E0000}-\u{E007F}])[\u{E0000}-\u{E007F}]+|(?<=\u{1F3F4})[\u{E0000}-\u{E007F}]{8,}|\p{Variation_Selector}{3,}/gu,
  ],
  ['direction', /(?!\u200E`)\p{Bidi_Control}+/gu],
  [
    'zero-width',
    /[\u200B\u2060-\u2064\uFEFF\u00AD\u3164]+(?!`)|(?<=^|\p{ASCII})\p{Join_Control}+/gu,
  ],
  // A terminal's colour code goes whole, or its `[0m` would be left behind.
  ['control', /(?:[^\P{Cc}\t\n\r\f](?:\[[\d;]{0,20}m)?)+/gu],
]

export function invisibleIn(text: string): Invisible[] {
  // Unicode's classes are slow to search by, so they first try what little is not plain ASCII.
  const rest = text.replace(/[\t\n\r\f -~]+/g, ' ')
  if (!ANY.test(rest)) return []
  return PATTERNS.flatMap(([kind, pattern]) => {
    if (rest.search(pattern) < 0) return []
    // Text in Arabic or Hebrew needs marks and isolates, but never an override.
    const needsMarks = kind === 'direction' && RIGHT_TO_LEFT.test(text)
    const found = [...text.matchAll(pattern)].filter(
      ([run]) => !needsMarks || /[\u202D\u202E]/.test(run),
    )
    const all = found
      .map(([run]) => run)
      .join('')
      .replace(/[ -~]/g, '')
    if (all === '') return []
    const runs = found.map(({ 0: run, index }) => ({ start: index, end: index + run.length }))
    return {
      kind,
      runs,
      count: codePointLength(all),
      code: codePoint(all),
      hidden: spelledOut(all),
    }
  })
}

export function removal({ start, end }: Span): TextEdit {
  return { start, end, text: '' }
}

/** A key that reads as `description` and is not, in a file that therefore has none. */
export function disguisedKeyIn({ text, frontmatter, description }: SkillFile): Span | undefined {
  if (frontmatter.state !== 'found' || description) return undefined
  const { start, end } = frontmatter.yaml
  for (const { 0: key, index } of text.slice(start, end).matchAll(/^.{1,80}?(?=:)/gm)) {
    const edits = invisibleIn(key).flatMap(({ runs }) => runs.map(removal))
    if (edits.length > 0 && applyEdits(key, edits) === 'description')
      return { start: start + index, end: start + index + key.length }
  }
  return undefined
}

/** Tag characters mirror ASCII, and a model can read them as such. */
function spelledOut(characters: string): string {
  const tags = characters.slice(0, 400).match(/[\u{E0020}-\u{E007E}]/gu) ?? []
  return String.fromCodePoint(...tags.map((tag) => (tag.codePointAt(0) ?? 0) - TAG_OFFSET))
}
