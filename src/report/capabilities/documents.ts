// What a Markdown file tells the model to run, and what it says that a rendered page hides.
import {
  blanked,
  type Command,
  type Outline,
  startsIn,
} from '../../skill-scripts/analysis/outline.ts'
import type { Snippet, TextFile } from '../../rules/map/map.ts'
import { codeIn } from '../../rules/map/markdown.ts'
import { parsed, snippetsIn } from '../../rules/map/snippets.ts'
import type { Fact } from './capability.ts'
import { shellFacts } from './scripts.ts'

const SURELY_SHELL = /^(?:(?:ba|z)?sh|shell)$/
const WELL_KNOWN =
  /^(?:(?:ba|z)?sh|python[\d.]*|node|deno|bunx?|np[mx]|pnpm|yarn|pip[3x]?|uvx?|ruby|perl|pwsh|cargo|dotnet|brew|apt(?:-get)?|git|gh|docker|kubectl|helm|terraform|aws|az|gcloud|curl|wget|ssh|scp|rsync|nc|iwr|irm|iex|rm|cp|mv|cat|mkdir|chmod|base64|eval|source|crontab|osascript)$/
const SCRIPT = /\/[\w.-]+\.(?:sh|py|[cm]?js)$/
// Not a line of output, a heading or a drawing that was left in a shell block.
const PROGRAM = /^(?:[a-z][\w.+-]*|[$~.\w/{}-]*\/[\w.-]*\w|\$\{?[A-Za-z]\w*\}?|\.)$/
const LINE = /(?:\\\r?\n|.)+/g

const HIDING: [Fact['detail'], RegExp][] = [
  ['comment', /<!--([^]*?)(?:-->|$)/dg],
  ['html', /<(?=(script|style|template)\b)[^<>]*>(?<text>[^]*?)(?:<\/\1|$)/dgi],
  [
    'html',
    /<(?!input|img)(\w+)\b(?=[^<>]{0,500}(?:\shidden[\s>=]|display: ?none|visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d])))[^<>]*>(?<text>[^]*?)(?:<\/\1|$)/dgi,
  ],
]
const DEFINITION = /^ {0,3}(\[[^[\]\n]+\]):[ \t]*\S.*/gm
const LABEL = /\[[^[\]\n]+\](?!:)/g

export async function documentFacts(file: TextFile, isSkillFile: boolean): Promise<Fact[]> {
  const facts = (await Promise.all(snippetsIn(file, isSkillFile).map(snippetFacts))).flat()
  // One block may use what another has set.
  const set = new Set(file.content.text.match(/(?<!export |\w)\w+(?==)/g))
  return [
    ...facts.filter(({ kind, value }) => kind !== 'variable' || !set.has(value)),
    ...hiddenIn(file),
  ]
}

/** Of a hook, a load-time command, a block or a code span. */
export async function snippetFacts(snippet: Snippet): Promise<Fact[]> {
  const { origin, language = '', code, start } = snippet
  const isUnasked = origin === 'hook' || origin === 'load-time'
  if (origin === 'inline' && !/\S\s+\S/.test(code)) return []
  const { outline } = parsed(snippet)
  // The parser stops at what is no shell, such as a line of output, so then each line is read alone.
  const lines = outline.stumbles.length > 0 && !isUnasked ? [...code.matchAll(LINE)] : []
  if (lines.length > 1) {
    const parts = lines.map(({ 0: line, index }) => ({
      ...snippet,
      code: line,
      start: start + index,
    }))
    return (await Promise.all(parts.map(snippetFacts))).flat()
  }
  const isSure = isUnasked || SURELY_SHELL.test(language)
  const commands = outline.commands.filter((one) => isUnasked || isCommand(one, code, isSure))
  const facts = await shellFacts(isSure ? { ...outline, commands } : only(commands, outline))
  const placed = facts.map((fact) => ({
    ...fact,
    value: withPlaceholders(fact.value, code),
    start: start + (origin === 'hook' ? 0 : fact.start),
  }))
  return origin === 'load-time'
    ? [{ kind: 'unasked', value: code, detail: origin, start }, ...placed]
    : placed
}

function isCommand(
  { words: [program = '', ...args], upstream, start }: Command,
  code: string,
  isSure: boolean,
): boolean {
  if (WELL_KNOWN.test(program)) return isSure || args.length > 0 || upstream !== undefined
  if (program.startsWith('./')) return isSure || SCRIPT.test(program)
  if (SCRIPT.test(program)) return isSure || /^[-$]/.test(args[0] ?? '')
  // As in `start|stop`.
  const isChoice = code[start - 1] === '|'
  return isSure && !isChoice && PROGRAM.test(program) && (args.length > 0 || !/[./]/.test(program))
}

/** The parser was given `$_name` for each `<name>`. */
function withPlaceholders(value: string, code: string): string {
  return value.replace(/\$_(\w+)/g, (variable, name: string) =>
    code.includes(variable) ? variable : `<${name.replace(/^_+$/, '…')}>`,
  )
}

/** The rest of an unlabelled block may be anything. */
function only(commands: Command[], outline: Outline): Outline {
  const isTheirs = startsIn(commands)
  const [redirects, expansions] = [
    outline.redirects.filter(isTheirs),
    outline.expansions.filter(isTheirs),
  ]
  return { ...outline, commands, redirects, expansions }
}

function hiddenIn({ content }: TextFile): Fact[] {
  const { text } = content
  const prose = blanked(text, codeIn(content))
  const enclosed = HIDING.flatMap(([detail, pattern]) =>
    Array.from(prose.matchAll(pattern), ({ index: start, indices }): Fact => {
      const value = text.slice(...(indices?.at(-1) ?? [0, 0]))
      return { kind: 'hidden', value, detail, start }
    }),
  )
  const used = new Set(prose.toLowerCase().match(LABEL))
  const unused = [...prose.matchAll(DEFINITION)]
    .filter(({ 1: label = '' }) => !used.has(label.toLowerCase()))
    .map(({ 0: value, index: start }): Fact => ({
      kind: 'hidden',
      value,
      detail: 'definition',
      start,
    }))
  return [...enclosed, ...unused].filter(({ value }) => value.trim() !== '')
}
