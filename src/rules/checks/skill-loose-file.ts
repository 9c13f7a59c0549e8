import type { FileRef } from '../../base/file-tree.ts'
import { LIMITS } from '../../base/limits.ts'
import { baseName, joinPath, parentOf } from '../../base/paths.ts'
import { parseOnce } from '../../profiles/discover.ts'
import { fieldNamed } from '../../runtime/discover/parse.ts'
import { SKILL_FILE } from '../../runtime/discover/skill.ts'
import { folderAround, skillFolderTest, treeOf } from '../helpers/folders.ts'
import { nameFault, slugOf } from '../helpers/names.ts'
import type { Placed, Rule, Subject } from '../rule.ts'

type Params = { fileName: string; moveTo: string }

const MARKDOWN = /\.(?:md|markdown|mdx|md\.txt)$/i
const ALMOST_SKILL_FILE = /^skills?(?:\.md|\.txt|\.markdown| ?\(\d+\))+$/i
// These have a name and a description too, and are meant to be single files, as `a.agent.md` is.
const OTHER_KINDS = /^(?:readme|agents|claude|gemini|index)\b|template|\.[a-z-]+\.md$/i
// Commands come in groups, and one may be called `skill`.
const OTHER_FOLDERS = /(?:^|\/)(?:agents|commands(?:\/[^/]+)?|prompts|rules)$/

export const skillLooseFile: Rule<'skill-loose-file', Params> = {
  id: 'skill-loose-file',
  severity: 'warning',
  ground: 'spec',
  summary: {
    en: 'A file has the frontmatter of a skill, but is not a SKILL.md in a folder of its own.',
    zh: '文件带有技能的 frontmatter，却不是独立文件夹里的 SKILL.md。',
  },
  message: {
    en: ({ fileName, moveTo }) => ({
      title: `${fileName} looks like a skill`,
      detail: `A scan finds only files named SKILL.md, so the model is never told of this one. Save it as ${moveTo}.`,
      fixLabel: `Move it to ${moveTo}`,
    }),
    zh: ({ fileName, moveTo }) => ({
      title: `${fileName} 看起来是一个技能`,
      detail: `扫描只认名为 SKILL.md 的文件，模型不会知道这个技能。请把它保存为 ${moveTo}。`,
      fixLabel: `移动到 ${moveTo}`,
    }),
  },
  async inWorkspace(subject) {
    const isForSkills = skillFolderTest(subject)
    const suspects = subject.discovery.strays.filter((file) =>
      isSuspect(subject, file, isForSkills),
    )
    return (await Promise.all(suspects.map((file) => examine(subject, file)))).flat()
  },
}

function isSuspect(
  subject: Subject,
  file: FileRef,
  isForSkills: (folder: FileRef) => boolean,
): boolean {
  const fileName = baseName(file.path)
  if (ALMOST_SKILL_FILE.test(fileName)) return true
  if (!MARKDOWN.test(fileName) || OTHER_KINDS.test(fileName)) return false
  const folder = folderAround(file)
  if (OTHER_FOLDERS.test(folder.path || treeOf(subject, file).name)) return false
  return isForSkills(isNamedForFolder(file) ? folderAround(folder) : folder)
}

/** As in `socks/socks.md`. */
function isNamedForFolder({ path }: FileRef): boolean {
  return baseName(path).replace(MARKDOWN, '') === baseName(parentOf(path))
}

async function examine(subject: Subject, file: FileRef): Promise<Placed<Params>[]> {
  // What cannot be read cannot be shown to be a skill.
  const bytes = await treeOf(subject, file)
    .read(file.path, LIMITS.skillFileBytes)
    .catch(() => undefined)
  const parsed = bytes && (await parseOnce(bytes, file, subject.cache))
  if (!parsed?.description) return []
  // A page of a website has a description too.
  if (!parsed.name && fieldNamed(parsed.fields, 'title')) return []

  const fileName = baseName(file.path)
  const hasFolder = ALMOST_SKILL_FILE.test(fileName) || isNamedForFolder(file)
  const usable =
    parsed.name && !nameFault(parsed.name)
      ? parsed.name
      : slugOf(fileName.replace(MARKDOWN, '')) || 'skill'
  const folder = joinPath(parentOf(file.path), hasFolder ? '' : usable)
  const moveTo = joinPath(folder, SKILL_FILE)
  const claims = parsed.name || baseName(folder)
  // An edition of a skill that does load, for a client that wants single files.
  const mild = subject.discovery.skills.some(
    ({ name, description }) => name === parsed.name && description === parsed.description,
  )
  const fix = { safe: false, edits: [], moveTo, claims }
  return [{ file, params: { fileName, moveTo }, mild, fix }]
}
