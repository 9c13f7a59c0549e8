// It needs both the Markdown and the shell parser, so it is imported only when it is needed.
import type { Decoded } from '../../base/decode.ts'
import type { Span } from '../../base/text.ts'
import { loadTimeCommandsIn } from '../../profiles/claude-code/substitutions.ts'
import type { Outline } from '../../skill-scripts/analysis/outline.ts'
import { outlineShell } from '../../skill-scripts/analysis/shell.ts'
import type { Analysable } from '../rule.ts'
import type { ParsedSnippet, Snippet, TextFile } from './map.ts'
import { codeIn } from './markdown.ts'

const SHELL_FENCE = /^(?:|(?:ba|z)?sh|shell|console|terminal|text|powershell|pwsh|cmd)$/
const WARNS_AGAINST =
  /\b(?:not|never|avoid|instead of|rather than|wrong|bad)\b|n['’]t\b|不要|避免|禁止|❌/i

/** A document's shell blocks and code spans that match. Only a SKILL.md has load-time commands. */
export function snippetsIn(file: TextFile, isSkillFile: boolean, wanted = /\S/): Snippet[] {
  const { text } = file.content
  const snippet = (origin: Snippet['origin'], { start, end }: Span, language?: string): Snippet => {
    return { file, origin, language, start, end, code: text.slice(start, end) }
  }
  const loadTime = (isSkillFile ? loadTimeCommandsIn(text) : []).map(({ code }) =>
    snippet('load-time', code),
  )
  const taken = new Set(loadTime.map(({ start }) => start))
  const others = codeIn(file.content, wanted)
    .filter(({ kind, language = '', start }) =>
      kind === 'block'
        ? SHELL_FENCE.test(language)
        : !taken.has(start) && !isAdvisedAgainst(text, start),
    )
    .map((code) => snippet(code.kind, code, code.language))
  return [...loadTime, ...others]
    .filter(({ code }) => wanted.test(code))
    .sort((a, b) => a.start - b.start)
}

export function parsed(snippet: Snippet): ParsedSnippet {
  const { file, origin, code, start, end } = snippet
  const outlines = file.content.analyse(outlinesByCode)
  const outline = outlines.get(code) ?? outlineShell(asShell(code))
  outlines.set(code, outline)
  // The escapes of JSON or YAML put a hook's offsets out of step with its file's.
  const commands = outline.commands.map((command) => ({
    ...command,
    ...(origin === 'hook'
      ? { start, end }
      : { start: start + command.start, end: start + command.end }),
    snippet,
  }))
  return { ...snippet, outline, commands }
}

function outlinesByCode(_content: Analysable<Decoded>): Map<string, Outline> {
  return new Map()
}

function isAdvisedAgainst(text: string, start: number): boolean {
  const clauses = text.slice(Math.max(start - 60, 0), start).split(/[.;,，。；\n]\s*/)
  return WARNS_AGAINST.test(clauses.at(-1) ?? '')
}

/** Blanks prompts and quote marks, and makes a variable of each `<placeholder>`. Offsets stay. */
function asShell(code: string): string {
  return code
    .replace(/\\\r\n/g, ' \\\n')
    .replace(/\r(\n?)/g, (_, feed: string) => (feed ? ' \n' : '\n'))
    .replace(/^(?:[ \t]*[>$](?= ))+/gm, (marks) => ' '.repeat(marks.length))
    .replace(/<([\w@][^<>\n]*)>/g, (_, name: string) => `$_${name.replace(/\W/g, '_')}`)
}
