import {
  CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  Lexer,
  type Node,
  parseDocument,
  Parser,
  visit,
} from 'yaml'
import { LIMITS } from './limits.ts'
import type { Span } from './text.ts'

/** One top-level key of the frontmatter. Spans are offsets into the whole file. */
export interface Field {
  key: string
  keySpan: Span
  valueSpan: Span
  /** As YAML sees it. */
  value: unknown
  /** A single value as it was written, so `1.10` is not 1.1. Absent for a list or a mapping. */
  text?: string
}

export interface YamlFault {
  /** One of the `yaml` package's error codes, or NOT_A_MAPPING, TOO_DEEP or TOO_COMPLEX. */
  code: string
  detail: string
  offset: number
}

export type YamlReading = { fields: Field[]; fault?: never } | { fields?: never; fault: YamlFault }

/** Reads `source` as strict YAML. `offset` is where it starts in the file. Never throws. */
export function readYaml(source: string, offset: number): YamlReading {
  const plain = plainFields(source, offset)
  if (plain) return { fields: plain }
  if (nestsTooDeep(source)) return { fault: { code: 'TOO_DEEP', detail: '', offset } }
  try {
    const document = parseDocument(source, { prettyErrors: false, logLevel: 'error' })
    const [error] = document.errors
    if (error) {
      return { fault: { code: error.code, detail: error.message, offset: offset + error.pos[0] } }
    }
    if (document.contents !== null && !isMap(document.contents)) {
      return { fault: { code: 'NOT_A_MAPPING', detail: '', offset } }
    }
    const mayHaveAliases = source.includes('*')
    const fields = fieldsOf(document, offset, mayHaveAliases ? aliasTargets(document) : undefined)
    if (mayHaveAliases) refuseEndless(fields, source.length * LIMITS.yamlAliases)
    return { fields }
  } catch (error) {
    // An alias with no anchor, or aliases that multiply without end.
    const detail = error instanceof Error ? error.message : ''
    const code = detail.startsWith('Unresolved alias') ? 'BAD_ALIAS' : 'TOO_COMPLEX'
    return { fault: { code, detail, offset: offset + Math.max(source.search(/(?<=\s)\*/), 0) } }
  }
}

const PLAIN_LINE =
  /^(?!(?:true|false|null):)([a-z][\w-]{0,99}): (?:"([^"\\]*)"|'([^']*)'|(?!(?:true|false|null)$)(?!.*(?:[: ]$|: | #))([a-z\u00C0-\uFFFF].*))$/i
// oxlint-disable-next-line no-control-regex -- The parsers differ over these.
const UNCOMMON = /[\0-\t\v-\x1F\x7F-\xA0\u2028\u2029\uD800-\uDFFF\uFEFF\uFFFE\uFFFF]/

/** Most frontmatter is `key: some words`, on which all parsers agree and none need be run. */
export function plainFields(source: string, offset = 0): Field[] | undefined {
  if (UNCOMMON.test(source)) return undefined
  const fields = new Map<string, Field>()
  let start = offset
  for (const line of source.split('\n')) {
    if (line !== '') {
      const [, key, ...forms] = PLAIN_LINE.exec(line) ?? []
      if (!key || fields.has(key)) return undefined
      const text = forms.join('')
      const keySpan = { start, end: start + key.length }
      const valueSpan = { start: keySpan.end + 2, end: start + line.length }
      fields.set(key, { key, keySpan, valueSpan, value: text, text })
    }
    start += line.length + 1
  }
  return [...fields.values()]
}

/** The parser builds values by recursion, and overflowing its stack can abort the whole process. */
export function nestsTooDeep(source: string): boolean {
  if (source.split(/[[{?:-]/).length <= LIMITS.nesting) return false
  const parser = new Parser()
  for (const token of new Lexer().lex(source)) {
    Array.from(parser.next(token))
    if (parser.stack.filter(CST.isCollection).length > LIMITS.nesting) return true
  }
  return false
}

/** The parser's own count misses aliases of an empty list, and an alias inside its anchor. */
function refuseEndless(fields: Field[], maxValues: number): void {
  let count = 0
  JSON.stringify(fields, (_key, value) => {
    if (++count > maxValues) throw new RangeError('Excessive alias count')
    return value
  })
}

function fieldsOf(
  document: Document,
  offset: number,
  targets?: Map<Node, Node | undefined>,
): Field[] {
  if (!isMap(document.contents)) return []
  const values: Record<string, unknown> = document.toJS({ maxAliasCount: LIMITS.yamlAliases })
  const spanOf = (node: unknown): Span | undefined =>
    isNode(node) && node.range
      ? { start: offset + node.range[0], end: offset + node.range[1] }
      : undefined

  return document.contents.items.flatMap((pair) => {
    const keySpan = spanOf(pair.key)
    if (!isScalar(pair.key) || !keySpan) return []
    const key = String(pair.key.value)
    const valueSpan = spanOf(pair.value) ?? { start: keySpan.end, end: keySpan.end }
    const node = isAlias(pair.value) ? targets?.get(pair.value) : pair.value
    return [{ key, keySpan, valueSpan, value: values[key], text: writtenText(node) }]
  })
}

/** In one pass. An alias's own `resolve` searches the whole document each time. */
function aliasTargets(document: Document): Map<Node, Node | undefined> {
  const anchors = new Map<string, Node>()
  const targets = new Map<Node, Node | undefined>()
  visit(document, {
    Alias: (_key, alias) => void targets.set(alias, anchors.get(alias.source)),
    Value: (_key, node) => void (node.anchor && anchors.set(node.anchor, node)),
  })
  return targets
}

function writtenText(node: unknown): string | undefined {
  if (node === null) return ''
  if (!isScalar(node)) return undefined
  if (node.value === null) return ''
  return typeof node.value === 'string' ? node.value : node.source
}
