import { expect, test, vi } from 'vitest'
import { createBacklog } from './backlog.ts'

const AT_ONCE = 24

/** Checks that note when they begin, and end only when they are let go. */
function checksOf(count) {
  const begun = []
  let letGo
  const gate = new Promise((resolve) => (letGo = resolve))
  const check = (location) => () => (begun.push(location), gate)
  const locations = Array.from({ length: count }, (_, n) => `s${n}`)
  return { begun, letGo, checks: new Map(locations.map((one) => [one, check(one)])) }
}

const nextTask = () => new Promise((resume) => setTimeout(resume))

test('a few skills are not put off, and nor is one that joins a folder that is through', async () => {
  expect(createBacklog().postpone(checksOf(50).checks).size).toBe(0)

  const backlog = createBacklog()
  const { checks, letGo } = checksOf(60)
  expect(backlog.postpone(checks).size).toBe(60)
  letGo()
  await backlog.finished()
  expect(backlog.postpone(checksOf(61).checks).size).toBe(0)
})

test('no skill is begun while a question is being answered', async () => {
  const backlog = createBacklog()
  const { checks, begun, letGo } = checksOf(60)
  backlog.postpone(checks)
  await vi.waitUntil(() => begun.length === AT_ONCE, { interval: 1 })
  const answering = backlog.giveWayTo(
    nextTask()
      .then(nextTask)
      .then(() => begun.length),
  )
  letGo()
  expect(await answering).toBe(AT_ONCE)
  await backlog.finished()
  expect(begun).toEqual([...checks.keys()])
})

test('after an edit the rest is checked as it is now, and no skill twice', async () => {
  const backlog = createBacklog()
  const [before, after] = [checksOf(60), checksOf(60)]
  backlog.postpone(before.checks)
  await vi.waitUntil(() => before.begun.length === AT_ONCE, { interval: 1 })
  expect(backlog.postpone(after.checks).size).toBe(60)
  for (const { letGo } of [before, after]) letGo()
  await backlog.finished()
  expect([before.begun.length, after.begun.length]).toEqual([AT_ONCE, 60 - AT_ONCE])
})

test('a check that fails stops no other', async () => {
  const backlog = createBacklog()
  const { checks, begun, letGo } = checksOf(60)
  backlog.postpone(checks.set('s0', () => Promise.reject(new Error('broken'))))
  letGo()
  await backlog.finished()
  expect(begun).toHaveLength(59)
})

test('nothing more is begun for a workspace that has closed', async () => {
  const backlog = createBacklog()
  const { checks, begun, letGo } = checksOf(60)
  backlog.postpone(checks)
  await vi.waitUntil(() => begun.length === AT_ONCE, { interval: 1 })
  backlog.drop()
  backlog.postpone(checks)
  letGo()
  await backlog.finished()
  expect(begun).toHaveLength(AT_ONCE)
})
