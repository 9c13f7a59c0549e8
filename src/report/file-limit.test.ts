import { expect, test } from 'vitest'
import { ESTIMATE } from '../base/tokens.ts'
import { reference } from '../profiles/reference/profile.ts'
import { DEFAULT_OPTIONS } from '../runtime/discover/options.ts'
import { exportWorkspace } from '../share-format/export.ts'
import { cached } from '../sources/cached.ts'
import { openSource } from '../sources/open.ts'
import { specFromAddress } from '../sources/remote/resolve.ts'
import { localGithub } from '../testing/github.ts'
import { skillText } from '../testing/workspace.ts'
import { inspect } from './inspect.ts'
import { markdownReport } from './markdown.ts'
import { triage } from './triage.ts'

const FILES = {
  '.claude-plugin/plugin.json': '{ "name": "plants" }',
  'skills/fern/SKILL.md': skillText('fern', undefined, 'Run scripts/a.py, then scripts/b.py.'),
  'skills/fern/scripts/a.py': 'import yaml',
  'skills/fern/scripts/b.py': 'print(2)',
  'skills/fern/requirements.txt': 'pyyaml==6.0',
  'skills/moss/SKILL.md': skillText('moss', 'Grows moss. Use when a wall is bare.'),
}

async function limitedTo(filesLeft, files = FILES) {
  const github = await localGithub({ 'acme/kit': { main: files } })
  const spec = await specFromAddress('acme/kit')
  const fetched = new Map()
  github.filesLeft = filesLeft
  const open = async () => [
    { scope: 'project', tree: cached(await openSource(spec, { baseUrl: '', fetched })) },
  ]
  return { github, open }
}

const inspected = (sources) =>
  inspect(sources, { profile: reference, options: DEFAULT_OPTIONS, off: [], tokenizer: ESTIMATE })
const statuses = ({ discovery }) => discovery.skills.map(({ status }) => status)
const rules = ({ problems }) => problems.map(({ rule }) => rule)

test.each([0, 1, 2, 3, 4, 5])('a limit after %i files adds one finding', async (count) => {
  const { github, open } = await limitedTo(count)
  const sources = await open()
  const cut = await inspected(sources)
  expect(statuses(cut)).not.toContain('skipped')
  expect(markdownReport(cut, [], 'en')).toContain('The check is incomplete')

  github.filesLeft = Infinity
  const asked = github.requests.length
  await inspected(sources)
  expect(github.requests).toHaveLength(asked)

  const whole = await inspected(await open())
  expect(statuses(whole)).toEqual(['loaded', 'loaded'])
  expect(rules(cut).filter((rule) => !rules(whole).includes(rule))).toEqual(['file-not-analysed'])
  // The second try asked for the listing, and for the files that were missing.
  expect(github.requests).toHaveLength(asked + 1 + Object.keys(FILES).length - count)
})

test('an incomplete check is not counted among the smaller findings', async () => {
  const { discovery, problems } = await inspected(await (await limitedTo(3)).open())
  const sorted = triage(discovery.skills, problems).flatMap((line) => line.problems)
  expect(rules({ problems })).toContain('file-not-analysed')
  expect(rules({ problems: sorted })).not.toContain('file-not-analysed')
})

test('SKILL.md files come before links, and copies cost one request', async () => {
  const { open } = await limitedTo(1, {
    '.claude/skills/fern': { link: '../../skills/fern' },
    '.codex/skills/fern/SKILL.md': skillText('fern'),
    'skills/fern/SKILL.md': skillText('fern'),
  })
  expect(statuses(await inspected(await open())).sort()).toEqual(['loaded', 'shadowed'])
})

test('an export says once how many files it lacks', async () => {
  const { open } = await limitedTo(2)
  const { notices } = await exportWorkspace(await open(), {})
  expect(notices).toEqual([{ code: 'export-unfetched', count: 4 }])
})
