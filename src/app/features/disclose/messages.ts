import { counted, number } from '../../../base/format.ts'
import { translated } from '../../../base/language.ts'
import type { Budget } from '../../../profiles/profile.ts'

const percentSaved = (disclosed: number, everything: number): number =>
  Math.floor(100 * (1 - disclosed / everything))

export const discloseMessages = translated(
  {
    title: (skills: number, tokens: string): string =>
      `Knowing about ${counted(skills, 'skill')} costs ${tokens} tokens in every request.`,
    lead: (bodies: string, exact: boolean): string =>
      `The model is told what exists, not what is inside. The bodies would take ${bodies}. ${exact ? 'Counted with o200k.' : 'Estimated until the tokenizer has counted.'}`,
    noCatalog: 'The system prompt says nothing about skills.',
    noCatalogLead:
      'No skill is there to list, so the whole section is left out. Discover says why.',
    systemPrompt: 'System prompt',
    entries: 'Catalog entries',
    costs: 'Tokens for each entry',
    costsHint: 'One that dominates is a manual, not a trigger',
    untick: 'Untick skills to see the catalog without them.',
    unticked: (skills: number): string =>
      `${counted(skills, 'skill')} left out, in this view only.`,
    tickAll: 'Tick all',
    plugins: 'Plugins',
    untickAll: 'Untick all',
    include: (skill: string): string => `Include ${skill}`,
    includePlugin: (plugin: string): string => `Include the plugin ${plugin}`,
    spending: (turns: number): string => `Tokens sent over ${counted(turns, 'turn')}`,
    saving: (disclosed: number, everything: number): string =>
      disclosed < everything
        ? `The catalog saves ${percentSaved(disclosed, everything)}%`
        : 'Here the catalog saves nothing',
    everything: 'Every body in the prompt',
    disclosed: (used: number): string =>
      used === 0 ? 'The catalog alone' : `The catalog and ${counted(used, 'body', 'bodies')}`,
    start: 'start',
    turn: (turn: number): string => `turn ${turn}`,
    turns: (turns: number): string => `Turns: ${turns}`,
    used: (used: number): string => `Skills activated: ${used}`,
    method:
      'A body is added once, then travels in every later request. The saving is the bodies that are never loaded. Here, bodies of average size load in the first turn.',
  },
  {
    title: (skills, tokens) =>
      `让模型知道这 ${number(skills)} 个技能，每次请求要花 ${tokens} token。`,
    lead: (bodies, exact) =>
      `模型只知道有哪些技能，不知道里面写了什么。正文加起来有 ${bodies} token。${exact ? '按 o200k 统计。' : '分词器统计完之前为估算值。'}`,
    noCatalog: '系统提示词里没有任何关于技能的内容。',
    noCatalogLead: '没有可列出的技能，所以整段都省略了。原因见“发现”。',
    systemPrompt: '系统提示词',
    entries: '目录条目',
    costs: '每个条目的 token 数',
    costsHint: '特别长的多半写成了说明书，而不是触发条件',
    untick: '取消勾选技能，看看去掉它们之后的技能目录。',
    unticked: (skills) => `已去掉 ${number(skills)} 个技能，只影响这个视图。`,
    tickAll: '全选',
    plugins: '插件',
    untickAll: '全不选',
    include: (skill) => `包含 ${skill}`,
    includePlugin: (plugin) => `包含插件 ${plugin}`,
    spending: (turns) => `${turns} 轮累计发送的 token`,
    saving: (disclosed, everything) =>
      disclosed < everything
        ? `技能目录省下 ${percentSaved(disclosed, everything)}%`
        : '这种情况下技能目录并不省',
    everything: '正文全部放进提示词',
    disclosed: (used) => (used === 0 ? '只有技能目录' : `技能目录加 ${used} 份正文`),
    start: '开始',
    turn: (turn) => `第 ${turn} 轮`,
    turns: (turns) => `轮数：${turns}`,
    used: (used) => `激活的技能：${used}`,
    method:
      '正文只加入一次，但之后每次请求都会带上它。真正省下的是从未加载的正文。图中假设第一轮就加载，且正文取平均长度。',
  },
)

const CHINESE_UNITS = { tokens: 'token', characters: '个字符' }

export const budgetMessages = translated(
  {
    title: (client: string): string => `Room in ${client}’s catalog`,
    used: ({ used, limit, unit }: Budget): string => `${number(used)} of ${number(limit)} ${unit}`,
    namesOnly: (client: string): string =>
      `By default ${client} lists names without descriptions. These figures are for descriptions switched on.`,
    optional: (client: string): string =>
      `${client} has this limit only with a setting that is off by default.`,
    window: 'The model’s window',
    defaultModel: 'Default',
    builtIn: ({ builtIn = 0, limit, unit }: Budget): string =>
      `Built-in skills (grey) take ${number(builtIn)} ${unit}, which leaves ${number(Math.max(0, limit - builtIn))} for yours.`,
    unlimited: 'No limit is known.',
    fits: 'Everything fits, by the client’s own measure.',
    over: ({ wanted, unit }: Budget): string =>
      `The whole list would take ${number(wanted)} ${unit}, by the client’s own measure.`,
    cuts: (count: number): string =>
      `The model misses all or part of ${counted(count, 'description')}.`,
    cutList: 'Descriptions that are cut',
    leftOut: 'Left out',
    nameOnly: 'Name only',
    cutAt: (characters: number): string => `Cut after ${counted(characters, 'character')}`,
  },
  {
    title: (client) => `${client} 的技能目录容量`,
    used: ({ used, limit, unit }) => `${number(used)} / ${number(limit)} ${CHINESE_UNITS[unit]}`,
    namesOnly: (client) => `${client} 默认只列名称，不列描述。这里的数字按开启描述后计算。`,
    optional: (client) => `只有开启一项默认关闭的设置，${client} 才有这个上限。`,
    window: '模型的上下文窗口',
    defaultModel: '默认',
    builtIn: ({ builtIn = 0, limit, unit }) =>
      `内置技能（灰色）占 ${number(builtIn)} ${CHINESE_UNITS[unit]}，留给你的技能 ${number(Math.max(0, limit - builtIn))} ${CHINESE_UNITS[unit]}。`,
    unlimited: '没有已知的上限。',
    fits: '按该客户端自己的算法，全部放得下。',
    over: ({ wanted, unit }) =>
      `按该客户端自己的算法，完整的列表需要 ${number(wanted)} ${CHINESE_UNITS[unit]}。`,
    cuts: (count) => `有 ${number(count)} 条描述模型看不全。`,
    cutList: '被截断的描述',
    leftOut: '整条省略',
    nameOnly: '只剩名称',
    cutAt: (characters) => `在第 ${number(characters)} 个字符后截断`,
  },
)
