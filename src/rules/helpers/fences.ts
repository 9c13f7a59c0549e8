import type { Span } from '../../base/text.ts'

/** A text's fenced blocks, by pattern. It is for rules that run at every keystroke, with no parser. */
export function fencedBlocksIn(text: string): (Span & { language: string })[] {
  const blocks = []
  let open: RegExpExecArray | undefined
  for (const fence of text.matchAll(/^[ \t>]*(`{3,99}|~{3,99})(?![^\r\n]*`)[ \t]*(\S*)/gm)) {
    if (!open) open = fence
    else if (!fence[2] && fence[1]?.startsWith(open[1] ?? '')) {
      blocks.push({ start: open.index, end: fence.index, language: open[2]?.toLowerCase() ?? '' })
      open = undefined
    }
  }
  return blocks
}
