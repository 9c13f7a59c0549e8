import { type Cache, createCache } from '../../../base/cache.ts'
import { ESTIMATE, loadTokenizer, type Tokenizer } from '../../../base/tokens.ts'
import { type Reason, Refusal } from '../../../sources/refusal.ts'
import { type Fields, type Patch, patchBetween } from '../patch.ts'
import type { QueryModules } from '../query.ts'
import { createBacklog, createPause, type Postpone } from './backlog.ts'
import { type Inputs, isOnlyTyping, reuseUnchanged } from './inputs.ts'
import { createMounts, type MountedSource, type Mounts, type Progress } from './mounts.ts'
import { overview } from './overview.ts'
import { createSession, lazy, type Session } from './session.ts'

/** The worker's side of the engine. It holds nothing that the page cannot tell it again. */
export interface Backend extends Pick<Mounts, 'mount' | 'unmount'> {
  /** Reads a source of a workspace that may be about to open, or says why it is not worth it. */
  readAhead(
    workspaceId: string,
    source: MountedSource,
    onProgress: (progress: Progress) => void,
  ): Promise<Reason | undefined>
  setInputs(inputs: Inputs): void
  /** Leaves the estimate for the real tokenizer. False if it had done so before. */
  countExactly(): Promise<boolean>
  /** Waits for the background checks, but no longer than this. Later answers have what they found. */
  awaitFindings(maxMs: number): Promise<void>
  /** Waits until the background checks are through. */
  awaitChecks(): Promise<void>
  ask(query: string, params: unknown, patched: boolean): Promise<Reply>
}

/** A refusal is returned, not thrown: only an error's message would survive the crossing. */
type Reply = { answer: unknown } | { patch: Patch } | { refusal: Reason }

export function createBackend(features: QueryModules): Backend {
  const modules: QueryModules = { ...features, engine: async () => ({ overview }) }
  const mounts = createMounts()
  const exactTokenizer = lazy(loadTokenizer)
  const lastAnswers = new Map<string, Fields>()
  const services = new Map<unknown, unknown>()
  let inputs: Inputs | undefined
  let session: Session | undefined
  let tokenizer: Tokenizer = ESTIMATE
  let cache: Cache = createCache()
  /** Of the workspace that was last read ahead, until it opens. */
  let upcoming: { workspaceId: string; cache: Cache } | undefined
  let backlog = createBacklog()
  /** The locations of the skills that have been seen since files last moved. */
  let knownSkills = new Set<string>()
  let lifetime = new AbortController()

  function service<Service>(create: () => Service): Service {
    if (!services.has(create)) services.set(create, create())
    return services.get(create) as Service
  }

  function setInputs(next: Inputs): void {
    if (next.workspaceId !== inputs?.workspaceId) {
      cache = upcoming?.workspaceId === next.workspaceId ? upcoming.cache : createCache()
      if (upcoming?.cache === cache) upcoming = undefined
      // So that its verdict waits for no counting.
      tokenizer = ESTIMATE
      backlog.drop()
      backlog = createBacklog()
    }
    const previous = inputs
    inputs = reuseUnchanged(next, previous)
    if (!isOnlyTyping(inputs, previous, knownSkills)) {
      cache = cache.revised()
      knownSkills = new Set()
    }
    lifetime.abort()
    lifetime = new AbortController()
    const [own, seen, outdated] = [backlog, knownSkills, lifetime.signal]
    const postpone: Postpone = (checks) => {
      for (const location of checks.keys()) seen.add(location)
      return own.postpone(checks)
    }
    const means = { treeAt: mounts.treeAt, cache, postpone, outdated, exactTokenizer, service }
    session = createSession(inputs, means, tokenizer)
  }

  const readAhead: Backend['readAhead'] = (workspaceId, source, onProgress) => {
    if (workspaceId === inputs?.workspaceId) return mounts.readAhead(source, cache, onProgress)
    if (workspaceId !== upcoming?.workspaceId) upcoming = { workspaceId, cache: createCache() }
    return mounts.readAhead(source, upcoming.cache, onProgress)
  }

  /** Counts every body a slice at a time first, so that typing stays live. */
  async function countExactly(): Promise<boolean> {
    if (tokenizer.exact) return false
    const exact = await exactTokenizer()
    const skills = (await session?.inspection())?.discovery.skills ?? []
    const pause = createPause()
    for (const { body } of skills) {
      exact.count(body)
      await pause()
    }
    tokenizer = exact
    session = session?.renewed(exact)
    return true
  }

  async function awaitFindings(maxMs: number): Promise<void> {
    await Promise.race([backlog.finished(), new Promise((resume) => setTimeout(resume, maxMs))])
    session = session?.renewed(tokenizer)
  }

  async function answer(query: string, params: unknown, patched: boolean): Promise<Reply> {
    const current = session
    if (!current) return { refusal: { code: 'nothing-to-open' } }
    const [folder = '', name = ''] = query.split('.')
    const run = (await modules[folder]?.())?.[name]
    if (!run) throw new Error(`${folder}/queries.ts has no query ${name}`)
    try {
      const result = await run(current, params as never)
      if (!patched) return { answer: result }
      const patch = patchBetween(lastAnswers.get(query) ?? {}, result as Fields)
      lastAnswers.set(query, result as Fields)
      return { patch }
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.reason }
      throw error
    }
  }

  return {
    mount: mounts.mount,
    unmount: mounts.unmount,
    readAhead,
    setInputs,
    countExactly,
    awaitFindings,
    awaitChecks: () => backlog.finished(),
    ask: (query, params, patched) => backlog.giveWayTo(answer(query, params, patched)),
  }
}
