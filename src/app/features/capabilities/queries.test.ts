import { afterEach, expect, test, vi } from 'vitest'
import { createCache } from '../../../base/cache.ts'
import { capabilitiesOf } from '../../../report/capabilities/list.ts'
import { inspect } from '../../../report/inspect.ts'
import { SETTINGS } from '../../../testing/rule-tests.ts'
import { skillText, sourcesOf } from '../../../testing/workspace.ts'
import { capabilities } from './queries.ts'

afterEach(() => vi.restoreAllMocks())

test('a slow reading goes on only while it is asked for, and ends in the whole list', async () => {
  const files = {
    'soil/SKILL.md': skillText('soil'),
    'soil/scripts/a.sh': 'curl https://a.example',
    'soil/scripts/b.sh': 'curl https://b.example',
  }
  const inspection = await inspect(sourcesOf({ project: files }), SETTINGS)
  const shared = createCache()
  const session = {
    inspection: async () => inspection,
    once: (purpose, compute, revision) => shared.get(purpose, '', revision, compute),
  }
  const ask = () => capabilities(session, { scope: 'project', path: 'soil/SKILL.md', round: 0 })
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000))

  for (const done of [1, 2, 3]) expect((await ask()).progress).toEqual({ done, total: 3 })
  const whole = await capabilitiesOf(inspection.discovery.skills[0], inspection)
  expect(whole.map(({ value }) => value)).toContain('b.example')
  for (const { skill } of await Promise.all([ask(), ask()]))
    expect(skill.capabilities).toEqual(whole)
})
