// Two files besides SKILL.md change what Codex does with a skill. A broken one counts as none.
import type { Source } from '../../base/file-tree.ts'
import { LIMITS } from '../../base/limits.ts'
import { baseName, joinPath, parentOf } from '../../base/paths.ts'
import { readText } from '../../sources/read-text.ts'
import { type Inventory, inventoryOf, layoutOf } from '../parts/inventory.ts'
import { libyaml } from '../parts/libyaml.ts'
import { isMapping, json } from '../parts/yaml.ts'
import type { ClientFound, ClientReading, Profile } from '../profile.ts'

const POLICY_FILE = 'agents/openai.yaml'
const MANIFESTS = ['codex', 'claude', 'cursor'].map((maker) => `.${maker}-plugin/plugin.json`)

/** The nearest plugin manifest above a skill lends its name, even from outside the root. */
export function withPluginNames(scanRoots: Profile['scan']): Profile['scan'] {
  return async (source, options, cache) => {
    const scan = await scanRoots(source, options, cache)
    const inventory = await inventoryOf(source, cache)
    const plugins = await pluginsIn(source, inventory)
    if (plugins.size === 0) return scan
    const installed = layoutOf(inventory, options) === 'installed'

    function pluginAt(folder: string): string | undefined {
      return plugins.get(folder) ?? (installed || !folder ? undefined : pluginAt(parentOf(folder)))
    }
    const found = scan.found.map((skill) => ({
      ...skill,
      placement: skill.placement && { ...skill.placement, plugin: pluginAt(parentOf(skill.path)) },
    }))
    return { ...scan, found }
  }
}

export async function withSidecars(
  reading: ClientReading,
  found: ClientFound,
  source: Source,
): Promise<ClientReading> {
  if (reading.status !== 'loaded') return reading
  const plugin = found.placement?.plugin
  const name = plugin ? `${plugin}:${reading.name}` : reading.name
  const altered = { ...reading, name, line: undefined, told: false }
  if (found.files.includes(POLICY_FILE) && (await isManualOnly(found, source))) {
    return { ...altered, inCatalog: false, cause: { code: 'manual-only', setting: POLICY_FILE } }
  }
  return plugin ? { ...altered, cause: { code: 'name-prefixed', plugin } } : reading
}

/** Names by folder. */
async function pluginsIn(source: Source, { otherFiles }: Inventory): Promise<Map<string, string>> {
  const paths = new Set(otherFiles.filter((path) => path.endsWith('-plugin/plugin.json')))
  const plugins = new Map<string, string>()
  for (const folder of new Set([...paths].map((path) => parentOf(parentOf(path))))) {
    const manifest = MANIFESTS.map((file) => joinPath(folder, file)).find((path) => paths.has(path))
    const fields = manifest ? json(await readSidecar(manifest, source)).fields : undefined
    const { name = '' } = fields ?? {}
    if (!fields || typeof name !== 'string') continue
    plugins.set(folder, name.trim() ? name : baseName(folder) || source.tree.name)
  }
  return plugins
}

async function isManualOnly({ path }: ClientFound, source: Source): Promise<boolean> {
  const setting = 'allow_implicit_invocation'
  const text = await readSidecar(joinPath(parentOf(path), POLICY_FILE), source)
  const policy = text.includes(setting) && libyaml(text).fields?.policy
  return isMapping(policy) && ['false', 'False', 'FALSE'].some((no) => no === policy[setting])
}

async function readSidecar(path: string, { tree }: Source): Promise<string> {
  return (await readText(tree, path, LIMITS.frontmatterBytes)) ?? ''
}
