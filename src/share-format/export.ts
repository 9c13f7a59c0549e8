import { decode } from '../base/decode.ts'
import { type Entry, type FileTree, isLitter, type Source } from '../base/file-tree.ts'
import { LIMITS } from '../base/limits.ts'
import { baseName, byCodePoint, joinPath, parentOf, relativeTo } from '../base/paths.ts'
import { type Skill, SKILL_FILE } from '../runtime/discover/skill.ts'
import { isFileLimit, type OpenedTree, type Reason, reasonOf, Refusal } from '../sources/refusal.ts'
import { writeZip, type ZipFile } from '../sources/zip/write.ts'
import { manifestOf } from './archive.ts'
import { isSecretFile } from '../base/keys.ts'
import type { SharedFiles } from './shared-source.ts'

export interface Exported {
  fileName: string
  archive: Blob
  /** Everything that is in the source and not in the archive, with the reason. */
  notices: Reason[]
}

/** A source with the paths of its files, and the folder that they are put into, if any. */
interface Listed extends Source {
  paths: string[]
  wrapper: string
}

/** Large, and made again by the tools that own them. */
const REGENERATED = new Set(['.git', 'node_modules', '__pycache__', '.venv'])

/**
 * A project alone is written path for path. Several scopes go into a folder each, after the manifest
 * of a share zip, which holds the `settings` that rank them. Either opens as the same workspace.
 */
export async function exportWorkspace(sources: Source[], settings: object): Promise<Exported> {
  const notices: Reason[] = []
  const hasScopes = sources.some(({ scope }) => scope !== 'project')
  const listed: Listed[] = []
  for (const source of sources) {
    const paths = await pathsIn(source.tree, '', notices)
    // A skill at the root is named by its folder, so that folder has to come along.
    const wrapper = hasScopes && paths.includes(SKILL_FILE) ? safeName(source.tree.name) : ''
    listed.push({ ...source, paths, wrapper })
  }

  async function* files(): AsyncGenerator<ZipFile> {
    if (hasScopes)
      yield manifestOf({ sources: await Promise.all(listed.map(manifestEntryOf)), settings })
    for (const { scope, tree, paths, wrapper } of listed) {
      for await (const file of filesAt(tree, paths, notices)) {
        yield { ...file, path: joinPath(hasScopes ? scope : '', wrapper, file.path) }
      }
    }
  }
  return pack(
    sources[0]?.tree.name ?? '',
    sources.map(({ tree }) => tree),
    files(),
    notices,
  )
}

/** One folder that bears the skill's name and holds one SKILL.md, as an upload form wants it. */
export async function exportSkill(
  tree: FileTree,
  skill: Pick<Skill, 'path' | 'name'>,
): Promise<Exported> {
  const folder = parentOf(skill.path)
  const notices: Reason[] = []
  const isSkillFile = ({ name }: Entry): boolean => name === SKILL_FILE
  // An upload goes to other people, and holds one skill.
  const staysBehind = async (path: string, kind: Entry['kind']): Promise<boolean> =>
    isSecretFile(relativeTo(folder, path) + (kind === 'folder' ? '/' : '')) ||
    (baseName(path) === SKILL_FILE && path !== skill.path) ||
    (await tree.list(path).catch(() => [])).some(isSkillFile)

  async function* files(): AsyncGenerator<ZipFile> {
    const paths = await pathsIn(tree, folder, notices, staysBehind)
    for await (const file of filesAt(tree, paths, notices)) {
      const inside = file.path === skill.path ? SKILL_FILE : relativeTo(folder, file.path)
      if (isSecretFile(inside, await textUnlessLarge(file)))
        notices.push({ code: 'not-exported', path: file.path })
      else yield { ...file, path: joinPath(safeName(skill.name), inside) }
    }
  }
  // Any other file may be missed with a notice. Without this one there is no skill.
  await tree.read(skill.path)
  return pack(skill.name, [tree], files(), notices)
}

async function pack(
  name: string,
  trees: OpenedTree[],
  files: AsyncIterable<ZipFile>,
  notices: Reason[],
): Promise<Exported> {
  const archive = await writeZip(files)
  const count = notices.filter(isFileLimit).length
  const unfetched: Reason[] = count > 0 ? [{ code: 'export-unfetched', count }] : []
  const unseen: Reason[] = trees.some(({ hides }) => hides) ? [{ code: 'export-unseen' }] : []
  return {
    fileName: `${safeName(name)}.zip`,
    archive,
    notices: [...unfetched, ...unseen, ...notices.filter((reason) => !isFileLimit(reason))],
  }
}

async function manifestEntryOf({ scope, tree, paths, wrapper }: Listed): Promise<SharedFiles> {
  const executable: string[] = []
  for (const path of paths)
    if (await tree.isExecutable?.(path)) executable.push(joinPath(wrapper, path))
  const outline = {
    top: wrapper || tree.top || undefined,
    executable: tree.isExecutable && executable,
  }
  return { scope, kind: 'files', name: tree.name, files: [], outline }
}

/** One bad folder never stops the others: it becomes a notice. */
async function pathsIn(
  tree: FileTree,
  root: string,
  notices: Reason[],
  staysBehind?: (path: string, kind: Entry['kind']) => Promise<boolean>,
): Promise<string[]> {
  const paths: string[] = []
  const queue: { path: string; kind: Entry['kind'] }[] = []
  async function enqueue(folder: string): Promise<void> {
    const entries = (await tree.list(folder)).toSorted((a, b) => byCodePoint(a.name, b.name))
    for (const { name, kind } of entries) {
      if (!isLitter(name) && name !== '__MACOSX') queue.push({ path: joinPath(folder, name), kind })
    }
  }

  await enqueue(root)
  for (const { path, kind } of queue) {
    if (queue.length > LIMITS.entries)
      throw new Refusal({ code: 'too-many-entries', name: tree.name, limit: LIMITS.entries })
    if (kind === 'link' || REGENERATED.has(baseName(path)) || (await staysBehind?.(path, kind)))
      notices.push({ code: 'not-exported', path })
    else if (kind === 'file') paths.push(path)
    else await enqueue(path).catch((error: unknown) => notices.push(reasonOf(error, path)))
  }
  return paths
}

/** Nor does one bad file. */
async function* filesAt(
  tree: FileTree,
  paths: string[],
  notices: Reason[],
): AsyncGenerator<ZipFile> {
  for (const path of paths) {
    try {
      const bytes = await tree.read(path, LIMITS.inflatedBytes)
      yield { path, bytes, executable: await tree.isExecutable?.(path) }
    } catch (error) {
      notices.push(reasonOf(error, path))
    }
  }
}

/** A file too large for a link is judged by name. */
async function textUnlessLarge({ bytes }: ZipFile): Promise<string> {
  return bytes.length > LIMITS.skillFileBytes ? '' : (await decode(bytes)).text
}

/** A name is free text, and here it becomes one step of a path on any system. */
function safeName(name: string): string {
  return name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-').replace(/^[-. ]+|[. ]+$/g, '') || 'skills'
}
