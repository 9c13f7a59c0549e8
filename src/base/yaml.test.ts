import fc from 'fast-check'
import { load } from 'js-yaml'
import { expect, test } from 'vitest'
import { plainFields, readYaml } from './yaml.ts'

const word = fc.constantFrom(
  ...'a|Wash|true|Null|no|7|é|袜|×|—|\u3000|\u00A0|🧦| | |:|: |#| #|"|\'|\\|\t|\r|-|,|[|*|&'.split(
    '|',
  ),
)
const words = fc.string({ unit: word, maxLength: 4 })
const value = fc.oneof(
  words,
  words.map((text) => `"${text}"`),
  words.map((text) => `'${text}'`),
)
const key = fc.constantFrom('name', 'description', 'when_to-use', 'True', 'null', 'constructor')
const sources = fc
  .array(fc.tuple(key, value, fc.constantFrom('\n', '\n\n')), { minLength: 1, maxLength: 2 })
  .map((lines) => lines.map(([name, text, end]) => `${name}: ${text}${end}`).join(''))

test('what is read without a parser is what both parsers read', () => {
  const plain = fc.sample(sources, 8000).filter((source) => plainFields(source))
  expect(plain.length).toBeGreaterThan(400)
  for (const source of plain) {
    const fields = plainFields(source, 4)
    // A comment makes it take the parser.
    expect(readYaml(`${source}#`, 4), source).toEqual({ fields })
    expect(load(source), source).toEqual(Object.fromEntries(fields.map((f) => [f.key, f.value])))
  }
})
