import { execFileSync } from 'node:child_process'
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkJson, runCli } from '../testing/cli.ts'
import { folderOnDisk } from '../testing/trees.ts'
import { skillText } from '../testing/workspace.ts'
import { zipBytes } from '../testing/zip.ts'
import { diskTree } from './disk.ts'

const statuses = ({ skills }) => skills.map(({ path, status }) => `${path} ${status}`)

test('a SKILL.md is checked with its own files and without other skills', async () => {
  const root = folderOnDisk({
    'socks/SKILL.md': skillText('socks', undefined, 'See [pairs](references/pairs.md).'),
    'socks/references/pairs.md': 'Two.',
    'socks/more/inner/SKILL.md': 'broken',
    'neighbour/SKILL.md': 'broken',
  })
  const report = await checkJson(join(root, 'socks/SKILL.md'))
  expect(statuses(report)).toEqual(['SKILL.md loaded'])
  expect(report.diagnostics).toEqual([])
})

test('a draft under another name has no folder to differ from', async () => {
  const report = await checkJson(join(folderOnDisk({ 'draft.md': skillText('socks') }), 'draft.md'))
  expect(statuses(report)).toEqual(['SKILL.md loaded'])
  expect(report.diagnostics).toEqual([])
})

test('an archive opens, and what it set aside is printed', async () => {
  const archive = zipBytes([['SKILL.md', skillText('socks')], ['../x']])
  const path = join(folderOnDisk({ 'socks.skill': archive }), 'socks.skill')
  expect((await runCli(['check', path])).out).toContain('“../x” points outside the zip')
  expect(await checkJson(path)).toMatchObject({
    code: 0,
    diagnostics: [],
    notices: [{ scope: 'project', code: 'entry-outside' }],
  })
})

test('any other file is refused', async () => {
  const result = await runCli(['check', join(folderOnDisk({ 'a.rar': 'Rar!' }), 'a.rar')])
  expect(result).toMatchObject({ code: 2, error: expect.stringContaining('is not a zip') })
})

test('a file over the limit costs only itself', async () => {
  const root = folderOnDisk({ 'a/SKILL.md': 'x'.repeat(3_000_000), 'b/SKILL.md': skillText('b') })
  const report = await checkJson(root)
  expect(statuses(report)).toEqual(['a/SKILL.md skipped', 'b/SKILL.md loaded'])
  expect(report.skills[0].cause.message).toContain('limit of 2 MB')
})

describe.skipIf(process.platform === 'win32')('on a Unix disk', () => {
  test('links are followed, except those that loop or dangle', async () => {
    const root = folderOnDisk({ 'skills/a/SKILL.md': skillText('a'), 'b/SKILL.md': skillText('b') })
    const links = { 'skills/b': '../b', 'b/back': '../skills', 'skills/a/up': '../..' }
    const dead = { 'skills/gone': 'nowhere', 'skills/self': 'self' }
    for (const [path, target] of Object.entries({ ...links, ...dead })) {
      symlinkSync(target, join(root, path))
    }
    const report = await checkJson(join(root, 'skills'))
    expect(statuses(report)).toEqual(['a/SKILL.md loaded', 'b/SKILL.md loaded'])
    expect(report.passedOver.map(({ path }) => path)).toEqual(['a/up', 'b/back', 'gone', 'self'])
  })

  test('a pipe is named and never read', async () => {
    const root = folderOnDisk({ 'a/notes.md': '' })
    execFileSync('mkfifo', [join(root, 'a/SKILL.md')])
    expect((await checkJson(root)).skills[0].cause.message).toContain('is a pipe')
    expect((await runCli(['check', join(root, 'a/SKILL.md')])).code).toBe(2)
  })

  test.skipIf(process.getuid?.() === 0)('a folder that cannot be read is told', async () => {
    const root = folderOnDisk({ 'a/SKILL.md': skillText('a'), 'b/SKILL.md': skillText('b') })
    chmodSync(join(root, 'b'), 0)
    const report = await checkJson(root)
    chmodSync(join(root, 'b'), 0o755)
    expect(statuses(report)).toEqual(['a/SKILL.md loaded'])
    expect(report.diagnostics).toMatchObject([{ rule: 'file-unreadable', path: 'b' }])
  })

  test.runIf(process.platform === 'linux')('GBK and decomposed names read as meant', async () => {
    const root = folderOnDisk({ 'cafe\u0301/SKILL.md': skillText('café') })
    const gbk = (rest) =>
      Buffer.concat([Buffer.from(root), Buffer.from(`/\xbc\xbc\xc4\xdc${rest}`, 'latin1')])
    mkdirSync(gbk(''))
    writeFileSync(gbk('/SKILL.md'), skillText('技能'))
    expect(statuses(await checkJson(root))).toEqual([
      'café/SKILL.md loaded',
      '技能/SKILL.md loaded',
    ])
    // The second thread reads them without having walked the folder.
    for (const name of ['café', '技能']) {
      const bytes = await diskTree(root).read(`${name}/SKILL.md`)
      expect(Buffer.from(bytes).toString()).toBe(skillText(name))
    }
  })
})
