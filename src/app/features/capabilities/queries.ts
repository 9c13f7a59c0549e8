import { type FileRef, isSameFile, locationOf } from '../../../base/file-tree.ts'
import { isInside, parentOf } from '../../../base/paths.ts'
import type { Capability } from '../../../report/capabilities/capability.ts'
import { type FilesRead, readCapabilities } from '../../../report/capabilities/list.ts'
import type { Session } from '../../engine/worker/session.ts'

export interface Listing {
  /** The location of the file that was asked about. */
  about: string
  /** The reading is not through. It goes on when it is asked for again, and only then. */
  progress?: FilesRead
  /** Absent until then, and for a file that belongs to no skill. */
  skill?: { fileCount: number; capabilities: Capability[] }
}

type Step = IteratorResult<FilesRead, Capability[]>

const SLICE_MS = 100

/** Of the innermost skill that a file belongs to. `round` only tells one asking from the next. */
export async function capabilities(
  session: Session,
  file: FileRef & { round: number },
): Promise<Listing> {
  const inspection = await session.inspection()
  const around = inspection.discovery.skills
    .filter(({ scope, path }) => scope === file.scope && isInside(file.path, parentOf(path)))
    .sort((a, b) => parentOf(b.path).length - parentOf(a.path).length)
  const skill = around.find((one) => isSameFile(one, file)) ?? around[0]
  const about = locationOf(file)
  if (!skill) return { about }

  const start = (): (() => Promise<Step>) => stepsOf(readCapabilities(skill, inspection))
  const next = session.once('capabilities', start, skill.location)
  const until = performance.now() + SLICE_MS
  let step = await next()
  while (!step.done && performance.now() < until) step = await next()
  if (!step.done) return { about, progress: step.value }
  return { about, skill: { fileCount: skill.files.length + 1, capabilities: step.value } }
}

/** A generator gives its result or its failure once. This gives it to every later caller too. */
function stepsOf(reading: AsyncGenerator<FilesRead, Capability[]>): () => Promise<Step> {
  let last: Promise<Step> | undefined
  return () => (last = last?.then((step) => (step.done ? step : reading.next())) ?? reading.next())
}
