import { substitutionsIn } from '../../profiles/claude-code/substitutions.ts'
import { fieldNamed } from '../../runtime/discover/parse.ts'
import { startsIn } from '../../skill-scripts/analysis/outline.ts'
import { fencedBlocksIn } from '../helpers/fences.ts'
import { CLAUDE_CODE } from '../helpers/fields.ts'
import type { Rule } from '../rule.ts'

const SIGNS_OF_MONEY = /\$\d(?:\d|[.,]\d|[kKMB+/]| ?[-–] ?\$?\d| (?:per|million|billion)\b)/
const NEAR = 80

export const argumentUnmeant: Rule<'argument-unmeant', { written: string; word: number }> = {
  id: 'argument-unmeant',
  severity: 'note',
  ground: 'claude-code',
  summary: {
    en: 'A price, or a $1 in a code block, would be replaced by one of the skill’s arguments.',
    zh: '价格或代码块里的 $1 会被替换成技能的参数。',
  },
  message: {
    en: ({ written, word }) => ({
      title: `${written} would be replaced by an argument`,
      detail: `Whenever the skill is started with arguments, ${CLAUDE_CODE} puts word ${word} of them in the place of ${written}, in code blocks too. Write \\${written} to keep it, or move the code to a file of its own.`,
    }),
    zh: ({ written, word }) => ({
      title: `${written} 会被替换成参数`,
      detail: `只要带着参数启动技能，${CLAUDE_CODE} 就会用其中第 ${word} 个词替换 ${written}，代码块里也不例外。请写成 \\${written} 来保留原样，或把代码移到单独的文件里。`,
    }),
  },
  inFile({ text, frontmatter, fields, body }) {
    if (!/\$\d\b/.test(body)) return
    // A skill that takes arguments may well mean them.
    if (fieldNamed(fields, 'argument-hint') ?? fieldNamed(fields, 'arguments')) return
    if (body.includes('$ARGUMENTS')) return
    const bodyStart = frontmatter.state === 'found' ? frontmatter.bodyStart : 0
    const isInCode = startsIn(fencedBlocksIn(text))
    const span = substitutionsIn(text).find(({ kind, start, end }) => {
      // Few calls have more than ten words.
      if (kind !== 'indexed-argument' || start < bodyStart || end - start > 2) return false
      return isInCode({ start }) || SIGNS_OF_MONEY.test(text.slice(start, end + NEAR))
    })
    if (!span) return
    const written = text.slice(span.start, span.end)
    return { params: { written, word: Number(written.slice(1)) + 1 }, span }
  },
}
