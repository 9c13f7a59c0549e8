import { expect, test } from 'vitest'
import { analysable } from '../engine/bundles.ts'
import { codeAround } from './markdown.ts'

test.each([
  ['a fence', '```sh\n# wash\nHERE\n```', 'block'],
  ['a longer fence around another', '````\n```\n# wash\nHERE\n````', 'block'],
  ['a fence with a deeper one in it', '```md\n    ```\n# wash\nHERE\n```', 'block'],
  ['a fence that is never closed', '~~~\n```\n# wash\nHERE', 'block'],
  ['an indented fence', '  ```\n# wash\nHERE\n  ```', 'block'],
  ['an indented fence that ends with its item', '- a\n  ```\n# wash\nHERE', undefined],
  ['a fence whose end has a wide space', '```\na\n```\u3000\n# wash\nHERE', 'block'],
  ['a fence with a line separator', '```\na\u2028```\n# wash\nHERE', 'block'],
  ['a closed fence', '```\na\n```\n# wash\nHERE', undefined],
  ['a code span that looks like a fence', '``` a ```\n# wash\n`HERE`', 'inline'],
])('a heading after the start of %s', (_name, body, kind) => {
  for (const lineEnd of ['\n', '\r\n', '\r']) {
    const text = `# Socks\n\n${body}\n`.replaceAll('\n', lineEnd)
    expect(codeAround(analysable({ text }), text.indexOf('HERE'))?.kind).toBe(kind)
  }
})
