import { baseName, foldersAbove, joinPath, parentOf, relativeTo } from '../../base/paths.ts'
import { findFrontmatter } from '../../runtime/discover/frontmatter.ts'
import type { Bundle } from '../rule.ts'
import type { TextFile } from './map.ts'

// Another SKILL.md is checked as the skill that it is.
const DOCUMENT = /(?<!(?:^|\/)skill)\.(?:md|markdown)$/i
// Each looks back from what is rare in a text, which is several times as fast as looking forward.
const FILE_NAME = /\.(?:md|markdown)\b(?<=((?:[\p{L}\p{N}_./-]|%20){1,200}))/giu
// As in `references/` or `references/<topic>.md`.
const WHOLE_FOLDER = /\/(?![\p{L}\p{N}_./-])(?<=([\p{L}\p{N}_.-]{1,100})\/)/gu

// Past these a skill is a whole library, and reading it all would take too long.
const MAX_DOCUMENTS = 200
const MAX_BYTES = 512 * 1024

/** SKILL.md, and the skill's Markdown files that it names, or that those name, by path or folder. */
export async function documentsIn(bundle: Bundle): Promise<TextFile[]> {
  const { skill, file, isRepository } = bundle
  const folder = parentOf(skill.path)
  const documents: TextFile[] = [{ path: skill.path, content: file }]
  const left = new Set(skill.files.filter((path) => DOCUMENT.test(path)))
  for (const { path: from, content } of documents) {
    if (left.size === 0) break
    const { files, folders } = content.analyse(namesIn)
    const here = parentOf(relativeTo(folder, from))
    const named = [...left].filter((path) => {
      const folded = path.normalize().toLowerCase()
      const written = files.get(baseName(folded)) ?? []
      // In a whole repository a bare README.md could be any of hundreds.
      if (isRepository) return written.some((one) => joinPath(here, one) === folded)
      return (
        written.some((one) => `/${folded}`.endsWith(`/${one}`) || one.endsWith(`/${folded}`)) ||
        foldersAbove(folded).some((above) => folders.has(baseName(above)))
      )
    })
    for (const path of named) left.delete(path)
    const paths = named.slice(0, MAX_DOCUMENTS - documents.length)
    const read = await Promise.all(paths.map((path) => textAt(bundle, joinPath(folder, path))))
    documents.push(...read.filter((document) => document !== undefined))
  }
  return documents
}

/** Undefined for a file that is absent, too large or cannot be read. */
export function textAt(bundle: Bundle, path: string): Promise<TextFile | undefined> {
  return bundle.text(path, MAX_BYTES).then(
    (content) => ({ path, content }),
    () => undefined,
  )
}

export function bodyStartOf({ text }: { text: string }): number {
  const frontmatter = findFrontmatter(text)
  return frontmatter.state === 'found' ? frontmatter.bodyStart : 0
}

/** In lower case. The paths are by their last name. */
function namesIn({ text }: { text: string }): {
  files: Map<string, string[]>
  folders: Set<string>
} {
  const matches = (pattern: RegExp): Set<string> =>
    new Set(Array.from(text.matchAll(pattern), ([, name = '']) => name.normalize().toLowerCase()))
  const files = new Map<string, string[]>()
  for (const written of matches(FILE_NAME)) {
    const path = written.replaceAll('%20', ' ').replace(/^(?:\.*\/)+/, '')
    const namesakes = files.get(baseName(path)) ?? []
    files.set(baseName(path), namesakes)
    namesakes.push(path)
  }
  return { files, folders: matches(WHOLE_FOLDER) }
}
