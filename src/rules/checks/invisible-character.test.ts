import { ruleTests, withBody, withScript } from '../../testing/rule-tests.ts'
import { skillText } from '../../testing/workspace.ts'

const asTags = (text) =>
  String.fromCodePoint(...Array.from(text, (letter) => 0xe0000 + letter.codePointAt(0)))
const hidden = (at, title) => ({
  text: withBody(`Pair${at} them.`),
  title,
  at,
  unsafe: withBody('Pair them.'),
})
const inReference = (at, title) => ({
  text: withBody('Read wool.md.'),
  files: { 'socks/wool.md': `Wash${at} cold.` },
  title,
  at,
  unsafe: 'Wash cold.',
})

ruleTests('invisible-character', {
  valid: {
    'a file that nothing leads to': {
      text: withBody('Pair them.'),
      files: { 'socks/a.md': '\u200B' },
    },
    'colours in a script': withScript('a.sh', 'echo "\x1b[1mDone"'),

    emoji: withBody(`\u{1F469}\u200D\u{1F4BB} \u26A0\uFE0F \u{1F3F4}${asTags('gbsct\x7f')}`),
    Persian: withBody('می\u200Cخواهم \u200F'),
    'a mark that does the same for a fence': withBody('\u200E```js'),
    'a fence inside a fence': withBody('\u200B```js'),
    'a byte-order mark': `\uFEFF${skillText('socks')}`,
  },
  invalid: {
    'a colour code, whole': hidden('\x1b[1;32m', '1 control character (U+001B)'),
    'tag characters in a reference': inReference(asTags('hi'), '2 hidden characters (U+E0068)'),
    'what pasting left in a reference': {
      ...inReference('\u200B', '1 zero-width character (U+200B)'),
      severity: 'note',
    },
    'an override in a script': {
      ...withScript('a.py', '# safe\u202E'),
      title: '1 direction-changing character (U+202E)',
      at: '\u202E',
    },

    'a zero-width space in the body': {
      ...hidden('\u200B', '1 zero-width character (U+200B)'),
      severity: 'note',
    },
    'a zero-width space in the description': {
      text: skillText('socks', 'Pairs\u200B them.'),
      title: '1 zero-width character (U+200B)',
      at: '\u200B',
      unsafe: skillText('socks', 'Pairs them.'),
    },
    'an override': hidden('\u202E', '1 direction-changing character (U+202E)'),
    'tag characters': hidden(asTags('hello'), '5 hidden characters (U+E0068)'),
    'an escape': hidden('\x1b', '1 control character (U+001B)'),
  },
})
