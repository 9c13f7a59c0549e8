// From a folder's manifests to its plugins: what they ship, and what they leave behind.
import { refOf, type Source } from '../../base/file-tree.ts'
import { baseName, isInside, joinPath, parentOf, relativeTo } from '../../base/paths.ts'
import type { Found } from '../../runtime/discover/skill.ts'
import type { Installer, LocalPlugin, Reader } from './installer.ts'
import type { Json } from './json.ts'
import { hasShape, type Manifest, manifestOf, oneOrMany, readManifest } from './manifests.ts'
import type { Omission, PackagedSource, Plugin, Shipment, Spot } from './plugin.ts'

const PRIVATE_FOLDER = /(?:^|\/)(?:\.(?!claude-plugin\/)|(?:tests?|fixtures)\/.*\/)/

/** A plugin as it was declared. A remote one has no folder. */
type Declared = Plugin & Partial<LocalPlugin>

/** A marketplace at the top decides alone. Without one, a plugin is a folder with a manifest. */
export async function readPackaging(
  source: Source,
  manifests: string[],
  found: Found[],
  installer: Installer,
): Promise<PackagedSource | undefined> {
  const { top } = source.tree
  const reader: Reader = { ...source, faults: [], deadEnds: [] }
  const path = installer.marketplaces
    .map((one) => joinPath(top, one))
    .find((one) => manifests.includes(one))
  const hasMarketplace = path !== undefined && !(await installer.ignoresMarketplace?.(reader))
  const read = hasMarketplace
    ? await readManifest(reader, path, reader.faults, installer)
    : undefined
  const marketplace =
    read && hasShape(read, installer.shapes.marketplace, reader.faults) ? read : undefined

  const declared = hasMarketplace
    ? await entriesOf(marketplace, installer, reader)
    : await standalone(manifests, installer, reader)
  if (!hasMarketplace && declared.length === 0) return undefined

  const shipments = await shipmentsOf(declared, installer, reader)
  const catalogue = marketplace?.spotOf(marketplace.get('plugins') ?? marketplace.json)
  const isHeld = (skill: Found): boolean =>
    declared.some(({ folder = '' }) => isInside(skill.path, folder))
  const isRefused = ({ path: skill }: Found): boolean => {
    const plugin = pluginAround(skill, declared)
    return plugin ? !plugin.sound : hasMarketplace && !marketplace
  }
  // Other tools have a plugin.json too, so one that ships nothing may be theirs.
  const isMeant = shipments.size > 0 || manifests.some((one) => one.includes('.claude-plugin/'))
  return {
    plugins: declared.map(({ name, at, remote }) => ({ name, at, remote })),
    faults: reader.faults,
    deadEnds: reader.deadEnds,
    omissions: isMeant
      ? omissionsOf(leftBehind(found, shipments, top), declared, shipments, catalogue)
      : [],
    shipments,
    refused: new Set(found.filter(isRefused).map((skill) => skill.path)),
    isWhole: isMeant && (hasMarketplace || found.every(isHeld)),
  }
}

async function entriesOf(
  marketplace: Manifest | undefined,
  installer: Installer,
  reader: Reader,
): Promise<Declared[]> {
  if (!marketplace) return []
  const { faults } = reader
  const entries = oneOrMany(marketplace.get('plugins')).map((json) => manifestOf(json, marketplace))
  const names = entries.map((entry) => entry.get('name')?.text ?? '')
  const keys = installer.ignoresCase ? names.map((name) => name.toLowerCase()) : names
  const hasRemote = entries.some((entry) => remoteOf(entry.get('source')) !== undefined)
  const ownName = hasRemote ? await nameAtTop(installer, reader) : undefined
  const declared: Declared[] = []

  for (const [index, entry] of entries.entries()) {
    const name = names[index] ?? ''
    const at = entry.spotOf(entry.get('name') ?? entry.json)
    if (name && keys.indexOf(keys[index] ?? '') < index) {
      faults.push({ at, fault: { code: 'twice', name } })
      continue
    }
    const source = entry.get('source')
    const address = remoteOf(source)
    // A marketplace often names its own repository by its address.
    const isThisOne = address !== undefined && name === ownName
    const remote = isThisOne ? undefined : address
    const isLocal =
      address === undefined &&
      (source?.text !== undefined || hasShape(entry, { source: 'path' }, faults))
    const named =
      source && isLocal ? await installer.followSource(source, marketplace, reader) : undefined
    const folder = isThisOne ? reader.tree.top : named
    const plugin = folder === undefined ? undefined : await installer.open(folder, entry, reader)
    const fits = hasShape(entry, installer.shapes.entry, faults)
    const isSupplied = installer.isSupplied?.([entry, plugin?.own], names, reader) ?? true
    const sound = plugin?.sound && fits && isSupplied
    declared.push({ ...plugin, name: plugin?.name || name, remote, at, sound })
  }
  const { path } = marketplace.spotOf(marketplace.json)
  const isRefused = installer.refusesAll && faults.some(({ at }) => at.path === path)
  return isRefused ? declared.map((plugin) => ({ ...plugin, sound: false })) : declared
}

/** The name in the manifest beside the marketplace. Its faults count only if it is installed. */
async function nameAtTop(installer: Installer, reader: Reader): Promise<string | undefined> {
  const aside = { ...reader, faults: [], deadEnds: [] }
  return (await installer.open(reader.tree.top, undefined, aside))?.own?.get('name')?.text
}

function remoteOf(source: Json | undefined): string | undefined {
  const { members } = source ?? {}
  if (!members) return undefined
  const keys = ['repo', 'url', 'package', 'source']
  return keys.map((key) => members.get(key)?.text).find(Boolean) ?? '?'
}

/** The plugin at the top, or else each one further down. */
async function standalone(
  manifests: string[],
  installer: Installer,
  reader: Reader,
): Promise<Declared[]> {
  const { scope, tree } = reader
  const longestFirst = installer.manifests.toSorted((a, b) => b.length - a.length)
  const folders = new Map<string, string>()
  for (const path of manifests) {
    const ending = longestFirst.find((one) => `/${path}`.endsWith(`/${one}`))
    if (ending) folders.set(path.slice(0, -ending.length).replace(/\/$/, ''), path)
  }
  const declared: Declared[] = []
  for (const [folder, path] of folders) {
    if (folder !== tree.top && folders.has(tree.top)) continue
    const plugin = await installer.open(folder, undefined, reader)
    if (!plugin) continue
    const { own } = plugin
    const start = { line: 1, column: 1 }
    const at = own?.spotOf(own.get('name') ?? own.json) ?? {
      scope,
      path,
      range: { start, end: start },
    }
    declared.push({ ...plugin, name: plugin.name || baseName(folder) || tree.name, at })
  }
  return declared
}

/** A file that several plugins ship belongs to the first. */
async function shipmentsOf(
  declared: Declared[],
  { contents }: Installer,
  reader: Reader,
): Promise<Map<string, Shipment>> {
  const shipments = new Map<string, Shipment>()
  for (const contentsOf of contents) {
    for (const { name: plugin, folder, own, entry, sound, off } of declared) {
      if (!sound || folder === undefined) continue
      for (const { path, ...content } of await contentsOf({ folder, own, entry, sound }, reader)) {
        const earlier = shipments.get(path)
        if (!earlier || (earlier.off && !off)) shipments.set(path, { ...content, plugin, off })
        else if (earlier.plugin !== plugin)
          earlier.alsoIn = [...new Set(earlier.alsoIn).add(plugin)]
      }
    }
  }
  return shipments
}

/** Not a skill for testing or working on the repository, a copy of a shipped one, or a part of one. */
function leftBehind(found: Found[], shipments: Map<string, Shipment>, top: string): Found[] {
  const sent = found.filter(({ path }) => shipments.has(path))
  const names = new Set(sent.map(({ folderName }) => folderName))
  const folders = sent.map(({ path }) => parentOf(path))
  return found.filter(
    ({ path, folderName }) =>
      !names.has(folderName) &&
      !PRIVATE_FOLDER.test(relativeTo(top, path)) &&
      !folders.some((folder) => folder !== top && isInside(path, folder)) &&
      !shipments.has(path),
  )
}

/** The innermost, and of equals the first. */
function pluginAround(path: string, declared: Declared[]): Declared | undefined {
  return declared
    .filter(({ folder }) => folder !== undefined && isInside(path, folder))
    .sort((a, b) => (b.folder?.length ?? 0) - (a.folder?.length ?? 0))[0]
}

/** Skills that lie side by side in one plugin are left out for one cause. */
function omissionsOf(
  left: Found[],
  declared: Declared[],
  shipments: Map<string, Shipment>,
  catalogue: Spot | undefined,
): Omission[] {
  const shelfOf = (path: string): string => parentOf(parentOf(path))
  const sent = [...shipments].filter(([, { command }]) => !command)
  const omissions = new Map<string, Omission>()

  for (const skill of left) {
    const nearest = pluginAround(skill.path, declared)
    const folder = shelfOf(skill.path)
    const key = `${nearest?.folder}:${folder}`
    const skills = [...(omissions.get(key)?.skills ?? []), refOf(skill)]
    const isPassedOver = !sent.some(([path]) => shelfOf(path) === folder)
    if (!nearest && catalogue)
      omissions.set(key, { skills, folder, at: catalogue, deliberate: isPassedOver })
    if (!nearest?.sound) continue

    const { name, own, entry } = nearest
    const listing = [entry, own].find((manifest) => manifest?.get('skills'))
    const lister = listing ?? own ?? entry
    const at =
      lister?.spotOf(lister.get('skills') ?? lister.get('name') ?? lister.json) ?? nearest.at
    const inside = relativeTo(nearest.folder ?? '', skill.path)
    const wayIn = omissions.get(key)?.wayIn ?? { plugin: name, path: `./${parentOf(inside)}` }
    const deliberate = listing && sent.some(([, { plugin }]) => plugin === name) && isPassedOver
    omissions.set(key, { skills, folder, at, wayIn, deliberate })
  }
  return [...omissions.values()]
}
