import { locationOf } from '../../base/file-tree.ts'
import { parentOf, relativeTo } from '../../base/paths.ts'
import { isAmongSamples } from '../helpers/folders.ts'
import type { Rule } from '../rule.ts'

/** `isMaterial`: it is there for the outer skill to read or copy. */
type Params = { outer: string; isMaterial: boolean }

export const skillNested: Rule<'skill-nested', Params> = {
  id: 'skill-nested',
  severity: 'warning',
  ground: 'pi',
  summary: {
    en: 'A skill lies inside another skill, where the scan has already stopped.',
    zh: '技能位于另一个技能内部，而扫描到外层就停止了。',
  },
  message: {
    en: ({ outer, isMaterial }) => ({
      title: `${isMaterial ? 'It serves as a file of' : 'It is inside'} ${parentOf(outer) || 'another skill'}`,
      detail: isMaterial
        ? `The scan stops at ${outer}, and the model reaches this file only through that skill. Codex and OpenCode list it as a skill of its own: rename the file if you do not want that.`
        : `The scan stops at ${outer}, so the model is never told of this skill. Move its folder beside that one, or rename the file if it is only a reference.`,
    }),
    zh: ({ outer, isMaterial }) => ({
      title: isMaterial
        ? `它是 ${parentOf(outer) || '另一个技能'} 的附带文件`
        : `它在 ${parentOf(outer) || '另一个技能'} 里面`,
      detail: isMaterial
        ? `扫描到 ${outer} 就不再深入，模型只能经由那个技能读到这个文件。Codex 和 OpenCode 会把它列为独立的技能；如果不希望这样，请换个文件名。`
        : `扫描到 ${outer} 就不再深入，模型不会知道这个技能。请把它的文件夹移到外层技能旁边；如果只是参考资料，请换个文件名。`,
    }),
  },
  inWorkspace: ({ discovery }, bundles) =>
    discovery.skills.flatMap((skill) => {
      if (skill.cause?.code !== 'nested') return []
      const { outer } = skill.cause
      const path = relativeTo(parentOf(outer), skill.path)
      const body = bundles.get(locationOf({ scope: skill.scope, path: outer }))?.file.body
      const isMaterial =
        isAmongSamples(path) ||
        Boolean(body?.includes(`${parentOf(path)}/`)) ||
        bundles.get(skill.location)?.file.frontmatter.state === 'missing'
      return { skill, params: { outer, isMaterial }, mild: isMaterial }
    }),
}
