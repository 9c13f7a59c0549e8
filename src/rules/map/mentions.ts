import type { Span } from '../../base/text.ts'
import { type Base, withoutBase } from './paths.ts'

/** Something in a text that looks like a path. The span covers `path` as it was written. */
export interface Mention extends Span {
  /** The target of a link, or a bare path such as `scripts/fill.py`. */
  form: 'link' | 'path'
  /** Decoded, and without its `#fragment` or the variable that it starts from. */
  path: string
  base?: Base
}

// Every repeat is bounded, so that no text can make the search slow. Each starts at a rare sign
// and looks back, which is several times as fast as trying each word.
const LINK =
  /\](?:(?<!\\\])\([ \t]{0,9}|:(?<=^ {0,3}\[[^\]\n^]{1,200}\]:)[ \t]{1,9}(?=(?:\S{1,300}|<.{1,300}>)(?:[ \t]{0,9}$| ["'(])))(?:<([^<>\n]{1,300})>|((?:[^\s()<]|\([^\s()]{0,50}\)){1,300}))/dgm
const PATH =
  /\/(?<=(\$\{?\w{1,40}\}?(?:\\?")?|\{\{?[\w-]{1,40}\}\}?|<[\w -]{1,40}>|(?<![\w./\\~@$}>-])(?:\.\.?|scripts|references?|assets))\/)[\p{L}\p{N}_./-]{0,200}\.[a-z][a-z\d]{0,9}(?![\w/*{<$-]|\.\w)/giu
// A link's words are only its label.
const LABEL_GOES_ON = /^[^[\]\n]*\][([]/

// A URL, an address from the site's root, or a pattern with something left to fill in.
const NOT_A_FILE = /^(?:[a-z][a-z\d+.-]*:|[/~@]|www\.)|[{}<>[\]$*|…]|\.\.\./i

/** In the order of the text. A cheap search that finds too much: it knows nothing of code fences. */
export function mentionsIn({ text }: { text: string }): Mention[] {
  const all = [...linksIn(text), ...pathsIn(text)].sort((a, b) => a.start - b.start)
  let covered = 0
  return all.filter(({ start, end, path, base }) => {
    if (start < covered) return false
    covered = end
    return path !== '' && base !== 'elsewhere' && !NOT_A_FILE.test(path)
  })
}

function* linksIn(text: string): Generator<Mention> {
  for (const match of text.matchAll(LINK)) {
    const [start = 0] = match.indices?.[1] ?? match.indices?.[2] ?? []
    const [written = ''] = (match[1] ?? match[2] ?? '').split(/[#?]/)
    const { base, path } = withoutBase(written)
    const end = start + written.length
    yield { form: 'link', base, path: decoded(path), start: end - path.length, end }
  }
}

function* pathsIn(text: string): Generator<Mention> {
  for (const { 0: tail, 1: head = '', index } of text.matchAll(PATH)) {
    const { base, path } = withoutBase(head.replace(/\\?"$/, '') + tail)
    const end = index + tail.length
    if (LABEL_GOES_ON.test(text.slice(end, end + 100))) continue
    yield { form: 'path', base, path, start: end - path.length, end }
  }
}

function decoded(written: string): string {
  const path = written.replace(/\\([_()])/g, '$1')
  try {
    return decodeURIComponent(path)
  } catch {
    // A lone % is part of the name.
    return path
  }
}
