// A model may get a skill by reading its SKILL.md, with a file tool or in a shell.
import type { ToolCall } from '../../runtime/activate/tool.ts'
import { type Load, type Said, SOME_LINES, sumOf, stringOrEmpty } from './reader.ts'

interface Asked {
  path: string
  from: number
  /** At most this many lines. */
  limit: number
}

/** A longer command is a program, or writes a file. */
const LONGEST_COMMAND = 4000
const PRINTS = /^(cat|sed|head|tail|nl|bat|less|more|type|get-content|gc)$/i
const FRONTMATTER = /^\uFEFF?---[ \t]*\r?\n(?=[\w#"'-])/gm
const LINE_NUMBER = /^ *\d+[\t→]/gm
const HEADING = /^(?:[^\n-].{0,80}\n){1,6}?Output:\n\n?/
const JSON_OUTPUT = /[{,] ?"output": ?"([^"\\]*(?:\\.[^"\\]*)*)/g
const COMPLAINT = /^\w+: .{0,1000}No such file/m
/** How the three clients say that they shortened a result. */
const SHORTENED =
  /…\d+ (?:tokens|chars) truncated…|^\.\.\. \[\d+ \w+ truncated\]|^\[\.\.\. omitted \d+|^<persisted-output>$|^\[[^\n]{0,30}\d+-\d+ of \d+[^\n]{0,40}Full output/m
/** pi's last line when a file goes on. */
const GOES_ON = /\n\n\[[^\n]{0,120}offset=\d+[^\n]{0,40}\]$/

export function isSkillFile(path: string): boolean {
  return /(?:^|[\\/])SKILL\.md$/i.test(path)
}

/** What a call's result holds. */
export function filesRead(call: ToolCall, result: string): Pick<Said, 'loads' | 'files'> {
  const printers = printersIn(call)
  const asked = printers.flat()
  const skills = asked.filter(({ path }) => isSkillFile(path))
  const files = asked.flatMap(({ path }) => (isSkillFile(path) ? [] : path))
  if (skills.length === 0) return { files }

  const output = printedIn(result)
  const shortened = SHORTENED.test(result)
  const starts = startsOf(skills, output)
  const extent = printers.length === 1 && asked.length === 1 ? 'file' : 'mixed'
  const loads = skills.flatMap(({ path, from, limit }, at): Load[] => {
    const start = starts[at]
    // Without its frontmatter, the result is a complaint, unless the start was cut away.
    if (start === undefined && (from === 1 ? !shortened : COMPLAINT.test(output))) return []
    const printed = output.slice(start, starts.slice(at + 1).find(Boolean))
    const text = printed.replace(GOES_ON, '')
    const count = text.replace(/\n$/, '').split('\n').length
    const last = text === printed && count < limit ? Infinity : from + Math.min(count, limit) - 1
    return [{ path, text, origin: 'read', extent, lines: shortened ? SOME_LINES : [from, last] }]
  })
  return { loads, files }
}

/** Without a shell's heading, line numbers, or the JSON that Codex may wrap it in. */
function printedIn(result: string): string {
  // A cut in the middle leaves such JSON unparsable.
  const wrapped = /^---\r?$/m.test(result) ? [] : [...result.matchAll(JSON_OUTPUT)]
  const output =
    wrapped.map(([, text = '']) => unescaped(text)).join('\n') || result.replace(HEADING, '')
  return output.slice(0, 400).search(LINE_NUMBER) < 0 ? output : output.replace(LINE_NUMBER, '')
}

/** Where each file's frontmatter is: one that bears its folder's name, or else the next. */
function startsOf(skills: Asked[], output: string): (number | undefined)[] {
  const folders = skills.map(({ path }) => path.split(/[\\/]/).at(-2))
  const found = [...output.matchAll(FRONTMATTER)].flatMap(({ index }) => {
    const [fields = ''] = output.slice(index + 4, index + 2000).split(/^---/m, 1)
    return /^(?:name|description):/m.test(fields) ? { index, name: nameIn(fields) } : []
  })
  let last = -1
  return skills.map(({ from }, at) => {
    const left = from === 1 ? found.filter(({ index }) => index > last) : []
    const [next] = left
    const own = left.find(({ name }) => name === folders[at])
    const start = own ?? (next?.name && folders.includes(next.name) ? undefined : next)
    last = start?.index ?? last
    return start?.index
  })
}

export function nameIn(frontmatter: string): string | undefined {
  return /^name: *["']?([^\s"']+)/m.exec(frontmatter)?.[1]
}

/** For each thing that prints, the files that it prints. */
function printersIn({ name, input }: ToolCall): Asked[][] {
  if (/^read(?:_file)?$/i.test(name)) {
    const path = stringOrEmpty(input.file_path ?? input.path)
    return [[{ path, from: sumOf(input.offset) ?? 1, limit: sumOf(input.limit) ?? Infinity }]]
  }
  return commandsOf(input)
    .filter((command) => command.length <= LONGEST_COMMAND)
    .flatMap((command) => command.split(/&&|\|\||[;\n]/))
    .filter((pipeline) => !/^\s*(?:cd .*)?$/.test(pipeline))
    .map(askedIn)
}

/** A shell's text, its list of words, or a program of Codex's that calls a shell. */
function commandsOf({ command, cmd = command, program }: ToolCall['input']): string[] {
  if (Array.isArray(cmd))
    return [
      cmd
        .map(stringOrEmpty)
        .join(' ')
        .replace(/^\S+ -(?:l?c|Command) /, ''),
    ]
  if (typeof cmd === 'string') return [cmd]
  const quoted = stringOrEmpty(program)
    .slice(0, LONGEST_COMMAND)
    .matchAll(/\bcmd"?:\s*(["'`])((?:\\.|(?!\1)[^\\])*)\1/gs)
  return [...quoted].map(([, , text = '']) => unescaped(text))
}

function unescaped(text: string): string {
  const controls: Record<string, string> = { n: '\n', r: '\r', t: '\t' }
  return text.replace(/\\(.)/g, (_, letter: string) => controls[letter] ?? letter)
}

function askedIn(pipeline: string): Asked[] {
  const stages = pipeline.split('|').map((stage) => stage.match(/"[^"]*"|'[^']*'|\S+/g) ?? [])
  const onlyPrints = stages.every(
    ([program = '', ...words]) =>
      PRINTS.test(program) && !words.some((word) => /^(?:1?>|-i|<<)/.test(word)),
  )
  if (!onlyPrints) return []
  const words = (stages[0] ?? []).slice(1).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'))
  const paths = words.filter((word) => /\.\w+$/.test(word))
  return paths.map((path) => ({ path, ...rangeOf(pipeline) }))
}

function rangeOf(pipeline: string): Omit<Asked, 'path'> {
  const [, first, last] = /\bsed +-n +["']?(\d+),(\d+|\$)p/.exec(pipeline) ?? []
  if (first) return { from: Number(first), limit: Number(last) - Number(first) + 1 || Infinity }
  const [, from] = /\btail +-n *\+(\d+)/.exec(pipeline) ?? []
  if (from) return { from: Number(from), limit: Infinity }
  const [, limit] = /(?:\bhead +-n?|-TotalCount|-First) *(\d+)/i.exec(pipeline) ?? []
  if (limit) return { from: 1, limit: Number(limit) }
  // Any other selection is some part.
  if (/(?:^|\|)\s*(?:sed|tail)\b/.test(pipeline)) return { from: Number.MAX_SAFE_INTEGER, limit: 0 }
  return { from: 1, limit: /(?:^|\|)\s*head\b/.test(pipeline) ? 0 : Infinity }
}
