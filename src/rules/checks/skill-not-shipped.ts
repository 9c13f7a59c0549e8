import { locationOf } from '../../base/file-tree.ts'
import { brief, number } from '../../base/format.ts'
import type { Omission } from '../../profiles/plugins/plugin.ts'
import { isAmongSamples } from '../helpers/folders.ts'
import type { Placed, Rule } from '../rule.ts'

type Params = Pick<Omission, 'wayIn' | 'folder'> & { count: number }

// Away from a plugin's `skills/` lie other people's, and editions for other clients.
const ASIDE = /^\.\/(?!(?:\.claude-plugin\/)?skills\b)./

export const skillNotShipped: Rule<'skill-not-shipped', Params> = {
  id: 'skill-not-shipped',
  severity: 'warning',
  ground: 'claude-code',
  summary: {
    en: 'The folder has plugins, and none of them ships this skill.',
    zh: '文件夹里有插件，但没有一个包含这个技能。',
  },
  message: {
    en({ wayIn, folder, count }) {
      const it = count > 1 ? 'them' : 'it'
      return {
        title: `No plugin ships ${count > 1 ? `${number(count)} skills in ${brief(folder || './')}` : 'this skill'}`,
        detail: `Whoever installs the plugins does not get ${it}. To ship ${it}, ${wayIn ? `add "${wayIn.path}"${count > 1 ? ' and the others' : ''} to the “skills” of ${wayIn.plugin}` : `declare a plugin that holds ${it}`}.`,
      }
    },
    zh({ wayIn, folder, count }) {
      const it = count > 1 ? '它们' : '它'
      return {
        title: `没有插件包含${count > 1 ? ` ${brief(folder || './')} 里的 ${number(count)} 个` : '这个'}技能`,
        detail: `安装插件的人得不到${it}。如需发布，请${wayIn ? `把 "${wayIn.path}" ${count > 1 ? '等' : ''}加入 ${wayIn.plugin} 的“skills”` : `声明一个包含${it}的插件`}。`,
      }
    },
  },
  inWorkspace({ discovery }) {
    const omissions = new Map(
      discovery.packaging.omissions.flatMap((one) =>
        one.skills.map((skill, index) => [locationOf(skill), { ...one, index }] as const),
      ),
    )
    return discovery.skills.flatMap((skill): Placed<Params>[] => {
      const omission = omissions.get(skill.location)
      if (omission) {
        const { at, wayIn, folder, skills, deliberate, index } = omission
        const params = { wayIn, folder, count: skills.length }
        const mild = deliberate || isAmongSamples(`${folder}/`) || ASIDE.test(wayIn?.path ?? '')
        return index === 0 ? [{ skill, file: at, range: at.range, params, mild }] : []
      }
      // It was plainly left out on purpose, or a finding in the manifest says why.
      const params = { folder: '', count: 1 }
      return skill.cause?.code === 'not-shipped' ? [{ skill, params, mild: true }] : []
    })
  },
}
