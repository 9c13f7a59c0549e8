import { discoverAs } from '../profiles/discover.ts'
import { loadProfile } from '../profiles/index.ts'
import { inventoryOf, layoutOf } from '../profiles/parts/inventory.ts'
import type { ClientCatalog, ClientSkill, Layout } from '../profiles/profile.ts'
import type { Inspection, InspectSettings } from './inspect.ts'
import { ignoring } from './policy/policy.ts'
import { type Cuts, type Loss, triage, type TriageLine } from './triage.ts'

type Settings = Pick<InspectSettings, 'options' | 'off'>

/** The reference has no budget, so an author is told what Claude Code would cut. */
export async function cutsIn(inspection: Inspection, settings: Settings): Promise<Cuts> {
  const { sources, profile, discovery, cache, policy } = inspection
  const [{ options, off }, [source]] = [settings, sources]
  if (!source || [...off, ...(policy.settings?.off ?? [])].includes('catalog-over-budget'))
    return { client: profile.id, layout: 'laid-out', losses: new Map() }
  const client = profile.id === 'reference' ? await loadProfile('claude-code') : profile
  const listedAs = async (layout?: Layout): Promise<ClientSkill[]> => {
    const { skills } = await discoverAs(
      sources,
      ignoring(client, policy),
      { ...options, layout },
      cache,
    )
    return skills.filter(({ inCatalog }) => inCatalog)
  }
  let listed = await listedAs(options.layout)
  let layout: Layout = listed.some(({ shipment }) => shipment)
    ? 'plugin'
    : layoutOf(await inventoryOf(source, cache), options)
  // A collection may lie where Claude Code never looks, and yet be written to be installed.
  const isSupposed =
    client !== profile &&
    !options.layout &&
    layout === 'laid-out' &&
    listed.length < inspection.catalog.entries.length
  if (isSupposed) [layout, listed] = ['installed', await listedAs('installed')]

  const lost = lossesIn(client.catalog(listed, 'tool', options.window, cache))
  // A client may list more than is on show here, such as a plugin's commands.
  const shown = new Set(discovery.skills.map(({ location }) => location))
  const losses = new Map(lost.filter(([location]) => shown.has(location)))
  return { client: client.id, layout, isSupposed, losses }
}

/** All four lines at once, for a report. The page shows three without waiting for the cuts. */
export async function triageOf(inspection: Inspection, settings: Settings): Promise<TriageLine[]> {
  const { discovery, problems, held } = inspection
  // The baseline lets a run pass, but mends nothing.
  const all = [...new Set([...problems, ...held])]
  return triage(discovery.skills, all, await cutsIn(inspection, settings))
}

function lossesIn(catalog: ClientCatalog): [string, Loss][] {
  const { entries, budget, dropped = [], withDescriptions } = catalog
  if (budget?.optional) return []
  // A client that lists names alone by default has cut nothing to fit.
  const cut = withDescriptions ? [] : entries.filter(({ cutAt }) => cutAt !== undefined)
  return [
    ...cut.map(({ location, cutAt }): [string, Loss] => [
      location,
      cutAt === 0 ? 'name-alone' : 'shortened',
    ]),
    ...dropped.map((location): [string, Loss] => [location, 'unlisted']),
  ]
}
