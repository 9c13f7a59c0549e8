import { firstFew } from '../../base/format.ts'
import { groupBy } from '../../base/groups.ts'
import { isInside, parentOf, relativeTo } from '../../base/paths.ts'
import { type BadLink, badLinksIn, correctionFor } from '../map/links.ts'
import type { Bundle, Rule } from '../rule.ts'

/** `inSkill`: the skill has the file, but the path starts `fromPlugin`. */
type Params = {
  path: string
  correction?: string
  others?: string[]
  inDoubt?: true
  inSkill?: true
  fromPlugin?: true
}

// More than this in one skill is a single fault, such as a folder left behind.
const MAX_PER_SKILL = 50
// Whoever copies it adds the files.
const IN_A_TEMPLATE = /(?:^|[/-])template\/|(?:^|\/)templates\//

export const linkBroken: Rule<'link-broken', Params> = {
  id: 'link-broken',
  severity: 'warning',
  ground: 'advice',
  breaks: 'missing-file',
  summary: {
    en: 'A link, a path, a command or a hook names a file that the skill lacks.',
    zh: '链接、路径、命令或钩子指向技能里没有的文件。',
  },
  message: {
    en({ path, correction, others, inDoubt, inSkill, fromPlugin }) {
      const cure = correction ? `Did you mean ${correction}?` : 'Add the file or correct the path.'
      const also = others ? ` Also missing: ${firstFew(others, ', ')}` : ''
      const fixLabel = `Point it at ${correction ?? path}`
      if (inSkill) {
        return {
          title: `${path} is in the skill’s folder, not the plugin’s`,
          detail: `The path starts from the plugin’s folder, so the model will not find the file. Start it with \${CLAUDE_SKILL_DIR}.${others ? ` Likewise: ${firstFew(others, ', ')}` : ''}`,
        }
      }
      return inDoubt
        ? {
            title: `${path} is named, but not included`,
            detail: `That is fine if it is an example, a file that the work creates, or one that the user’s project or another skill has. Otherwise the model will not find it. ${correction ? cure : 'In that case, add the file or correct the path.'}${also}`,
            fixLabel,
          }
        : {
            title: `${fromPlugin ? 'The plugin has' : 'There is'} no ${path}`,
            detail: `${fromPlugin ? 'The path starts from the plugin’s folder, not the skill’s. ' : ''}The model will try to open it, fail, and carry on by guessing. ${cure}${also}`,
            fixLabel,
          }
    },
    zh({ path, correction, others, inDoubt, inSkill, fromPlugin }) {
      const cure = correction ? `是想写 ${correction} 吗？` : '请补上文件或改正路径。'
      const also = others ? `同样找不到的还有：${firstFew(others, '、')}` : ''
      const fixLabel = `改为指向 ${correction ?? path}`
      if (inSkill) {
        return {
          title: `${path} 在技能的文件夹里，不在插件的文件夹里`,
          detail: `这个路径从插件的文件夹算起，模型会找不到文件。请改用 \${CLAUDE_SKILL_DIR} 开头。${others ? `同样的还有：${firstFew(others, '、')}` : ''}`,
        }
      }
      return inDoubt
        ? {
            title: `提到了 ${path}，但没有附带`,
            detail: `如果它只是举例、会在工作中生成，或者在用户的项目或别的技能里，那就没有问题。否则模型会找不到它${correction ? '。' : '，'}${cure}${also}`,
            fixLabel,
          }
        : {
            title: `${fromPlugin ? '插件里' : ''}找不到 ${path}`,
            detail: `${fromPlugin ? '这个路径从插件的文件夹算起，而不是技能的文件夹。' : ''}模型会尝试打开它，失败后只能靠猜。${cure}${also}`,
            fixLabel,
          }
    },
  },
  async inBundle(bundle) {
    const missing = await badLinksIn(bundle, 'missing')
    // A file that is named twice is told of where it is surely meant.
    const sureFirst = missing.toSorted((a, b) => Number(b.isSure) - Number(a.isSure))
    const byTarget = [...groupBy(sureFirst, ({ target }) => target.path).values()]
    const groups = groupBy(
      byTarget.map(([first]) => first),
      (link) => causeOf(link, bundle),
    )
    return [...groups.values()].slice(0, MAX_PER_SKILL).map((group) => {
      const [link, ...rest] = group
      const places = byTarget.filter(([first]) => group.includes(first)).flat()
      const others = rest.length > 0 ? rest.map((other) => other.path) : undefined
      const inDoubt = !link.isSure || IN_A_TEMPLATE.test(bundle.skill.path) || undefined
      const { path, correction } = link
      const inSkill = isInSkill(link, bundle) || undefined
      const fromPlugin = link.base === 'plugin' || undefined
      return {
        params: { path, correction, others, inDoubt, inSkill, fromPlugin },
        span: link,
        in: link.file,
        mild: inDoubt,
        // A file of that name in another folder is likely the one, but not surely.
        fix: correction ? correctionFor(places, false) : undefined,
      }
    })
  },
}

function isInSkill({ base, path }: BadLink, { skill }: Bundle): boolean {
  return base === 'plugin' && skill.files.includes(path)
}

/** A skill that was moved has lost all its neighbours at once, and so has a folder. */
function causeOf(link: BadLink, bundle: Bundle): string {
  const { file, path: written, target, base, correction, isSure } = link
  const { skill } = bundle
  if (isInSkill(link, bundle)) return `variable ${isSure}`
  // Doubts are one note for SKILL.md and one for the rest, but a fix mends one file only.
  if (!isSure) return `doubts ${correction ? file.path : file.path === skill.path}`
  if (file.path !== skill.path) return file.path
  const folder = parentOf(skill.path)
  if (!isInside(target.path, folder)) return base && !written.startsWith('../') ? target.path : '..'
  const within = parentOf(relativeTo(folder, target.path))
  const isGone = within === '' || !skill.files.some((path) => isInside(path, within))
  return isGone ? `${within} ${correction !== undefined}` : target.path
}
