import type { SkillFile } from '../../runtime/discover/parse.ts'
import { type FixedPath, fixedPathsIn } from '../../skill-scripts/analysis/fixed-paths.ts'
import { startsIn } from '../../skill-scripts/analysis/outline.ts'
import { outlineOf, type Script, withoutProse } from '../../skill-scripts/analysis/script.ts'
import { fencedBlocksIn } from '../helpers/fences.ts'
import { pluginRootOf } from '../map/plugin.ts'
import type { Analysable, Bundle, Finding, Rule } from '../rule.ts'

type Params = { path: string; kind: 'home' | 'install' }

const PRINTED = /^(?:|te?xt|plaintext|log|output|console|json)$/
// For a script that knows where it lies, a folder of skills is only a second place to look.
const OWN_PLACE = /__file__|__dirname|import\.meta|BASH_SOURCE|dirname "?\$0/
// From such a heading to the next.
const SAMPLE_SECTION =
  /^#+ .{0,60}(?:example|sample|output|transcript|示例|输出)[^]*?(?=^#+ |(?![^]))/gim

export const pathHardcoded: Rule<'path-hardcoded', Params> = {
  id: 'path-hardcoded',
  severity: 'warning',
  ground: 'advice',
  summary: {
    en: 'A path names a particular home folder, or one client’s folder of skills.',
    zh: '路径写死了某个主目录，或某个客户端的技能目录。',
  },
  message: {
    en: ({ path, kind }) => ({
      title:
        kind === 'home'
          ? 'A path names a particular home folder'
          : 'A path assumes where a skill is installed',
      detail:
        kind === 'home'
          ? `${path} will not be there on another machine. Take it as an argument, or give a path from the skill’s folder.`
          : `${path} is wrong under another client or scope. Give a path from the skill’s folder, which the model is told on activation.`,
    }),
    zh: ({ path, kind }) => ({
      title: kind === 'home' ? '路径写死了某个主目录' : '路径写死了技能的安装位置',
      detail:
        kind === 'home'
          ? `换一台机器就没有 ${path} 了。请改用参数传入，或写成相对于技能文件夹的路径。`
          : `换一个客户端或作用域，${path} 就不对了。请写成相对于技能文件夹的路径，激活时模型会得知该文件夹的位置。`,
    }),
  },
  inBundle(bundle) {
    const paths = bundle.file.analyse(inBody)
    const isOwn = ({ path }: FixedPath): boolean =>
      bundle.skill.files.some((file) => path.endsWith(`/${file}`))
    return judge(
      paths.filter((found) => !found.isDoubtful || isOwn(found)),
      bundle,
    )
  },
  inScript: async (script, bundle) => judge(await script.analyse(inScript), bundle, true),
}

/** A doubtful path may be only a sample, or a server's. */
function inBody({ text, frontmatter }: SkillFile): (FixedPath & { isDoubtful: boolean })[] {
  const paths = fixedPathsIn(text).filter(
    ({ start }) => frontmatter.state !== 'found' || start >= frontmatter.bodyStart,
  )
  if (paths.length === 0) return []
  const isSample = startsIn([
    ...fencedBlocksIn(text).filter(({ language }) => PRINTED.test(language)),
    ...Array.from(text.matchAll(SAMPLE_SECTION), ({ 0: section, index }) => ({
      start: index,
      end: index + section.length,
    })),
  ])
  return paths.map((found) => ({
    ...found,
    isDoubtful: !found.install && (mayBeServer(found) || isSample(found)),
  }))
}

/** A path under /home is as often a container's or a service's as a person's. */
function mayBeServer({ path, install }: FixedPath): boolean {
  return !install && path.startsWith('/home/')
}

async function inScript(script: Analysable<Script>): Promise<FixedPath[]> {
  const paths = script.language ? fixedPathsIn(script.text) : []
  if (paths.length === 0 || fixedPathsIn(script.analyse(withoutProse)).length === 0) return []
  const { strings } = await script.analyse(outlineOf)
  // A string of several lines, or one that opens like a sentence or is indented, is help text.
  const values = strings.filter(
    ({ start, end }) =>
      !/\n|^\w?["'`](?: |[A-Z][a-z]+ [a-z]+ )/.test(script.text.slice(start, end)),
  )
  const looksBesideItself = OWN_PLACE.test(script.text)
  return paths
    .filter(startsIn(values))
    .filter(({ install }) => !looksBesideItself || !install || install.file.includes('.'))
}

async function judge(
  paths: FixedPath[],
  bundle: Bundle,
  inCode = false,
): Promise<Finding<Params> | undefined> {
  const { skill, isRepository } = bundle
  const isItself = ({ install }: FixedPath): boolean =>
    install?.skill === skill.folderName ||
    install?.skill === skill.name ||
    (install?.file.startsWith('scripts/') === true && skill.files.includes(install.file))
  const installs = paths.filter((found) => {
    const { install } = found
    // A copy kept in a project's own folder for that client has every right to the path.
    if (!install || `/${skill.path}`.includes(`/${install.root}/${install.skill}/`)) return false
    // Prose that names just the folder is saying where to install the skill.
    if (isItself(found)) return inCode || skill.files.includes(install.file)
    return /^(?:scripts|bin)\//.test(install.file) && !install.root.startsWith('.')
  })
  // Naming several clients' folders is a search, and no assumption.
  const roots = new Set(installs.map(({ install }) => install?.root.replace(/^.*(?=\.[a-z])/, '')))
  const found =
    (roots.size === 1 ? installs[0] : undefined) ?? paths.find(({ install }) => !install)
  if (!found) return undefined
  // Many a skill is written for one client, or has an installer. But Claude Code puts no plugin
  // in its folder of skills. A home folder outside a script is often an example.
  const mild = found.install
    ? isRepository ||
      !isItself(found) ||
      !found.install.root.includes('.claude') ||
      (await bundle.analyse(pluginRootOf)) === undefined
    : !inCode || mayBeServer(found)
  return {
    params: { path: found.path, kind: found.install ? 'install' : 'home' },
    span: found,
    mild,
  }
}
