import { expect, test } from 'vitest'
import { inspect } from '../../report/inspect.ts'
import { pluginAt, skillsAt } from '../../testing/plugins.ts'
import { ruleTests, SETTINGS } from '../../testing/rule-tests.ts'
import { skillText, sourcesOf } from '../../testing/workspace.ts'

ruleTests('skill-shadowed', {
  valid: {
    'a namesake that is skipped': {
      text: skillText('socks'),
      files: { 'a/SKILL.md': skillText('socks', '') },
    },
    'mirrors of which either may win': {
      files: {
        '.claude/skills/a/SKILL.md': skillText('a'),
        '.agents/skills/a/SKILL.md': skillText('a'),
      },
      profile: 'opencode',
    },
    mirrors: {
      files: {
        '.claude/skills/a/SKILL.md': skillText('a'),
        '.agents/skills/a/SKILL.md': skillText('a'),
      },
    },
  },
  invalid: {
    'two in one scope': {
      text: skillText('socks'),
      files: { 'a/SKILL.md': skillText('socks', 'Darns them.') },
      title: 'Shadowed by a/SKILL.md',
      at: 'socks',
    },
    'the same text, as behind a symbolic link': {
      text: skillText('socks'),
      files: { 'a/SKILL.md': skillText('socks') },
      title: 'Shadowed by a/SKILL.md',
      at: 'socks',
      severity: 'note',
    },
    'a shipped skill behind an archived one': {
      files: { ...pluginAt('', { name: 'herbs' }), ...skillsAt('archive/mint', 'skills/mint') },
      title: 'Shadowed by archive/mint/SKILL.md',
      at: 'mint',
      severity: 'note',
    },
    'editions for two clients': {
      files: {
        '.claude/skills/a/SKILL.md': skillText('a', 'Darns socks.', 'Darn.'),
        '.codex/skills/a/SKILL.md': skillText('a', 'Mends socks.', 'Mend.'),
      },
      title: 'Shadowed by .claude/skills/a/SKILL.md',
      at: 'a',
      severity: 'note',
    },
    'a copy that was put away': {
      files: skillsAt('skills/mint', 'vendor/herbs/mint'),
      title: 'Shadowed by skills/mint/SKILL.md',
      at: 'mint',
      severity: 'note',
    },
    'a skill behind such a copy': {
      files: skillsAt('archive/mint', 'skills/mint'),
      title: 'Shadowed by archive/mint/SKILL.md',
      at: 'mint',
    },
    'the source of a shipped skill': {
      files: { ...pluginAt('', { name: 'herbs' }), ...skillsAt('skills/mint', 'src/mint') },
      title: 'Shadowed by skills/mint/SKILL.md',
      at: 'mint',
      severity: 'note',
    },
    'two whose winner varies, once': {
      text: skillText('socks'),
      files: { 'a/SKILL.md': skillText('socks', 'Darns them.') },
      profile: 'opencode',
      title: 'May be shadowed by socks/SKILL.md',
      at: 'socks',
    },
    'one in each scope': {
      sources: sourcesOf({
        user: { 'a/SKILL.md': skillText('a') },
        project: { 'a/SKILL.md': skillText('a') },
      }),
      title: 'Shadowed by a/SKILL.md',
      at: 'a',
    },
  },
})

test('copies that no plugin ships are notes beside one that it does', async () => {
  const copies = skillsAt('exports/mint', 'french/mint', 'skills/mint')
  const project = { ...pluginAt('', { name: 'herbs' }), ...copies }
  const { problems } = await inspect(sourcesOf({ project }), SETTINGS)
  expect(problems.map(({ severity, params }) => [severity, params.installed])).toEqual([
    ['note', 'skills/mint/SKILL.md'],
    ['note', 'skills/mint/SKILL.md'],
  ])
})

test('so are links to the namesakes of two plugins', async () => {
  const shipped = skillsAt('herbs/skills/setup', 'trees/skills/setup')
  const links = Object.entries(shipped).map(([path, text]) => [`links/${path}`, text])
  const project = {
    ...pluginAt('herbs', { name: 'herbs' }),
    ...pluginAt('trees', { name: 'trees' }),
    ...shipped,
    ...Object.fromEntries(links),
  }
  const { problems } = await inspect(sourcesOf({ project }), SETTINGS)
  const shadowed = problems.filter(({ rule }) => rule === 'skill-shadowed')
  expect(shadowed.map(({ severity, params }) => [severity, params.installed])).toEqual([
    ['note', 'trees/skills/setup/SKILL.md'],
  ])
})

test.each([
  ['a', 'socks', 'Only socks/SKILL.md matches its folder, so rename or delete the other.'],
  ['socks', 'wool', 'Only socks/SKILL.md matches its folder, so rename or delete the other.'],
  ['old/socks', 'socks', 'Rename or delete one.'],
  ['a', 'b', 'Rename or delete one.'],
])('of namesakes in %s and %s it says: %s', async (first, second, advice) => {
  const project = {
    [`${first}/SKILL.md`]: skillText('socks'),
    [`${second}/SKILL.md`]: skillText('socks', 'Darns them.'),
  }
  const { problems } = await inspect(sourcesOf({ project }), SETTINGS)
  expect(problems.find(({ rule }) => rule === 'skill-shadowed').message.en.detail).toContain(advice)
})
