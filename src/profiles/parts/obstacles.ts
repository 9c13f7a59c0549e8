import ignore, { type Ignore } from 'ignore'
import { linkedAmong } from '../../base/file-tree.ts'
import { LIMITS } from '../../base/limits.ts'
import { baseName, byCodePoint, joinPath, parentOf } from '../../base/paths.ts'
import { SKILL_FILE } from '../../runtime/discover/skill.ts'
import { readText } from '../../sources/read-text.ts'
import type { OpenQuestion } from '../causes.ts'
import type { Obstacle, PlacedFile, RootContents } from './roots.ts'

/** The folders between a file and its root, outermost first. */
export function foldersOf({ placement }: PlacedFile): string[] {
  return placement.path.split('/').slice(0, -1)
}

export const exactFileName: Obstacle = ({ path }) => {
  const fileName = baseName(path)
  return fileName === SKILL_FILE ? undefined : { code: 'file-name-case', fileName }
}

export function maxDepth(limit: number): Obstacle {
  return (file) => {
    const depth = foldersOf(file).length
    return depth > limit ? { code: 'too-deep', depth, maxDepth: limit } : undefined
  }
}

/** For a client that lists a root's folders, and so misses a SKILL.md in the root itself. */
export const ownFolder: Obstacle = ({ placement }) =>
  placement.path.includes('/') ? undefined : { code: 'no-folder' }

export function skipsFolders(pattern: RegExp): Obstacle {
  return (file) => {
    const folder = foldersOf(file).find((name) => pattern.test(name))
    return folder === undefined ? undefined : { code: 'skipped-folder', folder }
  }
}

export const skipsDotFolders = skipsFolders(/^\./)

/** The walk follows a linked folder, and takes a linked file for no file. */
export async function skipsLinkedFiles({ source, skills }: RootContents): Promise<Obstacle> {
  const paths = skills.map(({ path }) => path)
  const linked = new Set(await linkedAmong(source.tree, paths))
  return ({ path }) => (linked.has(path) ? { code: 'linked-file' } : undefined)
}

/** The walk turns back at the first of these skills on its way down. */
export function stopsAt(skills: PlacedFile[]): Obstacle {
  const outerSkills = new Map(
    skills
      .filter(({ path }) => baseName(path) === SKILL_FILE)
      .map(({ path, placement }) => [joinPath(placement.root, parentOf(placement.path)), path]),
  )
  return (file) => {
    const folders = foldersOf(file)
    const ownSkill = baseName(file.path) === SKILL_FILE
    for (let depth = 0; depth <= folders.length - Number(ownSkill); depth++) {
      const outer = outerSkills.get(joinPath(file.placement.root, ...folders.slice(0, depth)))
      // Skills that are installed one by one may have the same placement without ever meeting.
      if (outer && file.path.startsWith(parentOf(outer))) return { code: 'nested', outer }
    }
    return undefined
  }
}

/** The walk opens so many folders in each root, level by level, and leaves dot-folders shut. */
export function folderLimit({ layout, skills, others }: RootContents, limit: number): Obstacle {
  const folders = new Map<string, Set<string>>()
  for (const { placement } of layout === 'installed' ? [] : [...skills, ...others(/./)]) {
    const inRoot = folders.get(placement.root) ?? new Set([''])
    folders.set(placement.root, inRoot)
    for (let path = parentOf(placement.path); !inRoot.has(path); path = parentOf(path))
      inRoot.add(path)
  }
  const unopened = new Set(
    [...folders].flatMap(([root, inRoot]) =>
      (inRoot.size > limit ? levelByLevel(inRoot).slice(limit) : []).map((path) =>
        joinPath(root, path),
      ),
    ),
  )
  return ({ placement }) =>
    unopened.has(joinPath(placement.root, parentOf(placement.path)))
      ? { code: 'too-many-folders', limit }
      : undefined
}

function levelByLevel(folders: Set<string>): string[] {
  return [...folders]
    .filter((path) => !/(?:^|\/)\./.test(path))
    .map((path) => ({ path, depth: path.split('/').length, key: path.replaceAll('/', '\0') }))
    .sort((a, b) => a.depth - b.depth || byCodePoint(a.key, b.key))
    .map(({ path }) => path)
}

/** Turns an obstacle into an open question, where the sources do not say that it is one. */
export function perhaps(obstacle: Obstacle, question: OpenQuestion): Obstacle {
  return (file) => obstacle(file) && { code: 'undocumented', question }
}

/** Obeys the ignore files from each root down. Those above a root do not count. */
export async function obeysIgnoreFiles({ source, others }: RootContents): Promise<Obstacle> {
  const order = ['.gitignore', '.ignore', '.fdignore']
  const rank = (file: PlacedFile): number => order.indexOf(baseName(file.path))
  const files = others(/\/\.(?:git|fd)?ignore$/).sort(
    (a, b) => foldersOf(a).length - foldersOf(b).length || rank(a) - rank(b),
  )

  const rules = new Map<string, Ignore>()
  for (const { path, placement } of files) {
    const text = await readText(source.tree, path, LIMITS.skillFileBytes)
    const matcher = rules.get(placement.root) ?? ignore({ allowRelativePaths: true })
    rules.set(placement.root, matcher)
    for (const pattern of patternsIn(text ?? '', parentOf(placement.path))) {
      matcher.add({ pattern, mark: path })
    }
  }
  return ({ placement }) => {
    const result = rules.get(placement.root)?.test(placement.path)
    return result?.ignored ? { code: 'ignored', ignoreFile: result.rule?.mark ?? '' } : undefined
  }
}

/** Each pattern is put under its file's folder, so it anchors differently than it does in git. */
function patternsIn(text: string, folder: string): string[] {
  return text
    .split(/\r?\n/)
    .filter((line) => !/^\s*(#|$)/.test(line))
    .map((line) => {
      const pattern = line.replace(/^(?:!|\\(?=!))?\/?/, '')
      return (line.startsWith('!') ? '!' : '') + (folder ? `${folder}/${pattern}` : pattern)
    })
}
