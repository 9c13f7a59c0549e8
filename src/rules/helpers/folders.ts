import { type FileRef, type FileTree, locationOf } from '../../base/file-tree.ts'
import { baseName, parentOf } from '../../base/paths.ts'
import type { Subject } from '../rule.ts'

const SAMPLES = /(?:^|\/)(?:assets|(?:example|sample|template|fixture|test|eval)s?)\//i

/** Whether a path leads through a folder of things that are there to be read, copied or tested. */
export function isAmongSamples(path: string): boolean {
  return SAMPLES.test(path)
}

export function treeOf({ sources }: Pick<Subject, 'sources'>, { scope }: FileRef): FileTree {
  const source = sources.find((candidate) => candidate.scope === scope)
  if (!source) throw new Error(`No source has the scope ${scope}`)
  return source.tree
}

export function folderAround({ scope, path }: FileRef): FileRef {
  return { scope, path: parentOf(path) }
}

/** Makes a test of whether skills are kept in a folder: it is called `skills`, or has some in it. */
export function skillFolderTest(subject: Subject): (folder: FileRef) => boolean {
  const { skills } = subject.discovery
  let withSkills: Set<string> | undefined
  return (folder) => {
    const { name, top } = treeOf(subject, folder)
    if (/^skills?$/i.test(baseName(folder.path) || name)) return true
    if (folder.path === top && skills.length === 0) return true
    withSkills ??= new Set(skills.map((skill) => locationOf(folderAround(folderAround(skill)))))
    return withSkills.has(locationOf(folder))
  }
}
