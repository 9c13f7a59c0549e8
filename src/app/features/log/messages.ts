import { counted, number, size } from '../../../base/format.ts'
import { type Language, translated } from '../../../base/language.ts'
import {
  LOG_LIMIT,
  type LogRefusal,
  type PassedOver,
  type SkillState,
} from '../../../conversations/logs/log.ts'
import { type Fate, fatesIn, isHarm } from './outline.ts'
import type { Row } from './queries.ts'
import type { Outline } from './schema.ts'
import type { SkillLink } from './skill-link.ts'

const lengthOf = ({ from, to }: Fate): number => to - from + 1

const FATES_EN: Record<Fate['kind'], (fate: Fate) => string> = {
  lost: (fate) =>
    `${fate.skill} was loaded at turn ${number(fate.loadedAt)}, lost to compaction at turn ${number(fate.from)}, and absent for the last ${lengthOf(fate) === 1 ? 'turn' : counted(lengthOf(fate), 'turn')}.`,
  cut: ({ skill, loadedAt, from }) =>
    loadedAt === from
      ? `${skill} was loaded at turn ${number(from)}, and only a part of it has been in context since.`
      : `${skill} was loaded at turn ${number(loadedAt)}, and only a part of it has been in context since turn ${number(from)}.`,
  unknown: ({ skill, loadedAt, from }) =>
    `${skill} was loaded at turn ${number(loadedAt)}, and whether it outlived the compaction at turn ${number(from)} is unknown.`,
  returned: (fate) =>
    `${fate.skill} was lost to compaction at turn ${number(fate.from)}, and absent for ${counted(lengthOf(fate), 'turn')} until it came back at turn ${number(fate.to + 1)}.`,
  'put-back': ({ skill, loadedAt, from }) =>
    `${skill} was loaded at turn ${number(loadedAt)}, put back after compaction at turn ${number(from)}, and is still in context.`,
  kept: ({ skill, loadedAt }) =>
    `${skill} was loaded at turn ${number(loadedAt)}, and is still in context.`,
}

const FATES_ZH: typeof FATES_EN = {
  lost: (fate) =>
    `${fate.skill} 在第 ${number(fate.loadedAt)} 轮加载，第 ${number(fate.from)} 轮因压缩而丢失，最后 ${number(lengthOf(fate))} 轮都不在上下文里。`,
  cut: ({ skill, loadedAt, from }) =>
    `${skill} 在第 ${number(loadedAt)} 轮加载，${loadedAt === from ? '此后' : `从第 ${number(from)} 轮起`}上下文里只有它的一部分。`,
  unknown: ({ skill, loadedAt, from }) =>
    `${skill} 在第 ${number(loadedAt)} 轮加载，第 ${number(from)} 轮压缩之后是否还在，无从得知。`,
  returned: (fate) =>
    `${fate.skill} 在第 ${number(fate.from)} 轮因压缩而丢失，缺席 ${number(lengthOf(fate))} 轮后，在第 ${number(fate.to + 1)} 轮回到上下文。`,
  'put-back': ({ skill, loadedAt, from }) =>
    `${skill} 在第 ${number(loadedAt)} 轮加载，第 ${number(from)} 轮压缩后被放回，现在仍在上下文里。`,
  kept: ({ skill, loadedAt }) => `${skill} 在第 ${number(loadedAt)} 轮加载，现在仍在上下文里。`,
}

export const logMessages = translated(
  {
    nothing: 'No log is open.',
    nothingLead:
      'A log is private, so it is never stored or put in an address. If one was open before a reload, it is gone: drop it anywhere on the page again.',
    reading: (name: string, percent: number): string => `Reading ${name}… ${percent}%`,
    oneAtATime: (name: string, others: number): string =>
      `One log is shown at a time. Opened ${name}, and left out ${counted(others, 'other log')}.`,
    refusals: {
      empty: (name: string): string => `${name} holds no conversation.`,
      'no-log': (name: string): string =>
        `${name} is not a conversation log of Claude Code, Codex or pi.`,
      'too-large': (name: string): string =>
        `${name} is over the limit of ${size(LOG_LIMIT)} for a log.`,
    } satisfies Record<LogRefusal['refused'], unknown>,

    fates: FATES_EN,
    allKept: (count: number): string =>
      `${count === 2 ? 'Both' : `All ${number(count)}`} skills that were loaded are still in context.`,
    noneLoaded: (turns: number, offered: number): string =>
      `No skill was loaded in ${counted(turns, 'turn')}${offered > 0 ? `, though the catalog offered ${number(offered)}` : ''}.`,
    othersHarmed: (count: number): string =>
      `${counted(count, 'other skill')} may have gone missing too, whole or in part.`,
    restartedAt: (turn: number): string =>
      `The client was restarted at turn ${number(turn)}, which makes it forget the skills to put back.`,
    continued:
      'This file continues an earlier one, whose turns and skills are not seen here. Join the two into one file to see them all.',
    about: (client: string, turns: number): string => `${client}, ${counted(turns, 'turn')}`,
    notStored: 'Not stored: a reload closes it.',
    received: 'An outline that someone shared. The log’s text stayed with them.',
    another: 'Open another log',
    close: 'Close the log',

    timeline: 'Tokens sent, and each skill, by turn',
    chart: (scale: string, compactions: number): string =>
      `${scale} ${counted(compactions, 'compaction')}.`,
    scale: (most: number, unseen: number, span: number): string =>
      `Up to ≈${number(most)} tokens${unseen > 0 ? `, and up to ≈${number(unseen)} more that the log does not hold` : ''}.${span > 1 ? ` A bar is the largest request of ${number(span)} turns.` : ''}`,
    compaction: 'compaction',
    restart: 'restart',
    turn: 'Turn',
    turnOf: (turn: number, last: number): string => `Turn ${number(turn)} of ${number(last)}`,
    earlierChange: 'Previous change',
    laterChange: 'Next change',
    skills: 'Skills',
    moreSkills: (count: number): string => `Show more skills (${number(count)} left)`,
    states: {
      absent: 'not offered',
      offered: 'offered',
      loaded: 'loaded',
      repeated: 'repeated',
      cut: 'cut',
      lost: 'lost',
      'put-back': 'put back',
      unknown: 'unknown',
    } satisfies Record<SkillState, string>,
    stretch: (state: string, from: number, to: number): string =>
      from === to ? `${state} in turn ${from}` : `${state} in turns ${from} to ${to}`,
    since: {
      same: 'File unchanged',
      changed: 'File changed since',
      unknown: 'Open its file',
    } satisfies Record<SkillLink['since'], string>,

    contextAt: (turn: number): string => `In context after turn ${number(turn)}`,
    providerCounted: (tokens: number): string => `Last request: ${number(tokens)} tokens`,
    weCounted: (tokens: number): string => `Last request: ≈${number(tokens)} tokens in the log`,
    earlier: (count: number): string => `${counted(count, 'earlier message')}`,
    later: (count: number): string => `${counted(count, 'later message')}`,
    speakers: {
      user: 'user',
      assistant: 'model',
      tool: 'tool',
      catalog: 'catalog',
      skill: 'skill',
      repeat: 'repeat',
      resource: 'file',
      summary: 'summary',
      stub: 'stub',
    } satisfies Record<Row['role'] | Exclude<Row['kind'], 'talk'>, string>,
    exactText: 'Exact text',
    messageAt: (speaker: string, turn: number): string => `Turn ${number(turn)} · ${speaker}`,

    catalog: 'The catalog, as it was offered',
    noCatalog: 'This log does not hold the catalog, so what was offered is unknown.',
    catalogCost: (skills: number, tokens: number): string =>
      `${counted(skills, 'skill')}, at up to ${number(tokens)} tokens in each request.`,
    unusedCost: (skills: number, tokens: number): string =>
      `${number(tokens)} of those went to ${counted(skills, 'skill that was', 'skills that were')} never used.`,
    bareCost: (skills: number, tokens: number): string =>
      `${counted(skills, 'skill')} had no description, only a name, for ${number(tokens)} tokens.`,
    unused: 'never used',
    bare: 'no description',

    evidence: 'How we know',
    totals: (reported: number, turns: number): string =>
      reported === 0
        ? 'The log has no totals from the provider, so only what it holds is counted.'
        : `Totals are the provider’s, in ${number(reported)} of ${counted(turns, 'turn')}.`,
    split:
      'The split by kind is ours: the catalog and the skills are counted with the o200k tokenizer, and the rest is estimated (≈).',
    missing:
      'What the provider counted beyond that is left out of the bars: the system prompt, tool definitions, images, and the error of our count.',
    tried: (client: string, version: string): string =>
      `Written by ${client} ${version}, the version that we tried.`,
    untried: (client: string, version: string, tried: string): string =>
      `Written by ${client} ${version}. We tried ${tried}, and another version may behave otherwise.`,
    noVersion: (client: string, tried: string): string =>
      `The log does not say which version of ${client} wrote it. We tried ${tried}.`,
    nothingPassedOver: 'Nothing in the file was passed over.',
    passedOver: (parts: string[]): string => `Passed over: ${parts.join(', ')}.`,
    passed: {
      broken: (count: number): string => counted(count, 'broken line'),
      unknown: (count: number): string => `${counted(count, 'record')} of an unknown kind`,
      bookkeeping: (count: number): string => `${counted(count, 'record')} never sent to the model`,
      rewound: (count: number): string => counted(count, 'rewound record'),
      subagent: (count: number): string => `${counted(count, 'record')} of subagents`,
      images: (count: number): string => counted(count, 'image'),
    } satisfies Record<keyof PassedOver, unknown>,
    noFolder: 'Open the skills’ folder too, to see whether their files have changed since.',

    shareTitle: 'Share the outline',
    shareLead:
      'The link has the client’s name, the skills’ names, turns and counts. No message, description, path or file goes with it.',
    theyRead: 'The receiver reads this, above the chart and the bands:',
    namesGoing: (count: number): string => `The names of ${counted(count, 'skill')}`,
    wholeOutline: 'Exactly what goes',
  },
  {
    nothing: '还没有打开日志。',
    nothingLead:
      '日志属于隐私，所以从不保存，也不会写进网址。刷新之前打开的日志已经关闭，请把它重新拖到页面的任意位置。',
    reading: (name, percent) => `正在读取 ${name}… ${percent}%`,
    oneAtATime: (name, others) =>
      `一次只能看一份日志。已打开 ${name}，另外 ${number(others)} 份没有打开。`,
    refusals: {
      empty: (name) => `${name} 里没有对话。`,
      'no-log': (name) => `${name} 不是 Claude Code、Codex 或 pi 的对话日志。`,
      'too-large': (name) => `${name} 超过了日志 ${size(LOG_LIMIT)} 的上限。`,
    },

    fates: FATES_ZH,
    allKept: (count) => `加载过的 ${number(count)} 个技能都还在上下文里。`,
    noneLoaded: (turns, offered) =>
      `${offered > 0 ? `技能目录提供了 ${number(offered)} 个技能，但 ` : ''}${number(turns)} 轮对话没有加载任何技能。`,
    othersHarmed: (count) => `另有 ${number(count)} 个技能也可能缺席过或被截断。`,
    restartedAt: (turn) =>
      `客户端在第 ${number(turn)} 轮重启过，重启后它就不记得该放回哪些技能了。`,
    continued:
      '这个文件接着更早的一份日志，那里的轮次和技能在这里看不到。把两份拼成一个文件，就能看到全部。',
    about: (client, turns) => `${client}，共 ${number(turns)} 轮`,
    notStored: '不会保存，刷新即关闭。',
    received: '这是别人分享的概要，日志的文字仍留在对方那里。',
    another: '打开另一份日志',
    close: '关闭日志',

    timeline: '每轮发送的 token 和各技能的状态',
    chart: (scale, compactions) => `${scale}共压缩 ${number(compactions)} 次。`,
    scale: (most, unseen, span) =>
      `最高 ≈${number(most)} token${unseen > 0 ? `，另有最多 ≈${number(unseen)} token 不在日志里` : ''}。${span > 1 ? `每根柱子是 ${number(span)} 轮中最大的请求。` : ''}`,
    compaction: '压缩',
    restart: '重启',
    turn: '轮次',
    turnOf: (turn, last) => `第 ${number(turn)} / ${number(last)} 轮`,
    earlierChange: '上一处变化',
    laterChange: '下一处变化',
    skills: '技能',
    moreSkills: (count) => `显示更多技能（还有 ${number(count)} 个）`,
    states: {
      absent: '未提供',
      offered: '已提供',
      loaded: '已加载',
      repeated: '重复加载',
      cut: '被截断',
      lost: '已丢失',
      'put-back': '已放回',
      unknown: '未知',
    },
    stretch: (state, from, to) => `第 ${from === to ? from : `${from} 至 ${to}`} 轮${state}`,
    since: { same: '文件未改动', changed: '文件此后有改动', unknown: '打开它的文件' },

    contextAt: (turn) => `第 ${number(turn)} 轮结束时的上下文`,
    providerCounted: (tokens) => `最后一次请求：${number(tokens)} token`,
    weCounted: (tokens) => `最后一次请求：日志里有 ≈${number(tokens)} token`,
    earlier: (count) => `更早的 ${number(count)} 条消息`,
    later: (count) => `之后的 ${number(count)} 条消息`,
    speakers: {
      user: '用户',
      assistant: '模型',
      tool: '工具',
      catalog: '技能目录',
      skill: '技能',
      repeat: '重复',
      resource: '文件',
      summary: '摘要',
      stub: '占位符',
    },
    exactText: '原文',
    messageAt: (speaker, turn) => `第 ${number(turn)} 轮 · ${speaker}`,

    catalog: '当时提供的技能目录',
    noCatalog: '这份日志里没有技能目录，所以无从得知当时提供了哪些技能。',
    catalogCost: (skills, tokens) =>
      `共 ${number(skills)} 个技能，每次请求最多占 ${number(tokens)} token。`,
    unusedCost: (skills, tokens) =>
      `${number(skills)} 个从未用到，占其中 ${number(tokens)} token。`,
    bareCost: (skills, tokens) =>
      `${number(skills)} 个没有描述，占 ${number(tokens)} token，模型只知道名字。`,
    unused: '从未用到',
    bare: '没有描述',

    evidence: '依据',
    totals: (reported, turns) =>
      reported === 0
        ? '日志里没有服务商统计的总数，所以只统计了日志里有的内容。'
        : `总数来自服务商的统计，${number(turns)} 轮中有 ${number(reported)} 轮有这个数字。`,
    split: '按类别的拆分是我们算的：技能目录和技能正文用 o200k 分词器统计，其余是估算值（≈）。',
    missing:
      '服务商多统计出的部分没有画进柱子，其中包括系统提示词、工具定义、图片，以及我们计数的误差。',
    tried: (client, version) => `由 ${client} ${version} 写下，正是我们试过的版本。`,
    untried: (client, version, tried) =>
      `由 ${client} ${version} 写下。我们试过的是 ${tried}，其他版本的行为可能不同。`,
    noVersion: (client, tried) => `日志没有写明 ${client} 的版本。我们试过的是 ${tried}。`,
    nothingPassedOver: '文件里没有被略过的内容。',
    passedOver: (parts) => `略过了：${parts.join('、')}。`,
    passed: {
      broken: (count) => `${number(count)} 行残缺的内容`,
      unknown: (count) => `${number(count)} 条类型未知的记录`,
      bookkeeping: (count) => `${number(count)} 条不发给模型的记录`,
      rewound: (count) => `${number(count)} 条已回退的记录`,
      subagent: (count) => `${number(count)} 条子智能体的记录`,
      images: (count) => `${number(count)} 张图片`,
    },
    noFolder: '再打开技能所在的文件夹，就能看到这些文件此后有没有改动。',

    shareTitle: '分享概要',
    shareLead: '链接里只有客户端名称、技能名称、轮次和计数，不含任何消息、描述、路径或文件。',
    theyRead: '对方会看到这句话，下面是图表和状态条：',
    namesGoing: (count) => `${number(count)} 个技能的名称`,
    wholeOutline: '发出去的全部内容',
  },
)

/** The one sentence that answers the view's question. */
export function verdictOf(outline: Outline, language: Language): string {
  const t = logMessages[language]
  const [worst, ...others] = fatesIn(outline)
  if (!worst) return t.noneLoaded(outline.turns, outline.skills.length)
  return isHarm(worst) || others.length === 0
    ? t.fates[worst.kind](worst)
    : t.allKept(others.length + 1)
}
