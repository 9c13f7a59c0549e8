import { describe, expect, test } from 'vitest'
import { checkJson, runCli } from '../testing/cli.ts'
import { folderOnDisk } from '../testing/trees.ts'
import { marketplace, pluginAt, skillsAt } from '../testing/plugins.ts'

const CLAUDE = ['--profile', 'claude-code']
const TWO_BEDS = {
  ...marketplace(
    { name: 'herbs', source: './herbs' },
    { name: 'trees', source: './trees' },
    { name: 'far', source: { source: 'github', repo: 'ann/far' } },
  ),
  ...skillsAt('herbs/skills/water', 'trees/skills/water', 'trees/skills/prune'),
}

async function check(files, ...flags) {
  const report = await checkJson(folderOnDisk(files), ...flags)
  const warnings = report.diagnostics.filter(({ severity }) => severity !== 'note')
  return {
    ...report,
    listed: report.skills.filter(({ inCatalog }) => inCatalog).map(({ name }) => name),
    warnings: warnings.map(({ rule, path, line }) => `${rule} ${path.split('/').at(-1)}:${line}`),
  }
}

test.each([
  [[], ['herbs:water', 'prune', 'trees:water']],
  [CLAUDE, ['herbs:water', 'trees:prune', 'trees:water']],
])('namesakes in two plugins both load, with %j', async (flags, listed) => {
  expect(await check(TWO_BEDS, ...flags)).toMatchObject({ listed, warnings: [] })
})

test('namesakes in one plugin still collide', async () => {
  const files = {
    ...pluginAt('', { name: 'herbs', skills: './more' }),
    ...skillsAt('skills/mint', 'more/mint'),
  }
  expect((await check(files)).warnings).toEqual(['skill-shadowed SKILL.md:2'])
})

test('the report says what each plugin ships, under which name and at what cost', async () => {
  const { plugins, skills } = await check(TWO_BEDS)
  expect(skills.map(({ plugin }) => plugin)).toEqual(['herbs', 'trees', 'trees'])
  expect(plugins).toMatchObject([
    { name: 'herbs', path: '.claude-plugin/marketplace.json', line: 2 },
    {
      skills: [
        { path: 'trees/skills/prune/SKILL.md', name: 'trees:prune' },
        { name: 'trees:water' },
      ],
      tokens: skills[1].tokens.catalog + skills[2].tokens.catalog,
    },
    { name: 'far', remote: 'ann/far', skills: [], tokens: 0 },
  ])
  const { out } = await runCli(['check', folderOnDisk(TWO_BEDS)])
  expect(out).toContain(
    `Plugin trees  2 skills, ${plugins[1].tokens} tokens in the catalog\n  trees:prune, trees:water\nPlugin far  not fetched from ann/far`,
  )
})

describe.each([
  {
    fault: 'an entry lists one of two skills',
    files: {
      ...marketplace({ name: 'herbs', source: './', skills: ['./skills/mint'] }),
      ...skillsAt('skills/mint', 'skills/sage'),
    },
    listed: ['herbs:mint'],
    warnings: ['skill-not-shipped marketplace.json:2'],
  },
  {
    fault: 'an entry names the file',
    files: {
      ...marketplace({ name: 'herbs', source: './', skills: ['./bed/mint/SKILL.md'] }),
      ...skillsAt('bed/mint'),
    },
    warnings: ['plugin-path-broken marketplace.json:2'],
  },
  {
    fault: 'the skills lie beside the manifest',
    files: { ...pluginAt('', { name: 'herbs' }), ...skillsAt('.claude-plugin/skills/mint') },
    warnings: ['skill-not-shipped plugin.json:1'],
  },
  {
    fault: 'the source was renamed',
    files: { ...marketplace({ name: 'herbs', source: './old' }), ...skillsAt('new/skills/mint') },
    warnings: ['plugin-path-broken marketplace.json:2'],
  },
  {
    fault: 'the JSON is broken',
    files: { ...pluginAt('', '{\n"name": "herbs"\n"version": "1"}'), ...skillsAt('skills/mint') },
    warnings: ['plugin-manifest-invalid plugin.json:3'],
  },
])('when $fault', ({ files, listed = [], warnings }) => {
  test('Claude Code lists only what is shipped', async () => {
    expect(await check(files, ...CLAUDE)).toMatchObject({ listed, warnings })
  })

  test('the default runtime has the same findings', async () => {
    expect((await check(files)).warnings).toEqual(warnings)
  })
})

test('a command is not asked for what only a skill needs', async () => {
  const files = {
    ...pluginAt('', { name: 'herbs' }),
    'commands/pick.md': '---\ndescription: Picks the ripe leaves.\n---\nPick them.\n',
    'commands/dry.md': 'Hang them up.\n',
  }
  expect(await check(files, ...CLAUDE)).toMatchObject({ listed: ['herbs:pick'], warnings: [] })
})

test('--as chooses the reading, and a client without plugins keeps its own', async () => {
  const files = {
    ...pluginAt('', { name: 'herbs' }),
    ...skillsAt('skills/mint', '.claude/skills/tag'),
  }
  const listed = async (...flags) => (await check(files, ...flags)).listed
  expect(await listed(...CLAUDE, '--as', 'plugin')).toEqual(['herbs:mint'])
  expect(await listed(...CLAUDE, '--as', 'laid-out')).toEqual(['tag'])
  expect(await listed(...CLAUDE, '--as', 'installed')).toEqual(['tag', 'mint'])
  expect(await listed('--profile', 'opencode', '--as', 'plugin')).toEqual(['tag'])
})

test('another reading prices no plugin, and still finds a manifest’s faults', async () => {
  const files = { ...pluginAt('', { name: 'herbs', skills: './old' }), ...skillsAt('skills/mint') }
  const { plugins, warnings } = await check(files, ...CLAUDE, '--as', 'installed')
  expect([plugins, warnings]).toEqual([undefined, ['plugin-path-broken plugin.json:1']])
})

test('one plugin in a corner does not decide the reading of the rest', async () => {
  const files = { ...pluginAt('mint', { name: 'herbs' }), ...skillsAt('mint', 'oak') }
  expect((await check(files, ...CLAUDE)).listed).toEqual(['mint', 'oak'])
  expect((await check(files, ...CLAUDE, '--as', 'plugin')).listed).toEqual(['herbs:mint'])
})

test('personal skills load beside the plugins', async () => {
  const user = folderOnDisk(skillsAt('diary'))
  const { listed } = await check(TWO_BEDS, ...CLAUDE, '--as', 'plugin', '--user', user)
  expect(listed).toContain('diary')
})

test.each([
  ['copilot', ['herbs:water', 'prune', 'trees:water']],
  ['qwen', ['herbs:water', 'trees:prune', 'trees:water']],
])('%s installs the marketplace by default, under its own names', async (profile, listed) => {
  const report = await check(TWO_BEDS, '--profile', profile)
  expect(report).toMatchObject({ listed, warnings: [] })
  expect(report.plugins.flatMap(({ skills }) => skills.map(({ name }) => name))).toEqual(listed)
})

test('a fault is told in the name of the client that has it', async () => {
  const files = { ...marketplace({ name: 'herb_bed', source: './' }), ...skillsAt('skills/mint') }
  expect((await check(files, ...CLAUDE)).warnings).toEqual([])
  const { listed, warnings, diagnostics } = await check(files, '--profile', 'copilot')
  expect([listed, warnings]).toEqual([[], ['plugin-manifest-invalid marketplace.json:2']])
  expect(JSON.stringify(diagnostics)).toContain('Copilot CLI loads none')
})

test('another tool’s plugin.json does not decide the reading', async () => {
  const files = { 'plugin.json': '{"id": "chart"}', ...skillsAt('.github/skills/release') }
  const report = await check(files, '--profile', 'copilot')
  expect(report).toMatchObject({ listed: ['release'], warnings: [] })
})
