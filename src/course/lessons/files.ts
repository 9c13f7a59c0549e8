import { type FileRef, locationOf, SCOPES, type Source } from '../../base/file-tree.ts'
import type { Language } from '../../base/language.ts'
import { readText } from '../../sources/read-text.ts'

/** The name under `examples/` of the zip that holds a lesson's starting files. */
export function zipNameOf(lesson: string, language: Language): string {
  return `lesson-${lesson}-${language}`
}

/** The reverse of `locationOf`. */
export function fileAt(location: string): FileRef {
  const rootOf = (scope: FileRef['scope']): string => locationOf({ scope, path: '' })
  const scope = SCOPES.findLast((one) => location.startsWith(rootOf(one))) ?? 'project'
  return { scope, path: location.slice(rootOf(scope).length) }
}

/** Undefined when there is no such file. */
export async function textAt(sources: Source[], location: string): Promise<string | undefined> {
  const { scope, path } = fileAt(location)
  const tree = sources.find((source) => source.scope === scope)?.tree
  return tree && readText(tree, path)
}
