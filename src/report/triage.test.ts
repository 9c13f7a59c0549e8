import { expect, test } from 'vitest'
import { ESTIMATE } from '../base/tokens.ts'
import { loadProfile } from '../profiles/index.ts'
import { DEFAULT_OPTIONS } from '../runtime/discover/options.ts'
import { marketplace, pluginAt, skillsAt } from '../testing/plugins.ts'
import { skillText, sourcesOf } from '../testing/workspace.ts'
import { triageOf } from './cuts.ts'
import { inspect } from './inspect.ts'
import { verdict } from './status-messages.ts'
import { triageSentence } from './triage-messages.ts'
import { brokenIn } from './triage.ts'

async function triaged(files, { profile = 'reference', off = [], ...options } = {}) {
  const settings = {
    profile: await loadProfile(profile),
    options: { ...DEFAULT_OPTIONS, ...options },
    off,
    tokenizer: ESTIMATE,
  }
  const inspection = await inspect(sourcesOf({ project: files }), settings)
  const lines = await triageOf(inspection, settings)
  const say = (language) => [
    verdict[language](inspection.discovery.skills, brokenIn(lines)),
    ...lines.map(triageSentence[language]),
  ]
  return { lines, problems: inspection.problems, en: say('en'), zh: say('zh') }
}

const broken = (name) => skillText(name, `Mends ${name}.`, 'Read [this](references/gone.md).')
const MIXED = {
  'boots/SKILL.md': broken('boots'),
  'draft/SKILL.md': '---\nname: draft\n---\nRead [this](references/gone.md).\n',
  'hats/SKILL.md': skillText('caps', 'Brushes felt.'),
  'mute/SKILL.md': skillText('mute', 'Says nothing.', ''),
  'socks/SKILL.md': skillText('socks'),
  'socks/old/SKILL.md': skillText('old', 'Darns wool.'),
}
const WORDY = Object.fromEntries(
  Array.from({ length: 8 }, (_, at) => [
    `s${at}/SKILL.md`,
    skillText(`s${at}`, `w${at} `.repeat(300)),
  ]),
)

test('a sound workspace has no lines', async () => {
  expect((await triaged({ 'socks/SKILL.md': skillText('socks') })).en).toEqual(['The skill loads.'])
})

test('the lines come in order, with their causes, and hold each finding once', async () => {
  const { en, zh, lines, problems } = await triaged(MIXED)
  expect(en).toEqual([
    '4 of 6 skills load. 2 of them will break in use.',
    '2 skills never reach the model. 1 has no description; 1 lies inside another skill.',
    '2 skills will break in use. 1 names a file that is not there; 1 has no instructions.',
    '1 skill has smaller findings. Under name-mismatch.',
  ])
  expect(zh[0]).toBe('6 个技能中有 4 个可以加载。其中 2 个用起来会出错。')
  expect(zh[1]).toBe('2 个技能到不了模型那里。1 个没有描述；1 个嵌在别的技能里。')
  expect(lines.flatMap((line) => line.problems)).toHaveLength(problems.length)
})

test('a rule that is off breaks nothing', async () => {
  const files = { 'boots/SKILL.md': broken('boots') }
  expect((await triaged(files)).en[0]).toBe('The skill loads. It will break in use.')
  expect((await triaged(files, { off: ['link-broken'] })).en).toEqual(['The skill loads.'])
})

test('a copy for another client is neither lost nor broken a second time', async () => {
  const text = broken('boots')
  const files = { '.claude/skills/boots/SKILL.md': text, '.cursor/skills/boots/SKILL.md': text }
  const { lines } = await triaged(files)
  expect(lines.map(({ kind }) => kind)).toEqual(['broken', 'rest'])
  expect(brokenIn(lines)).toBe(1)
  expect((await triaged(files, { profile: 'claude-code' })).lines[0].kind).toBe('broken')
})

test('the reference tells what Claude Code would cut, and a client what it cuts itself', async () => {
  const cutIn = async (settings) =>
    (await triaged(WORDY, settings)).lines.find(({ kind }) => kind === 'cut')
  const window = 200_000
  expect(await cutIn({})).toBeUndefined()
  const own = await cutIn({ window, profile: 'claude-code' })
  const told = await cutIn({ window })
  expect(told.skills).toEqual(own.skills)
  expect(told.skills.size).toBe(own.problems[0].params.count)
  expect(triageSentence.en(told)).toContain('in Claude Code, with every skill installed')
  expect(await cutIn({ window: 1000, profile: 'codex' })).toMatchObject({ client: 'codex' })
  expect(await cutIn({ window, profile: 'pi' })).toBeUndefined()
  expect(await cutIn({ window, off: ['catalog-over-budget'] })).toBeUndefined()
})

test('a collection that Claude Code would not find as it lies is taken as installed', async () => {
  const files = { ...WORDY, '.github/skills/own/SKILL.md': skillText('own') }
  const cutIn = async (settings) =>
    (await triaged(files, { window: 200_000, ...settings })).lines.find(
      ({ kind }) => kind === 'cut',
    )
  expect(await cutIn({})).toMatchObject({ layout: 'installed', isSupposed: true })
  expect(await cutIn({ layout: 'laid-out' })).toBeUndefined()
})

test.each([
  ['reference', { '.claude-plugin/marketplace.json': '{' }],
  [
    'reference',
    { ...marketplace({ name: 'herbs', source: './herbs' }), ...pluginAt('herbs', '{') },
  ],
  ['copilot', marketplace({ name: 'herbs', source: './herbs', homepage: 'none' })],
  ['claude-code', { '.claude-plugin/marketplace.json': '{' }],
  [
    'claude-code',
    { ...marketplace({ name: 'herbs', source: './herbs' }), ...pluginAt('herbs', '{') },
  ],
])('a manifest that %s refuses is the cause, and comes first', async (profile, manifests) => {
  const files = { ...manifests, ...skillsAt('herbs/skills/mint', 'herbs/skills/sage') }
  const { lines } = await triaged(files, { profile })
  expect(lines).toMatchObject([
    {
      kind: 'unseen',
      causes: [{ cause: 'plugin-refused', count: 2 }],
      problems: [{ rule: 'plugin-manifest-invalid' }],
    },
  ])
})

test('a refused manifest holds back only its own skills, and hides none of their faults', async () => {
  const files = {
    ...marketplace({ name: 'herbs', source: './herbs' }, { name: 'trees', source: './trees' }),
    ...pluginAt('herbs', '{'),
    ...skillsAt('trees/skills/oak'),
    'herbs/skills/mint/SKILL.md': broken('mint'),
  }
  expect((await triaged(files)).en).toEqual([
    'All 2 skills load. 1 of them will break in use.',
    '1 skill never reaches the model. It is held back by a refused manifest.',
    '1 skill will break in use. It names a file that is not there.',
  ])
  const { lines } = await triaged(files, { off: ['plugin-manifest-invalid'] })
  expect(lines.map(({ kind }) => kind)).toEqual(['broken'])
})
