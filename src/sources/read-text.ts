import { decode } from '../base/decode.ts'
import type { FileTree } from '../base/file-tree.ts'

/** For a reader that can do without the file: undefined if it is absent, too large or unreadable. */
export async function readText(
  tree: FileTree,
  path: string,
  maxBytes?: number,
): Promise<string | undefined> {
  const bytes = await tree.read(path, maxBytes).catch(() => undefined)
  return bytes && (await decode(bytes)).text
}
