import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { checkJson, runCli } from '../testing/cli.ts'
import { folderOnDisk } from '../testing/trees.ts'
import { skillText } from '../testing/workspace.ts'
import { check } from './index.ts'

const [SETTINGS, BASELINE] = ['skill-playground.json', 'skill-playground-baseline.json']

const linking = (name, ...pages) =>
  skillText(
    name,
    `Sorts and folds the ${name} from the wash.`,
    pages.map((page) => `Read [it](references/${page}.md).`).join('\n\n') || undefined,
  )

/** A repository that is the working directory. */
function repository(files) {
  const root = folderOnDisk({ '.git/HEAD': '', ...files })
  vi.spyOn(process, 'cwd').mockReturnValue(root)
  const at = (path) => join(root, path)
  const words = (line) => line.split(' ').map((word) => (word.startsWith('-') ? word : at(word)))
  return {
    root,
    at,
    read: (path) => readFileSync(at(path), 'utf8'),
    write(path, text) {
      mkdirSync(dirname(at(path)), { recursive: true })
      writeFileSync(at(path), text)
    },
    run: (line) => runCli(['check', ...words(line)]),
    json: (line) => checkJson(...words(line)),
  }
}

const told = ({ diagnostics }) => diagnostics.map((one) => `${one.path} ${one.rule}`)
const listed = ({ skills }) => skills.map(({ path }) => path)

afterEach(() => vi.restoreAllMocks())

describe('the settings file', () => {
  const files = {
    'skills/socks/SKILL.md': linking('socks', 'gone'),
    'skills/old/hats/SKILL.md': linking('hats', 'gone'),
    'skills/a-vendor/socks/SKILL.md': '---\nname: socks\ndescription: Theirs.\n---\n',
    [SETTINGS]: JSON.stringify({
      ignore: ['./skills/a-vendor'],
      rules: { 'link-broken': 'error' },
      overrides: { 'skills/old/**': { 'link-broken': 'note' } },
    }),
  }

  test.each(['.', 'skills'])('has its globs run from itself when %s is checked', async (path) => {
    const report = await repository(files).json(path)
    expect(report.skills.map(({ name, status }) => `${name} ${status}`)).toEqual([
      'hats loaded',
      'socks loaded',
    ])
    expect(report.diagnostics.map(({ severity }) => severity)).toEqual(['note', 'error'])
    expect(report).toMatchObject({
      code: 1,
      passed: false,
      settings: { ignored: [expect.any(String)] },
    })
  })

  test('lets a run over ignored skills pass, and says why', async () => {
    const { code, out } = await repository(files).run('skills/a-vendor/socks/SKILL.md')
    expect([code, out]).toEqual([0, expect.stringContaining('applies: 1 skill ignored.')])
  })

  test('is not taken from outside the repository', async () => {
    const { json } = repository({ ...files, 'skills/.git/HEAD': '' })
    expect((await json('skills')).settings).toBeUndefined()
  })

  test('keeps --fix from what it ignores or switches off', async () => {
    const text = '---\ndescription: Use for socks.\n---\nPair them.\n'
    const { run, read } = repository({
      ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}/SKILL.md`, text])),
      [SETTINGS]: '{"ignore":["a"],"overrides":{"b":{"name-missing":"off"}}}',
    })
    await run('. --fix')
    expect(['a', 'b', 'c'].map((name) => read(`${name}/SKILL.md`) === text)).toEqual([
      true,
      true,
      false,
    ])
  })

  test('fails a skill that one of its clients rejects', async () => {
    const { json, write } = repository({
      'socks/SKILL.md': '---\ndescription: Socks.\n---\nPair.\n',
    })
    expect((await json('.')).code).toBe(0)
    write(SETTINGS, '{"clients":["gemini"]}')
    const { code, diagnostics } = await json('.')
    expect(code).toBe(1)
    expect(diagnostics.at(-1)).toMatchObject({
      rule: 'client-rejects',
      message: expect.stringMatching(/^Gemini/),
    })
  })

  test.each(['utf8', 'utf16le'])(
    'with a fault, in %s, stops the run at its line',
    async (encoding) => {
      const text = '\uFEFF{\r\n "rules": {\r\n  "link-brokn": "off"\r\n }\r\n}'
      const { run } = repository({ ...files, [SETTINGS]: Buffer.from(text, encoding) })
      expect(await run('skills --off=settings-invalid')).toEqual({
        code: 2,
        out: '',
        error: `${SETTINGS}:3:3  There is no rule “link-brokn”. Did you mean “link-broken”?\n`,
      })
    },
  )
})

describe('the baseline', () => {
  const files = {
    'skills/socks/SKILL.md': linking('socks', 'b', 'a'),
    'skills/hats/SKILL.md': linking('hats', 'a'),
  }

  test('holds findings wherever they move, and no other', async () => {
    const { run, json, read, write } = repository(files)
    expect((await run('. --strict')).code).toBe(1)
    expect(await run('. --strict --write-baseline')).toMatchObject({
      code: 0,
      out: expect.stringContaining('holds back 2 known findings'),
    })
    const written = read(BASELINE)
    expect(JSON.parse(written).findings).toEqual({
      'skills/hats/SKILL.md': { 'link-broken: references/a.md': 1 },
      'skills/socks/SKILL.md': {
        'link-broken: references/a.md': 1,
        'link-broken: references/b.md': 1,
      },
    })

    write('skills/socks/SKILL.md', linking('socks', 'a', 'b').replace('Read', '# Socks\n\nRead'))
    for (const paths of ['.', 'skills', 'skills/socks/SKILL.md', 'skills/socks skills/hats'])
      expect((await run(`${paths} --strict`)).code, paths).toBe(0)
    await run('. --write-baseline')
    expect(read(BASELINE)).toBe(written)

    write('skills/socks/SKILL.md', linking('socks', 'a', 'b', 'c'))
    expect(await json('. --strict')).toMatchObject({
      code: 1,
      baseline: { held: 1 },
      diagnostics: [{ rule: 'link-broken', path: 'skills/socks/SKILL.md' }],
    })
  })

  test('holds for one skill what it held for the whole', async () => {
    const { run, json } = repository({
      'socks/SKILL.md': skillText('socks', undefined, 'Read [the steps](wool/SKILL.md).'),
      'socks/wool/SKILL.md': linking('wool'),
      'dist/hats/SKILL.md': linking('hats'),
      'caps/SKILL.md': linking('caps', 'a'),
    })
    await run('. --write-baseline')
    for (const path of ['socks/SKILL.md', 'socks'])
      expect(await run(`${path} --strict`)).toMatchObject({ code: 0 })
    expect((await run('caps --strict')).out).toContain('No new findings.')
    // A scan of the whole would never come to it.
    expect(listed(await json('dist'))).toEqual(['hats/SKILL.md'])
  })

  test('does not pass off the skills whose findings it holds as sound', async () => {
    const { run, json } = repository(files)
    const verdict = 'All 2 skills load. 2 of them will break in use.'
    expect((await run('. --write-baseline')).out).toContain(verdict)
    expect((await run('. --format=github')).out).toContain(verdict)
    expect(await json('. --strict')).toMatchObject({
      passed: true,
      diagnostics: [],
      triage: [{ kind: 'broken', locations: ['skills/hats/SKILL.md', 'skills/socks/SKILL.md'] }],
    })
    const { out } = await run('. --only=broken')
    expect(out).toMatch(/socks.SKILL\.md {2}1 finding in the baseline/)
    expect(out).not.toContain('link-broken')
  })

  test('has no room for the same finding twice', async () => {
    const manifest = '.claude-plugin/marketplace.json'
    const listing = (...names) =>
      JSON.stringify({
        name: 'kit',
        owner: { name: 'Ann' },
        plugins: names.map((name) => ({ name, source: './gone' })),
      })
    const { run, json, write } = repository({ ...files, [manifest]: listing('a') })
    await run('. --write-baseline')
    write(manifest, listing('a', 'b'))
    expect(told(await json('. --quiet'))).toEqual([`${manifest} plugin-path-broken`])
  })

  test.each(['skills/socks', 'skills/socks/SKILL.md', 'skills/socks/SKILL.md README.md'])(
    'keeps the others’ entries when it is written for %s',
    async (paths) => {
      const { run, read, write } = repository({ ...files, 'README.md': '' })
      await run('skills --write-baseline')
      write('skills/socks/SKILL.md', linking('socks', 'c'))
      write('skills/hats/SKILL.md', linking('hats', 'd'))
      await run(`${paths} --write-baseline`)
      expect(JSON.parse(read(`skills/${BASELINE}`)).findings).toEqual({
        'hats/SKILL.md': { 'link-broken: references/a.md': 1 },
        'socks/SKILL.md': { 'link-broken: references/c.md': 1 },
      })
    },
  )

  test('is neither obeyed nor overwritten in the middle of a merge', async () => {
    const { run, read } = repository({ ...files, [BASELINE]: '{\n<<<<<<< HEAD\n' })
    const { code, error } = await run('. --write-baseline')
    expect([code, error]).toEqual([2, `${BASELINE}:2:1  Not valid JSON from here on\n`])
    expect(read(BASELINE)).toContain('<<<')
  })
})

describe('several paths', () => {
  const files = {
    'README.md': '# Skills',
    LICENSE: '',
    'skills/socks/SKILL.md': linking('socks', 'wool', 'gone'),
    'skills/socks/references/wool.md': '# Wool',
    'skills/socks/assets/a.txt': '',
    'skills/hats/SKILL.md': linking('hats', 'gone'),
  }

  test.each([
    'skills/socks/SKILL.md skills/socks/references/wool.md',
    'skills/socks/assets/a.txt README.md',
    'skills/socks/references/wool.md',
    'skills/socks/assets/a.txt',
    'skills/socks/references/gone.md --changed',
  ])('%s stands for one skill', async (paths) => {
    const report = await repository(files).json(`${paths} --quiet`)
    expect(listed(report)).toEqual(['skills/socks/SKILL.md'])
    expect(told(report)).toEqual(['skills/socks/SKILL.md link-broken'])
  })

  test.each(['README.md --changed', 'README.md LICENSE', '--changed'])(
    '%s passes',
    async (paths) => {
      const { code, out } = await repository(files).run(`${paths} --strict`)
      expect([code, out]).toEqual([0, 'No skill to check among these paths.\n'])
    },
  )

  test.each([true, false])(
    'a collision with a skill not named is told (git: %s)',
    async (hasGit) => {
      const { json, at } = repository({ ...files, 'skills/caps/SKILL.md': linking('hats') })
      if (!hasGit) rmSync(at('.git'), { recursive: true })
      const report = await json('skills/caps/SKILL.md --changed')
      expect(report.diagnostics.map(({ rule }) => rule)).toEqual([
        'name-mismatch',
        'skill-shadowed',
      ])
      expect(report.skills.map(({ status }) => status)).toEqual(['loaded', 'shadowed'])
    },
  )

  test('a copy for another client answers for what it shares with its original', async () => {
    const text = linking('socks', 'gone')
    const { json } = repository({
      '.agents/skills/socks/SKILL.md': text,
      '.claude/skills/socks/SKILL.md': text,
    })
    for (const client of ['.agents', '.claude'])
      expect((await json(`${client}/skills/socks/SKILL.md --changed --strict`)).code).toBe(1)
  })

  test('a manifest stands for its plugin', async () => {
    const manifest = 'kit/.claude-plugin/plugin.json'
    const { json } = repository({
      ...files,
      [manifest]: '{',
      'kit/skills/ties/SKILL.md': linking('ties'),
    })
    const report = await json(manifest)
    expect(listed(report)).toEqual(['kit/skills/ties/SKILL.md'])
    expect(told(report)).toContain(`${manifest} plugin-manifest-invalid`)
  })

  test('folders that share no project are checked without what lies between them', async () => {
    const [a, b] = ['a/1/2/3/4/5/6/hats/SKILL.md', 'b/skills/socks/SKILL.md']
    const root = folderOnDisk({ [a]: linking('hats'), [b]: linking('socks'), 'c/x/SKILL.md': '' })
    const report = await checkJson(join(root, 'a/1/2/3/4/5/6'), join(root, 'b/skills'), '--strict')
    expect([report.code, ...listed(report)]).toEqual([0, a, b])
    expect(report.catalog.text).not.toContain('c/x')
  })

  test('--fix leaves the skills that were not named', async () => {
    const text = '---\ndescription: Use for socks.\n---\nPair them.\n'
    const { run, read } = repository({ 'a/SKILL.md': text, 'b/SKILL.md': text })
    await run('a/SKILL.md --changed --fix')
    expect([read('a/SKILL.md') === text, read('b/SKILL.md') === text]).toEqual([false, true])
  })

  test.each([
    ['skills gone', 'There is no'],
    ['skills skills/gone/SKILL.md', 'There is no'],
    ['skills skills/SKILL.md', 'There is no'],
    ['skills a.zip', 'is an archive'],
  ])('%s is refused', async (paths, said) => {
    const { code, error } = await repository({ ...files, 'a.zip': '' }).run(paths)
    expect([code, error]).toEqual([2, expect.stringContaining(said)])
  })
})

describe('formats', () => {
  test('annotations run from the working directory, and no skill can start a command', async () => {
    const text = skillText(
      '"a\\n::stop-commands::x%0A"',
      undefined,
      'Read [it](references/100%25.md).',
    )
    const { run } = repository({ 'skills/a,b:c\n::error::d/SKILL.md': text })
    const lines = (await run('skills --format=github')).out.trim().split('\n')
    const commands = lines.slice(0, -2)
    expect(commands.length).toBeGreaterThan(0)
    for (const line of commands)
      expect(line).toMatch(
        /^::(warning|notice) file=skills\/a%2Cb%3Ac%0A%3A%3Aerror%3A%3Ad\/SKILL.md,line=\d+,endLine=\d+,col=\d+,endColumn=\d+,title=[a-z-]+::/,
      )
    expect(commands.join()).toContain('100%25.md%0A')
    expect(lines.slice(-2).join()).not.toContain('::')
  })

  test('a failure is an annotation too', async () => {
    const { run, write } = repository({})
    expect((await run('gone --format=github')).error).toMatch(/^::error::There is no/)
    write(SETTINGS, '{\n"##[a]": 1}')
    expect((await run('. --format=github')).error).toMatch(`::error file=${SETTINGS},line=2,`)
  })

  test('SARIF has rules, levels, and fingerprints that outlast a move', async () => {
    const { run, write } = repository({
      'my skills/socks/SKILL.md': linking('socks', 'a', 'b'),
      'my skills/socks/references/.keep': '',
    })
    const sarif = async () => JSON.parse((await run('. --format=sarif')).out).runs[0]
    const { tool, results } = await sarif()
    expect(results[0]).toMatchObject({
      ruleId: 'link-broken',
      level: 'warning',
      locations: [
        { physicalLocation: { artifactLocation: { uri: 'my%20skills/socks/SKILL.md' } } },
      ],
    })
    expect(tool.driver.rules[results[0].ruleIndex].id).toBe('link-broken')

    write('my skills/socks/SKILL.md', linking('socks', 'b', 'a'))
    const prints = (all) => all.map(({ partialFingerprints }) => partialFingerprints)
    expect(prints((await sarif()).results)).toEqual(prints(results).reverse())
    expect(prints(results)[0]).not.toEqual(prints(results)[1])
  })

  test('--quiet leaves out sound skills and notes, and still counts them', async () => {
    const { run } = repository({
      'socks/SKILL.md': linking('socks', 'a'),
      'hats/SKILL.md': linking('hats', 'b'),
      'ties/SKILL.md': linking('ties'),
      [SETTINGS]: '{"overrides":{"hats":{"link-broken":"note"}}}',
    })
    const { out } = await run('. --quiet')
    expect(out.match(/\w+\/SKILL.md/g)).toEqual(['socks/SKILL.md'])
    expect(out).toContain('1 warning, 1 note')
  })
})

test('the exported function gives the command’s report, or its error', async () => {
  const { root, at, json } = repository({ 'socks/SKILL.md': linking('shoes', 'a') })
  const { code, ...report } = await json('. --strict --off=name-mismatch')
  expect([code, ...told(report)]).toEqual([1, 'socks/SKILL.md link-broken'])
  expect(await check(root, { strict: true, off: ['name-mismatch'], quiet: false })).toEqual(report)
  await expect(check([at('gone')])).rejects.toThrow('There is no')
})
