import { counted, number } from '../base/format.ts'
import { translated } from '../base/language.ts'
import { WINDOWS } from '../base/limits.ts'

const synopsis = `  skill-playground [--port N]
  skill-playground check PATH... [OPTION...]`

const en = {
  help: (profiles: string, port: number) => `Run a real Agent Skills runtime over a folder.

${synopsis}

Without a command, serves the app to this computer only.
  --port N        the port (${port}, or any free one if that is taken)

check says which skills load, why the others do not, and what they cost.
PATH is a folder, a zip, a .skill package, or a file, which stands for its skill.
A skill-playground.json in the folder or above it is obeyed.
  --changed       the paths are a commit's files: any number, and some may be gone
  --user PATH     a second source, as the user scope
  --profile ID    the runtime to imitate
  --as laid-out   take the folders as they lie
  --as installed  take each skill as if it were installed by itself
  --as plugin     install every plugin of the folder's manifests
  --window TOKENS the model's context window, which sets a client's budget
  --format NAME   text, json, github (annotations) or sarif
  --json          the same as --format json
  --quiet         leave out sound skills and notes
  --capabilities  list what each skill can do, from all its files
  --strict        fail on warnings too
  --fix           apply the safe fixes to the files, then check
  --write-baseline  record today's findings, so that only new ones fail
  --off RULE      switch a rule off; may be repeated
  --only KIND     list only what one closing line counts: unseen (by the model),
                  broken (in use), cut (by a budget) or rest

  --lang en|zh    the language (by default, that of your locale)
  -h, --help      show this text
  -v, --version   show the version

Profiles: ${profiles}

Exit 0: no error. 1: an error, no skill at all, or a warning under --strict.
2: unreadable input, a bad settings file, or wrong usage.`,
  seeHelp: 'Run “skill-playground --help” to see the usage.',
  unknownCommand: (word: string) =>
    `There is no command “${word}”. To check a path, put “check” before it.`,
  unknownOption: (option: string) => `There is no option ${option}.`,
  onlyForCheck: (option: string) => `${option} goes with the “check” command.`,
  notForCheck: (option: string) => `${option} does not go with the “check” command.`,
  needsValue: (option: string) => `${option} needs a value.`,
  takesNoValue: (option: string) => `${option} takes no value.`,
  repeated: (option: string) => `${option} can be given only once.`,
  badChoice: (option: string, value: string, choices: readonly string[]) =>
    `${option} does not know “${value}”. It takes one of: ${choices.join(', ')}.`,
  badPort: (value: string) => `--port takes a number from 0 to 65535, not “${value}”.`,
  badWindow: (value: string) =>
    `--window takes a number of tokens from ${WINDOWS.least} to ${WINDOWS.most}, not “${value}”.`,
  needsPath: 'Say what to check: a folder, a zip, a .skill package or a SKILL.md.',
  twoFormats: (format: string) => `--json does not go with --format ${format}.`,
  archiveAlone: (path: string) => `“${path}” is an archive. Check it in a run of its own.`,
  baselineNeedsFolder: (path: string) =>
    `--write-baseline needs a folder or a skill on disk, and “${path}” is neither.`,
  fixNeedsFolder: (path: string) =>
    `--fix cannot write into the archive “${path}”. Unpack it and fix the folder.`,

  serving: (address: string) => `Skill Playground is at ${address}\nPress Ctrl+C to stop.`,
  portBusy: (port: number) => `Port ${port} is in use. Choose another with --port.`,
  cannotListen: (port: number, detail: string) =>
    `Port ${port} cannot be opened (${detail}). Choose another with --port.`,
  notBuilt: 'The app has not been built. Run “npm run build” first.',
  crashed: (detail: string) => `Skill Playground failed, through no fault of your files: ${detail}`,

  fixed: (problems: number, files: number) =>
    problems === 0
      ? 'Nothing was fixed.'
      : `Fixed ${counted(problems, 'finding')} in ${counted(files, 'file')}.`,
  fixable: (count: number) => `${number(count)} can be fixed with --fix.`,
  passedOver: (paths: string[], more: number) =>
    `Passed over: ${paths.join(', ')}${more > 0 ? ` and ${number(more)} more` : ''}`,
  nothingToCheck: 'No skill to check among these paths.',
  baselineWritten: (path: string) => `Wrote ${path}.`,
  sound: (count: number, isAnyHeld: boolean) =>
    `${counted(count, 'skill')} with no ${isAnyHeld ? 'new ' : ''}findings`,
  held: (count: number) => `${counted(count, 'finding')} in the baseline`,
  byRule: 'Findings by rule',
  plugin: 'Plugin',
  deadLink: (path: string) =>
    `“${path}” is a link that dangles, loops, leads on to more links or leaves the archive, so it was not followed.`,
}

export type CliWords = typeof en

export const cliWords = translated(en, {
  help: (profiles, port) => `用真实的 Agent Skills 运行时处理一个文件夹。

${synopsis}

不带命令时，启动只有本机能访问的网页应用。
  --port N        端口（默认 ${port}，被占用时任选一个空闲端口）

check 会说明哪些技能可以加载、其余的为什么不行，以及它们的开销。
PATH 可以是文件夹、zip、.skill 包，或一个文件（代表它所属的技能）。
文件夹或其上级里的 skill-playground.json 会生效。
  --changed       这些路径是一次提交改动的文件：数量不限，也可以已被删除
  --user PATH     再加一个来源，作为用户级作用域
  --profile ID    要模拟的运行时
  --as laid-out   按文件夹现有的布局判断
  --as installed  假定每个技能都已单独安装
  --as plugin     假定清单里的每个插件都已安装
  --window TOKENS 模型的上下文窗口，客户端据此计算技能目录的容量
  --format NAME   text、json、github（注解）或 sarif
  --json          等同于 --format json
  --quiet         不列出没有问题的技能，也不列出提示
  --capabilities  读遍每个技能的文件，列出它能做什么
  --strict        有警告也算失败
  --fix           先把安全的修复写入文件，再检查
  --write-baseline  把现有问题记入基线，此后只有新问题才算失败
  --off RULE      关闭一条规则，可多次使用
  --only KIND     只列出结尾某一行统计的内容：unseen（到不了模型）、
                  broken（用起来出错）、cut（被容量截断）或 rest（其余）

  --lang en|zh    语言（默认跟随系统区域设置）
  -h, --help      显示这段说明
  -v, --version   显示版本

可用的运行时：${profiles}

退出码 0：没有错误。1：有错误、没有任何技能，或在 --strict 下有警告。
2：输入无法读取、设置文件有误，或用法有误。`,
  seeHelp: '运行“skill-playground --help”可查看用法。',
  unknownCommand: (word) => `没有“${word}”这个命令。要检查某个路径，请在它前面加上“check”。`,
  unknownOption: (option) => `没有 ${option} 这个选项。`,
  onlyForCheck: (option) => `${option} 只能和“check”命令一起使用。`,
  notForCheck: (option) => `${option} 不能和“check”命令一起使用。`,
  needsValue: (option) => `${option} 后面需要一个值。`,
  takesNoValue: (option) => `${option} 不带值。`,
  repeated: (option) => `${option} 只能出现一次。`,
  badChoice: (option, value, choices) =>
    `${option} 不接受“${value}”。可选的值有：${choices.join('、')}。`,
  badPort: (value) => `--port 需要 0 到 65535 之间的数字，而不是“${value}”。`,
  badWindow: (value) =>
    `--window 需要 ${WINDOWS.least} 到 ${WINDOWS.most} 之间的 token 数，而不是“${value}”。`,
  needsPath: '请指明要检查什么：文件夹、zip、.skill 包或 SKILL.md。',
  twoFormats: (format) => `--json 不能和 --format ${format} 一起使用。`,
  archiveAlone: (path) => `“${path}”是压缩包，请单独检查。`,
  baselineNeedsFolder: (path) => `--write-baseline 需要磁盘上的文件夹或技能，而“${path}”不是。`,
  fixNeedsFolder: (path) => `--fix 无法写入压缩包“${path}”。请先解压，再修复文件夹。`,

  serving: (address) => `Skill Playground 已启动：${address}\n按 Ctrl+C 停止。`,
  portBusy: (port) => `端口 ${port} 已被占用。请用 --port 换一个。`,
  cannotListen: (port, detail) => `无法监听端口 ${port}（${detail}）。请用 --port 换一个。`,
  notBuilt: '应用还没有构建。请先运行“npm run build”。',
  crashed: (detail) => `Skill Playground 出错了，问题不在你的文件：${detail}`,

  fixed: (problems, files) =>
    problems === 0
      ? '没有修复任何问题。'
      : `已修复 ${number(files)} 个文件中的 ${number(problems)} 个问题。`,
  fixable: (count) => `其中 ${number(count)} 个可以用 --fix 修复。`,
  passedOver: (paths, more) =>
    `未扫描：${paths.join('、')}${more > 0 ? `，以及另外 ${number(more)} 个` : ''}`,
  nothingToCheck: '这些路径里没有需要检查的技能。',
  baselineWritten: (path) => `已写入 ${path}。`,
  sound: (count, isAnyHeld) => `${number(count)} 个技能没有发现${isAnyHeld ? '新' : ''}问题`,
  held: (count) => `基线里有 ${number(count)} 个问题`,
  byRule: '按规则统计',
  plugin: '插件',
  deadLink: (path) => `“${path}”是失效、循环、通向更多链接或指向压缩包之外的链接，因此没有跟随。`,
})
