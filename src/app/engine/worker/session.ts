import { type Cache, createCache, type Revision } from '../../../base/cache.ts'
import type { FileTree, Source } from '../../../base/file-tree.ts'
import type { Tokenizer } from '../../../base/tokens.ts'
import { loadProfile } from '../../../profiles/index.ts'
import { clientHost, type ClientHost } from '../../../profiles/profile.ts'
import { reference } from '../../../profiles/reference/profile.ts'
import { inspect, type Inspection, type InspectSettings } from '../../../report/inspect.ts'
import { runAll, type Schedule } from '../../../rules/engine/file-checks.ts'
import { withEditsAndTop } from '../../../sources/overlay.ts'
import type { Postpone } from './backlog.ts'
import type { Inputs } from './inputs.ts'

/** What a query works with: the inputs at one moment, and results computed on first use. */
export interface Session {
  /** Aborts once the inputs have changed, so that long work on these can stop. */
  outdated: AbortSignal
  /** The sources as they were opened, without the edits. */
  originals(): Promise<Source[]>
  sources(): Promise<Source[]>
  settings(): Promise<InspectSettings>
  /** With the findings so far. `unchecked` has the locations of the skills that may get more. */
  inspection(): Promise<Inspection & { unchecked: string[] }>
  host(): Promise<ClientHost>
  /** Waits for the real tokenizer, where `settings` may still have the estimate. */
  exactTokenizer(): Promise<Tokenizer>
  /** A result that queries share until the inputs change, or `revision` does. */
  once<T>(purpose: string, compute: () => T, revision?: Revision): T
  /** A feature's own: made on first use, and kept for as long as this worker lives. */
  service<Service>(create: () => Service): Service
  /** The same inputs, with what has been found since, and with the counts of this tokenizer. */
  renewed(tokenizer: Tokenizer): Session
}

interface Means extends Pick<Session, 'outdated' | 'exactTokenizer' | 'service'> {
  treeAt(key: string): Promise<FileTree>
  cache: Cache
  postpone: Postpone
}

export function createSession(inputs: Inputs, means: Means, first: Tokenizer): Session {
  const { treeAt, cache, outdated, exactTokenizer, service } = means
  const { profile: id, off, ...options } = inputs.settings
  const shared = createCache()
  const originals = lazy(() =>
    Promise.all(inputs.sources.map(async ({ scope, key }) => ({ scope, tree: await treeAt(key) }))),
  )
  const sources = lazy(() =>
    Promise.all(
      inputs.sources.map(async ({ scope, key, edits }) => ({
        scope,
        tree: await withEditsAndTop(await treeAt(key), edits),
      })),
    ),
  )
  const once: Session['once'] = (purpose, compute, revision) =>
    shared.get(purpose, '', revision, compute)

  function renewed(tokenizer: Tokenizer): Session {
    const settings = lazy(async () => {
      // The reference comes with the worker, so that the first verdict waits for no download.
      const profile = id === 'reference' ? reference : await loadProfile(id)
      return { profile, off, options, tokenizer, cache }
    })
    const inspection = lazy(async () => {
      let later: ReadonlySet<string> = new Set()
      const schedule: Schedule = (checks) => {
        later = means.postpone(checks)
        return runAll([...checks].flatMap(([location, run]) => (later.has(location) ? [] : run)))
      }
      const found = await inspect(await sources(), { ...(await settings()), schedule })
      return { ...found, unchecked: [...later] }
    })
    const host = lazy(async () => {
      const { profile, discovery } = await inspection()
      const { window } = options
      return clientHost({ profile, sources: await sources(), skills: discovery.skills, window })
    })
    const results = { originals, sources, settings, inspection, host }
    return { ...results, outdated, exactTokenizer, once, service, renewed }
  }
  return renewed(first)
}

export function lazy<T>(compute: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined
  return () => (result ??= compute())
}
