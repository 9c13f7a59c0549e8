import type { Cache } from '../../base/cache.ts'
import { locationOf } from '../../base/file-tree.ts'
import { wrapSkill } from '../../runtime/activate/activate.ts'
import {
  buildCatalog,
  type Catalog,
  type CatalogEntry,
  entryFor,
  type Mechanism,
} from '../../runtime/disclose/catalog.ts'
import { type Resolution, resolveCollisions } from '../../runtime/discover/collisions.ts'
import { readLeniently } from '../../runtime/discover/discover.ts'
import type { Skill } from '../../runtime/discover/skill.ts'
import { takeCensus } from '../census.ts'
import { pluginsApart, withPackaging } from '../plugins/plugin.ts'
import type { ClientResolution, Profile } from '../profile.ts'

/** The runtime that the course builds. */
export const reference: Profile = {
  id: 'reference',
  scan: async (source, { maxDepth }) => withPackaging(source, await takeCensus(source, maxDepth)),
  read: readLeniently,
  resolve: (skills, { precedence }) =>
    withMirrors(resolveCollisions(pluginsApart(skills), precedence)),
  catalog,
  wrap: wrapSkill,
}

/** A keystroke would otherwise have every entry written, counted and compared again. */
function catalog(skills: Skill[], mechanism: Mechanism, _window?: number, cache?: Cache): Catalog {
  if (!cache) return buildCatalog(skills, mechanism)
  const entries = skills.map((skill) => {
    const { location, name, description } = skill
    const write = (): CatalogEntry => ({ location, text: entryFor(skill) })
    return cache.get('catalog entry', location, [name, description], write)
  })
  // The text around the entries is the same for one skill as for many.
  return { ...buildCatalog(skills.slice(0, 1), mechanism), entries }
}

/** One skill that was installed for several clients collides with itself, and that is no fault. */
function withMirrors({ skills, collisions }: Resolution): ClientResolution {
  const byFile = new Map(skills.map((skill) => [skill.location, skill]))
  const marked = collisions.map((collision) => {
    const winner = byFile.get(locationOf(collision.winner))
    const loser = byFile.get(locationOf(collision.loser))
    if (!winner || !loser || !areMirrors(winner, loser)) return { ...collision, mirror: false }
    byFile.set(loser.location, { ...loser, cause: { code: 'mirror', winner: collision.winner } })
    return { ...collision, mirror: true }
  })
  return { skills: [...byFile.values()], collisions: marked }
}

/** Copies are adapted to each client, so one unchanged part is enough to know them by. */
function areMirrors(a: Skill, b: Skill): boolean {
  const alike = a.description === b.description || a.body === b.body
  return alike && a.scope === b.scope && clientFolder(a.path) !== clientFolder(b.path)
}

/** `.claude` in `.claude/skills/pdf/SKILL.md`. */
export function clientFolder(path: string): string | undefined {
  return /(?:^|\/)(\.[^/]+)\/(?:[^/]+\/)?skills?\//.exec(path)?.[1]
}
