import type { Bundle } from '../rule.ts'
import { bodyStartOf, documentsIn } from './documents.ts'
import { hooksIn } from './hooks.ts'
import type { TextFile } from './map.ts'
import { type Mention, mentionsIn } from './mentions.ts'
import { resolve, type Target } from './targets.ts'

/** A path in a document or a hook, and where it leads. Whether it is meant is not yet asked. */
export interface Reference extends Mention {
  file: TextFile
  target: Target
  inHook: boolean
}

export async function referencesIn(bundle: Bundle): Promise<Reference[]> {
  const hooks = await bundle.analyse(hooksIn)
  const documents = await bundle.analyse(documentsIn)
  const written = [
    ...hooks.flatMap(({ file, start, end }) =>
      file.content
        .analyse(mentionsIn)
        .filter((mention) => mention.start >= start && mention.start < end)
        .map((mention) => ({ ...mention, file, inHook: true })),
    ),
    ...documents.flatMap((file) =>
      file.content
        .analyse(mentionsIn)
        .filter(({ start }) => start >= file.content.analyse(bodyStartOf))
        .map((mention) => ({ ...mention, file, inHook: false })),
    ),
  ]
  const references: Reference[] = []
  for (const one of written) {
    // A hook runs in the user's project, so a bare path in it is no file of the skill's.
    if (one.inHook && !one.base) continue
    references.push({ ...one, target: await resolve(bundle, one, one.file.path) })
  }
  return references
}
