import { expect, test } from 'vitest'
import { inspect } from '../../report/inspect.ts'
import { ruleTests, SETTINGS, withBody } from '../../testing/rule-tests.ts'
import { sourcesOf } from '../../testing/workspace.ts'

const LFS = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 912\n`
const asText = (path) => `${path} is a symbolic link checked out as text`

ruleTests('file-is-pointer', {
  valid: {
    'a guide to Git LFS': {
      text: withBody('Read a.md.'),
      files: { 'socks/a.md': `Such as:\n${LFS}` },
    },
    'a path on a line of its own': {
      text: withBody('Read b.md.'),
      files: { 'socks/b.md': '../a.md\n' },
    },
    'a short text': { text: withBody('Read c.md.'), files: { 'socks/c.md': 'wool/silk' } },
  },
  invalid: {
    'pictures in Git LFS, once': {
      text: withBody('Pick one from `assets/`.'),
      files: { 'socks/assets/a.png': LFS, 'socks/assets/b.png': LFS },
      title: 'assets/a.png is only a Git LFS pointer',
    },
    'an archive that nothing names, as a note': {
      text: withBody('Pair them.'),
      files: { 'socks/old.tar.gz': LFS },
      title: 'old.tar.gz is only a Git LFS pointer',
      severity: 'note',
    },
    'a linked reference': {
      text: withBody('Read a.md.'),
      files: { 'socks/a.md': '../docs/a.md' },
      title: asText('a.md'),
    },
    'a linked folder of scripts': {
      text: withBody('Run `scripts/a.py`.'),
      files: { 'socks/scripts': '../tools' },
      title: asText('scripts'),
    },
    'a linked skill': {
      files: { '.claude/skills/socks': '../../skills/socks' },
      title: asText('socks'),
    },
    'a linked SKILL.md': {
      text: '../shared/SKILL.md',
      title: asText('SKILL.md'),
      severity: 'error',
    },
  },
})

test.each([
  { 'socks/SKILL.md': '../shared/SKILL.md' },
  { 'socks/SKILL.md': LFS },
  { 'socks/SKILL.md': withBody('Run `scripts/a.py`.'), 'socks/scripts': '../tools' },
])('no other rule speaks of what a pointer hides: %j', async (project) => {
  const { problems } = await inspect(sourcesOf({ project }), SETTINGS)
  expect(problems.map(({ rule }) => rule)).toEqual(['file-is-pointer'])
})
