import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { Bytes, Entry, FileTree } from '../base/file-tree.ts'
import { baseName, joinPath, parentOf } from '../base/paths.ts'
import { SKILL_FILE } from '../runtime/discover/skill.ts'
import { isFollowed, type Links } from '../sources/links.ts'
import { byComposedName, looksLikeGbk } from '../sources/names.ts'
import { reasonOf, Refusal, refuseIfTooLarge } from '../sources/refusal.ts'
import { systemCode } from './failure.ts'

/** A path or a name as the disk spells it. Bytes only where that is not UTF-8, since they are slow. */
type Spelt = string | Buffer

export interface DiskTree extends FileTree {
  locate(path: string): Buffer
}

/**
 * A tree over a folder, following its symbolic links. The calls are synchronous: for thousands of
 * small files that is several times as fast, and never runs out of file descriptors.
 */
export function diskTree(root: string): DiskTree {
  const absolute = resolve(root)
  const listed = new Map<string, Spelt>([['', absolute]])
  const realPaths = new Map<string, string>()

  function locate(path: string): Spelt {
    // Only a listing tells how the disk spells a name that is not ASCII.
    if (!listed.has(path) && /\P{ASCII}/u.test(baseName(path))) list(parentOf(path))
    return listed.get(path) ?? inFolder(locate(parentOf(path)), baseName(path))
  }

  function realPathOf(path: string): string {
    const real = realPaths.get(path) ?? realpathSync.native(locate(path)).replaceAll('\\', '/')
    realPaths.set(path, real)
    return real
  }

  const knownToContainLinks = new Map<string, boolean>()

  function containsLinks(folder: string): boolean {
    const contains =
      knownToContainLinks.get(folder) ??
      entriesOrNone(folder).some(
        (entry) =>
          entry.isSymbolicLink() ||
          (entry.isDirectory() && containsLinks(join(folder, entry.name))),
      )
    knownToContainLinks.set(folder, contains)
    return contains
  }

  const links: Links = {
    realPathOf,
    containsLinks,
    isSkill: (folder) => existsSync(join(folder, SKILL_FILE)),
  }

  function kindOf(folder: string, name: string, entry: Dirent<Spelt>): Entry['kind'] {
    if (!entry.isSymbolicLink()) return entry.isDirectory() ? 'folder' : 'file'
    const path = joinPath(folder, name)
    try {
      if (!statSync(locate(path)).isDirectory()) return 'file'
      return isFollowed(path, realPathOf(path), links) ? 'folder' : 'link'
    } catch {
      return 'link'
    }
  }

  function list(folder: string): Entry[] {
    const place = locate(folder)
    const entries = byComposedName(
      readFolder(place, folder || root).map((entry) => [nameOf(entry), entry]),
    )
    return Array.from(entries, ([name, entry]) => {
      listed.set(joinPath(folder, name), inFolder(place, entry.name))
      const kind = kindOf(folder, name, entry)
      return { name, kind, ...(kind === 'file' && entry.isSymbolicLink() && { linked: true }) }
    })
  }

  return {
    name: basename(absolute).normalize('NFC'),
    top: '',
    locate: (path) => Buffer.from(locate(path)),
    list: async (folder) => list(folder),
    read: async (path, maxBytes) => readFile(locate(path), path, maxBytes),
    isExecutable:
      process.platform === 'win32' ? undefined : async (path) => isExecutable(locate(path)),
  }
}

function inFolder(folder: Spelt, name: Spelt): Spelt {
  if (typeof folder === 'string' && typeof name === 'string') return `${folder}/${name}`
  return Buffer.concat([folder, '/', name].map((part) => Buffer.from(part)))
}

/** Unpacking a zip from Chinese Windows leaves GBK names on a Linux disk. */
function nameOf({ name }: Dirent<Spelt>): string {
  if (typeof name === 'string') return name
  const utf8 = name.toString()
  if (!utf8.includes('\uFFFD')) return utf8
  return looksLikeGbk(name) ? new TextDecoder('gb18030').decode(name) : name.toString('latin1')
}

/** The scan reports a folder that will not open, when it gets there. */
function entriesOrNone(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}

function readFolder(place: Spelt, path: string): Dirent<Spelt>[] {
  try {
    const entries = readdirSync(place, { withFileTypes: true })
    if (!entries.some(({ name }) => name.includes('\uFFFD'))) return entries
    return readdirSync(place, { withFileTypes: true, encoding: 'buffer' })
  } catch (error) {
    const refusal = diskRefusal(error, path)
    if (refusal.reason.code === 'not-found') return []
    throw refusal
  }
}

export function readFile(place: Spelt, path: string, maxBytes?: number): Bytes {
  try {
    const stats = statSync(place)
    if (stats.isDirectory()) throw new Refusal({ code: 'not-found', path })
    // Reading a pipe would wait for ever.
    if (!stats.isFile()) throw new Refusal({ code: 'not-a-file', path })
    refuseIfTooLarge(path, stats.size, maxBytes)
    return new Uint8Array(readFileSync(place))
  } catch (error) {
    throw diskRefusal(error, path)
  }
}

function isExecutable(place: Spelt): boolean {
  return ((statSync(place, { throwIfNoEntry: false })?.mode ?? 0) & 0o111) !== 0
}

export function diskRefusal(error: unknown, path: string): Refusal {
  const code = systemCode(error)
  if (code === 'ENOENT' || code === 'ENOTDIR') return new Refusal({ code: 'not-found', path })
  if (code === 'EACCES' || code === 'EPERM')
    return new Refusal({ code: 'permission-denied', name: path })
  return new Refusal(reasonOf(error, path))
}
