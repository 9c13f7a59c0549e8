import { counted, number } from '../base/format.ts'
import { translated } from '../base/language.ts'
import type { Severity } from '../rules/rule.ts'
import type { Skill } from '../runtime/discover/skill.ts'
import { isInDoubt } from './status-messages.ts'

export const reportWords = translated(
  {
    title: (name: string) => `Skill check: ${name}`,
    profile: (id: string) => `Profile: ${id}.`,
    triage: 'What to do first',
    findings: 'Findings',
    skills: 'Skills',
    notices: 'Set aside',
    columns: ['File', 'Name', 'Status', 'Catalog tokens', 'Body tokens'],
    /** “No findings” would pass for a promise that a skill in doubt loads, or that none is held back. */
    totals: (
      { error, warning, note }: Record<Severity, number>,
      skills: Pick<Skill, 'status'>[],
      held = 0,
    ) => {
      const fresh = held > 0 ? 'new ' : ''
      return error + warning + note === 0
        ? `No ${fresh || (skills.some(isInDoubt) ? 'other ' : '')}findings.`
        : `${counted(error, `${fresh}error`)}, ${counted(warning, `${fresh}warning`)}, ${counted(note, 'note')}.`
    },
    catalogCost: (tokens: number, exact: boolean) =>
      `The catalog adds ${exact ? '' : '≈'}${counted(tokens, 'token')}${exact ? ' (o200k)' : ''} to every request.`,
  },
  {
    title: (name) => `技能检查：${name}`,
    profile: (id) => `运行时配置：${id}。`,
    triage: '先做什么',
    findings: '发现的问题',
    skills: '技能',
    notices: '略去的内容',
    columns: ['文件', '名称', '状态', '技能目录 token', '正文 token'],
    totals: ({ error, warning, note }, skills, held = 0) => {
      const fresh = held > 0 ? '新' : ''
      return error + warning + note === 0
        ? `没有发现${fresh || (skills.some(isInDoubt) ? '其他' : '')}问题。`
        : `${number(error)} 个${fresh}错误，${number(warning)} 个${fresh}警告，${number(note)} 条提示。`
    },
    catalogCost: (tokens, exact) =>
      `技能目录让每次请求多出 ${exact ? '' : '≈'}${number(tokens)} 个 token${exact ? '（o200k）' : ''}。`,
  },
)
