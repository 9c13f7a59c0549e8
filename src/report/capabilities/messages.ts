import { counted, number } from '../../base/format.ts'
import { type Language, translated } from '../../base/language.ts'
import { type Capability, type Detail, type Kind, KINDS } from './capability.ts'

type Listed = Exclude<Kind, 'unread'>

/** What the opening sentence may mention, the weightiest first. */
const HEADLINES = [
  'unasked',
  'download',
  'encoded',
  'host',
  'deletion',
  'hidden',
  'secret',
  'program',
  'tool',
] as const
const MAX_CLAUSES = 3

export const capabilityWords = translated(
  {
    title: 'What it can do',
    kinds: {
      unasked: 'Runs unasked',
      tool: 'Is allowed',
      download: 'Runs a download',
      encoded: 'Runs encoded text',
      host: 'Contacts',
      package: 'Fetches packages',
      program: 'Runs',
      variable: 'Reads variables',
      path: 'Touches outside',
      deletion: 'Deletes',
      hidden: 'Hidden from view',
      secret: 'Files of secrets',
      unread: 'Not read',
    } satisfies Record<Kind, string>,
    details: {
      computed: 'worked out at run time',
      possible: 'possibly: the script keeps this address',
      'load-time': 'as the skill loads',
      hook: 'a hook',
      'plugin-hook': 'a hook of its plugin',
      server: 'a server that its plugin starts or joins',
      install: 'when its packages are installed',
      comment: 'a comment, which a rendered page does not show',
      html: 'HTML that a rendered page does not show',
      definition: 'a link definition that nothing uses',
      invisible: 'invisible characters',
      compiled: 'compiled',
      language: 'in a language that is not parsed here',
      syntax: 'not all of it could be parsed',
      'too-large': 'too large',
      'too-many': 'too many files: this one and those after it',
      folder: 'a link, a folder that scans pass over, or another skill',
      unreadable: 'it would not open',
      binary: 'not text',
    } satisfies Record<Detail, string>,
    everyVariable: 'the whole environment',
    clauses: {
      unasked: (count: number) => `runs ${counted(count, 'command')} unasked`,
      download: (): string => 'runs a download as code',
      encoded: (): string => 'runs encoded text as code',
      host: (count: number) =>
        count > 0 ? `contacts ${counted(count, 'host')}` : 'uses the network',
      deletion: (): string => 'can delete things',
      hidden: (): string => 'has hidden text',
      secret: (count: number) => `holds ${counted(count, 'file')} of secrets`,
      program: (count: number) =>
        count > 0 ? `runs ${counted(count, 'program')}` : 'runs programs',
      tool: (count: number) => `is allowed ${counted(count, 'tool')}`,
    },
    sentence: (clauses: string[]) => `It ${new Intl.ListFormat('en').format(clauses)}.`,
    nothing: 'No command, host or hidden text was seen.',
    absent: {
      unasked: 'commands run unasked',
      tool: 'tools granted',
      download: 'a download run as code',
      encoded: 'encoded code',
      host: 'hosts',
      package: 'packages fetched',
      program: 'programs',
      variable: 'variables',
      path: 'outside paths',
      deletion: 'deletions',
      hidden: 'hidden text',
      secret: 'files of secrets',
    } satisfies Record<Listed, string>,
    notSeen: (kinds: string[]) => `Not seen: ${kinds.join(', ')}.`,
    noProof:
      'This list is no proof of safety. It does not cover what the prose asks of the model, or what other programs go on to do. A command in a document is listed even if it is only an example.',
  },
  {
    title: '它能做什么',
    kinds: {
      unasked: '自动运行',
      tool: '获得授权',
      download: '运行下载内容',
      encoded: '运行编码内容',
      host: '访问主机',
      package: '获取软件包',
      program: '运行程序',
      variable: '读取环境变量',
      path: '涉及外部路径',
      deletion: '删除',
      hidden: '隐藏的文字',
      secret: '密钥文件',
      unread: '未能读取',
    },
    details: {
      computed: '运行时才能确定',
      possible: '可能访问：脚本里存着这个地址',
      'load-time': '加载技能时',
      hook: '钩子',
      'plugin-hook': '所属插件的钩子',
      server: '所属插件启动或连接的服务器',
      install: '安装依赖包时',
      comment: '注释，渲染后的页面不显示',
      html: '渲染后不显示的 HTML',
      definition: '没有用到的链接定义',
      invisible: '不可见字符',
      compiled: '编译后的文件',
      language: '这里不解析这种语言',
      syntax: '有一部分无法解析',
      'too-large': '文件过大',
      'too-many': '文件过多：从这个起都没有读',
      folder: '链接、扫描时跳过的文件夹，或另一个技能',
      unreadable: '无法打开',
      binary: '不是文本',
    },
    everyVariable: '全部环境变量',
    clauses: {
      unasked: (count) => `会自动运行 ${number(count)} 条命令`,
      download: () => '会把下载的内容当作代码运行',
      encoded: () => '会把编码过的文本当作代码运行',
      host: (count) => (count > 0 ? `会访问 ${number(count)} 个主机` : '会联网'),
      deletion: () => '有删除操作',
      hidden: () => '含有隐藏的文字',
      secret: (count) => `带有 ${number(count)} 个密钥文件`,
      program: (count) => (count > 0 ? `会运行 ${number(count)} 个程序` : '会运行程序'),
      tool: (count) => `获得了 ${number(count)} 项工具授权`,
    },
    sentence: (clauses) => `它${clauses.join('，')}。`,
    nothing: '没有看到命令、主机或隐藏的文字。',
    absent: {
      unasked: '自动运行的命令',
      tool: '工具授权',
      download: '运行下载内容',
      encoded: '运行编码内容',
      host: '主机',
      package: '获取软件包',
      program: '程序',
      variable: '环境变量',
      path: '外部路径',
      deletion: '删除操作',
      hidden: '隐藏的文字',
      secret: '密钥文件',
    },
    notSeen: (kinds) => `没有看到：${kinds.join('、')}。`,
    noProof:
      '这份清单不能证明技能是安全的：文字说明让模型做什么、其他程序接着做什么，都不在其中。文档里的命令即使只是示例，也会列出。',
  },
)

/** The kinds that a skill has, in their order. */
export function byKind(capabilities: Capability[]): [Kind, Capability[]][] {
  return KINDS.flatMap((kind): [Kind, Capability[]][] => {
    const own = capabilities.filter((capability) => capability.kind === kind)
    return own.length > 0 ? [[kind, own]] : []
  })
}

export function headline(capabilities: Capability[], language: Language): string {
  const words = capabilityWords[language]
  const clauses = HEADLINES.flatMap((kind) => {
    const own = capabilities.filter((capability) => capability.kind === kind)
    const named = own.filter(({ detail }) => detail !== 'computed' && detail !== 'possible')
    return own.length > 0 ? words.clauses[kind](new Set(named.map(({ value }) => value)).size) : []
  })
  return clauses.length > 0 ? words.sentence(clauses.slice(0, MAX_CLAUSES)) : words.nothing
}

/** What is said beside a value, or ''. */
export function remarkOn({ kind, value, detail }: Capability, language: Language): string {
  const words = capabilityWords[language]
  if (kind === 'variable' && value === '*') return words.everyVariable
  return detail ? words.details[detail] : ''
}

/** Empty if it has something of every kind. */
export function notSeen(capabilities: Capability[], language: Language): string {
  const words = capabilityWords[language]
  const seen = new Set(capabilities.map(({ kind }) => kind))
  const absent = KINDS.flatMap((kind) =>
    kind === 'unread' || seen.has(kind) ? [] : words.absent[kind],
  )
  return absent.length > 0 ? words.notSeen(absent) : ''
}
