import type { Scope } from '../../../base/file-tree.ts'
import { counted, number } from '../../../base/format.ts'
import { translated } from '../../../base/language.ts'
import type { SkipKind } from '../../../profiles/census.ts'
import { scopeNames } from '../../../report/status-messages.ts'

export const discoverMessages = translated(
  {
    scanned: (folders: number, scopes: number): string =>
      `Scanned ${counted(folders, 'folder')}${scopes > 1 ? ` in ${scopes} scopes` : ''} for SKILL.md files.`,
    skills: 'Skills',
    search: 'Search skills',
    status: 'Status',
    anyStatus: 'Any status',
    rule: 'Rule',
    anyRule: 'Any rule',
    noMatch: 'No skill matches.',
    showAll: 'Show all',
    depth: (levels: number): string => `Walk ${counted(levels, 'level')} down`,
    precedence: 'When names collide, this scope wins',
    winsATie: 'wins on a tie',
    plugin: (name: string): string => `Plugin ${name}`,
    inNoPlugin: 'In no plugin',
    repaired: 'Repaired',
    notASkill: 'Not a skill',
    contains: (first: string, count: number): string =>
      count === 1 ? `Holds only ${first}` : `Holds ${number(count)} files, but no SKILL.md`,
    shadows: (count: number, scope: Scope | undefined): string =>
      count === 1 && scope
        ? `Shadows the ${scope} copy`
        : `Shadows ${counted(count, 'other skill')} of this name`,
    unlisted: 'Unlisted',
    notes: (count: number): string => counted(count, 'note'),
    findings: (count: number): string => counted(count, 'finding'),
    triage: 'What to do first',
    show: 'Show',
    showing: 'Showing',
    forExample: (summary: string): string => `For example: ${summary}`,
    seeWhatFits: 'See what fits',
    fix: (count: number): string => `Fix ${number(count)}`,
    fixSafely: (count: number): string => `Fix ${number(count)} safely`,
    newSkill: 'New skill',
    compare: 'Compare',
    clientDecides: 'The chosen runtime has its own scan depth and order of scopes.',
    chooseRules: 'Switch rules on or off…',
    rulesOff: (count: number): string =>
      `${counted(count, 'rule')} ${count === 1 ? 'is' : 'are'} switched off`,
    moreFindings: (count: number): string => `+${number(count)} more`,
    tokensExplained:
      'Its catalog entry, sent in every request, and its body, sent once it is activated',
    collisions: 'Collisions',
    collision: 'Collision',
    wins: 'Wins',
    letWin: (scope: Scope): string => `Let ${scope} win`,
    matchesFolder: '(its name matches its folder)',
    firstPathWins: 'Same scope: the first path wins',
    outsideSkills: 'Outside any skill',
    passedOver: 'Passed over',
    whyPassedOver: {
      'version-control': 'Version control',
      packages: 'Installed packages',
      'archive-litter': 'Added by the archiver',
      'virtual-environment': 'A virtual environment',
      'build-output': 'Build output',
      link: 'A symbolic link that dangles, loops, or leads outside or on to more links',
    } satisfies Record<SkipKind, string>,
    linksInvisible:
      'Missing a skill? A browser cannot see symbolic links in a picked folder. Open the folder that the link points to, or use the command line.',
  },
  {
    scanned: (folders, scopes) =>
      `在${scopes > 1 ? ` ${scopes} 个作用域的` : ''} ${number(folders)} 个文件夹里查找了 SKILL.md。`,
    skills: '技能',
    search: '搜索技能',
    status: '状态',
    anyStatus: '所有状态',
    rule: '规则',
    anyRule: '所有规则',
    noMatch: '没有符合条件的技能。',
    showAll: '显示全部',
    depth: (levels) => `向下扫描 ${levels} 层`,
    precedence: '同名时优先使用',
    winsATie: '同名时优先',
    plugin: (name) => `插件 ${name}`,
    inNoPlugin: '不属于任何插件',
    repaired: '容错加载',
    notASkill: '不是技能',
    contains: (first, count) =>
      count === 1 ? `里面只有 ${first}` : `有 ${number(count)} 个文件，但没有 SKILL.md`,
    shadows: (count, scope) =>
      count === 1 && scope
        ? `遮蔽了${scopeNames.zh[scope]}的同名技能`
        : `遮蔽了 ${number(count)} 个同名技能`,
    unlisted: '未列出',
    notes: (count) => `${number(count)} 条提示`,
    findings: (count) => `${number(count)} 条检查结果`,
    triage: '先做什么',
    show: '显示',
    showing: '正在显示',
    forExample: (summary) => `例如：${summary}`,
    seeWhatFits: '看看放得下多少',
    fix: (count) => `修复 ${number(count)} 处`,
    fixSafely: (count) => `安全修复 ${number(count)} 处`,
    newSkill: '新建技能',
    compare: '对比',
    clientDecides: '所选运行时有自己的扫描深度和作用域顺序。',
    chooseRules: '开启或关闭规则…',
    rulesOff: (count) => `已关闭 ${number(count)} 条规则`,
    moreFindings: (count) => `另有 ${number(count)} 条`,
    tokensExplained: '前者是目录条目，每次请求都发送；后者是正文，激活后才发送',
    collisions: '同名冲突',
    collision: '同名冲突',
    wins: '生效',
    letWin: (scope) => `让${scopeNames.zh[scope]}优先`,
    matchesFolder: '（名称与文件夹一致）',
    firstPathWins: '同一作用域内，路径靠前的生效',
    outsideSkills: '技能之外的文件',
    passedOver: '没有扫描的位置',
    whyPassedOver: {
      'version-control': '版本控制目录',
      packages: '安装的依赖包',
      'archive-litter': '压缩工具附带的内容',
      'virtual-environment': '虚拟环境',
      'build-output': '构建产物',
      link: '失效、成环、指向外部或通向更多链接的符号链接',
    },
    linksInvisible:
      '少了某个技能？浏览器看不到所选文件夹里的符号链接。请打开链接指向的文件夹，或改用命令行。',
  },
)
