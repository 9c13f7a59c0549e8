import { type FileRef, locationOf } from '../base/file-tree.ts'
import { number } from '../base/format.ts'
import { type Language, translated } from '../base/language.ts'
import type { Cause, CauseCode } from '../runtime/discover/skill.ts'
import type { OpenQuestion } from './causes.ts'

type Advice = { [Code in CauseCode]: string | ((cause: Cause<Code>) => string) }

const EN = {
  move: 'Give it a folder of its own, directly inside the skills folder.',
  utf8: 'Save the file as UTF-8, with no byte-order mark.',
  fences: 'Make --- the whole of the first line and of the closing line, with LF line ends.',
  quote: 'Put the value in double quotes, and write each key once.',
  name: 'Use at most 64 lower-case letters, digits and single hyphens.',
  fileName: 'Put it in a folder of its own, and name it SKILL.md.',
  twin: 'Rename one of the two, or delete the one that you do not use.',
  describe: 'Add a description: what the skill does, and when to use it.',
  uninstall: 'Install fewer skills at a time.',
  sameName: 'Give the folder and the skill the same name.',
}

const ZH: typeof EN = {
  move: '给它单独建一个文件夹，直接放在技能根目录下。',
  utf8: '把文件另存为不带 BOM 的 UTF-8。',
  fences: '让第一行和结尾行都只有 ---，并使用 LF 换行。',
  quote: '给值加上双引号，每个字段只写一次。',
  name: '只用小写字母、数字和单个连字符，不超过 64 个字符。',
  fileName: '把它放进单独的文件夹，并命名为 SKILL.md。',
  twin: '给其中一个改名，或删掉不用的那个。',
  describe: '加上描述：这个技能做什么，什么时候用。',
  uninstall: '减少同时安装的技能。',
  sameName: '让文件夹与技能同名。',
}

/** The causes whose way out is one of the common ones. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- `Advice` checks the inferred keys.
function common(say: typeof EN) {
  const doubts: Record<OpenQuestion, string> = {
    'file-name': say.fileName,
    encoding: say.utf8,
    fence: say.fences,
    yaml: say.quote,
    name: say.name,
    order: say.twin,
  }
  return {
    nested: say.move,
    'too-deep': say.move,
    'outside-roots': say.move,
    'no-folder': say.move,
    'nested-root': say.move,
    'file-name-case': say.fileName,
    'byte-order-mark': say.utf8,
    'not-utf8': say.utf8,
    'fence-inexact': say.fences,
    'body-lost': say.fences,
    'yaml-invalid': say.quote,
    'metadata-lost': say.quote,
    'read-differently': say.quote,
    'cut-by-comment': say.quote,
    'name-invalid': say.name,
    'name-character': say.name,
    'name-rewritten': say.name,
    'name-mismatch': say.sameName,
    'name-from-folder': say.sameName,
    'description-missing': say.describe,
    'description-from-body': say.describe,
    'over-budget': say.uninstall,
    'name-only': say.uninstall,
    'too-many-folders': say.uninstall,
    shadowed: say.twin,
    race: say.twin,
    undocumented: ({ question }: Cause<'undocumented'>) => doubts[question],
  }
}

/** How to write a field that a client found to hold the wrong kind of value. */
function shapeOf(field: string): 'text' | 'boolean' | 'list' | 'paths' | 'mapping' {
  if (field === 'disable-model-invocation' || field === 'user-invocable') return 'boolean'
  if (field === 'allowedTools') return 'list'
  if (field === 'metadata') return 'mapping'
  return field === 'paths' ? 'paths' : 'text'
}

const advice = translated<Advice>(
  {
    ...common(EN),
    unreadable: 'Check that the file can be opened, and move long material into other files.',
    'frontmatter-missing': 'Start the file with a name and a description between two --- lines.',
    'frontmatter-unclosed': 'Add a line with just --- after the last key.',
    'frontmatter-too-large': 'Move long text from the frontmatter into the body.',
    'frontmatter-misplaced': 'Move or delete whatever stands above the opening ---.',
    mirror: 'Nothing, as long as you keep the copies alike.',
    'skipped-folder': ({ folder }) => `Give the folder “${folder}” another name.`,
    ignored: ({ ignoreFile }) => `Take the pattern that matches it out of ${ignoreFile}.`,
    'linked-file': 'Link the skill’s whole folder, or put a copy of the file in the link’s place.',
    'not-at-top': 'Zip each skill’s folder by itself.',
    'yaml-unsupported':
      'Keep to plain keys, quoted text and lists with dashes, indented by spaces.',
    'name-missing': 'Add a name, the same as the folder’s.',
    'name-built-in': 'Choose another name.',
    'name-reserved': ({ word }) => `Choose a name without “${word}”.`,
    'too-long': ({ field, limit }) => `Shorten “${field}” to ${number(limit)} characters.`,
    'field-type': ({ field }) =>
      ({
        text: `Write “${field}” as text, in double quotes.`,
        boolean: `Write “${field}” as true or false, without quotes.`,
        list: `Write “${field}” as a list, with a dash before each item.`,
        paths: 'Write “paths” as a list of patterns that stay inside the project.',
        mapping: `Write “${field}” as indented lines of key: text.`,
      })[shapeOf(field)],
    'field-unknown': ({ field }) => `Move “${field}” under “metadata”, or remove it.`,
    'xml-tag': ({ field }) => `Write “${field}” without angle brackets.`,
    'manual-only': ({ setting }) =>
      `Call it by name, or remove ${setting} to let the model choose it.`,
    'path-gated': 'Remove “paths” if it should always be on offer.',
    'not-shipped':
      'Put its folder directly in a plugin’s skills/. If the manifest has a list of “skills”, add it there too.',
    'plugin-refused': 'Correct what the findings show in marketplace.json or plugin.json.',
    'plugin-off': 'Enable the plugin, or remove “defaultEnabled” from its manifest.',
    'name-prefixed': 'Call it by its full name, or move it out of the plugin’s folder.',
    'description-cut': ({ limit }) => `Say what matters in the first ${number(limit)} characters.`,
    'file-too-large': 'Move long material into other files.',
    'invisibles-blanked': 'Delete them, or type the description again.',
    'cut-by-fence': 'Take the --- out of the value.',
    'tags-removed': 'Write the description without angle brackets.',
  },
  {
    ...common(ZH),
    unreadable: '确认文件能打开，并把长篇材料移到其他文件里。',
    'frontmatter-missing': '在文件开头的两行 --- 之间写上名称和描述。',
    'frontmatter-unclosed': '在最后一个字段后面加一行 ---。',
    'frontmatter-too-large': '把大段文字从 frontmatter 移到正文。',
    'frontmatter-misplaced': '移走或删除开头 --- 上方的内容。',
    mirror: '只要各个副本保持一致，就无需处理。',
    'skipped-folder': ({ folder }) => `给文件夹“${folder}”换个名字。`,
    ignored: ({ ignoreFile }) => `从 ${ignoreFile} 里删掉匹配它的那条规则。`,
    'linked-file': '改为链接整个技能文件夹，或用文件的副本替换这个链接。',
    'not-at-top': '把每个技能的文件夹单独打成一个 zip。',
    'yaml-unsupported': '只用普通的键、带引号的文本和短横线列表，并用空格缩进。',
    'name-missing': '加上名称，与文件夹同名。',
    'name-built-in': '换一个名称。',
    'name-reserved': ({ word }) => `换一个不含“${word}”的名称。`,
    'too-long': ({ field, limit }) => `把“${field}”缩短到 ${number(limit)} 个字符以内。`,
    'field-type': ({ field }) =>
      ({
        text: `把“${field}”写成带双引号的文本。`,
        boolean: `把“${field}”写成 true 或 false，不加引号。`,
        list: `把“${field}”写成列表，每一项以短横线开头。`,
        paths: '把“paths”写成列表，其中的模式不能指向项目之外。',
        mapping: `把“${field}”写成若干行缩进的“键: 文本”。`,
      })[shapeOf(field)],
    'field-unknown': ({ field }) => `把“${field}”移到“metadata”下面，或者删掉。`,
    'xml-tag': ({ field }) => `“${field}”里不要用尖括号。`,
    'manual-only': ({ setting }) => `按名称手动调用，或去掉 ${setting}，让模型自行选择。`,
    'path-gated': '如果希望它始终可用，就去掉“paths”。',
    'not-shipped': '把它的文件夹直接放进插件的 skills/。如果清单里有“skills”列表，也要加进去。',
    'plugin-refused': '改正 marketplace.json 或 plugin.json 中被指出的问题。',
    'plugin-off': '启用这个插件，或从清单里去掉“defaultEnabled”。',
    'name-prefixed': '用完整名称调用它，或把它移出插件的文件夹。',
    'description-cut': ({ limit }) => `把要紧的话放在前 ${number(limit)} 个字符里。`,
    'file-too-large': '把长篇材料移到其他文件里。',
    'invisibles-blanked': '删掉这些字符，或重新输入描述。',
    'cut-by-fence': '去掉值里的 ---。',
    'tags-removed': '描述里不要用尖括号。',
  },
)

const moveIt = translated<(to: string) => string>(
  (to) => `Move it, with its files, so that it becomes ${to}.`,
  (to) => `连同附带的文件一起移动，使它位于 ${to}。`,
)

/** What to do about a cause, in one sentence. `moveTo` comes with the causes that concern a place. */
export function describeWayOut<Code extends CauseCode>(
  { cause, moveTo }: { cause: Cause<Code>; moveTo?: FileRef },
  language: Language,
): string {
  if (moveTo) return moveIt[language](locationOf(moveTo))
  const say: string | ((cause: Cause<Code>) => string) = advice[language][cause.code]
  return typeof say === 'string' ? say : say(cause)
}
