import { codeLinesIn } from '../../../skill-scripts/tools/code-lines.ts'

const MOST = 4

/** The arguments with which a skill's body calls one of its scripts, as a start for trying it. */
export function usagesOf(script: string, body: string): string[] {
  const usages = codeLinesIn(body).map(
    (line) => /^["']?\s+(\S.*)/.exec(line.split(script)[1] ?? '')?.[1]?.trim() ?? '',
  )
  return [...new Set(usages.filter(Boolean))].slice(0, MOST)
}
