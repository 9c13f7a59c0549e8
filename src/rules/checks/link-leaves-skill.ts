import { firstFew } from '../../base/format.ts'
import { groupBy } from '../../base/groups.ts'
import { baseName, foldersAbove, isInside, joinPath } from '../../base/paths.ts'
import { SKILL_FILE } from '../../runtime/discover/skill.ts'
import { isBackground } from '../map/intent.ts'
import { type BadLink, badLinksIn, projectOf } from '../map/links.ts'
import type { Bundle, Rule } from '../rule.ts'

type Params = {
  path: string
  /** The folder of the other skill that it leads into. */
  neighbour?: string
  /** Where the file is, when the path is written as if it were in the skill. */
  found?: string
  others?: string[]
}

export const linkLeavesSkill: Rule<'link-leaves-skill', Params> = {
  id: 'link-leaves-skill',
  severity: 'warning',
  ground: 'spec',
  breaks: 'outside-file',
  summary: {
    en: 'A path leads to a file outside the skill, where an installed copy will not find it.',
    zh: '路径指向技能之外的文件，安装后的技能找不到它。',
  },
  message: {
    en({ path, neighbour, found, others }) {
      const also = others ? ` Likewise: ${firstFew(others, ', ')}` : ''
      if (neighbour)
        return {
          title: `It links to the skill in ${neighbour}/`,
          detail: `The model can follow ${path} only where both skills are installed side by side. If this one may be installed alone, give the other’s name in place of a path.${also}`,
        }
      return found
        ? {
            title: `${path} is not in the skill, only above it`,
            detail: `It lies at ${found}, counted from the top, so the model will not find it in the skill’s folder. Unless the skill is for this repository alone, copy it into the skill, or in a Claude Code plugin start the path with \${CLAUDE_PLUGIN_ROOT}/.${also}`,
          }
        : {
            title: `${path} is outside the skill`,
            detail: `Installing or uploading a skill takes only its own folder, and then the model finds nothing there. Copy the file into the skill, or link to a URL.${also}`,
          }
    },
    zh({ path, neighbour, found, others }) {
      const also = others ? `同样的还有：${firstFew(others, '、')}` : ''
      if (neighbour)
        return {
          title: `它链接到了 ${neighbour}/ 里的技能`,
          detail: `只有两个技能并排安装时，模型才能打开 ${path}。如果这个技能可能单独安装，请写对方的名称而不是路径。${also}`,
        }
      return found
        ? {
            title: `${path} 不在技能里，只在它的上层目录`,
            detail: `它实际位于 ${found}（从顶层算起），模型在技能的文件夹里找不到它。除非这个技能只在本仓库里使用，否则请把它复制进技能；如果是 Claude Code 插件，也可以让路径以 \${CLAUDE_PLUGIN_ROOT}/ 开头。${also}`,
          }
        : {
            title: `${path} 在技能之外`,
            detail: `安装或上传时只会带走技能自己的文件夹，之后模型就找不到它了。请把文件复制进技能，或改用网址。${also}`,
          }
    },
  },
  async inBundle(bundle) {
    const groups = groupBy(
      (await leavingIn(bundle)).sort((a, b) => Number(b.isNeeded) - Number(a.isNeeded)),
      ({ fault, neighbour }) => `${fault} ${neighbour !== undefined}`,
    )
    return [...groups.values()].map((group) => {
      const [link] = group
      const { path, neighbour, found } = link
      const [, ...others] = new Set(group.map((one) => one.path))
      const params = { path, neighbour, found, others: others.length > 0 ? others : undefined }
      const mild = neighbour !== undefined || !link.isNeeded
      return { params, span: link, in: link.file, mild }
    })
  },
}

interface Leaving extends BadLink {
  /** An installed copy would miss it. */
  isNeeded: boolean
  neighbour?: string
}

async function leavingIn(bundle: Bundle): Promise<Leaving[]> {
  const links = await badLinksIn(bundle, 'outside', 'above')
  return Promise.all(
    links.map(async (link) => ({
      ...link,
      isNeeded: isNeeded(link, bundle),
      neighbour: await neighbourOf(link, bundle),
    })),
  )
}

function isNeeded({ fault, isSure, path, target }: BadLink, bundle: Bundle): boolean {
  // A bare `scripts/check.sh` may well be meant for use in this repository alone.
  if (fault === 'above') return isSure
  const staysInProject = projectOf(bundle) !== undefined && !target.path.startsWith('..')
  return !staysInProject && !isBackground(path)
}

/** The folder of the other skill that a link leads into. It works if the two are installed together. */
async function neighbourOf({ target }: BadLink, bundle: Bundle): Promise<string | undefined> {
  for (const folder of foldersAbove(joinPath(target.path, SKILL_FILE))) {
    if (isInside(bundle.skill.path, folder) || target.path.startsWith('../')) break
    const listing = await bundle.list(folder)
    if (listing?.entries.some(({ name }) => name.toLowerCase() === 'skill.md'))
      return baseName(folder)
  }
  return undefined
}
