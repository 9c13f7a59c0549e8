import { decode, type Decoded, isBinary } from '../../base/decode.ts'
import { type ScriptLanguage, scriptLanguage } from './language.ts'
import type { Outline } from './outline.ts'

export interface Script {
  /** From the skill's folder. */
  path: string
  /** Absent for one that only a shebang marks, such as a Ruby script. */
  language?: ScriptLanguage
  /** With LF for every line end, as its interpreter is meant to see it. Spans refer to this. */
  text: string
  saved: Decoded
}

/** Undefined for a file that turns out to be no script. */
export async function scriptFrom(path: string, bytes: Uint8Array): Promise<Script | undefined> {
  const saved = await decode(bytes)
  const language = scriptLanguage(path, saved.text)
  if (isBinary(saved) || (!language && !saved.text.startsWith('#!'))) return undefined
  return { path, language, text: saved.text.replace(/\r\n?/g, '\n'), saved }
}

// What is kept is matched too, so that a `#` or a quote inside it starts nothing.
const PYTHON_PROSE =
  /(\b(?:r?f|fr)(?:"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''))|#.*|"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|("(?:\\[^]|[^\\"\n])*"|'(?:\\[^]|[^\\'\n])*')/gi
// From Python 3.12 the braces of an f-string may hold quotes and line ends, which hide its end.
export const OPEN_F_STRING =
  /\b(?:r?[ft]|[ft]r)(?:"[^"\n]*\{[^"}\n]*["\n]|'[^'\n]*\{[^'}\n]*['\n])/i

/**
 * Python without its comments, docstrings and templates, in which most of a pattern's false matches
 * lie. A second look here is far quicker than the parser. Offsets are lost.
 */
export function withoutProse(script: Script): string {
  return stripped(script, '$1$2')
}

/** Nor any string, which cannot hold an import, as the braces of an f-string can a call. */
export function withoutStrings(script: Script): Script {
  return { ...script, text: stripped(script, '') }
}

function stripped({ language, text }: Script, kept: string): string {
  return language === 'python' && !OPEN_F_STRING.test(text)
    ? text.replace(PYTHON_PROSE, kept)
    : text
}

/** Fetches the language's parser. Ask only once a pattern has shown that it is needed. */
export async function outlineOf({ language, text }: Script): Promise<Outline> {
  if (language === 'python') return (await import('./python.ts')).outlinePython(text)
  if (language === 'shell') return (await import('./shell.ts')).outlineShell(text)
  return (await import('./javascript.ts')).outlineJavaScript(text, language === 'typescript')
}
