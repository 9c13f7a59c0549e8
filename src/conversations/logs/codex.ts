// ~/.codex/sessions/YEAR/MONTH/DAY/rollout-*.jsonl: the model's items in a row, among events.
import type { ToolCall } from '../../runtime/activate/tool.ts'
import { filesRead } from './file-reads.ts'
import type { PassedOver } from './log.ts'
import {
  ALL_LINES,
  type Fact,
  type Fields,
  fieldsOf,
  type Listed,
  listOf,
  type LiveRecord,
  type Reader,
  type Reading,
  said,
  type Said,
  sumOf,
  stringOrEmpty,
  wordsIn,
} from './reader.ts'

const BOOKKEEPING = /^(session_meta|event_msg|turn_context|world_state|token_usage_record)$/
/** Items with no words to show. */
const SILENT =
  /^(reasoning|additional_tools|ghost_snapshot|web_search_call|tool_search_\w+|compaction\w*)$/
const SKILL = /^<skill>\n<name>(.*)<\/name>\n<path>(.*)<\/path>\n/

type Request = Extract<Fact, { type: 'request' }>

export const codex: Reader = {
  recognises: ({ type, payload }) =>
    (type === 'session_meta' || type === 'response_item') && typeof payload === 'object',
  start: (passedOver) => new CodexReading(passedOver),
}

class CodexReading implements Reading {
  private readonly passedOver: PassedOver
  private readonly records: (LiveRecord & { ordinal: number })[] = []
  private ordinal = 0
  private readonly ids = new Set<string>()
  private readonly calls = new Map<string, ToolCall>()
  private meta?: Fields
  /** The last one. Its size is told after the reply. */
  private request?: Request
  private isReplying = false
  private spent: unknown

  constructor(passedOver: PassedOver) {
    this.passedOver = passedOver
  }

  take({ type, payload, ordinal }: Fields): void {
    this.ordinal = sumOf(ordinal) ?? 0
    const fields = fieldsOf(payload)
    if (type === 'response_item') return this.item(fields)
    if (type === 'compacted') return this.compact(fields)
    this.passedOver[BOOKKEEPING.test(stringOrEmpty(type)) ? 'bookkeeping' : 'unknown']++
    if (type === 'session_meta') this.begin(fields)
    if (fields.type === 'token_count') this.count(fieldsOf(fields.info))
    if (fields.type === 'task_started') this.isReplying = false
    if (fields.type === 'thread_rolled_back') this.rewind(sumOf(fields.num_turns) ?? 0)
  }

  finish(): ReturnType<Reading['finish']> {
    const { cli_version: version, history_base: base } = this.meta ?? {}
    return {
      version: stringOrEmpty(version) || undefined,
      continued: base ? true : undefined,
      records: this.records,
    }
  }

  /** Going back starts a file that names its place in the last. The two may be joined into one. */
  private begin(meta: Fields): void {
    this.meta ??= meta
    const end = sumOf(fieldsOf(meta.history_base).end_ordinal_exclusive) ?? Infinity
    const kept = this.records.findLastIndex(({ ordinal }) => ordinal < end) + 1
    this.passedOver.rewound += this.records.splice(kept).length
    this.spent = undefined
  }

  private item(item: Fields): void {
    const facts = this.factsOf(item)
    const isReply = item.role === 'assistant' || /^reasoning$|_call$/.test(stringOrEmpty(item.type))
    if (isReply && !this.isReplying) {
      this.request = { type: 'request', reply: String(this.records.length) }
      facts.unshift(this.request)
    }
    this.isReplying = isReply
    this.keep(item, facts)
  }

  private keep({ id }: Fields, facts: Fact[]): void {
    this.records.push({ id: stringOrEmpty(id), facts, ordinal: this.ordinal })
    if (id) this.ids.add(stringOrEmpty(id))
  }

  private factsOf(item: Fields): Fact[] {
    const type = stringOrEmpty(item.type)
    const callId = stringOrEmpty(item.call_id)
    if (SILENT.test(type)) {
      this.passedOver.bookkeeping++
      return []
    }
    if (type.endsWith('_call')) {
      const call = { id: callId, name: stringOrEmpty(item.name) || type, input: inputOf(item) }
      this.calls.set(callId, call)
      return [said({ role: 'assistant', text: '', calls: [call] })]
    }
    if (type.endsWith('_call_output')) {
      const text = wordsIn(item.output, this.passedOver)
      const call = this.calls.get(callId)
      return [said({ role: 'tool', text, callId }, call && filesRead(call, text))]
    }
    if (type !== 'message') {
      this.passedOver.unknown++
      return []
    }
    if (item.role === 'assistant') {
      return [said({ role: 'assistant', text: wordsIn(item.content, this.passedOver), calls: [] })]
    }
    const texts = listOf(item.content).map((part) => wordsIn([part], this.passedOver))
    return texts.filter(Boolean).map((text) => heard(text, item.role === 'user'))
  }

  /** A count is told again whenever the rate limits are. */
  private count({ total_token_usage: total, last_token_usage: last }: Fields): void {
    const spent = fieldsOf(total).total_tokens
    if (spent === this.spent || spent === undefined) return
    this.spent = spent
    if (this.request) this.request.reported ??= sumOf(fieldsOf(last).input_tokens)
    this.isReplying = false
  }

  private compact({ message, replacement_history: replacement }: Fields): void {
    const summary = stringOrEmpty(message)
    // Writing the summary is logged like any reply, but it is no part of the conversation.
    const written = this.records.at(-1)?.facts.at(-1)
    const text =
      written?.type === 'said' && written.message.role === 'assistant' && written.message.text
    if (text && summary.endsWith(text)) {
      const start = this.records.findLastIndex(({ facts }) => facts[0] === this.request)
      this.passedOver.bookkeeping += this.records.splice(start).length
    }
    const items = listOf(replacement).map(fieldsOf)
    const kept = items.map(({ id }) => stringOrEmpty(id)).filter((id) => this.ids.has(id))
    // The provider's own compaction is encrypted, and old versions did not log what stayed.
    const opaque =
      items.length === 0 || items.some(({ type }) => stringOrEmpty(type).startsWith('compaction'))
    this.keep({}, [{ type: 'compaction', kept, opaque }])
    if (items.length === 0)
      this.keep({}, [said({ role: 'user', text: summary }, { kind: 'summary' })])
    for (const item of items.filter(({ id }) => !this.ids.has(stringOrEmpty(id)))) {
      this.keep(
        item,
        this.factsOf(item).map((fact) => (fact.type === 'said' ? restored(fact, summary) : fact)),
      )
    }
    this.isReplying = false
  }

  private rewind(turns: number): void {
    for (let left = turns; left > 0 && this.records.length > 0; this.passedOver.rewound++) {
      if (this.records.pop()?.facts.some((fact) => fact.type === 'said' && fact.kind === 'prompt'))
        left--
    }
  }
}

function inputOf({ input, action, arguments: json }: Fields): Fields {
  if (typeof input === 'string') return { program: input }
  try {
    return fieldsOf(action ?? JSON.parse(stringOrEmpty(json)))
  } catch {
    return { arguments: json }
  }
}

/** The client speaks in the user's role too, but in tags or under a heading. */
function heard(text: string, asUser: boolean): Fact {
  if (
    text.startsWith('<skills_instructions>') ||
    (text.startsWith('# AGENTS.md') && text.includes('### Available skills'))
  ) {
    return { type: 'catalog', text, entries: entriesIn(text) }
  }
  const message = { role: 'user', text } as const
  const [head, name, path] = SKILL.exec(text) ?? []
  if (head) {
    const file = text.slice(head.length).replace(/\n<\/skill>\s*$/, '')
    return said(message, {
      loads: [{ name, path, text: file, origin: 'command', extent: 'file', lines: ALL_LINES }],
    })
  }
  const isTagged =
    (text.startsWith('<') && text.trimEnd().endsWith('>')) || text.startsWith('# AGENTS.md')
  return said(message, asUser && !isTagged ? { kind: 'prompt' } : {})
}

function restored(fact: Said, summary: string): Said {
  return {
    ...fact,
    kind: fact.message.text === summary ? 'summary' : undefined,
    loads: fact.loads?.map((load) => ({ ...load, origin: 'reinjection' })),
  }
}

/** Paths begin with a short name for their root, from a table above the entries. */
function entriesIn(catalog: string): Listed[] {
  const roots = new Map(
    [...catalog.matchAll(/^- `(\w+)` = `(.*)`$/gm)].map(([, id, root]) => [id, root]),
  )
  return catalog.split('\n').flatMap((text) => {
    const at = text.lastIndexOf(' (file: ')
    const [, name, description = ''] =
      /^- (.+?)(?::(?: (.*))?)?$/.exec(text.slice(0, Math.max(at, 0))) ?? []
    const path = text.slice(at + ' (file: '.length, -1).replace(/^\w+/, (id) => roots.get(id) ?? id)
    return name ? { name, description, path, text } : []
  })
}
