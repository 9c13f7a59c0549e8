/** Is given each skill's check by its location, and gives the locations of those that it will run later. */
export type Postpone = (checks: Map<string, () => Promise<unknown>>) => ReadonlySet<string>

/**
 * The skills of a large folder whose other files are still to be checked. They are checked in the
 * background, so that the verdict does not wait for thousands of files, nor does anything after it.
 */
export interface Backlog {
  postpone: Postpone
  /** No further skill is begun until this work has ended. */
  giveWayTo<Result>(work: Promise<Result>): Promise<Result>
  /** Resolves once no skill is left. */
  finished(): Promise<void>
  /** For a workspace that has closed. */
  drop(): void
}

/** So few are checked at once, and their findings come with the verdict. */
const FEW_SKILLS = 50
/** Enough to fill the waits for the disk. A question can find this many under way. */
const SKILLS_AT_ONCE = 24
const SLICE_MS = 20

export function createBacklog(): Backlog {
  const begun = new Set<string>()
  const checked = new Set<string>()
  const urgent = new Set<Promise<unknown>>()
  const pause = createPause()
  let queue: Iterator<[string, () => Promise<unknown>], undefined> = [].values()
  let isDropped = false
  let working: Promise<void> | undefined

  async function work(): Promise<void> {
    for (;;) {
      await pause()
      while (urgent.size > 0) await Promise.allSettled(urgent)
      const { done, value } = queue.next()
      if (done || isDropped) return
      const [location, check] = value
      begun.add(location)
      // The next inspection meets the same failure, and reports it.
      await check().catch(() => undefined)
      checked.add(location)
    }
  }

  const postpone: Postpone = (checks) => {
    const left = [...checks].filter(([location]) => !checked.has(location))
    if (!working && left.length <= FEW_SKILLS) {
      for (const [location] of left) checked.add(location)
      return new Set()
    }
    // These replace the earlier checks, which may be of files that have changed since.
    queue = left.filter(([location]) => !begun.has(location)).values()
    working ??= Promise.all(Array.from({ length: SKILLS_AT_ONCE }, work)).then(
      () => (working = undefined),
    )
    return new Set(left.map(([location]) => location))
  }

  return {
    postpone,
    giveWayTo(question) {
      urgent.add(question)
      return question.finally(() => urgent.delete(question))
    },
    finished: async () => working,
    drop: () => void (isDropped = true),
  }
}

/** For the steps of long work. Every so often it lets the page's messages in. */
export function createPause(): () => Promise<void> {
  let sliceStart = performance.now()
  return async () => {
    if (performance.now() - sliceStart < SLICE_MS) return
    await new Promise((resume) => setTimeout(resume))
    sliceStart = performance.now()
  }
}
