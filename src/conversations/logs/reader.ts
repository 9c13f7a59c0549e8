// What a client's reader gives, and the means that the readers share.
import { ESTIMATE } from '../../base/tokens.ts'
import type { Origin } from '../../runtime/activate/tool.ts'
import { type Message, messageText } from '../../runtime/converse/model.ts'
import type { LoadedText, Log, OfferedSkill, PassedOver } from './log.ts'

/** A line of a log, or an object in one. Nothing about its shape is taken on trust. */
export type Fields = Record<string, unknown>

export interface Reader {
  recognises(record: Fields): boolean
  /** The reading adds to the counts as it goes. */
  start(passedOver: PassedOver): Reading
}

export interface Reading {
  take(record: Fields): void
  /** The records of the live branch, in order. */
  finish(): Pick<Log, 'version' | 'continued'> & { records: LiveRecord[] }
}

export interface LiveRecord {
  id: string
  facts: Fact[]
}

/** What a record means, in no client's terms. */
export type Fact =
  | Said
  /** The context went to the model. The records of one reply share `reply`. */
  | { type: 'request'; reply: string; reported?: number }
  /** One that is `standing` is in the system prompt: it replaces the last, and outlives a summary. */
  | { type: 'catalog'; text: string; entries: Listed[]; standing?: true }
  /** It spares the records in `kept`, and all since `keptFrom`. `opaque`: perhaps more than those. */
  | { type: 'compaction'; kept?: string[]; keptFrom?: string; opaque?: boolean }
  /** By the ids of records or of calls. */
  | { type: 'removal'; ids: string[]; opaque?: boolean }
  | { type: 'restart' }

export interface Said {
  type: 'said'
  message: Message
  /** An estimate. */
  tokens: number
  /** A `prompt` is what the user typed, and a `repeat` the note that stands for a second copy. */
  kind?: 'prompt' | 'summary' | 'repeat'
  /** The one that a repeat stands for. */
  skill?: string
  loads?: Load[]
  /** The paths of the other files that it holds. */
  files?: string[]
}

export type Listed = Omit<OfferedSkill, 'tokens'> & { text: string }

/** Some of a skill's text, in a message. */
export interface Load extends Omit<LoadedText, 'extent'> {
  /** Absent when only its file is known. */
  name?: string
  origin: Origin
  extent: Exclude<LoadedText['extent'], 'part'>
  /** The first and the last. The last is `Infinity` at the end, and 0 after a cut of unknown size. */
  lines: [number, number]
}

export const ALL_LINES: Load['lines'] = [1, Infinity]
export const SOME_LINES: Load['lines'] = [1, 0]

export function said(message: Message, more: Partial<Said> = {}): Said {
  return { type: 'said', message, tokens: ESTIMATE.count(messageText(message)), ...more }
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {}
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

export function stringOrEmpty(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

/** Undefined unless they come to more than nothing. */
export function sumOf(...values: unknown[]): number | undefined {
  const counts = values.filter((value) => Number.isSafeInteger(value)) as number[]
  const sum = counts.reduce((total, count) => total + count, 0)
  return sum > 0 ? sum : undefined
}

/** Content is a text or a list of blocks in every client. Images are counted and let go. */
export function wordsIn(content: unknown, passedOver: PassedOver): string {
  if (typeof content === 'string') return content
  const blocks = listOf(content).map(fieldsOf)
  passedOver.images += blocks.filter(({ type }) => stringOrEmpty(type).endsWith('image')).length
  return blocks.flatMap(({ text }) => stringOrEmpty(text) || []).join('\n')
}
