import { type FileRef, locationOf } from '../base/file-tree.ts'
import { number } from '../base/format.ts'
import { type Language, translated } from '../base/language.ts'
import type { Cause, CauseCode, CauseParams } from '../runtime/discover/skill.ts'
import { describeRefusal } from '../sources/describe.ts'
import { isFileLimit, type Reason } from '../sources/refusal.ts'

/** A case that a client's documentation and source leave open. */
export type OpenQuestion = 'file-name' | 'encoding' | 'fence' | 'yaml' | 'name' | 'order'

declare module '../runtime/discover/skill.ts' {
  interface CauseParams {
    // Never reached.
    nested: { outer: string }
    'too-deep': { depth: number; maxDepth: number }
    'file-name-case': { fileName: string }
    'outside-roots': { root: string }
    'skipped-folder': { folder: string }
    'no-folder': unknown
    'too-many-folders': { limit: number }
    ignored: { ignoreFile: string }
    'not-shipped': unknown
    'plugin-refused': unknown
    'linked-file': unknown

    // Rejected.
    unreadable: { reason: Reason }
    mirror: { winner: FileRef }
    'file-too-large': { limit: number }
    'byte-order-mark': unknown
    'not-utf8': { encoding: string }
    'frontmatter-misplaced': unknown
    'fence-inexact': unknown
    'yaml-invalid': unknown
    'yaml-unsupported': unknown
    'name-missing': unknown
    'name-invalid': unknown
    'name-character': { character: string }
    'name-built-in': unknown
    'name-mismatch': { folderName: string }
    'name-reserved': { word: string }
    'too-long': { field: string; limit: number }
    'field-type': { field: string }
    'field-unknown': { field: string }
    'xml-tag': { field: string }
    'not-at-top': unknown

    // Loaded, and kept from the model.
    'manual-only': { setting: string }
    'path-gated': unknown
    'plugin-off': unknown
    'nested-root': { root: string }
    'over-budget': unknown

    // Loaded, but not as it was written.
    'name-from-folder': unknown
    'name-prefixed': { plugin: string }
    'name-rewritten': unknown
    'description-from-body': unknown
    'description-cut': { limit: number }
    'name-only': unknown
    'cut-by-comment': unknown
    'cut-by-fence': unknown
    'tags-removed': unknown
    'invisibles-blanked': unknown
    'read-differently': unknown
    'metadata-lost': unknown
    'body-lost': unknown

    // No single answer.
    /** With `mirror`, the two are copies of one skill. */
    race: { rival: FileRef; mirror?: true }
    undocumented: { question: OpenQuestion }
  }
}

type Lines = { [Code in CauseCode]: (params: CauseParams[Code]) => string }

const questions = translated<Record<OpenQuestion, string>>(
  {
    'file-name': 'a file name that is not exactly SKILL.md',
    encoding: 'this encoding or byte-order mark',
    fence: '--- lines placed like these',
    yaml: 'YAML like this',
    name: 'a name like this',
    order: 'two skills of one name in one scope',
  },
  {
    'file-name': '与 SKILL.md 大小写不同的文件名',
    encoding: '这种编码或字节顺序标记',
    fence: '这样放置的 --- 行',
    yaml: '这样的 YAML',
    name: '这样的名称',
    order: '同一作用域里的同名技能',
  },
)

const en: Lines = {
  nested: ({ outer }) => `Inside another skill, so the scan stops at ${outer}`,
  'too-deep': ({ depth, maxDepth }) => `${depth} folders down, and the scan stops at ${maxDepth}`,
  'file-name-case': ({ fileName }) => `Named ${fileName}, and only SKILL.md counts`,
  unreadable: ({ reason }) =>
    isFileLimit(reason) ? 'Not fetched from GitHub yet.' : describeRefusal(reason, 'en'),
  'frontmatter-missing': () => 'No frontmatter, so no name and no description',
  'frontmatter-unclosed': () => 'The frontmatter has no closing ---',
  'frontmatter-too-large': () => 'The frontmatter is too large to read',
  'description-missing': () => 'No description, so no model could ever choose it',
  shadowed: ({ winner }) => `${locationOf(winner)} has the same name, and wins`,
  mirror: ({ winner }) => `A copy of ${locationOf(winner)}, kept for another client`,

  'outside-roots': ({ root }) => `Not in a folder that this client reads, such as ${root}`,
  'skipped-folder': ({ folder }) => `This client never looks inside “${folder}”`,
  'no-folder': () => 'Directly in the skills folder, with no folder of its own',
  'too-many-folders': ({ limit }) => `The scan gives up after ${number(limit)} folders`,
  ignored: ({ ignoreFile }) => `Excluded by ${ignoreFile}`,
  'not-shipped': () => 'No plugin ships it to this client',
  'plugin-refused': () => 'Its plugin is not installed, because a manifest is refused',
  'linked-file': () => 'The SKILL.md is a symbolic link, and only linked folders are followed',

  'file-too-large': ({ limit }) => `The file is over ${number(limit)} bytes`,
  'byte-order-mark': () => 'An invisible byte-order mark hides the opening ---',
  'not-utf8': ({ encoding }) =>
    encoding === 'utf-8'
      ? 'Some bytes are not valid UTF-8'
      : `Saved as ${encoding.startsWith('utf-16') ? encoding.toUpperCase() : 'another encoding'}, and read as UTF-8`,
  'frontmatter-misplaced': () => 'The opening --- is not the first line',
  'fence-inexact': () => 'A --- line has something else on it, or an unusual line end',
  'yaml-invalid': () => 'The frontmatter is not valid YAML',
  'yaml-unsupported': () => 'Valid YAML, in a form that this parser refuses',
  'name-missing': () => 'No name, and one is required here',
  'name-invalid': () => 'The name is not just lower-case letters, digits and single hyphens',
  'name-character': ({ character }) =>
    `This client refuses the ${JSON.stringify(character)} in the name`,
  'name-built-in': () => 'A built-in skill has the same name, and wins',
  'name-mismatch': ({ folderName }) => `The name differs from its folder, “${folderName}”`,
  'name-reserved': ({ word }) => `The name contains the reserved word “${word}”`,
  'too-long': ({ field, limit }) => `“${field}” is over ${number(limit)} characters`,
  'field-type': ({ field }) => `“${field}” holds the wrong kind of value`,
  'field-unknown': ({ field }) => `“${field}” is not one of the spec’s six keys`,
  'xml-tag': ({ field }) => `“${field}” contains an XML tag`,
  'not-at-top': () => 'An upload is one skill, at the top of the zip or in its only folder',

  'manual-only': ({ setting }) => `Kept from the model by ${setting}`,
  'path-gated': () => 'Offered only while the files in use match its “paths”',
  'plugin-off': () => 'Its plugin is switched off until the user enables it',
  'nested-root': ({ root }) => `${root} is read only once a file beside it is in use`,
  'over-budget': () => 'The catalog is full, so the model is not told about it',

  'name-from-folder': () => 'Known by its folder’s name instead',
  'name-prefixed': ({ plugin }) => `Inside a plugin, so its name starts with “${plugin}:”`,
  'name-rewritten': () => 'Some characters of the name are replaced',
  'description-from-body': () => 'No description is read, so other text stands in for it',
  'description-cut': ({ limit }) => `The description is cut at ${number(limit)} characters`,
  'name-only': () => 'The catalog is full, so the model is told only its name',
  'cut-by-comment': () => 'A # starts a YAML comment, and the rest of the line is lost',
  'cut-by-fence': () => 'A --- inside a value ends the frontmatter early',
  'tags-removed': () => 'Text between < and > is removed',
  'invisibles-blanked': () => 'Invisible characters in the description become spaces',
  'read-differently': () => 'This client’s parser reads the frontmatter differently',
  'metadata-lost': () => 'The frontmatter cannot be read, so all of it is ignored',
  'body-lost': () => 'Something follows the closing --- on its line, so the body is lost',

  race: ({ rival }) => `${locationOf(rival)} has the same name; the winner changes between runs`,
  undocumented: ({ question }) =>
    `It is not known what this client does with ${questions.en[question]}`,
}

const zh: Lines = {
  nested: ({ outer }) => `位于另一个技能内部，扫描到 ${outer} 就停止了`,
  'too-deep': ({ depth, maxDepth }) => `位于第 ${depth} 层，而扫描只到第 ${maxDepth} 层`,
  'file-name-case': ({ fileName }) => `文件名是 ${fileName}，只有 SKILL.md 才算数`,
  unreadable: ({ reason }) =>
    isFileLimit(reason) ? '尚未从 GitHub 获取。' : describeRefusal(reason, 'zh'),
  'frontmatter-missing': () => '没有 frontmatter，也就没有名称和描述',
  'frontmatter-unclosed': () => 'frontmatter 缺少结尾的 ---',
  'frontmatter-too-large': () => 'frontmatter 太大，无法读取',
  'description-missing': () => '没有描述，模型永远不会选中它',
  shadowed: ({ winner }) => `${locationOf(winner)} 与它同名，且优先级更高`,
  mirror: ({ winner }) => `是 ${locationOf(winner)} 的副本，供另一个客户端使用`,

  'outside-roots': ({ root }) => `不在这个客户端读取的文件夹（如 ${root}）里`,
  'skipped-folder': ({ folder }) => `这个客户端从不进入“${folder}”`,
  'no-folder': () => '直接放在技能根目录下，没有自己的文件夹',
  'too-many-folders': ({ limit }) => `扫描到第 ${number(limit)} 个文件夹就停止了`,
  ignored: ({ ignoreFile }) => `被 ${ignoreFile} 排除了`,
  'not-shipped': () => '对这个客户端来说，没有插件包含它',
  'plugin-refused': () => '清单被拒绝，它所在的插件无法安装',
  'linked-file': () => 'SKILL.md 是符号链接，而这个客户端只跟随文件夹的链接',

  'file-too-large': ({ limit }) => `文件超过了 ${number(limit)} 字节`,
  'byte-order-mark': () => '看不见的字节顺序标记（BOM）挡住了开头的 ---',
  'not-utf8': ({ encoding }) =>
    encoding === 'utf-8'
      ? '有些字节不是有效的 UTF-8'
      : `以${encoding.startsWith('utf-16') ? ` ${encoding.toUpperCase()} ` : '其他编码'}保存，却被当作 UTF-8 读取`,
  'frontmatter-misplaced': () => '开头的 --- 不在第一行',
  'fence-inexact': () => '--- 所在的行还有别的内容，或换行符不常见',
  'yaml-invalid': () => 'frontmatter 不是有效的 YAML',
  'yaml-unsupported': () => 'YAML 本身有效，但这个解析器不接受这种写法',
  'name-missing': () => '没有名称，而这里名称是必填的',
  'name-invalid': () => '名称只能由小写字母、数字和单个连字符组成',
  'name-character': ({ character }) => `这个客户端不接受名称里的 ${JSON.stringify(character)}`,
  'name-built-in': () => '有内置技能与它同名，且优先级更高',
  'name-mismatch': ({ folderName }) => `名称与文件夹名“${folderName}”不一致`,
  'name-reserved': ({ word }) => `名称含有保留词“${word}”`,
  'too-long': ({ field, limit }) => `“${field}”超过了 ${number(limit)} 个字符`,
  'field-type': ({ field }) => `“${field}”的值类型不对`,
  'field-unknown': ({ field }) => `“${field}”不在规范的六个字段之内`,
  'xml-tag': ({ field }) => `“${field}”含有 XML 标签`,
  'not-at-top': () => '一次只能上传一个技能，且须位于 zip 的顶层或其中唯一的文件夹里',

  'manual-only': ({ setting }) => `因 ${setting} 而不向模型披露`,
  'path-gated': () => '只有正在处理的文件匹配“paths”时才会提供给模型',
  'plugin-off': () => '所在插件默认关闭，要由用户启用',
  'nested-root': ({ root }) => `要等用到同一子目录里的文件，才会读取 ${root}`,
  'over-budget': () => '技能目录已满，模型不会知道它的存在',

  'name-from-folder': () => '改用文件夹名作为名称',
  'name-prefixed': ({ plugin }) => `位于插件内，名称前会加上“${plugin}:”`,
  'name-rewritten': () => '名称中的部分字符被替换了',
  'description-from-body': () => '没有读到描述，改用其他文字代替',
  'description-cut': ({ limit }) => `描述在第 ${number(limit)} 个字符处被截断`,
  'name-only': () => '技能目录已满，模型只能看到它的名称',
  'cut-by-comment': () => '# 被当作 YAML 注释的开头，这一行余下的内容丢失了',
  'cut-by-fence': () => '值里的 --- 让 frontmatter 提前结束了',
  'tags-removed': () => '< 和 > 之间的文字被删掉了',
  'invisibles-blanked': () => '描述里的不可见字符被换成了空格',
  'read-differently': () => '这个客户端的解析器读出了不同的内容',
  'metadata-lost': () => 'frontmatter 无法解析，整个被忽略',
  'body-lost': () => '结尾的 --- 后面还有内容，正文因此丢失',

  race: ({ rival }) => `${locationOf(rival)} 与它同名，哪个生效每次运行都可能不同`,
  undocumented: ({ question }) => `尚不清楚这个客户端如何处理${questions.zh[question]}`,
}

const lines = translated(en, zh)

/** One short line for a row in a list. */
export function describeCause<Code extends CauseCode>(
  cause: Cause<Code>,
  language: Language,
): string {
  return lines[language][cause.code](cause)
}
