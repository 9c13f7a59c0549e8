import type { Item } from '../../runtime/converse/context.ts'
import { nameIn } from './file-reads.ts'
import type { Change, LogSkill, SkillState } from './log.ts'
import type { Listed, Load } from './reader.ts'

interface Tracked extends LogSkill {
  /** What the context holds of it, by the item that holds it. */
  copies: Map<Item, Load[]>
  /** The copies hold every line up to this one. */
  reach: number
  /** What a compaction did to it, until the next request shows that the client left it so. */
  unsettled?: Change
}

/** Each skill's states, from what enters and leaves the context. */
export class SkillStates {
  private readonly skills = new Map<string, Tracked>()
  private readonly loaded = new Set<Tracked>()
  private readonly unsettled = new Set<Tracked>()
  private offered = new Set<string>()
  /** Skills by their folders, and by the last word of a name such as `plugin:skill`. */
  private readonly byFolder = new Map<string, string>()
  private readonly byLastWord = new Map<string, string>()

  /** The loaded ones come first. */
  all(): LogSkill[] {
    const skills = new Set([...this.loaded, ...this.skills.values()])
    return [...skills].map(({ name, changes, loaded }) => ({ name, changes, loaded }))
  }

  learn({ name, path }: Listed): void {
    if (path) this.byFolder.set(parentOnAnySystem(path), name)
    this.byLastWord.set(name.slice(name.lastIndexOf(':') + 1), name)
  }

  /** The names in the catalogs of a request. */
  offer(names: Set<string>, turn: number): void {
    for (const name of new Set([...this.offered, ...names])) {
      const skill = this.named(name)
      if (this.loaded.has(skill) || this.offered.has(name) === names.has(name)) continue
      skill.changes.push({ turn, state: names.has(name) ? 'offered' : 'absent' })
    }
    this.offered = names
  }

  /** A file that was read goes by the catalog's name for it, if there is one. */
  nameOf({ name, path = '', text }: Load): string {
    const folder = parentOnAnySystem(path)
    const word = folder.slice(folder.lastIndexOf('/') + 1)

    const known =
      this.byFolder.get(folder) ?? (this.skills.has(word) ? word : this.byLastWord.get(word))
    return name || known || nameIn(text.slice(0, 2000)) || word || 'SKILL.md'
  }

  /** The skill in whose folder a file lies. */
  ownerOf(path: string): Pick<Item, 'skill' | 'file'> | undefined {
    const file = path.slice(0, 1000).replaceAll('\\', '/')
    for (let folder = parentOnAnySystem(file); folder; folder = parentOnAnySystem(folder)) {
      const [, word = ''] = /\/skills\/([^/]+)$/.exec(folder) ?? []
      const skill = this.byFolder.get(folder) ?? this.byLastWord.get(word)
      if (skill) return { skill, file: file.slice(folder.length + 1) }
    }
    return undefined
  }

  load(name: string, load: Load, item: Item): void {
    const skill = this.named(name)
    const { text, path = skill.loaded?.path, origin, lines } = load
    const wasWhole = skill.reach === Infinity
    const isWhole = reachWith(0, load) === Infinity
    this.loaded.add(skill)
    if (path) this.byFolder.set(parentOnAnySystem(path), name)
    skill.copies.set(item, [...(skill.copies.get(item) ?? []), load])
    skill.reach = reachWith(skill.reach, load)
    if (isWhole || (lines[0] === 1 && skill.loaded?.extent === 'part') || !skill.loaded) {
      skill.loaded = { text, path, extent: isWhole ? load.extent : 'part' }
    }

    if (wasWhole && !isWhole) return
    const { changes, unsettled } = skill
    const whole = origin === 'reinjection' ? 'put-back' : wasWhole ? 'repeated' : 'loaded'
    const state = skill.reach === Infinity ? whole : 'cut'
    // The model was never without it, and two compactions in a row put it back once.
    if (origin === 'reinjection' && unsettled && unsettled === changes.at(-1)) changes.pop()
    if (
      state === 'put-back' &&
      changes.at(-1)?.state === state &&
      changes.at(-1)?.turn === item.turn
    )
      changes.pop()
    changes.push({ turn: item.turn, state, item: item.id })
  }

  repeat(name: string, { turn, id }: Item): void {
    const skill = this.skills.get(name)
    if (skill?.reach === Infinity) skill.changes.push({ turn, state: 'repeated', item: id })
  }

  /** `gone` is the state of a skill of which nothing is left. */
  remove(removed: { item: Item; skills: string[] }[], turn: number, gone: SkillState): void {
    const touched = new Set<Tracked>()
    for (const { item, skills } of removed) {
      for (const skill of skills.map((name) => this.named(name))) {
        skill.copies.delete(item)
        touched.add(skill)
      }
    }
    for (const skill of touched) {
      skill.reach = [...skill.copies.values()].flat().reduce(reachWith, 0)
      const state = skill.copies.size > 0 && gone === 'lost' ? 'cut' : gone
      if (skill.reach === Infinity || skill.changes.at(-1)?.state === state) continue
      skill.unsettled = { turn, state }
      skill.changes.push(skill.unsettled)
      this.unsettled.add(skill)
    }
  }

  /** The summary is what shows a loss. */
  blame(summary: Item): void {
    for (const { unsettled } of this.unsettled) if (unsettled) unsettled.item ??= summary.id
  }

  settle(): void {
    for (const skill of this.unsettled) skill.unsettled = undefined
    this.unsettled.clear()
  }

  private named(name: string): Tracked {
    const skill = this.skills.get(name) ?? { name, changes: [], copies: new Map(), reach: 0 }
    this.skills.set(name, skill)
    return skill
  }
}

/** A file may be read in several parts, each beginning where the last one ended. */
function reachWith(reach: number, { lines: [from, to] }: Load): number {
  return from <= reach + 1 ? Math.max(reach, to) : reach
}

function parentOnAnySystem(path: string): string {
  return path
    .slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'), 0))
    .replaceAll('\\', '/')
}
