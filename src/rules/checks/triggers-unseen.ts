import { brief, firstFew } from '../../base/format.ts'
import type { Field } from '../../base/yaml.ts'
import { fieldNamed } from '../../runtime/discover/parse.ts'
import type { Rule } from '../rule.ts'

type Params = { key: string; phrases: string[] }

const TRIGGER_KEY =
  /^(?:(?:auto[-_]?)?triggers?(?:[-_]?(?:phrases|words|keywords|on|when))?|(?:use|activate)[-_]?when|触发词|触发条件)$/i
const SAYS_WHEN = /\b(?:when(?:ever)?|if|triggers?|use (?:for|to|this))\b|当|时|触发|适用|用于/i
// Five letters stand for a word, so that “watering” repeats “water”. Two characters do in Chinese.
const STEMS =
  /\p{sc=Han}{2}|(?<!\p{sc=Latin})\p{sc=Latin}{4,5}|[^\P{L}\p{sc=Han}\p{sc=Latin}]{2,4}/gu

export const triggersUnseen: Rule<'triggers-unseen', Params> = {
  id: 'triggers-unseen',
  severity: 'warning',
  ground: 'advice',
  summary: {
    en: 'Trigger phrases are under a key that is not in the catalog, and the description lacks them.',
    zh: '触发语写在不会进入目录的键里，描述中也没有提到。',
  },
  message: {
    en: ({ key, phrases }) => ({
      title: `The model does not see the key “${key}”`,
      detail: `Claude Code, Copilot CLI and Qwen Code leave this key out of the catalog, so ${firstFew(
        phrases.map((phrase) => `“${phrase}”`),
        ', ',
      )} cannot help the model to choose the skill. Work the phrases into the description.`,
    }),
    zh: ({ key, phrases }) => ({
      title: `模型看不到“${key}”这个键`,
      detail: `Claude Code、Copilot CLI 和 Qwen Code 都不会把这个键放进目录，所以${firstFew(
        phrases.map((phrase) => `“${phrase}”`),
        '、',
      )}无法帮助模型选中这个技能。请把这些说法写进描述。`,
    }),
  },
  inFile({ fields, name, description }) {
    const [found] = fields.flatMap(triggersIn)
    if (!found || !description) return
    if (fieldNamed(fields, 'disable-model-invocation')?.value === true) return
    const told = `${description} ${fieldNamed(fields, 'when_to_use')?.text ?? ''}`
    const seen = `${name} ${told}`.toLowerCase()
    const phrases = found.phrases.filter((phrase) => !isRepeated(phrase, seen))
    if (phrases.length * 2 <= found.phrases.length) return
    return {
      params: { key: found.key, phrases: phrases.map(brief) },
      span: found.field.keySpan,
      // The author knows where triggers go, and keeps the list for some other tool.
      mild: SAYS_WHEN.test(told),
    }
  },
}

function triggersIn(field: Field): (Params & { field: Field })[] {
  const isMetadata = field.key === 'metadata'
  const entries = isMetadata
    ? Object.entries(field.value ?? {})
    : [[field.key, field.value] as const]
  return entries
    .filter(([key]) => TRIGGER_KEY.test(key))
    .map(([key, value]) => ({
      field,
      key: isMetadata ? `metadata.${key}` : key,
      // A slash command is for a person to type.
      phrases: textsIn(value).filter((phrase) => /^[^/]/.test(phrase)),
    }))
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.split(/[,，、;\n]/).map((text) => text.trim())
  return Array.isArray(value) ? value.flatMap(textsIn) : []
}

/** Half of its words will do: a model matches by meaning. */
function isRepeated(phrase: string, seen: string): boolean {
  const stems = phrase.toLowerCase().match(STEMS) ?? [phrase.toLowerCase()]
  return stems.filter((stem) => seen.includes(stem)).length * 2 >= stems.length
}
