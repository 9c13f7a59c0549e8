import { LIMITS } from '../../base/limits.ts'
import type { Span } from '../../base/text.ts'

/** `opening` is the first `---` line. It starts after 0 when something was put above it. */
export type Frontmatter =
  | { state: 'missing' }
  | { state: 'unclosed' | 'too-large'; opening: Span }
  | { state: 'found'; opening: Span; yaml: Span; bodyStart: number }

// A fence is a line of its own, so `---` inside a value ends nothing.
const FENCE = /---(?<![^\r\n]---)[ \t]*(?:\r\n|\r|\n|$)/g
const COMMENT = /<!--[^]*?-->/g
const KNOWN_KEY = /^\s*(name|description)\s*[:：]/m
const BOTH_KEYS = [/^name:/m, /^description:/m]

/** Finds the YAML between the two `---` lines. */
export function findFrontmatter(text: string): Frontmatter {
  const [opening, closing] = fencesIn(text)
  if (!opening) return { state: 'missing' }

  const yaml = { start: opening.end, end: closing?.start ?? text.length }
  const source = text.slice(yaml.start, yaml.end)
  const above = text.slice(0, opening.start)
  if (above !== '' && !isPreamble(above, source)) return { state: 'missing' }
  if (!closing) return { state: 'unclosed', opening }
  if (new TextEncoder().encode(source).length > LIMITS.frontmatterBytes) {
    return { state: 'too-large', opening }
  }
  return { state: 'found', opening, yaml, bodyStart: closing.end }
}

function* fencesIn(text: string): Generator<Span> {
  for (const fence of text.matchAll(FENCE)) {
    yield { start: fence.index, end: fence.index + fence[0].length }
  }
}

/**
 * What people and tools put above frontmatter: blank lines, comments, a title, or the code fence
 * of a chat reply. After anything else, `---` is a rule across the page or part of an example,
 * unless a few stray lines are followed by all that a skill needs.
 */
function isPreamble(above: string, yaml: string): boolean {
  if (above.length > LIMITS.frontmatterBytes || !KNOWN_KEY.test(yaml)) return false
  if (/^[^`]{1,500}$/.test(above) && BOTH_KEYS.every((key) => key.test(yaml))) return true
  const lines = above
    .replace(/^\s*```.*/, '')
    .replace(COMMENT, '')
    .split(/[\r\n]/)
  return lines.every((line) => line.trim() === '' || line.startsWith('#'))
}
