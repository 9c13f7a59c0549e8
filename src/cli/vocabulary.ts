// Counts o200k_base tokens as `gpt-tokenizer` does. That library takes longer to start than a
// skill takes to check, because it puts 200,000 tokens into a map. Here the build has done so.
import { O200K_TOKEN_SPLIT_REGEX } from 'gpt-tokenizer/encodingParams/constants'
import { remembered } from '../base/tokens.ts'

const SLOTS = 2 ** 19
const MAX_WORD = 32
const HEADER_BYTES = 4 * SLOTS

// The library's pattern for a piece as it acts on ASCII, without Unicode's classes, which are slow.
const PLAIN_PIECE =
  /[^\r\nA-Za-z\d]?(?:[A-Z]*[a-z]+|[A-Z]+)(?:'(?:[sSdDmMtT]|[lL]{2}|[vVrR][eE]))?|\d{1,3}| ?[^\sA-Za-z\d]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+/y
const NOT_ASCII = /[\u0080-\uffff]/g

/** A hash table of tokens that is used as it lies in a file. */
interface Vocabulary {
  /** At a token's hash, or in the next free slot: where it starts in `bytes`, then a byte for its length. */
  slots: Int32Array
  /** The tokens in the order of their ranks, so that the better of two has the lesser slot. */
  bytes: Uint8Array
}

function vocabularyIn({ buffer, byteOffset, length }: Uint8Array): Vocabulary {
  return {
    slots: new Int32Array(buffer, byteOffset, SLOTS),
    bytes: new Uint8Array(buffer, byteOffset + HEADER_BYTES, length - HEADER_BYTES),
  }
}

/** The file, from the library's tokens in the order of their ranks. */
export function packVocabulary(ranked: (string | number[])[]): Uint8Array {
  const tokens = ranked.map((token) => Buffer.from(token))
  const packed = Buffer.concat([Buffer.alloc(HEADER_BYTES), ...tokens])
  const vocabulary = vocabularyIn(packed)
  let start = 0
  for (const token of tokens) {
    vocabulary.slots[slotOf(vocabulary, token, 0, token.length)] = (start << 8) | token.length
    start += token.length
  }
  return packed
}

export function counterOver(packed: Uint8Array): (text: string) => number {
  const vocabulary = vocabularyIn(packed)
  const inPiece = remembered((text) => tokensIn(Buffer.from(text), vocabulary))
  const piece = new RegExp(O200K_TOKEN_SPLIT_REGEX.source, O200K_TOKEN_SPLIT_REGEX.flags)
  const word = new Uint8Array(MAX_WORD)

  /** Most pieces are one plain word, and telling so needs no string or buffer of their own. */
  function isPlainToken(text: string, start: number, end: number): boolean {
    if (end - start > MAX_WORD) return false
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at)
      if (code > 0x7f) return false
      word[at - start] = code
    }
    return vocabulary.slots[slotOf(vocabulary, word, 0, end - start)] !== 0
  }

  return (text) => {
    let tokens = 0
    let plain = plainStretchAt(text, 0)
    for (let start = 0, end = 0; start < text.length; start = end) {
      if (start > plain.end) plain = plainStretchAt(text, start)
      end = start < plain.sureUntil ? endOf(PLAIN_PIECE, text, start) : Infinity
      if (end > plain.sureUntil) end = endOf(piece, text, start)
      tokens += isPlainToken(text, start, end) ? 1 : inPiece(text.slice(start, end))
    }
    return tokens
  }
}

/** A piece's end depends on the spaces after it, and on the two signs that may begin an `'s`. */
function plainStretchAt(text: string, start: number): { end: number; sureUntil: number } {
  NOT_ASCII.lastIndex = start
  const end = NOT_ASCII.test(text) ? NOT_ASCII.lastIndex - 1 : text.length
  return { end, sureUntil: start + text.slice(start, end).trimEnd().length - 2 }
}

/** The pieces leave no gaps, so one starts wherever the last one ended. */
function endOf(piece: RegExp, text: string, start: number): number {
  piece.lastIndex = start
  piece.test(text)
  return piece.lastIndex
}

/** The slot that holds these bytes, or else the free one that would. */
function slotOf(vocabulary: Vocabulary, piece: Uint8Array, start: number, end: number): number {
  const { slots, bytes } = vocabulary
  let hash = 0
  for (let at = start; at < end; at++) hash = Math.imul(hash + (piece[at] ?? 0) + 1, 0x9e3779b1)
  for (let slot = hash >>> Math.clz32(SLOTS - 1); ; slot = (slot + 1) % SLOTS) {
    const held = slots[slot]
    if (!held) return slot
    if ((held & 0xff) !== end - start) continue
    const shift = (held >> 8) - start
    let at = start
    while (at < end && piece[at] === bytes[at + shift]) at++
    if (at === end) return slot
  }
}

/** Starts from single bytes, and keeps joining the two neighbours that make the best-ranked token. */
function tokensIn(piece: Uint8Array, vocabulary: Vocabulary): number {
  const { length } = piece
  const rankOf = (start: number, end: number): number =>
    vocabulary.slots[slotOf(vocabulary, piece, start, end)] || Infinity
  if (rankOf(0, length) < Infinity) return 1

  // A part is known by its first byte. These lead to its neighbours.
  const next: number[] = []
  const previous: number[] = []
  for (let at = 0; at < length; at++) {
    next.push(at + 1)
    previous.push(at - 1)
  }
  // A tournament, so that a very long word stays quick: each place holds the lesser of two below it.
  const best = Array<number>(2 * length).fill(Infinity)
  function enter(part: number, end: number | undefined): void {
    let place = length + part
    best[place] = end === undefined ? Infinity : rankOf(part, end) * length + part
    while ((place >>= 1) > 0) best[place] = Math.min(best[2 * place] ?? 0, best[2 * place + 1] ?? 0)
  }

  for (let part = 0; part < length; part++) enter(part, next[part + 1])
  for (let parts = length; ; parts--) {
    const winner = best[1] ?? Infinity
    if (winner === Infinity) return parts
    const part = winner % length
    const joined = next[part] ?? length
    const end = next[joined] ?? length
    next[part] = end
    previous[end] = part
    enter(joined, undefined)
    enter(part, next[end])
    if (part > 0) enter(previous[part] ?? 0, end)
  }
}
