// Only errors that are sure to stop a script. The Lezer grammars cannot tell those by themselves,
// since they also stumble over sound code that they do not know.
import type { Outline } from './outline.ts'
import { OPEN_F_STRING, type Script } from './script.ts'

// Words and operators up to the next sign that matters are one token, which halves their number.
const PYTHON_TOKEN =
  /[^\s#\\"'`$?:()[\]{}][^\n#\\"'`$?:()[\]{}]*|\n[ \t\f]*|#.*|\\\n|"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"""|'''|"(?:\\[^]|[^\\"\n])*"|'(?:\\[^]|[^\\'\n])*'|[^]/g
const OPENERS = { ')': '(', ']': '[', '}': '{' }
// A quote that nothing closes, or a sign that Python does not have.
const STRAY = new Set(['"""', "'''", '"', "'", '`', '$', '?'])
/** Such as a curly quote, a full-width bracket or a no-break space. Only a string may hold one. */
export const NOT_IN_CODE = /[^\p{ASCII}\p{ID_Continue}]/u
const NEEDS_A_COLON = /^(?:def|class|if|elif|else|for|while|try|except|finally|with)\b/
// What only bash itself can settle: patterns that an option allows, and data after the script's end.
const SHELL_MAY_DIFFER = /^#!.*\b(?:zsh|ksh)|\bextglob\b|^exit\b.*\n\s*\S/m

/** The offset of the first one. `outline` is asked for only when it is needed. */
export async function syntaxErrorIn(
  script: Script,
  outline: () => Promise<Outline>,
): Promise<number | undefined> {
  const { language, text, path } = script
  if (!language) return undefined
  if (language === 'python') {
    const offset = inPython(text)
    return offset === undefined || OPEN_F_STRING.test(text) ? undefined : offset
  }
  if (language === 'shell') {
    if (path.endsWith('.zsh') || SHELL_MAY_DIFFER.test(text)) return undefined
    return (await import('unbash')).parse(text).errors?.length
      ? (await outline()).stumbles[0]
      : undefined
  }
  // Two parsers that share nothing must agree. The quicker goes first.
  const offset = await inJavaScript(script)
  return offset !== undefined && (await outline()).stumbles.length > 0 ? offset : undefined
}

async function inJavaScript({ text, language }: Script): Promise<number | undefined> {
  const { transform } = await import('sucrase')
  try {
    transform(text, {
      transforms: [language === 'typescript' ? 'typescript' : 'jsx'],
      disableESTransforms: true,
    })
    return undefined
  } catch (error) {
    return (error as { pos?: number }).pos
  }
}

/** Checks what every version of Python 3 agrees on: quotes, brackets, colons and indents. */
function inPython(text: string): number | undefined {
  const brackets: number[] = []
  const indents = [0]
  let line: { first: string; last: string; start: number; hasColon: boolean } | undefined
  let [indent, opensBlock] = [0, false]
  let end = -1
  const hasFormFeed = text.includes('\f')
  const isMixed = NOT_IN_CODE.test(text)

  for (const token of `\n${text}\n`.match(PYTHON_TOKEN) ?? []) {
    const offset = end
    const sign = token.charAt(0)
    end += token.length
    if (sign === '\n') {
      if (brackets.length > 0) continue
      if (line && NEEDS_A_COLON.test(line.first) && !line.hasColon) return line.start
      if (line) opensBlock = line.last === ':'
      line = undefined
      indent = token.length - 1 - (hasFormFeed ? Math.max(token.lastIndexOf('\f'), 0) : 0)
      continue
    }
    if (isMixed && !/["'#]/.test(sign) && NOT_IN_CODE.test(token))
      return offset + token.search(NOT_IN_CODE)
    if (sign === '#' || token === '\\\n' || (token === sign && sign.trim() === '')) continue
    if (!line) {
      const isDeeper = indent > (indents.at(-1) ?? 0)
      if (isDeeper !== opensBlock) return offset
      if (opensBlock) indents.push(indent)
      while (indent < (indents.at(-1) ?? 0)) indents.pop()
      if (indent !== indents.at(-1)) return offset
      line = { first: token, last: '', start: offset, hasColon: false }
    } else if ((sign === '"' || sign === "'") && isOldPrint(line.last, text)) return offset

    line.last = token
    if (sign === '(' || sign === '[' || sign === '{') brackets.push(offset)
    else if (sign === ')' || sign === ']' || sign === '}') {
      if (text[brackets.pop() ?? -1] !== OPENERS[sign]) return offset
    } else if (sign === ':') line.hasColon ||= brackets.length === 0
    else if (token.length <= 3 && STRAY.has(token)) return offset
  }
  return brackets[0]
}

/** What stands before a string, in a script that does not ask for Python 2. */
function isOldPrint(before: string, text: string): boolean {
  return before.includes('print') && /\bprint\s*$/.test(before) && !/^#!.*python2/.test(text)
}
