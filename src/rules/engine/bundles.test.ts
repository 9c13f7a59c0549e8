import { parser } from '@lezer/python'
import { afterEach, expect, test, vi } from 'vitest'
import { createCache } from '../../base/cache.ts'
import { inspect } from '../../report/inspect.ts'
import { SETTINGS } from '../../testing/rule-tests.ts'
import { skillText, sourcesOf } from '../../testing/workspace.ts'
import { RULES } from './registry.ts'

afterEach(() => vi.restoreAllMocks())

const BODY = 'Run scripts/ask.py, then read [the guide](gone.md).'

function filesOf(count) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      [`s${n}/SKILL.md`, skillText(`s${n}`, `Sorts pile ${n}.`, BODY)],
      [`s${n}/scripts/ask.py`, `import rich\ninput("Pile ${n}?")`],
    ]).flat(),
  )
}

/** Each run has new trees and new bytes, so only the cache can tell what is unchanged. */
async function problemsIn(project, cache) {
  return (await inspect(sourcesOf({ project }), { ...SETTINGS, cache })).problems
}

/** Notes the name of each skill that a rule is asked about, in any of these ways. */
function watch(...views) {
  const asked = new Set()
  for (const rule of RULES) {
    for (const view of views.filter((name) => rule[name])) {
      const check = rule[view]
      vi.spyOn(rule, view).mockImplementation((...args) => {
        const [seen, bundle] = args
        asked.add(seen.name ?? (seen.skill ?? bundle.skill).name)
        return check(...args)
      })
    }
  }
  return asked
}

test('a keystroke in one of 1,000 skills rechecks that skill, and parses no script', async () => {
  const [files, cache] = [filesOf(1000), createCache()]
  const asked = watch('inFile', 'inSkill', 'inBundle', 'inScript')
  const parse = vi.spyOn(parser, 'parse')
  const before = await problemsIn(files, cache)
  expect([asked.size, parse.mock.calls.length]).toEqual([1000, 1000])

  asked.clear()
  parse.mockClear()
  const after = await problemsIn({ ...files, 's7/SKILL.md': `${files['s7/SKILL.md']}!` }, cache)
  expect([...asked]).toEqual(['s7'])
  expect(parse).not.toHaveBeenCalled()
  expect(after).toEqual(before)
})

test('a keystroke in a script parses that script, and judges no SKILL.md again', async () => {
  const [files, cache] = [filesOf(20), createCache()]
  const asked = watch('inFile')
  await problemsIn(files, cache)

  asked.clear()
  const parse = vi.spyOn(parser, 'parse')
  const edited = { ...files, 's7/scripts/ask.py': 'import httpx' }
  const after = await problemsIn(edited, cache.revised())
  expect(parse.mock.calls).toEqual([['import httpx']])
  expect([...asked]).toEqual([])
  expect(after).toEqual(await problemsIn(edited, createCache()))
})

test('copies of a skill share the parse of a script, unless they differ in it', async () => {
  const copyIn = (folder, script) => ({
    [`${folder}/skills/sort/SKILL.md`]: skillText(folder, 'Sorts piles.', 'Run scripts/ask.py.'),
    [`${folder}/skills/sort/scripts/ask.py`]: script,
  })
  const [same, other] = ['input("Which pile?")', '\ninput("Which?")']
  const files = { ...copyIn('a', same), ...copyIn('b', same), ...copyIn('c', other) }
  const parse = vi.spyOn(parser, 'parse')
  const found = (await problemsIn(files)).filter(({ rule }) => rule === 'script-interactive')
  expect(parse.mock.calls).toEqual([[same], [other]])
  expect(found.map(({ path, range }) => [path, range.start.line])).toEqual([
    ['a/skills/sort/scripts/ask.py', 1],
    ['b/skills/sort/scripts/ask.py', 1],
    ['c/skills/sort/scripts/ask.py', 2],
  ])
})

test('an unchanged skill is judged anew when another takes its name, or is renamed', async () => {
  const cache = createCache()
  const withFirst = (name) => ({
    'a/SKILL.md': skillText(name, 'Counts stripes.'),
    'b/SKILL.md': skillText('b', 'Sorts laundry.', '[Next door](../a/SKILL.md)'),
  })
  const inSecond = async (name) =>
    (await problemsIn(withFirst(name), cache))
      .filter(({ path }) => path === 'b/SKILL.md')
      .map(({ rule, params }) => params.neighbour ?? rule)
  expect(await inSecond('a')).toEqual(['a'])
  expect(await inSecond('b')).toEqual(['skill-shadowed', 'a'])
  expect(await inSecond('c')).toEqual(['a'])
})
