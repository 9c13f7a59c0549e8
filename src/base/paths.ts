// Paths run from a tree's root with forward slashes. The root itself is ''.

export function joinPath(...parts: string[]): string {
  return parts.filter(Boolean).join('/')
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0))
}

/** The nearest first, and the root last. */
export function foldersAbove(path: string): string[] {
  return path === '' ? [] : [parentOf(path), ...foldersAbove(parentOf(path))]
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function isInside(path: string, folder: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`)
}

export function relativeTo(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1)
}

/** The same order in every locale. Plain `<` compares UTF-16 units, which misplaces emoji. */
export function byCodePoint(a: string, b: string): number {
  let index = 0
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1)
}
