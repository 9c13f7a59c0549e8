import { LIMITS } from '../../base/limits.ts'
import { baseName, byCodePoint, isInside, joinPath, parentOf } from '../../base/paths.ts'
import { SKILL_FILE } from '../../runtime/discover/skill.ts'
import { readBlob } from '../blob.ts'
import { type Item, listItems, MODES } from './github-listing.ts'
import { fileFetcher, fullName, type Snapshot } from './github.ts'
import { refuse } from './request.ts'

/**
 * The folder of each skill that an address names, below `path`. One installer goes by the name in
 * the frontmatter and another by the folder's, so both count.
 */
export async function foldersOfSkills(
  names: string[],
  snapshot: Snapshot,
  path: string,
  signal?: AbortSignal,
): Promise<string[]> {
  const { folderNameFor } = await import('../lone.ts')
  const fetchFile = fileFetcher(snapshot, { signal })
  const skillFiles = (await listItems(snapshot, path, signal))
    .filter((item) => baseName(item.path) === SKILL_FILE && item.mode !== MODES.link)
    .filter((item) => isInside(item.path, path) && (item.size ?? 0) <= LIMITS.skillFileBytes)
    .sort((a, b) => remoteness(a) - remoteness(b) || byCodePoint(a.path, b.path))

  async function firstNamed(name: string, items: Item[]): Promise<Item | undefined> {
    for (const item of items) {
      const bytes = await readBlob(await fetchFile(item, LIMITS.skillFileBytes), item.path)
      if (slugOf(await folderNameFor(bytes)) === slugOf(name)) return item
    }
    return undefined
  }

  async function findSkillFolder(name: string): Promise<string> {
    const ending = slugOf(`/${baseName(name) === SKILL_FILE ? name : joinPath(name, SKILL_FILE)}`)
    const byFolder = skillFiles.filter((item) => slugOf(`/${item.path}`).endsWith(ending))
    // Each file costs a request, so all are read only where no folder has the name.
    const found = (await firstNamed(name, byFolder[0] ? byFolder : skillFiles)) ?? byFolder[0]
    if (found) return parentOf(found.path)
    throw refuse({ why: 'no-skill', name: joinPath(fullName(snapshot), path), skill: name })
  }

  return [...new Set(await Promise.all(names.map(findSkillFolder)))]
}

/** Of namesakes, the original is likely the one near the top, and outside a client's dot-folder. */
function remoteness({ path }: Item): number {
  return path.split('/').length + (/(^|\/)\./.test(path) ? LIMITS.nesting : 0)
}

/** As a name stands in the address of its page. */
function slugOf(name: string): string {
  return name.toLowerCase().replace(/[\s_]+/g, '-')
}
