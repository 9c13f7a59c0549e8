import { locationOf } from '../../base/file-tree.ts'
import { brief } from '../../base/format.ts'
import { groupBy } from '../../base/groups.ts'
import { baseName, parentOf } from '../../base/paths.ts'
import { clientFolder } from '../../profiles/reference/profile.ts'
import { spanOfKey } from '../helpers/edits.ts'
import type { Placed, Rule } from '../rule.ts'

type Params = {
  name: string
  winner: string
  loser: string
  varies: boolean
  /** The one whose folder has the name, if only one's does. */
  matching?: string
  /** They have one text, so one may be a symbolic link, which not every source can tell. */
  isSame: boolean
  /** The one that a plugin ships, so that its users never meet the others. */
  installed?: string
}

// Nobody expects such a copy to load. If it is the one that wins, the other's finding is a warning.
const PUT_AWAY =
  /(?:^|\/)[._]?(?:archived?|backups?|deprecated|external|templates|upstream|vendor)(?:-skills)?\/[^/]+\//

export const skillShadowed: Rule<'skill-shadowed', Params> = {
  id: 'skill-shadowed',
  severity: 'warning',
  ground: 'spec',
  summary: {
    en: 'Two skills have one name, and only one of them is used.',
    zh: '两个技能同名，只有一个生效。',
  },
  message: {
    en: ({ name, winner, loser, varies, matching, isSame, installed }) => ({
      title: `${varies ? 'May be shadowed' : 'Shadowed'} by ${winner}`,
      detail: installed
        ? `A scan of the whole folder gives the model only one of ${winner} and ${loser}. Whoever installs the plugin gets just ${installed}.`
        : isSame
          ? `${winner} and ${loser} have the same text, and the model gets only one. Unless one is a link to the other, an edit to just one may change nothing.`
          : `${winner} and ${loser} are both named “${brief(name)}”. ${varies ? 'The model gets only one, and which it is changes between runs.' : 'The model gets only the first, so edits to the second change nothing.'} ${matching ? `Only ${matching} matches its folder, so rename or delete the other.` : 'Rename or delete one.'}`,
    }),
    zh: ({ name, winner, loser, varies, matching, isSame, installed }) => ({
      title: `${varies ? '可能' : ''}被 ${winner} 遮蔽`,
      detail: installed
        ? `扫描整个文件夹时，${winner} 和 ${loser} 只有一个会交给模型。安装插件的人只会得到 ${installed}。`
        : isSame
          ? `${winner} 和 ${loser} 内容相同，模型只会拿到其中一个。除非一个是另一个的链接，否则只改其中一个可能不起作用。`
          : `${winner} 和 ${loser} 都叫“${brief(name)}”。${varies ? '模型只会拿到其中一个，每次运行都可能不同。' : '模型只会拿到前者，修改后者不起作用。'}${matching ? `只有 ${matching} 的名称与文件夹一致，请重命名或删除另一个。` : '请重命名或删除其中一个。'}`,
    }),
  },
  inWorkspace({ discovery: { skills } }, bundles) {
    const shipped = skills.filter(({ shipment }) => shipment)
    const byName = groupBy(shipped, ({ name }) => name)
    const byText = groupBy(shipped, ({ file }) => file?.text)
    return skills.flatMap((skill): Placed<Params>[] => {
      const { cause, name, location, file, inCatalog } = skill
      // Of those whose winner varies, the one in the catalog stands for the winner.
      const varies = cause?.code === 'race' && !cause.mirror && !inCatalog
      const rival = varies ? cause.rival : cause?.code === 'shadowed' && cause.winner
      if (!rival) return []
      const winner = locationOf(rival)
      const [matching, another] = [winner, location].filter(
        (one) => baseName(parentOf(one)) === name,
      )
      const isSame = rival.scope === skill.scope && bundles.get(winner)?.file.text === file?.text
      // Its original is named after its plugin if other plugins have that name too.
      const [first, second] = byName.get(name) ?? byText.get(file?.text) ?? []
      const installed = second || rival.scope !== skill.scope ? undefined : first?.location
      const params = {
        name,
        winner,
        loser: location,
        varies,
        matching: another ? undefined : matching,
        isSame,
        installed,
      }
      // Under a client's own profile, editions for two clients collide only if it reads both.
      const [ours, theirs] = [skill, rival].map(({ path }) => clientFolder(path))
      const isEdition =
        !skill.placement && rival.scope === skill.scope && ours && theirs && ours !== theirs
      const mild = isSame || Boolean(installed || isEdition) || PUT_AWAY.test(skill.path)
      return [{ skill, params, span: spanOfKey(file, 'name'), mild }]
    })
  },
}
