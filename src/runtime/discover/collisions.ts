import { type FileRef, refOf, type Scope } from '../../base/file-tree.ts'
import { byCodePoint } from '../../base/paths.ts'
import type { Skill } from './skill.ts'

/** Both sides are kept: a silent drop would leave an author editing a copy that is not in use. */
export interface Collision {
  name: string
  winner: FileRef
  loser: FileRef
}

export interface Resolution {
  /** Every one that was found, whatever its status. */
  skills: Skill[]
  collisions: Collision[]
}

/** Names that look alike compare alike, such as `pdf` and the full-width `ｐｄｆ`. */
export function nameKey(name: string): string {
  return name.normalize('NFKC')
}

/** Keeps one skill of each name: the earliest scope wins, and within a scope the first path. */
export function resolveCollisions(skills: Skill[], precedence: readonly Scope[]): Resolution {
  const rank = (skill: Skill): number => precedence.indexOf(skill.scope)
  const ordered = skills.toSorted((a, b) => rank(a) - rank(b) || byCodePoint(a.path, b.path))
  const winners = new Map<string, Skill>()
  const collisions: Collision[] = []

  const resolved = ordered.map((skill): Skill => {
    // A skipped skill shadows nobody.
    if (skill.status !== 'loaded') return skill
    const key = nameKey(skill.name)
    const first = winners.get(key)
    if (!first) {
      winners.set(key, skill)
      return skill
    }
    const winner = refOf(first)
    collisions.push({ name: first.name, winner, loser: refOf(skill) })
    return { ...skill, status: 'shadowed', inCatalog: false, cause: { code: 'shadowed', winner } }
  })
  return { skills: resolved, collisions }
}
