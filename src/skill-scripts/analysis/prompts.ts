import type { Span } from '../../base/text.ts'
import type { ScriptLanguage } from './language.ts'
import { type Call, type Command, guardedBy, type Outline } from './outline.ts'

export interface Prompt extends Span {
  /** The function or command that asks. */
  by: string
  /** Every run that gets so far comes to it. */
  isCertain: boolean
}

const PYTHON_ASKS =
  /^(?:(?:builtins\.)?(?:raw_)?input|getpass\.getpass|(?:click|typer|inquirer|prompt_toolkit|InquirerPy)\.(?:prompt|confirm)|rich\.prompt\.\w+\.ask|questionary\.(?:text|password|confirm|select|checkbox|path|prompt))$/
const JAVASCRIPT_ASKS =
  /^(?:(?:inquirer|enquirer)\.prompt|prompts|readline-sync\.(?:question|keyIn|prompt)\w*|prompt-sync|@(?:inquirer|clack)\/[\w-]+(?:\.(?:input|text|password|confirm|select|multiselect|checkbox))?)$/

const ASKS_IF_TERMINAL =
  /stdin\??\.(?:isatty|isTTY|isTerminal)|isatty\(\s*(?:0|\w+\.stdin)|\s-t\s+0\b|\btty\s+-s\b/
const ONLY_WITH_A_PERSON = /isatty|isTTY|\s-t\s+\d|(?<!non?[-_]?)interactive/i
const INTERACTIVE_ON_REQUEST = /["'\s|]--interactive\b/
const OFF_BY_DEFAULT =
  /[(,]\s*(\w+)(?:: ?bool)? ?= ?[Ff]alse\b|--([\w-]+)["'],[^()]{0,80}store_true/g
const CONDITION = /^(?!(?:try|except|finally|with|catch)\b|.*__main__)/s
const MAIN = /^(?:(?:async )?(?:def|function) )?main ?\(|__main__|^try\b|^while\b/
// An earlier way to succeed, as when the script was given arguments.
const DONE = /^\s+return(?: 0)?;?\s*$/
const MAX_PROMPTS = 50

/** The places where a script waits for a person without having made sure that there is one. */
export function promptsIn(outline: Outline, language: ScriptLanguage): Prompt[] {
  const { code, calls, commands } = outline
  if (looksForPerson(code)) return []
  const asks = language === 'python' ? asksInPython : asksInJavaScript
  const prompts =
    language === 'shell'
      ? commands
          .filter((command, index) => asksInShell(command, isQuestion(commands[index - 1], code)))
          .map((command) => ({ ...command, by: command.words[0] ?? '' }))
      : calls
          .filter(asks(outline))
          .map((call) => ({ ...call, by: `${call.name.replace(/^.*[.)](?=\w+$)/s, '')}()` }))
  const hasPerson = guardedBy(outline, ONLY_WITH_A_PERSON)
  const isOptIn = optInTest(outline)
  const isConditional = guardedBy(outline, CONDITION)
  return prompts.slice(0, MAX_PROMPTS).flatMap((prompt) => {
    const lead = leadTo(prompt, code)
    const [head = '', ...rest] = lead
    if (hasPerson(prompt) || ONLY_WITH_A_PERSON.test(head) || isOptIn(prompt, lead)) return []
    const isFallback = /(?:\bor|\|\||&&|\?\?)\s*(?:await )?$/.test(lead.at(-1) ?? '')
    const isReached =
      rest.length === 0 || (MAIN.test(head) && !rest.some((line) => DONE.test(line)))
    return { ...prompt, isCertain: isReached && !isFallback && !isConditional(prompt) }
  })
}

export function looksForPerson(code: string): boolean {
  return ASKS_IF_TERMINAL.test(code) || INTERACTIVE_ON_REQUEST.test(code)
}

/** The lines up to a prompt, from the last that is not indented. That one opens its function. */
function leadTo({ start }: Span, code: string): string[] {
  const lines = code.slice(0, start + 1).split('\n')
  const lead = lines.slice(
    Math.max(
      lines.findLastIndex((line) => /^[^\s)]/.test(line)),
      0,
    ),
  )
  return lead.with(-1, lead.at(-1)?.slice(0, -1) ?? '')
}

/** Makes a test of whether a prompt waits behind a parameter or a flag that is off by default. */
function optInTest(outline: Outline): (prompt: Span, lead: string[]) => boolean {
  const names = Array.from(outline.code.matchAll(OFF_BY_DEFAULT), ([, parameter, flag = '']) =>
    (parameter ?? flag).replaceAll('-', '_'),
  )
  const option = String.raw`(?:\w+\.)?(?:${names.join('|') || '(?!)'})`
  const isBehind = guardedBy(outline, new RegExp(String.raw`^(?:if ?)?\(?${option}[:)]?$`))
  const leaves = new RegExp(String.raw`if (?:not |\(!)${option}[:)][\s{]*return\b`)
  return (prompt, lead) => isBehind(prompt) || leaves.test(lead.join('\n'))
}

function asksInPython(outline: Outline): (call: Call) => boolean {
  const expectsEnd = guardedBy(outline, /EOFError/)
  return (call) => {
    // With no question, and ready for the end of its input, it is reading piped data.
    if (!PYTHON_ASKS.test(call.name) || (call.args.length === 0 && expectsEnd(call))) return false
    return [...(outline.bindings.get(call.name) ?? [])].every((given) => given === 'raw_input')
  }
}

function asksInJavaScript({ imports, code }: Outline): (call: Call) => boolean {
  const hasReadline = imports.some(({ module }) => module.includes('readline'))
  const isForAPage = /\b(?:document|window)\./.test(code)
  return ({ name }) => {
    if (JAVASCRIPT_ASKS.test(name)) return true
    if (name.endsWith('.question')) return hasReadline
    // Deno and Bun have these too. In code for a page they open a dialog.
    return /^(?:prompt|confirm)$/.test(name) && !isForAPage
  }
}

function asksInShell({ words, stdin, repeats }: Command, afterQuestion: boolean): boolean {
  const [program, ...args] = words
  if (stdin === 'data' || (program !== 'read' && program !== 'select')) return false
  const flags = args.filter((word) => /^-[a-zA-Z]+[\d.]*$/.test(word)).join('')
  // It gives up after a time, or reads another descriptor, or zsh's line being completed.
  if (/[tucl]/.test(flags)) return false
  if (program === 'select' || stdin === 'terminal' || /[ps]/.test(flags)) return true
  // `while read line` is a filter, and a lone `read -r` takes data unless a question went before.
  return !repeats && (!flags.includes('r') || afterQuestion)
}

/** It prints where a person would see it. */
function isQuestion(command: Command | undefined, code: string): boolean {
  if (!command || !/^(?:echo|printf)$/.test(command.words[0] ?? '')) return false
  return !/>\s*(?:&[3-9]|"?\$)/.test(code.slice(command.start, command.end))
}
