// ~/.pi/agent/sessions/PROJECT/*.jsonl: a header, then a tree of messages and changes.
import type { ToolCall } from '../../runtime/activate/tool.ts'
import { Branches } from './branches.ts'
import { filesRead } from './file-reads.ts'
import type { PassedOver } from './log.ts'
import {
  ALL_LINES,
  type Fact,
  type Fields,
  fieldsOf,
  type Listed,
  listOf,
  type Reader,
  type Reading,
  said,
  sumOf,
  stringOrEmpty,
  wordsIn,
} from './reader.ts'

const BOOKKEEPING =
  /^(session|session_info|model_change|thinking_level_change|usage|custom|label|message)$/
const SKILL = /^<skill name="([^"]+)" location="([^"]+)">\n.*\n\n/

export const pi: Reader = {
  recognises: (record) =>
    (record.type === 'session' && 'cwd' in record) ||
    (record.type === 'message' && 'parentId' in record && 'message' in record),
  start: (passedOver) => new PiReading(passedOver),
}

class PiReading implements Reading {
  private readonly passedOver: PassedOver
  private readonly branches = new Branches()
  private readonly calls = new Map<string, ToolCall>()
  private count = 0

  constructor(passedOver: PassedOver) {
    this.passedOver = passedOver
  }

  take(record: Fields): void {
    // The first version of the format has no ids.
    const id = stringOrEmpty(record.id) || String(this.count++)
    const facts = this.factsOf(record, id)
    if (facts.length === 0)
      this.passedOver[BOOKKEEPING.test(stringOrEmpty(record.type)) ? 'bookkeeping' : 'unknown']++
    const isInTree = facts.length > 0 || 'parentId' in record
    if (isInTree) this.branches.add({ id, facts }, record.parentId, id)
  }

  finish(): ReturnType<Reading['finish']> {
    return { records: this.branches.live(this.passedOver) }
  }

  private factsOf(record: Fields, id: string): Fact[] {
    const summary = (): Fact =>
      said({ role: 'user', text: stringOrEmpty(record.summary) }, { kind: 'summary' })
    switch (record.type) {
      case 'message':
        return this.message(fieldsOf(record.message), id)
      case 'custom_message':
        return this.message({ ...record, role: 'custom' }, id)
      case 'branch_summary':
        return [summary()]
      case 'compaction': {
        const keptFrom = stringOrEmpty(record.firstKeptEntryId)
        return [{ type: 'compaction', keptFrom, opaque: !keptFrom }, summary()]
      }
      case 'context_edit': {
        // An extension wrote the replacement, and it may hold anything.
        const text = wordsIn(fieldsOf(record.replacement).content, this.passedOver)
        const removal: Fact = {
          type: 'removal',
          ids: [stringOrEmpty(record.targetId)],
          opaque: text !== '',
        }
        return text ? [removal, said({ role: 'user', text })] : [removal]
      }
      default:
        return []
    }
  }

  private message(message: Fields, id: string): Fact[] {
    const text = wordsIn(message.content, this.passedOver)
    switch (message.role) {
      case 'system': {
        const { skills } = fieldsOf(message.sections)
        const catalog = stringOrEmpty(skills)
        return skills === undefined
          ? []
          : [{ type: 'catalog', text: catalog, entries: entriesIn(catalog), standing: true }]
      }
      case 'assistant':
        return this.reply(message, text, id)
      case 'toolResult': {
        const callId = stringOrEmpty(message.toolCallId)
        const call = message.isError ? undefined : this.calls.get(callId)
        return [said({ role: 'tool', text, callId }, call && filesRead(call, text))]
      }
      case 'bashExecution': {
        const [command, output] = [stringOrEmpty(message.command), stringOrEmpty(message.output)]
        const read = filesRead({ id, name: 'bash', input: { command } }, output)
        return message.excludeFromContext
          ? []
          : [said({ role: 'user', text: `${command}\n${output}` }, { ...read, kind: 'prompt' })]
      }
      default:
        return [heard(text, message.role === 'user')]
    }
  }

  private reply({ content, usage, stopReason }: Fields, text: string, reply: string): Fact[] {
    // pi does not send a failed reply again.
    if (stopReason === 'error' || stopReason === 'aborted') return []
    const calls = listOf(content)
      .map(fieldsOf)
      .filter(({ type }) => type === 'toolCall')
      .map((block) => ({
        id: stringOrEmpty(block.id),
        name: stringOrEmpty(block.name),
        input: fieldsOf(block.arguments),
      }))
    for (const call of calls) this.calls.set(call.id, call)
    const { input, cacheRead, cacheWrite } = fieldsOf(usage)
    return [
      { type: 'request', reply, reported: sumOf(input, cacheRead, cacheWrite) },
      said({ role: 'assistant', text, calls }),
    ]
  }
}

/** A command puts the skill's body into the prompt itself. */
function heard(text: string, isPrompt: boolean): Fact {
  const [head, name, path] = SKILL.exec(text) ?? []
  const body = text.slice(head?.length, text.lastIndexOf('\n</skill>'))
  return said(
    { role: 'user', text },
    {
      kind: isPrompt ? 'prompt' : undefined,
      loads: head
        ? [{ name, path, text: body, origin: 'command', extent: 'body', lines: ALL_LINES }]
        : [],
    },
  )
}

function entriesIn(catalog: string): Listed[] {
  const entry =
    /<skill>\s*<name>([^<]*)<\/name>\s*<description>([^<]*)<\/description>\s*<location>([^<]*)<\/location>\s*<\/skill>/g
  return [...catalog.matchAll(entry)].map(([text, name = '', description = '', path]) => ({
    name,
    description,
    path,
    text,
  }))
}
