import { expect, test } from 'vitest'
import { inspect } from '../../report/inspect.ts'
import { ruleTests, SETTINGS, withBody, withField } from '../../testing/rule-tests.ts'
import { skillText, sourcesOf } from '../../testing/workspace.ts'

const files = {
  'socks/references/guide.md': '',
  'socks/references/odd socks.md': '',
  'socks/scripts/sort.py': '',
}
const body = (text, more) => ({ text: withBody(text), files: { ...files, ...more } })
const missing = (text, path) => ({ ...body(text), title: `There is no ${path}`, at: path })
const asNote = (path) => ({
  title: `${path} is named, but not included`,
  at: path,
  severity: 'note',
})
const doubtful = (text, path) => ({ ...body(text), ...asNote(path) })
const shell = (code) => `\`\`\`bash\n${code}\n\`\`\``
const inGuide = (text) => body('Read references/guide.md.', { 'socks/references/guide.md': text })
const PLUGIN = { '.claude-plugin/plugin.json': '{ "name": "laundry" }' }
const hooks = (command) => JSON.stringify({ Stop: [{ hooks: [{ type: 'command', command }] }] })

ruleTests('link-broken', {
  valid: {
    'a link in a file of examples': body('Read example-list.md.', {
      'socks/example-list.md': '[a](sizes.md)',
    }),
    'a sample of a load-time command, which another rule explains': {
      text: skillText(
        'socks',
        'Helps to write plugins.',
        '```markdown\n!`sh ${CLAUDE_SKILL_DIR}/scripts/dry.sh`\n```',
      ),
    },
    'links that work': body(
      '[a](./references/guide.md#top) [b](references/odd%20socks.md) [c](<references/odd socks.md>) [d](references/) [e](SKILL.md)',
    ),
    'addresses that are no files': body(
      '[a](https://example.com/references/a.md) [b](#top) [c](mailto:a@example.com) [d](url) [e](docs/{name}.md)',
    ),
    'a code fence': body('```md\n[a](gone.md)\nRun scripts/gone.py\n```'),
    'a fence in a list': body('1. Write:\n\n   ~~~\n   [a](gone.md)\n   ~~~'),
    'indented code': body('Write:\n\n    [a](gone.md)'),
    'a link in a code span': body('Write `[a](gone.md)`.'),
    'an output': body('Save the chart as `assets/chart.png`.'),
    'a script of the project': body('The build starts in `scripts/main.py`.'),
    'a script at the root': body('Run `scripts/build.sh`.', { 'scripts/build.sh': '' }),
    'a file in a folder that the scan passes over': body('[a](dist/a.js)', {
      'socks/dist/a.js': '',
    }),
    'a wrong case, which has its own rule': body('[a](references/GUIDE.md)'),
    'an escaped link, and a line that only looks like a definition': body(
      '\\[a\\](a.md)\n\n[Tip]: a.md is gone',
    ),
    'a name to fill in': body('Each has help: `python scripts/script_name.py -h`'),
    'a file that a script writes': body('Look at `assets/pairs.log`.', {
      'socks/scripts/sort.py': 'open("assets/pairs.log", "a")',
    }),
    'a script that a command writes': body(shell('echo a > ${CLAUDE_SKILL_DIR}/scripts/spin.sh')),
    'a script in a sample workflow': body('```yaml\nrun: python scripts/spin.py\n```'),
    'a bare path in a reference': inGuide('Put the rule in `assets/site.css`.'),
    'a reference that nothing leads to': body('Pair.', {
      'socks/references/guide.md': '[a](a.md)',
    }),
    'a link in a template': body('Copy assets/page.md.', { 'socks/assets/page.md': '[a](a.md)' }),
    'a link from the skill’s folder in a reference': inGuide('[a](scripts/sort.py)'),
    'a plugin’s file, with no plugin in sight': body('!`sh ${CLAUDE_PLUGIN_ROOT}/dry.sh`'),
    'a file that the plugin has': body('!`sh ${CLAUDE_PLUGIN_ROOT}/dry.sh`', {
      ...PLUGIN,
      'dry.sh': '',
    }),
  },
  invalid: {
    'a path that opens an item': missing(
      '- **`references/sizes.md`**: sizes',
      'references/sizes.md',
    ),
    'a script after a variable': missing(
      shell('cd /tmp && sh "${CLAUDE_SKILL_DIR}/pair.sh"'),
      'pair.sh',
    ),
    'a script after a stand-in for the folder': missing(
      shell('node <skill-dir>/scripts/pair.js'),
      'scripts/pair.js',
    ),
    'a load-time command': {
      ...body('Do not guess: !`sh ${CLAUDE_PLUGIN_ROOT}/bin/dry.sh`', PLUGIN),
      title: 'The plugin has no bin/dry.sh',
      at: 'bin/dry.sh',
    },
    'a hook in the frontmatter': {
      text: withField(`hooks: ${hooks('${CLAUDE_PLUGIN_ROOT}/dry.sh')}`),
      files: PLUGIN,
      title: 'The plugin has no dry.sh',
      at: 'dry.sh',
    },
    'a plugin’s hook, once for all its skills': {
      ...body('Pair.', {
        ...PLUGIN,
        'hooks/hooks.json': `{ "hooks": ${hooks('sh "${CLAUDE_PLUGIN_ROOT}"/hooks/dry.sh')} }`,
        'shoes/SKILL.md': skillText('shoes'),
      }),
      title: 'The plugin has no hooks/dry.sh',
      at: 'hooks/dry.sh',
    },
    'the skill’s own files after the plugin’s variable, once': {
      ...body(
        'Read `${CLAUDE_PLUGIN_ROOT}/references/guide.md`. Run `${CLAUDE_PLUGIN_ROOT}/scripts/sort.py`.',
        PLUGIN,
      ),
      title: 'references/guide.md is in the skill’s folder, not the plugin’s',
      at: 'references/guide.md',
    },
    'a misspelt folder, once': {
      ...missing('[a](script/sort.py) [b](script/guide.md)', 'script/sort.py'),
      unsafe: withBody('[a](scripts/sort.py) [b](references/guide.md)'),
    },
    'a folder left behind, once': missing('[a](sizes/a.md) [b](sizes/b.md)', 'sizes/a.md'),
    'a link': missing('See [sizes](references/sizes.md#top "Sizes").', 'references/sizes.md'),
    'an image': missing('![A sock](assets/sock.png)', 'assets/sock.png'),
    'a reference link': missing('See [sizes].\n\n[sizes]: sizes.md', 'sizes.md'),
    'a link in a table': missing('| a |\n| - |\n| [b](sizes.md) |', 'sizes.md'),
    'a path that is also its label': missing(
      '[references/sizes.md](references/sizes.md)',
      'references/sizes.md',
    ),
    'a mentioned reference': missing(
      'For examples: see references/sizes.md.',
      'references/sizes.md',
    ),
    'the second of two, outside the fence': missing('```\n[a](a.md)\n```\n\n[b](b.md)', 'b.md'),
    'a file in another folder': {
      ...missing('[a](reference/guide.md#top)', 'reference/guide.md'),
      unsafe: withBody('[a](references/guide.md#top)'),
    },
    'an asset that the reader is sent to': missing('See `assets/chart.json`.', 'assets/chart.json'),
    'a guide after a variable': missing('Read `${CLAUDE_SKILL_DIR}/sizes.md`.', 'sizes.md'),
    'a skill about hooks of another kind': {
      text: skillText('socks', 'Helps to write React hooks.', '[a](references/sizes.md)'),
      title: 'There is no references/sizes.md',
      at: 'references/sizes.md',
    },
    'a skill that is about templates': {
      files: { 'sock-templates/SKILL.md': withBody('[a](sizes.md)') },
      title: 'There is no sizes.md',
      at: 'sizes.md',
    },
    'a guide that skills share': missing('[a](../references/SIZES.md)', '../references/SIZES.md'),
    'the files beside SKILL.md, once': missing('[a](wool.md) [b](silk.md)', 'wool.md'),
    'a file that is named twice, where it is surely meant': missing(
      'Run `./scripts/pair.py`.\n\n[a](scripts/pair.py)',
      'scripts/pair.py',
    ),

    // What is in doubt is a note.
    'a bare script in a shell block': doubtful(
      shell('$ DRY=1 python3 -u scripts/pair.py'),
      'scripts/pair.py',
    ),
    'a bare script in a pipe': doubtful(shell('cat a | scripts/spin.sh'), 'scripts/spin.sh'),
    'a bare script after options': doubtful(shell('uv run --with a scripts/b.py'), 'scripts/b.py'),
    'a bare script after a blank': doubtful(shell('wash <size> scripts/b.pl'), 'scripts/b.pl'),
    'a bare script that is called one': doubtful('Run the script `scripts/b.py`.', 'scripts/b.py'),
    'the same after a Chinese colon': doubtful('运行：`scripts/b.py`', 'scripts/b.py'),
    'a reference in a command': doubtful(shell('cat references/b.md'), 'references/b.md'),
    'an asset that is called a template': doubtful(
      'Fill in the template `assets/b.docx`.',
      'assets/b.docx',
    ),
    'a document in a hook': {
      text: withField(`hooks: ${hooks('cat ${CLAUDE_SKILL_DIR}/rules.md')}`),
      ...asNote('rules.md'),
    },
    'a bare script for bunx': doubtful(shell('bunx tsx scripts/pair.ts'), 'scripts/pair.ts'),
    'a bare script after a cd': doubtful(shell('cd a && ./scripts/spin.sh'), './scripts/spin.sh'),
    'a bare script to run': doubtful('Run `python scripts/pair.py --all`.', 'scripts/pair.py'),
    'a bare script in Chinese': doubtful('先运行 `scripts/配对.py`。', 'scripts/配对.py'),
    'several bare scripts, once': doubtful(
      '- scripts/pair.py\n- scripts/dry.py',
      'scripts/pair.py',
    ),
    'a folder that projects have too': doubtful('Read `reference/style.md`.', 'reference/style.md'),
    'a path in the middle of a sentence': doubtful(
      'Sizes are known from `references/sizes.md` alone.',
      'references/sizes.md',
    ),
    'a path that a line break brings to the front': doubtful(
      'Sizes are in the shoes skill’s\n`references/sizes.md`.',
      'references/sizes.md',
    ),
    'a file that is said to be another’s': doubtful(
      'See `references/sizes.md` in the shoes skill.',
      'references/sizes.md',
    ),
    'a source file after a variable, which nothing runs': doubtful(
      'The app needs `{baseDir}/routes.ts`.',
      'routes.ts',
    ),
    'data after a variable': doubtful(shell('tail ${CLAUDE_SKILL_DIR}/log.md'), 'log.md'),
    'a script in a skill about writing skills': {
      text: skillText('socks', 'Helps to write a skill.', shell('sh ${CLAUDE_SKILL_DIR}/dry.sh')),
      ...asNote('dry.sh'),
    },
    'a link in a skill about writing skills, in Chinese': {
      text: skillText('socks', '帮助创建技能。', '[表结构](references/finance.md)'),
      ...asNote('references/finance.md'),
    },
    'a link in a skill about an agent’s hooks': {
      text: skillText('socks', 'Helps to write hooks for Claude Code.', '[a](references/a.md)'),
      ...asNote('references/a.md'),
    },
    'a link that climbs past the other skills': {
      files: { 'skills/socks/SKILL.md': withBody('[a](../../wiki/a.md)') },
      ...asNote('../../wiki/a.md'),
    },
    'a picture outside the assets': doubtful('![A sock](images/sock.png)', 'images/sock.png'),
    'a folder': doubtful('See [the decisions](adr/).', 'adr/'),
    'a link into a tool’s folder': doubtful('[a](.wiki/wool.md)', '.wiki/wool.md'),
    'a related skill': doubtful('[a](../hats/SKILL.md)', '../hats/SKILL.md'),
    'a related skill, from the top of the repository': doubtful(
      '[a](wear/hats/SKILL.md)',
      'wear/hats/SKILL.md',
    ),
    'the links of all references, once': {
      ...body('Read all of `references/`.', {
        'socks/references/guide.md': '[a](wool.md)',
        'socks/references/more.md': '[b](silk.md)',
      }),
      ...asNote('wool.md'),
    },
    'a document of the repository': doubtful('[a](../RULES.md)', '../RULES.md'),
    'an asset in a list': doubtful('- `assets/logo.svg`: wide', 'assets/logo.svg'),
    'a template': {
      files: { 'templates/new/SKILL.md': withBody('[a](sizes.md)') },
      ...asNote('sizes.md'),
    },
    'a template among a skill’s files': {
      files: { 'kit/new-template/SKILL.md': withBody('[a](sizes.md)') },
      ...asNote('sizes.md'),
    },
    'the links of a reference, once': {
      ...inGuide('[a](wool.md) [b](silk.md)'),
      ...asNote('wool.md'),
    },
    'a link in a reference, with its way to the file': {
      ...inGuide('[a](sort.py) [b](sort.py)'),
      ...asNote('sort.py'),
      unsafe: '[a](../scripts/sort.py) [b](../scripts/sort.py)',
    },
  },
})

test('a finding that stands for several files names the others', async () => {
  const project = { 'socks/SKILL.md': withBody('[a](sizes/a.md) [b](sizes/b.md)') }
  const [{ message }] = (await inspect(sourcesOf({ project }), SETTINGS)).problems
  expect(message.en.detail).toContain('Also missing: sizes/b.md')
})

test('a load-time command whose script is gone is one finding', async () => {
  const project = { 'socks/SKILL.md': withBody('!`sh ${CLAUDE_SKILL_DIR}/scripts/dry.sh`') }
  const { problems } = await inspect(sourcesOf({ project }), SETTINGS)
  expect(problems.map(({ rule }) => rule)).toEqual(['link-broken'])
})

test('a note does not hide that a load-time command stops the skill', async () => {
  const project = { 'socks/SKILL.md': withBody('!`sh scripts/dry.sh`') }
  const { problems } = await inspect(sourcesOf({ project }), SETTINGS)
  expect(problems.map(({ rule }) => rule)).toEqual(['command-stops-skill', 'link-broken'])
})
