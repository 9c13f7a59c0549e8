// ~/.claude/projects/PROJECT/SESSION.jsonl: a tree of messages and attachments, among much else.
import type { ToolCall } from '../../runtime/activate/tool.ts'
import { Branches } from './branches.ts'
import { filesRead, isSkillFile } from './file-reads.ts'
import type { PassedOver } from './log.ts'
import {
  ALL_LINES,
  type Fact,
  type Fields,
  fieldsOf,
  type Listed,
  listOf,
  type Load,
  type Reader,
  type Reading,
  said,
  type Said,
  SOME_LINES,
  sumOf,
  stringOrEmpty,
  wordsIn,
} from './reader.ts'

const BOOKKEEPING =
  /^(api-request.*|queue-operation|atis-latch|call-started|tools-used|last-prompt|cost-state|summary|progress|file-history-.*|(custom|ai)-title|agent-\w+|(permission-)?mode|pr-link|tag|system|attachment|assistant)$/
/** A label and the skill's folder, on the line before its body. */
const FOLDER_LINE = /^[^\n:]{1,40}: ((?:\/|[A-Za-z]:[\\/]|\\\\)[^\n]*)\n\n/m
const CLIENTS_OWN = /^<(?:command-|local-command-|system-reminder)/
const CUT_NOTE = /\s\[[^\n[]{0,40}truncated[^\n[]{0,120}\]$/

export const claudeCode: Reader = {
  recognises: (record) => typeof record.uuid === 'string' && 'parentUuid' in record,
  start: (passedOver) => new ClaudeCodeReading(passedOver),
}

class ClaudeCodeReading implements Reading {
  private readonly passedOver: PassedOver
  private readonly branches = new Branches()
  private readonly calls = new Map<string, ToolCall>()
  /** What a record's command asked for, by the record's id. The skill comes as its child. */
  private readonly commands = new Map<string, string>()
  private version?: string
  /** A subagent has a file of its own, in which every record is marked as a side chain. */
  private isSubagents?: boolean
  private hasLeft = false
  /** The records that the last compaction spared. They stand after its summary. */
  private spared: string[] = []
  private summary?: string

  constructor(passedOver: PassedOver) {
    this.passedOver = passedOver
  }

  take(record: Fields): void {
    const id = stringOrEmpty(record.uuid)
    // It writes down its costs as it leaves.
    if (record.type === 'cost-state') this.hasLeft = true
    if (!id) return this.passOver(record)
    this.isSubagents ??= record.isSidechain === true && 'agentId' in record
    if (record.isSidechain === true && !this.isSubagents) return void this.passedOver.subagent++
    if (this.branches.has(id)) {
      this.passedOver.bookkeeping++
      return this.branches.move(id)
    }
    this.version = stringOrEmpty(record.version) || this.version

    const facts = this.factsOf(record)
    if (facts.length === 0) this.passOver(record)
    const [first] = facts
    const compacts = first?.type === 'compaction'
    const opens = compacts || (first?.type === 'said' && first.kind === 'prompt')
    // What is put back after a summary is gone if the user goes back to the summary.
    const own = opens || (this.summary && record.parentUuid === this.summary) ? id : undefined
    const exchange = first?.type === 'request' ? first.reply : own
    if (opens && this.hasLeft) facts.unshift({ type: 'restart' })
    if (exchange) this.hasLeft = false
    this.branches.add(
      { id, facts },
      compacts ? record.logicalParentUuid || undefined : record.parentUuid,
      exchange,
    )
    if (compacts) this.spared = [...(first.kept ?? [])]
    if (!record.isCompactSummary) return
    this.summary = id
    for (const one of this.spared.splice(0)) this.branches.move(one)
  }

  finish(): ReturnType<Reading['finish']> {
    return { version: this.version, records: this.branches.live(this.passedOver) }
  }

  private passOver({ type }: Fields): void {
    this.passedOver[BOOKKEEPING.test(stringOrEmpty(type)) ? 'bookkeeping' : 'unknown']++
  }

  private factsOf(record: Fields): Fact[] {
    switch (record.type) {
      case 'assistant':
        return this.reply(record)
      case 'user':
        return this.userSide(record)
      case 'attachment':
        return attached(record)
      case 'system':
        return boundary(record)
      default:
        return []
    }
  }

  private reply({ message, uuid }: Fields): Fact[] {
    const { id, model, content, usage } = fieldsOf(message)
    // The client wrote it, to show an error.
    if (model === '<synthetic>') return []
    const calls = blocksOf(content, 'tool_use').map((block) => ({
      id: stringOrEmpty(block.id),
      name: stringOrEmpty(block.name),
      input: fieldsOf(block.input),
    }))
    for (const call of calls) this.calls.set(call.id, call)
    const text = wordsIn(content, this.passedOver)
    const used = fieldsOf(usage)
    const reported = sumOf(
      used.input_tokens,
      used.cache_creation_input_tokens,
      used.cache_read_input_tokens,
    )
    const request: Fact = {
      type: 'request',
      reply: stringOrEmpty(id) || stringOrEmpty(uuid),
      reported,
    }
    return text || calls.length > 0
      ? [request, said({ role: 'assistant', text, calls })]
      : [request]
  }

  private userSide(record: Fields): Fact[] {
    const { content } = fieldsOf(record.message)
    const results = blocksOf(content, 'tool_result').map((block) => this.result(block, record))
    const text = wordsIn(content, this.passedOver)
    const message = { role: 'user', text } as const
    if (results.length > 0) return text ? [...results, said(message)] : results
    if (record.isCompactSummary) return [said(message, { kind: 'summary' })]

    const [, command] = /<command-name>\/?([^<]+)</.exec(text.slice(0, 1000)) ?? []
    if (command) this.commands.set(stringOrEmpty(record.uuid), command)
    if (record.isMeta) return [said(message, this.activation(record, text))]
    return [said(message, record.sourceToolUseID ? {} : { kind: 'prompt' })]
  }

  private result(block: Fields, { toolUseResult }: Fields): Said {
    const callId = stringOrEmpty(block.tool_use_id)
    const text = wordsIn(block.content, this.passedOver)
    const call = this.calls.get(callId)
    const read = fileIn(toolUseResult) ?? (call && !block.is_error ? filesRead(call, text) : {})
    return said({ role: 'tool', text, callId }, read)
  }

  /** A skill is a message that the user does not see, after the Skill tool's result or a command. */
  private activation({ sourceToolUseID, parentUuid }: Fields, text: string): Partial<Said> {
    const call = this.calls.get(stringOrEmpty(sourceToolUseID))
    const called =
      call?.name === 'Skill' ? stringOrEmpty(call.input.skill ?? call.input.command) : ''
    const name = called.replace(/^\//, '') || this.commands.get(stringOrEmpty(parentUuid))
    const load = skillIn(text, name, called ? 'tool' : 'command')
    if (load.path && (name || /[\\/]skills[\\/]/.test(load.path))) return { loads: [load] }
    if (!name || CLIENTS_OWN.test(text)) return {}
    const isNote = !text.includes('\n') && text.includes(`/${name} `)
    return isNote ? { kind: 'repeat', skill: name } : { loads: [load] }
  }
}

function blocksOf(content: unknown, type: string): Fields[] {
  return listOf(content)
    .map(fieldsOf)
    .filter((block) => block.type === type)
}

/** A command's file and a built-in skill have no folder. */
function skillIn(text: string, name: string | undefined, origin: Load['origin']): Load {
  const line = FOLDER_LINE.exec(text.slice(0, 1500))
  const body = line ? text.slice(line.index + line[0].length) : text
  const [, folder] = line ?? []
  const path = folder && `${folder}${folder.includes('\\') ? '\\' : '/'}SKILL.md`
  const kept = origin === 'reinjection' ? body.replace(CUT_NOTE, '') : body
  return {
    name,
    path,
    origin,
    text: kept,
    extent: 'body',
    lines: kept === body ? ALL_LINES : SOME_LINES,
  }
}

/** The Read tool, and a file that the user mentioned, tell which lines they gave. */
function fileIn(result: unknown): Partial<Said> | undefined {
  const { filePath, content, startLine, numLines, totalLines } = fieldsOf(fieldsOf(result).file)
  const [path, text] = [stringOrEmpty(filePath), stringOrEmpty(content)]
  if (!text) return undefined
  if (!isSkillFile(path)) return { files: [path] }
  const from = sumOf(startLine) ?? 1
  const to = from + (sumOf(numLines) ?? 0) - 1
  const lines: Load['lines'] = [from, to < (sumOf(totalLines) ?? 0) ? to : Infinity]
  return { loads: [{ path, text, origin: 'read', extent: 'file', lines }] }
}

/** Newer versions keep what the model was sent in `rendered`. */
function attached({ attachment, rendered }: Fields): Fact[] {
  const { type, content, names, skills } = fieldsOf(attachment)
  const sent = listOf(rendered)
    .map((part) => stringOrEmpty(fieldsOf(part).content))
    .join('\n')
  if (type === 'skill_listing') {
    const entries = entriesIn(stringOrEmpty(content), new Set(listOf(names)))
    return [{ type: 'catalog', text: sent || stringOrEmpty(content), entries }]
  }
  const back = type === 'invoked_skills' ? listOf(skills).map(fieldsOf) : []
  const more = fileIn(content) ?? {
    loads: back.map((skill) =>
      skillIn(stringOrEmpty(skill.content), stringOrEmpty(skill.name), 'reinjection'),
    ),
  }
  const text = sent.trim() ? sent : (more.loads ?? []).map((load) => load.text).join('\n\n')
  return text ? [said({ role: 'user', text }, more)] : []
}

/** A description may have bullets of its own, which `names` tells from entries. */
function entriesIn(listing: string, names: Set<unknown>): Listed[] {
  const entries: Listed[] = []
  for (const text of listing.split(/\n(?=- )/)) {
    const [, name = '', description = ''] =
      /^- ([^\n]+?)(?: \(\S+\))?(?:: (.*))?$/s.exec(text.trimEnd()) ?? []
    const last = entries.at(-1)
    if (names.size > 0 ? names.has(name) : /^\S+$/.test(name))
      entries.push({ name, description, text })
    else if (last)
      Object.assign(last, {
        description: `${last.description}\n${text}`,
        text: `${last.text}\n${text}`,
      })
  }
  return entries
}

function boundary({ subtype, compactMetadata, microcompactMetadata }: Fields): Fact[] {
  if (subtype === 'microcompact_boundary') {
    const { compactedToolIds, clearedAttachmentUUIDs } = fieldsOf(microcompactMetadata)
    const ids = [...listOf(compactedToolIds), ...listOf(clearedAttachmentUUIDs)].map(stringOrEmpty)
    return [{ type: 'removal', ids }]
  }
  if (subtype !== 'compact_boundary') return []
  const { preservedMessages, preservedSegment } = fieldsOf(compactMetadata)
  const kept = listOf(fieldsOf(preservedMessages).uuids).map(stringOrEmpty)
  const keptFrom = kept.length > 0 ? undefined : stringOrEmpty(fieldsOf(preservedSegment).headUuid)
  return [{ type: 'compaction', kept, keptFrom }]
}
