import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import { loadTokenizer } from '../src/base/tokens.ts'
import { writeFolder } from './support/files.ts'

// The unit tests run the command in their own process, with the library's tokenizer and one thread.
test('the built command counts exactly, and exits', async () => {
  const body = 'Stir the 汤 slowly. '.repeat(1200).trim()
  const folder = writeFolder('skills', {
    'soup/SKILL.md': `---\nname: soup\ndescription: Use for soup.\n---\n${body}\n`,
  })
  const run = (...args) =>
    spawnSync('node', ['dist/cli/bin.js', 'check', ...args], { encoding: 'utf8' })
  const tokens = (await loadTokenizer()).count(body)

  const report = JSON.parse(run(folder, '--json').stdout)
  expect(report.skills[0].tokens.body).toBe(tokens)
  const plain = run(folder, '--lang', 'en')
  expect(plain.stdout).toContain(tokens.toLocaleString('en-US'))
  expect([plain.status, run(`${folder}/missing`).status]).toEqual([0, 2])
})

test('a large folder has the same findings in two threads as in one', async () => {
  const names = Array.from({ length: 300 }, (_, n) => `soup-${n}`)
  const folder = writeFolder(
    'skills',
    Object.fromEntries(
      names.flatMap((name) => [
        [
          `${name}/SKILL.md`,
          `---\nname: ${name}\ndescription: Use for ${name}.\n---\nRun scripts/stir.py, and see [salt](references/Salt.md).\n`,
        ],
        [`${name}/references/salt.md`, 'A pinch.\n'],
        [`${name}/scripts/stir.py`, 'speed = input("How fast? ")\n'],
      ]),
    ),
  )
  const run = spawnSync('node', ['dist/cli/bin.js', 'check', folder, '--json', '--lang', 'en'])
  const report = JSON.parse(run.stdout)
  const found = (id) => report.diagnostics.filter(({ rule }) => rule === id)
  expect([found('script-interactive').length, found('link-wrong-case').length]).toEqual([300, 300])

  // The exported function starts no thread.
  const { check } = await import(pathToFileURL('dist/cli/index.js').href)
  expect(report).toEqual(await check(folder))
  expect(run.stderr.toString()).toBe('')
})

test('a value that cannot be sent to the second thread leaves the work to the first', () => {
  const skill = (n) => [
    `soup-${n}/SKILL.md`,
    `---\nname: soup-${n}\ndescription: Use for ${n}.\nodd: !!merge <<\n---\nSee [salt](salt.md).\n`,
  ]
  const folder = writeFolder(
    'skills',
    Object.fromEntries(Array.from({ length: 120 }, (_, n) => skill(n))),
  )
  const run = spawnSync('node', ['dist/cli/bin.js', 'check', folder, '--json'], { timeout: 30_000 })
  expect(run.status).toBe(0)
  const { diagnostics } = JSON.parse(run.stdout)
  expect(diagnostics.filter(({ rule }) => rule === 'link-broken')).toHaveLength(120)
})

test('Ctrl-C during --fix leaves whole files, and no draft', () => {
  const skill = (name) => `---\nname: ${name}\ndescription: Use when: ${name}\n---\nStir.\n`
  const folder = writeFolder('skills', {
    'soup/SKILL.md': skill('soup'),
    'stew/SKILL.md': skill('stew'),
  })
  // Presses it at the worst moment: a draft is written, and not yet swapped in.
  const press = `import fs from 'node:fs'
    import { syncBuiltinESMExports } from 'node:module'
    fs.chmodSync = () => process.kill(process.pid, 'SIGINT')
    syncBuiltinESMExports()`
  const preload = `data:text/javascript,${encodeURIComponent(press)}`
  const run = spawnSync('node', ['--import', preload, 'dist/cli/bin.js', 'check', folder, '--fix'])

  expect(run.signal).toBe('SIGINT')
  expect(readdirSync(`${folder}/soup`)).toEqual(['SKILL.md'])
  expect(readFileSync(`${folder}/soup/SKILL.md`, 'utf8')).toContain('"Use when: soup"')
  expect(readFileSync(`${folder}/stew/SKILL.md`, 'utf8')).toBe(skill('stew'))
})
