// Shares the checks of a large folder between two threads. They start at opposite ends of one list
// and stop where they meet, so that neither waits for the other.
import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { createCache } from '../base/cache.ts'
import type { Entry, Source } from '../base/file-tree.ts'
import { analysable, bundlesOf, type Readable } from '../rules/engine/bundles.ts'
import { type FileCheck, fileChecks, runAll, type Schedule } from '../rules/engine/file-checks.ts'
import type { Draft } from '../rules/engine/problems.ts'
import type { Unworded } from '../rules/problem.ts'
import { type Skill, SKILL_FILE } from '../runtime/discover/skill.ts'
import { scriptLanguage } from '../skill-scripts/analysis/language.ts'
import { openWorkspace, type Project } from './input.ts'

/** With fewer a second thread takes longer to start than it saves. */
const MANY_SKILLS = 100

/** What the second thread is told. */
interface Share {
  project: Project
  user?: string
  discovery: Readable['discovery']
  off: readonly string[]
  /** The skills' locations. */
  order: string[]
  /** How many skills the two threads have taken, in memory that both see. */
  taken: Int32Array
}

/**
 * `program` is the file that the second thread runs. It takes a while to load, so it is started as
 * soon as the walk of the sources that this gives has come upon many skills.
 */
export function inTwoThreads(
  program: URL,
  workspace: Source[],
  opened: Pick<Share, 'project' | 'user'>,
): { sources: Source[]; schedule: Schedule } {
  const seen = new Set<string>()
  let thread: Worker | undefined
  let reply: Promise<unknown[]> | undefined

  function notice(folder: string, entries: Entry[]): Entry[] {
    if (entries.some(({ name }) => name === SKILL_FILE)) seen.add(folder)
    if (seen.size < MANY_SKILLS || thread) return entries
    thread = new Worker(program)
    reply = once(thread, 'message')
    // It must not keep alive, or crash, a run that ends before it is given its share.
    reply.catch(() => undefined)
    thread.unref()
    return entries
  }

  const schedule: Schedule = async (checks, { discovery: { skills, passedOver } }, off) => {
    if (!thread) return runAll(checks.values())
    const order = byScripts(skills.filter(({ location }) => checks.has(location)))
    const taken = new Int32Array(new SharedArrayBuffer(4))
    // Each skill's `file` has its body too, and every string is copied.
    const discovery = { skills: skills.map((skill) => ({ ...skill, body: '' })), passedOver }
    try {
      thread.ref()
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- It is no window.
      thread.postMessage({ ...opened, discovery, off, order, taken } satisfies Share)
      // The caller has work of its own, which only this thread can do.
      await setImmediate()
      const ours = await takeFrom(order.toReversed(), checks, taken)
      const [theirs] = (await reply) as [Unworded[]]
      return [...theirs.map(analysable), ...ours]
    } catch {
      // What could not cross, or ended the other thread, is checked here.
      void thread.terminate()
      return runAll(checks.values())
    }
  }

  const sources = workspace.map(({ scope, tree }) => ({
    scope,
    tree: { ...tree, list: async (folder: string) => notice(folder, await tree.list(folder)) },
  }))
  return { sources, schedule }
}

/** The second thread's part. It opens the files again, since a tree cannot cross. */
export async function checkShare(share: Share): Promise<Unworded[]> {
  const { project, user, discovery, off, order, taken } = share
  const sources = await openWorkspace(project, user)
  const bundles = bundlesOf({ sources, discovery, cache: createCache() })
  const found = await takeFrom(order, fileChecks(discovery.skills, bundles, off), taken)
  return found.map(({ analyse: _analyse, ...problem }) => problem as Unworded)
}

async function takeFrom(
  order: string[],
  checks: Map<string, FileCheck>,
  taken: Int32Array,
): Promise<Draft[]> {
  const found: Draft[][] = []
  for (const location of order) {
    if (Atomics.add(taken, 0, 1) >= order.length) break
    found.push((await checks.get(location)?.()) ?? [])
  }
  return found.flat()
}

/** The most scripts first, so that mostly one thread has to load their parsers. */
function byScripts(skills: Skill[]): string[] {
  return skills
    .map(({ location, files }) => ({
      location,
      scripts: files.filter((path) => scriptLanguage(path)).length,
    }))
    .sort((a, b) => b.scripts - a.scripts)
    .map(({ location }) => location)
}
