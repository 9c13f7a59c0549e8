import { type Language, translated } from '../base/language.ts'
import { type Family, PROFILE_FACTS, type ProfileId } from './index.ts'
import type { Layout, ProfileFacts } from './profile.ts'

export function profileName(id: ProfileId, language: Language): string {
  const { name, chineseName = name } = PROFILE_FACTS[id]
  return language === 'zh' ? chineseName : name
}

export const profileMessages = translated(
  {
    runtime: 'Runtime: ',
    reading: 'How to read the folder',
    byFolder: 'Whichever suits the folder',
    imitation: (client: string): string =>
      `An imitation of ${client}: its structure, in our words.`,
    gateRunsNothing: (gate: string): string =>
      `${gate} only passes or fails a skill. This text stands in for a runtime’s, for those that pass.`,
    gateHasNoCatalog: (gate: string): string =>
      `${gate} only passes or fails a skill. Choose another runtime to see what your skills cost.`,
  },
  {
    runtime: '运行时：',
    reading: '如何看待这个文件夹',
    byFolder: '根据文件夹自动选择',
    imitation: (client) => `这是对 ${client} 的模拟：结构与它一致，措辞是我们写的。`,
    gateRunsNothing: (gate) => `“${gate}”只判定通过与否。这里的文本只是示意，仅包含通过的技能。`,
    gateHasNoCatalog: (gate) =>
      `“${gate}”只判定通过与否。想知道技能要花多少 token，请换一个运行时。`,
  },
)

export const familyNames = translated<Record<Family, string>>(
  { course: 'From the course', client: 'Real clients, imitated', gate: 'Pass or fail' },
  { course: '课程里的实现', client: '模拟真实客户端', gate: '只判通过与否' },
)

type Evidence = ProfileFacts['evidence']

/** A badge. */
export const evidenceNames = translated<Record<Evidence, string>>(
  { observed: 'Observed', documented: 'From docs', course: 'Course' },
  { observed: '实测', documented: '据文档', course: '课程' },
)

const howWeKnow = translated<Record<Evidence, (version: string, date: string) => string>>(
  {
    observed: (version, date) => `Checked against version ${version}, run on ${date}.`,
    documented: (version, date) =>
      `From documentation or source of ${date}${version && ` (${version})`}. Not checked against a run.`,
    course: () => 'As the course describes it.',
  },
  {
    observed: (version, date) => `已与 ${version} 版的实际运行结果核对（${date}）。`,
    documented: (version, date) =>
      `依据 ${date} 的文档或源码${version && `（${version}）`}，未与实际运行结果核对。`,
    course: () => '依照课程的描述。',
  },
)

export function describeEvidence(id: ProfileId, language: Language): string {
  const { evidence, version = '', date = '' } = PROFILE_FACTS[id]
  return howWeKnow[language][evidence](version, date)
}

export const layoutNames = translated<Record<Layout, string>>(
  { 'laid-out': 'As laid out', installed: 'Each skill installed', plugin: 'As plugins' },
  { 'laid-out': '按现有位置', installed: '逐个安装后', plugin: '作为插件' },
)
