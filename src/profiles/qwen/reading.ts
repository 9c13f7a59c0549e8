import type { Cause } from '../../runtime/discover/skill.ts'
import { whyNoFrontmatter } from '../parts/explain.ts'
import { between, withoutBom, withUnixLineEnds } from '../parts/fences.ts'
import { ASCII_NAME } from '../parts/names.ts'
import { drops, dropsForField, hides, type Input, loads, type Verdict } from '../parts/reading.ts'
import { splitAtColons } from '../parts/repairs.ts'
import { isMapping, type Mapping, yaml12 } from '../parts/yaml.ts'
import { BUILT_IN } from './catalog.ts'

const MANUAL = 'disable-model-invocation'
const MANUAL_ONLY: Cause = { code: 'manual-only', setting: MANUAL }
const OUTSIDE_PROJECT = /^(?:[/\\]|[A-Za-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/

const COMMAND_TYPES = {
  description: 'string',
  'argument-hint': 'string',
  when_to_use: 'string',
  [MANUAL]: 'boolean',
}

const CLOSING = /\n---(?:\n|$)/
const splitSkill = between(/^---\n/, CLOSING)
// A command's fences may have nothing between them.
const splitCommand = between(/^---(?=\n)/, CLOSING)

export function judgeSkill(input: Input): Verdict {
  const parts = splitSkill(withUnixLineEnds(withoutBom(input.text)))
  if (!parts) return drops(whyNoFrontmatter(input.file, true))
  const fields = fieldsIn(parts.yaml, input)

  const [name, description] = [coerceToString(fields.name), coerceToString(fields.description)]
  if (!name) return dropsForField('name', fields.name, input)
  if (!description?.trim()) return dropsForField('description', fields.description, input)
  const [character] = /[^\p{L}\p{N}_:.-]/u.exec(name) ?? []
  if (character) return drops({ code: 'name-character', character })

  const { allowedTools = [], model = '', paths = [], when_to_use: whenToUse } = fields
  if (!Array.isArray(allowedTools)) return drops({ code: 'field-type', field: 'allowedTools' })
  if (typeof model !== 'string') return drops({ code: 'field-type', field: 'model' })
  const patterns = Array.isArray(paths)
    ? paths.flatMap((path) => coerceToString(path)?.trim() || [])
    : undefined
  if (!patterns || patterns.some((pattern) => OUTSIDE_PROJECT.test(pattern)))
    return drops({ code: 'field-type', field: 'paths' })

  const texts = { name, description, body: parts.body }
  if (fields[MANUAL] === true || fields[MANUAL] === 'true') return hides(texts, MANUAL_ONLY)
  if (patterns.length > 0) return hides(texts, { code: 'path-gated' })
  return { ...loads(texts), whenToUse: typeof whenToUse === 'string' ? whenToUse : undefined }
}

/** In an Agent Plugins package, the name is held to the spec, and nothing hides a skill. */
export function judgeStandardSkill(input: Input): Verdict {
  const { status, name = '', description = '', body = '', cause } = judgeSkill(input)
  const { folderName } = input
  if (status !== 'loaded' && cause) return drops(cause)
  if (!ASCII_NAME.test(name)) return drops({ code: 'name-invalid' })
  return name === folderName
    ? loads({ name, description, body })
    : drops({ code: 'name-mismatch', folderName })
}

/** A command goes by its path, needs no frontmatter, and is stricter about what it has. */
export function judgeCommand(input: Input, place?: 'in-extension'): Verdict {
  const text = withUnixLineEnds(withoutBom(input.text))
  const { yaml, body } = splitCommand(text) ?? { yaml: '', body: text }
  const fields = fieldsIn(yaml, input)
  for (const [field, type] of Object.entries(COMMAND_TYPES)) {
    if (field in fields && typeof fields[field] !== type)
      return drops({ code: 'field-type', field })
  }

  const name = input.folderName
  const written = coerceToString(fields.description)
  const texts = {
    name,
    description: written || `The command in ${name.split(':').at(-1)}.md`,
    body,
  }
  if (fields[MANUAL]) return hides(texts, MANUAL_ONLY)
  if (place) return written ? loads(texts) : hides(texts, { code: 'description-missing' })
  if (Object.hasOwn(BUILT_IN, name)) return hides(texts, { code: 'name-built-in' })
  return loads(texts, written ? undefined : { code: 'description-from-body' })
}

/** Whatever is not a sound mapping is read line by line. A null counts as absent. */
function fieldsIn(yaml: string, { file }: Input): Mapping {
  const { fields = {} } = yaml12(yaml, file)
  const read = Object.keys(fields).length > 0 ? fields : splitAtColons(yaml)
  return Object.fromEntries(Object.entries(read).filter(([, value]) => value !== null))
}

/** JavaScript's `String`, so a list is joined by commas. A mapping has no text. */
function coerceToString(value: unknown): string | undefined {
  const items = [value].flat(Infinity).filter((item) => item !== null && item !== undefined)
  return items.some(isMapping) ? undefined : items.join(',')
}
