import fc from 'fast-check'
import ranked from 'gpt-tokenizer/bpeRanks/o200k_base'
import { expect, test } from 'vitest'
import { loadTokenizer } from '../base/tokens.ts'
import { counterOver, packVocabulary } from './vocabulary.ts'

const count = counterOver(packVocabulary(ranked))
const library = await loadTokenizer()

test.each([
  ['nothing', ''],
  ['prose and code', 'Don’t wash 1,234 SOCKS.\r\n\r\n    if (isWoollen) dry("flat")  \n'],
  ['Chinese and emoji', '把羊毛袜平铺晾干。龘𠀀 👩‍👩‍👧 🧦'],
  ['a special token', 'a <|endoftext|> b'],
  ['a byte-order mark', '\uFEFFusing \uFEFF\uFEFF#'],
  ['half a character', 'a\uD83E b'],
  ['one very long word', 'abcab'.repeat(2000) + '='.repeat(5001)],
])('counts %s as the library does', (_name, text) => {
  expect(count(text)).toBe(library.count(text))
})

test('counts any text as the library does', () => {
  const token = fc.nat(ranked.length - 1).map((rank) => Buffer.from(ranked[rank]).toString())
  const texts = fc.string({ unit: fc.oneof(token, fc.string({ unit: 'binary', maxLength: 2 })) })
  fc.assert(fc.property(texts, (text) => count(text) === library.count(text)))
})

test('cuts a text as the library does where ASCII meets other characters', () => {
  const signs = [..."aZs'lLe7 \t\n\r/-éÉſ²—\u00A0\u0085\u0301\u2028中", 'the', "'ll", '  ', '123']
  const texts = fc.string({ unit: fc.constantFrom(...signs), maxLength: 12 })
  fc.assert(
    fc.property(texts, (text) => count(text) === library.count(text)),
    { numRuns: 20_000 },
  )
})
