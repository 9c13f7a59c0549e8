import { decode } from '../../base/decode.ts'
import type { FileTree } from '../../base/file-tree.ts'
import { counted, firstFew, number } from '../../base/format.ts'
import { baseName, joinPath, parentOf, relativeTo } from '../../base/paths.ts'
import { Refusal } from '../../sources/refusal.ts'
import { mapOf } from '../map/map.ts'
import type { Bundle, Rule } from '../rule.ts'

type Params = { files: string[] }

// A folder below scripts/ or assets/ is a package or a template, and is used as a whole.
const FOR_THE_MODEL = /^(?:(?:scripts|assets)\/[^/]+|references\/.+)$/
const FOR_PEOPLE_OR_TOOLS =
  /(?:^|\/)(?:[._]|tests?[/_]|conftest|readme|licen[cs]e|notice|change|contributing|requirements|package|tsconfig|pyproject)|[._](?:test|spec|lock)\b/i
const MAY_MENTION = /\.(?:md|txt|py|sh|ps1|[cm]?[jt]s|html|css|json|ya?ml|toml)$/i

// Past these a skill is a whole project, and reading it all would take too long.
const MAX_FILES = 200
const MAX_BYTES = 512 * 1024

export const fileUnmentioned: Rule<'file-unmentioned', Params> = {
  id: 'file-unmentioned',
  severity: 'note',
  ground: 'advice',
  summary: {
    en: 'A bundled file is mentioned neither by SKILL.md nor by any other file of the skill.',
    zh: 'SKILL.md 和技能里的其他文件都没有提到某个附带文件。',
  },
  message: {
    en: ({ files }) => ({
      title: `Nothing mentions ${files.length === 1 ? files.join('') : counted(files.length, 'bundled file')}`,
      detail: `At best the model sees a name, with no hint of when to open it: ${firstFew(files, ', ')}. Say in the body what each file is for, or remove it.`,
    }),
    zh: ({ files }) => ({
      title:
        files.length === 1
          ? `没有任何地方提到 ${files.join('')}`
          : `有 ${number(files.length)} 个附带文件从未被提到`,
      detail: `模型最多只能看到文件名，不知道何时该打开：${firstFew(files, '、')}。请在正文里说明各自的用途，或将其删除。`,
    }),
  },
  async inBundle(bundle) {
    const { skill, file, isRepository } = bundle
    if (skill.files.length > MAX_FILES || isRepository) return
    const meant = skill.files.filter(
      (path) => FOR_THE_MODEL.test(path) && !FOR_PEOPLE_OR_TOOLS.test(path),
    )
    if (meant.length === 0) return
    const { documents, hooks } = await bundle.analyse(mapOf)
    const named = [
      ...file.analyse(mentionedInText, meant),
      ...hooks.flatMap(({ code }) => mentionedInText({ text: code }, meant)),
    ]
    const reached = new Set(documents.map(({ path }) => relativeTo(parentOf(skill.path), path)))
    const files = await notInOtherFiles(
      bundle,
      meant.filter((path) => !named.includes(path) && !reached.has(path)),
    )
    return files.length > 0 ? { params: { files } } : undefined
  },
}

/** A script may import a helper, and one reference may lead to the next. */
async function notInOtherFiles({ skill, text }: Bundle, unmentioned: string[]): Promise<string[]> {
  let files = unmentioned
  for (const other of skill.files.filter((path) => MAY_MENTION.test(path))) {
    if (files.every((path) => path === other)) continue
    const named = await text(joinPath(parentOf(skill.path), other), MAX_BYTES)
      .then((content) => content.analyse(mentionedInText, files))
      .catch(mentionedIfLeftOut)
    // A file that cannot be read might mention any of them.
    if (!named) return []
    files = files.filter((path) => path === other || !named.includes(path))
  }
  return files
}

/** Those of `files` that one file mentions. Undefined if that cannot be known. */
export function mentionedBy(
  tree: FileTree,
  path: string,
  files: string[],
): Promise<string[] | undefined> {
  return tree
    .read(path, MAX_BYTES)
    .then(async (bytes) => mentionedInText(await decode(bytes), files))
    .catch(mentionedIfLeftOut)
}

/** A link brings the answer for a file that it left out. */
function mentionedIfLeftOut(error: unknown): string[] | undefined {
  const reason = error instanceof Refusal ? error.reason : undefined
  return reason?.code === 'left-out' ? reason.mentions : undefined
}

function mentionedInText({ text }: { text: string }, paths: string[]): string[] {
  // Most files are named just as they are spelt, and then the text need not be folded.
  let folded: string | undefined
  return paths.filter(
    (path) =>
      text.includes(baseName(path)) ||
      mentions((folded ??= text.normalize().toLowerCase()), path.normalize().toLowerCase()),
  )
}

/** By its name, as a module, or through a folder above it, as in `assets/fonts/` or `scripts/*.py`. */
function mentions(text: string, path: string): boolean {
  const name = baseName(path)
  const stem = name.replace(/\..*/, '')
  if (text.includes(name) || text.includes(name.replaceAll(' ', '%20'))) return true
  // A reference called `forms.md` is not mentioned by every sentence about forms.
  if ((/[-_]/.test(stem) || !name.endsWith('.md')) && text.includes(stem)) return true
  // As in `wash-<fabric>.md`.
  for (const { index } of stem.matchAll(/[-_]/g)) {
    if ([...'<{[$*'].some((blank) => text.includes(stem.slice(0, index + 1) + blank))) return true
  }
  for (let folder = parentOf(path); folder !== ''; folder = parentOf(folder)) {
    if (namesFolder(text, folder)) return true
  }
  return false
}

const FOLDER_END = /\/(?![\p{L}\p{N}_])|["'`]/uy

function namesFolder(text: string, folder: string): boolean {
  for (let at = text.indexOf(folder); at >= 0; at = text.indexOf(folder, at + 1)) {
    FOLDER_END.lastIndex = at + folder.length
    if (FOLDER_END.test(text)) return true
  }
  return false
}
