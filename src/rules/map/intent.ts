// Whether a path means a file of this skill, as opposed to an example, an output, or a file of the
// project that the skill works on. It goes by how the path is written, not by what the text means.
import type { Bundle } from '../rule.ts'
import type { Code } from './markdown.ts'
import type { Reference } from './references.ts'

/** A missing file is a warning where it is `surely` meant, and a note where it `maybe` is. */
export type Meant = 'surely' | 'maybe' | undefined

const STAND_IN =
  /(?:^|\/)(?:path\/to\/|(?:file|foo|bar|[xyz]{1,3}|script|example|(?:file|script|skill|tool)?[-_]?name|(?:your|my|some|other)[-_][\w-]+)\.\w+$)/i
const RESOURCE_FOLDER = /^(?:\.\/|(?:\.\.\/)*)(scripts|references?|assets)\//
const SCRIPT = /\.(?:py|sh|ps1|rb|pl|[cm]?[jt]s)$/
const BACKGROUND = /^\.\.\/(?:.*\/)?(?:(?:\.\.|docs|\.\w+)\/|[A-Z_]+\.md$|[^./]*$)/
// What a sample of a page links to: a picture, a folder, or a tool's folder in the user's project.
const IN_SAMPLE_OUTPUT = /\.(?:png|jpe?g|gif|svg|webp)$|\/$|^\.\w[^/]*\//i
const SHELL_FENCE = /^(?:|!|(?:ba|z)?sh|shell|console|terminal|powershell|pwsh|cmd)$/
const MAKES_ONE =
  /\b(?:creat|writ|author|build|develop|add)\w*\b[^.]{0,30}(?<!this )\b(?:skills?|slash commands?|(plugin|hook)s?)\b|(?:创建|编写|开发|添加)[^。，]{0,8}(?:技能|(插件|钩子))/i
// React has hooks too, and WordPress plugins.
const OF_AN_AGENT = /claude|codex|agent|智能体/i

// What stands before the path on its line.
const CLIENT_VARIABLE = /(?:CLAUDE_\w+\}?|\{baseDir\})\\?"?\/$/
const OPENS_AN_ITEM = /^\s*(?:[-+|]|\* |\d+\.)\P{L}*$/u
const SENDS_TO_IT = /(?:\b(?:see|read|open|load|consult|follow|refer to)|[见阅读]|参考):?[\s`*]*$/i
const RUNS_IT =
  /(?:^[\s>$]*|&&|\b(?:run|execute|call|use|script|template|python[\d.]*|(?:ba|z)?sh|node|bun|tsx|ruby|pwsh|source)(?: -\S+)*|运行|执行|调用|使用|脚本|模板)[:：]?[\s`*"']*$/i
const WRITES_IT = /\S\s*(?<!<[^<>]*)>>?\s*"?$/
// And after it.
const SAYS_WHOSE = /^[`*]* (?:in|of|from) /

/** `code` is the block or span that the path stands in, if any. */
export function howMeant(bundle: Bundle, reference: Reference, code?: Code): Meant {
  const { form, path, file, inHook } = reference
  if (STAND_IN.test(path)) return undefined
  // What else a hook names may be a log that it writes.
  if (inHook) return SCRIPT.test(path) ? 'surely' : path.endsWith('.md') ? 'maybe' : undefined
  const isInSkillFile = file.content === bundle.file
  const meant = form === 'link' ? asLink(reference, code) : asPath(reference, isInSkillFile, code)
  // The other documents are as often samples, or pages copied from elsewhere.
  const mayBeSample = !isInSkillFile || teachesSkills(bundle.file.description)
  return meant && mayBeSample ? 'maybe' : meant
}

/** Such a skill is full of the paths of imagined ones. */
function teachesSkills(description: string): boolean {
  const [made, ...others] = MAKES_ONE.exec(description) ?? []
  return made !== undefined && (!others.some(Boolean) || OF_AN_AGENT.test(description))
}

function asLink({ path }: Reference, code?: Code): Meant {
  // In `[title](url)` nobody means a file.
  if (code || !(/\.\w+$|\/$|^\./.test(path) || RESOURCE_FOLDER.test(path))) return undefined
  const mayBeOutput = IN_SAMPLE_OUTPUT.test(path) && !RESOURCE_FOLDER.test(path)
  return mayBeOutput || isBackground(path) ? 'maybe' : 'surely'
}

/** The work goes on without a related skill, a whole folder, or the repository's documents. */
export function isBackground(path: string): boolean {
  return /\/skill\.md$/i.test(path) || (BACKGROUND.test(path) && !RESOURCE_FOLDER.test(path))
}

function asPath(reference: Reference, isInSkillFile: boolean, code?: Code): Meant {
  const { base, path, file, start, end } = reference
  const { text } = file.content
  const isInBlock = code?.kind === 'block'
  if (isInBlock && !SHELL_FENCE.test(code.language ?? '')) return undefined
  const line = lineBefore(text, start)
  const folder = RESOURCE_FOLDER.exec(path)?.[1]
  // Any other variable is the author's own, and may stand for another folder.
  if (!folder && !CLIENT_VARIABLE.test(line)) return undefined

  const lead = base ? line.replace(/[$<{][^$<`]*$/, '') : line
  if (isInBlock && WRITES_IT.test(lead)) return undefined
  const isSentTo = SENDS_TO_IT.test(lead)
  const isPointedOut = !isInBlock && (isSentTo || OPENS_AN_ITEM.test(lead))
  if (base) {
    const isLoadTime = code?.language === '!' || /(?<!\S)!`[^`]*$/.test(line)
    const isRun = SCRIPT.test(path) && (isInBlock || folder !== undefined || RUNS_IT.test(lead))
    return isLoadTime || isPointedOut || isRun ? 'surely' : 'maybe'
  }
  // Nearly every project has a `scripts/` of its own, and a list of `assets/` may be of outputs.
  const isSkillsFolder = folder === 'references' || (folder === 'assets' && isSentTo)
  if (isSkillsFolder && isPointedOut && !SAYS_WHOSE.test(text.slice(end, end + 10))) return 'surely'
  if (!isInSkillFile) return undefined
  const isUsed = RUNS_IT.test(lead) || (isInBlock && SCRIPT.test(path))
  return isPointedOut || isUsed || folder === 'references' ? 'maybe' : undefined
}

function lineBefore(text: string, offset: number): string {
  const near = text.slice(Math.max(offset - 300, 0), offset)
  return near.slice(Math.max(near.lastIndexOf('\n'), near.lastIndexOf('\r')) + 1)
}
