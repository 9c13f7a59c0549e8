import { brief } from '../../base/format.ts'
import type { Command } from '../../skill-scripts/analysis/outline.ts'
import type { Unpinned } from '../../skill-scripts/analysis/runners.ts'
import { outlineOf, type Script } from '../../skill-scripts/analysis/script.ts'
import { mapOf } from '../map/map.ts'
import type { Analysable, Bundle, Finding, Rule } from '../rule.ts'

type Found = Finding<Unpinned>

const MAY_FETCH = /[lnpv]x\b(?<=\b(?:p?npx|bunx|uvx|pipx|dlx))|(?:npm exec|uv tool)\b/
// As in `npm install eslint@9.0.0`.
const WITH_A_VERSION = /@[~^]?\d(?<=((?:@[\w.-]+\/)?[\w.-]+)@[~^]?\d)/g
const MAX_PER_FILE = 10

export const commandUnpinned: Rule<'command-unpinned', Unpinned> = {
  id: 'command-unpinned',
  severity: 'note',
  ground: 'advice',
  summary: {
    en: 'npx, uvx, pipx or their like fetches a package with no version.',
    zh: 'npx、uvx、pipx 等命令获取软件包时没有指定版本。',
  },
  message: {
    en: ({ runner, name, pinned, mayBeLocal }) => ({
      title: `${runner} takes any version of ${brief(name)}`,
      detail: `${mayBeLocal ? 'Unless the user’s project has it installed, this' : 'This'} fetches the newest release, which may not behave like the one you tried. Name the version, in the form ${pinned}.`,
    }),
    zh: ({ runner, name, pinned, mayBeLocal }) => ({
      title: `${runner} 没有固定 ${brief(name)} 的版本`,
      detail: `${mayBeLocal ? '除非用户的项目里已经装了它，否则' : ''}这条命令会获取最新版，行为可能与你试过的不同。请写明版本，形如 ${pinned}。`,
    }),
  },
  inBundle: async (bundle) => unlessChosen(await inBody(bundle), bundle),
  inScript: async (script, bundle) => unlessChosen(await script.analyse(inScript), bundle),
}

/** A skill with a package.json has chosen the versions that `npx` will find. */
function unlessChosen(findings: Found[], { skill }: Bundle): Found[] {
  return findings.filter(
    ({ params }) =>
      !params.mayBeLocal || !skill.files.some((path) => path.endsWith('package.json')),
  )
}

async function inBody(bundle: Bundle): Promise<Found[]> {
  const { file } = bundle
  if (!MAY_FETCH.test(file.body)) return []
  const map = await bundle.analyse(mapOf)
  const commands = await map.commands(MAY_FETCH, map.documents[0])
  const own = commands.filter(({ snippet }) => snippet.file.content === file)
  return judge(own, file.text)
}

async function inScript(script: Analysable<Script>): Promise<Found[]> {
  if (!script.language || !MAY_FETCH.test(script.text)) return []
  return judge((await script.analyse(outlineOf)).commands, script.text)
}

/** One finding for each package. */
async function judge(commands: Command[], text: string): Promise<Found[]> {
  const { unpinnedIn } = await import('../../skill-scripts/analysis/runners.ts')
  const found = new Map<string, Found>()
  const installed = new Set(Array.from(text.matchAll(WITH_A_VERSION), ([, name]) => name))
  for (const command of commands) {
    const params = unpinnedIn(command.words)
    if (!params || found.has(params.name) || found.size === MAX_PER_FILE) continue
    if (params.mayBeLocal && installed.has(params.name)) continue
    found.set(params.name, { params, span: command })
  }
  return [...found.values()]
}
