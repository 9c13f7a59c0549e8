import { load, Type, YAMLException } from 'js-yaml'
import { parse, YAMLError } from 'yaml'
import { LIMITS } from '../../base/limits.ts'
import { type Field, nestsTooDeep, plainFields } from '../../base/yaml.ts'
import type { SkillFile } from '../../runtime/discover/parse.ts'

export type Mapping = Record<string, unknown>

/** Valid YAML that is no mapping has no fields. `line` counts from 1, within the source. */
export type Parsed = { fields: Mapping; line?: never } | { fields?: never; line: number }

/** One YAML library's idea of YAML. Never throws, and never runs anything. */
export type Dialect = (source: string) => Parsed

export function isMapping(value: unknown): value is Mapping {
  return (
    typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
  )
}

const parseYaml12 = dialect((source) => {
  if (nestsTooDeep(source)) throw new Refused(1)
  return parse(source, { logLevel: 'error', maxAliasCount: LIMITS.yamlAliases })
})

/** The `yaml` package. It is slow, and the reference has often run it over the same text in `file`. */
export function yaml12(source: string, file?: SkillFile): Parsed {
  if (file?.frontmatter.state !== 'found' || file.yamlFault) return parseYaml12(source)
  const { start, end } = file.frontmatter.yaml
  if (source.trim() !== file.text.slice(start, end).trim()) return parseYaml12(source)
  return { fields: mappingOf(file.fields) }
}

export const json = attempt((source) => JSON.parse(source))

export const jsYaml4 = dialect((source) => load(source))

/** For a dialect to throw. */
export class Refused extends Error {
  readonly line: number

  constructor(line: number) {
    super('refused')
    this.line = line
  }
}

/** `read` may throw. */
export function dialect(read: (source: string) => unknown): Dialect {
  const inFull = attempt(read)
  return (source) => {
    const fields = plainFields(source)
    return fields ? { fields: mappingOf(fields) } : inFull(source)
  }
}

function attempt(read: (source: string) => unknown): Dialect {
  return (source) => {
    if (source.length > LIMITS.frontmatterBytes) return { line: 1 }
    try {
      const value = read(source)
      return { fields: isMapping(value) ? value : {} }
    } catch (error) {
      return { line: lineOfError(error) }
    }
  }
}

function lineOfError(error: unknown): number {
  if (error instanceof Refused) return error.line
  if (error instanceof YAMLException) return (error.mark?.line ?? 0) + 1
  return (error instanceof YAMLError && error.linePos?.[0].line) || 1
}

function mappingOf(fields: Field[]): Mapping {
  return Object.fromEntries(fields.map(({ key, value }) => [key, value]))
}

/** A js-yaml type for the unquoted values that match. */
export function matching(tag: string, pattern: RegExp, construct: (text: string) => unknown): Type {
  const resolve = (text: string | null): boolean => pattern.test(text ?? '')
  return new Type(`tag:yaml.org,2002:${tag}`, { kind: 'scalar', resolve, construct })
}
