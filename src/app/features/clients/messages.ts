import { counted, number } from '../../../base/format.ts'
import { translated } from '../../../base/language.ts'

export const clientsMessages = translated(
  {
    disagree: (some: number, all: number): string =>
      `Real clients disagree on ${number(some)} of ${counted(all, 'skill')}.`,
    agree: (all: number): string =>
      all === 1
        ? 'Real clients all treat this skill alike.'
        : `Real clients all treat these ${number(all)} skills alike.`,
    agreeHere: (all: number): string =>
      `The clients that look here treat ${all === 1 ? 'this skill' : `these ${number(all)} skills`} alike.`,
    unknown: (some: number, all: number): string =>
      `It is not known what the clients do with ${number(some)} of ${counted(all, 'skill')}.`,
    alone: (client: string): string => `What ${client} does with each skill.`,
    noneLooks: 'None of the chosen clients looks in these folders.',
    leads: {
      'laid-out':
        'Each client looks only in its own folders. Click a cell for the cause and a fix.',
      plugin:
        'As if this folder’s plugins were installed, in the clients that have plugins. Click a cell for the cause and a fix.',
      installed:
        'As if each skill were copied to where that client looks. Click a cell for the cause and a fix.',
    },
    blind: (clients: string[], root: string): string =>
      `${new Intl.ListFormat('en-GB').format(clients)} ${clients.length === 1 ? 'finds' : 'find'} none of these, and would look in ${root}.`,
    tryInstalled: 'Judge as if installed',
    reading: 'Reading: auto',
    choose: 'Clients to compare',
    chosen: (some: number, all: number): string => `Clients: ${some} of ${all}`,
    showsOthers: 'Validators and course loaders',
    othersHint: 'Shown beside the clients, and not counted as disagreeing.',
    showBlind: 'Show as columns',
    hideBlind: 'Hide the columns',
    comparing: 'Running every client’s loader…',
    search: 'Search skills',
    noMatch: 'No skill matches.',
    table: 'Skills by client',
    skill: 'Skill',
    cell: (skill: string, client: string, outcome: string): string =>
      `${skill} in ${client}: ${outcome}`,
    passes: 'Passes',
    fails: 'Fails',
    ownCopy: 'Own copy',
    notHidden: 'Not hidden',
    ignoresManualOnly:
      'This client ignores this file’s disable-model-invocation, so the model may start the skill by itself.',
    method:
      'Predictions from imitations of each client. “Observed” ones were checked against real runs; those marked “From docs” follow documentation or source. Where those are silent, the answer is “Unknown”.',

    detail: 'What this client does',
    gone: 'This file is no longer there.',
    asWritten: 'It is read just as it was written.',
    servedBy: (location: string): string =>
      `Nothing is lost: this client loads the copy at ${location}.`,
    line: (line: number): string => `Line ${line}`,
    readAs: 'As this client reads it',
    name: 'Name',
    description: 'Description',
    empty: '(empty)',
    wouldTell: 'Would it tell you?',
    told: 'Yes, it reports this.',
    silent: 'No. It says nothing.',
    toldUnknown: 'Not known.',
    warnings: 'It warns about',
    wayOut: 'What to do',
    openFile: 'Open the file',
    move: 'Move it there',
    moved: (folder: string): string => `Moved the skill to ${folder}.`,
    useProfile: (client: string): string => `See every view as ${client}`,
    howWeKnow: 'How we know',
  },
  {
    disagree: (some, all) => `${number(all)} 个技能里，有 ${number(some)} 个在各客户端结果不同。`,
    agree: (all) => `各客户端对这 ${number(all)} 个技能的处理完全一致。`,
    agreeHere: (all) => `会读取这里的客户端，对这 ${number(all)} 个技能的处理一致。`,
    unknown: (some, all) =>
      `${number(all)} 个技能里，有 ${number(some)} 个尚不清楚客户端会怎么处理。`,
    alone: (client) => `${client} 如何处理每个技能。`,
    noneLooks: '所选的客户端都不会读取这些文件夹。',
    leads: {
      'laid-out': '每个客户端只看自己的文件夹。点击单元格，查看原因和解决办法。',
      plugin: '假设支持插件的客户端都已装上这个文件夹里的插件。点击单元格，查看原因和解决办法。',
      installed: '假设每个技能都已放到该客户端会读的位置。点击单元格，查看原因和解决办法。',
    },
    blind: (clients, root) => `${clients.join('、')} 一个也找不到，要放在 ${root} 才会读取。`,
    tryInstalled: '按安装后判断',
    reading: '读取方式：自动',
    choose: '要比较的客户端',
    chosen: (some, all) => `客户端：${some} / ${all}`,
    showsOthers: '校验器与课程加载器',
    othersHint: '与客户端并排显示，但不计入分歧。',
    showBlind: '显示对应的列',
    hideBlind: '隐藏对应的列',
    comparing: '正在运行各客户端的加载器…',
    search: '搜索技能',
    noMatch: '没有匹配的技能。',
    table: '各客户端的结果',
    skill: '技能',
    cell: (skill, client, outcome) => `${skill} 在 ${client} 中：${outcome}`,
    passes: '通过',
    fails: '不通过',
    ownCopy: '另有副本',
    notHidden: '未隐藏',
    ignoresManualOnly:
      '这个客户端会忽略该文件的 disable-model-invocation，模型仍可能自行启动这个技能。',
    method:
      '这些结果来自对各客户端的模拟。“实测”的已与真实运行核对，“据文档”的依据文档或源码；两者都没说清的，记为“未知”。',

    detail: '这个客户端会怎么做',
    gone: '这个文件已经不在了。',
    asWritten: '读到的内容与原文一致。',
    servedBy: (location) => `没有损失：这个客户端会加载位于 ${location} 的副本。`,
    line: (line) => `第 ${line} 行`,
    readAs: '这个客户端读到的内容',
    name: '名称',
    description: '描述',
    empty: '（空）',
    wouldTell: '它会提示你吗？',
    told: '会，它会报告这个问题。',
    silent: '不会，没有任何提示。',
    toldUnknown: '尚不清楚。',
    warnings: '它会给出的警告',
    wayOut: '怎么办',
    openFile: '打开文件',
    move: '移过去',
    moved: (folder) => `已把技能移到 ${folder}。`,
    useProfile: (client) => `所有视图都按 ${client} 显示`,
    howWeKnow: '依据',
  },
)
