import { decode } from '../../base/decode.ts'
import type { FileRef } from '../../base/file-tree.ts'
import { firstFew } from '../../base/format.ts'
import { baseName, joinPath, parentOf, relativeTo } from '../../base/paths.ts'
import { treeOf } from '../helpers/folders.ts'
import { type Pointer, POINTER_BYTES, pointerIn } from '../helpers/pointers.ts'
import { mapOf } from '../map/map.ts'
import type { Bundle, Finding, Placed, Rule, Subject } from '../rule.ts'

type Params = Pointer & { files: string[] }

// What people keep in Git LFS. Other files are read only if the skill leads to them.
const BULKY =
  /\.(?:png|jpe?g|gif|webp|svg|ico|psd|pdf|(?:doc|xls|ppt|pot|dot)x?|mp[34]|wav|ogg|mov|webm|[ot]tf|woff2?|zip|gz|tar|jar|whl|bin|exe|wasm|onnx|pth?|pkl|np[yz]|safetensors|parquet|csv|jsonl|db|sqlite3?)$/i
const IN_A_SKILLS_PLACE = /(?:^|\/)(?:skills\/[^/.]+|\.\w+\/skills)$/
const MAX_FILES = 200

export const fileIsPointer: Rule<'file-is-pointer', Params> = {
  id: 'file-is-pointer',
  severity: 'warning',
  ground: 'advice',
  breaks: 'stand-in-file',
  summary: {
    en: 'A file is only a Git LFS pointer, or a symbolic link checked out as a line of text.',
    zh: '文件只是一个 Git LFS 指针，或是被检出成一行文本的符号链接。',
  },
  message: {
    en({ files, ...pointer }) {
      const all =
        files.length > 1 ? ` ${files.length} files are like this: ${firstFew(files, ', ')}.` : ''
      return pointer.kind === 'lfs'
        ? {
            title: `${files[0]} is only a Git LFS pointer`,
            detail: `It holds a checksum in place of the content.${all} Run git lfs pull. Anyone who installs without Git LFS gets the pointer too, so if you can, commit the file itself.`,
          }
        : {
            title: `${files[0]} is a symbolic link checked out as text`,
            detail: `All it holds is the path ${pointer.target}, as Git writes a link where links are off, mostly on Windows.${all} Clone again with git clone -c core.symlinks=true (Windows needs Developer Mode), or commit a copy in the link’s place.`,
          }
    },
    zh({ files, ...pointer }) {
      const all =
        files.length > 1 ? `这样的文件共有 ${files.length} 个：${firstFew(files, '、')}。` : ''
      return pointer.kind === 'lfs'
        ? {
            title: `${files[0]} 只是一个 Git LFS 指针`,
            detail: `文件里只有校验和，没有真正的内容。${all}请运行 git lfs pull。没装 Git LFS 的人安装后得到的也是指针，所以最好直接提交文件本身。`,
          }
        : {
            title: `${files[0]} 是被检出成文本的符号链接`,
            detail: `文件里只有路径 ${pointer.target}。未启用符号链接时（多见于 Windows），Git 就会这样检出。${all}请用 git clone -c core.symlinks=true 重新克隆（Windows 需开启开发者模式），或提交一份副本来代替链接。`,
          }
    },
  },
  inSkill({ file, path }) {
    const pointer = file && pointerIn(file.text)
    return pointer && { params: { ...pointer, files: [baseName(path)] } }
  },
  inBundle,
  inWorkspace: async (subject) => {
    const suspects = subject.discovery.strays.filter(({ path }) => IN_A_SKILLS_PLACE.test(path))
    return (await Promise.all(suspects.map((file) => inPlaceOfSkill(subject, file)))).flat()
  },
}

/** One finding for each kind, since one command mends them all. */
async function inBundle(bundle: Bundle): Promise<Finding<Params>[]> {
  const { skill, file, isRepository } = bundle
  const folder = parentOf(skill.path)
  const { documents } = await bundle.analyse(mapOf)
  const { scripts } = await bundle.scripts()
  const unread = skill.files
    .filter((path) => BULKY.test(path) || file.body.includes(`${path}/`))
    .filter((path) => !isRepository || file.body.includes(path))
    .slice(0, MAX_FILES)
    .map(async (path) => {
      const content = await bundle
        .text(joinPath(folder, path), POINTER_BYTES)
        .catch(() => undefined)
      return { path, text: content?.text ?? '' }
    })
  const files = [
    ...documents
      .slice(1)
      .map(({ path, content }) => ({ path: relativeTo(folder, path), text: content.text })),
    ...scripts,
    ...(await Promise.all(unread)),
  ]
  const byKind = new Map<string, Finding<Params>>()
  for (const { path, text } of files) {
    const pointer = pointerIn(text)
    if (!pointer) continue
    const first = { params: { ...pointer, files: [] }, in: { path: joinPath(folder, path) } }
    const finding: Finding<Params> = byKind.get(pointer.kind) ?? first
    byKind.set(pointer.kind, finding)
    finding.params.files.push(path)
  }
  const texts = [...documents.map(({ content }) => content), ...scripts]
  const isNamed = (path: string): boolean =>
    texts.some(({ text }) => path.split('/').some((name) => text.includes(name)))
  // Nothing misses an archive or a picture unless it names the file or its folder.
  return [...byKind.values()].map((finding) => ({
    ...finding,
    mild: finding.params.files.every((path) => BULKY.test(path) && !isNamed(path)),
  }))
}

/** A link to a skill's whole folder leaves a file, and no SKILL.md to report. */
async function inPlaceOfSkill(subject: Subject, file: FileRef): Promise<Placed<Params>[]> {
  const bytes = await treeOf(subject, file)
    .read(file.path, POINTER_BYTES)
    .catch(() => undefined)
  const pointer = bytes && pointerIn((await decode(bytes)).text)
  return pointer ? [{ file, params: { ...pointer, files: [baseName(file.path)] } }] : []
}
