import { brief, number, tokenFigure } from '../../base/format.ts'
import { lineAt, type Span } from '../../base/text.ts'
import { ESTIMATE } from '../../base/tokens.ts'
import type { SkillFile } from '../../runtime/discover/parse.ts'
import { sectionsOf } from '../helpers/sections.ts'
import type { Rule } from '../rule.ts'

interface Params {
  unit: 'lines' | 'tokens'
  count: number
  limit: number
  exact: boolean
  /** The heading under which Claude Code cuts the body after compaction. */
  cutAt?: string
}

export const MAX_LINES = 500
/** The spec's advice, and also as much as Claude Code brings back after compaction. */
export const MAX_TOKENS = 5000

function measure({ body }: SkillFile): { lines: number; estimate: number } {
  let lines = 1
  for (let at = body.indexOf('\n'); at >= 0; at = body.indexOf('\n', at + 1)) lines++
  return { lines, estimate: ESTIMATE.count(body) }
}

export const bodyTooLong: Rule<'body-too-long', Params> = {
  id: 'body-too-long',
  severity: 'note',
  ground: 'spec',
  summary: {
    en: 'The body is over the recommended 500 lines or 5,000 tokens.',
    zh: '正文超过建议的 500 行或 5,000 个 token。',
  },
  message: {
    en: ({ unit, count, limit, exact, cutAt }) => ({
      title: `The body has ${tokenFigure(count, exact)} ${unit}`,
      detail: `All of it enters the context on activation and travels with every later request. ${cutAt ? `After compaction, Claude Code brings it back only as far as “${cutAt}”. ` : ''}Keep it under ${number(limit)} ${unit}, and move details to references/, which the model reads only when it needs them.`,
    }),
    zh({ unit, count, limit, exact, cutAt }) {
      const measure = unit === 'lines' ? '行' : '个 token'
      return {
        title: `正文长达 ${tokenFigure(count, exact)} ${measure}`,
        detail: `激活时全文都会进入上下文，并随之后的每次请求发送。${cutAt ? `压缩之后，Claude Code 只会恢复到“${cutAt}”为止。` : ''}建议不超过 ${number(limit)} ${measure}，把细节移到 references/，让模型需要时再读。`,
      }
    },
  },
  inSkill(_skill, { bundle, tokenizer }) {
    const file = bundle?.file
    if (file?.frontmatter.state !== 'found') return
    const { lines, estimate } = file.analyse(measure)
    const { exact } = tokenizer
    // Counting is the slow part, and the estimate is seldom out by half.
    const mayBeCut = estimate >= MAX_TOKENS / 2
    const tokens = mayBeCut && lines <= MAX_LINES ? tokenizer.count(file.body) : estimate
    if (lines <= MAX_LINES && tokens <= MAX_TOKENS) return
    const sections = mayBeCut ? file.analyse(sectionsOf) : []
    let total = 0
    const cut = sections.find(({ text }) => (total += tokenizer.count(text)) > MAX_TOKENS)
    const cutAt = cut && brief(cut.heading)
    const params: Params =
      lines > MAX_LINES
        ? { unit: 'lines', count: lines, limit: MAX_LINES, exact: true, cutAt }
        : { unit: 'tokens', count: tokens, limit: MAX_TOKENS, exact, cutAt }
    return { params, span: firstLine(file, file.frontmatter.bodyStart) }
  },
}

function firstLine({ text }: SkillFile, bodyStart: number): Span {
  return lineAt(text, bodyStart + text.slice(bodyStart).search(/\S/))
}
