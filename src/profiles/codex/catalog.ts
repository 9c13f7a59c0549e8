import { locationOf } from '../../base/file-tree.ts'
import { byCodePoint } from '../../base/paths.ts'
import { type Mechanism, NO_CATALOG } from '../../runtime/disclose/catalog.ts'
import { SPEC_LIMITS } from '../parts/names.ts'
import { fitting, sum } from '../parts/prompts.ts'
import type { ClientCatalog, ClientSkill } from '../profile.ts'

const DEFAULT_WINDOW = 272_000
const PERCENT_OF_WINDOW = 2
const BYTES_PER_TOKEN = 4
const SCOPE_ORDER = ['enterprise', 'project', 'user']

interface Bullet {
  skill: ClientSkill
  /** Its path, with the root as an alias. */
  file: string
  description: string
}

/** Names and paths only, unless the user turns descriptions on. */
export function codexCatalog(
  skills: ClientSkill[],
  _mechanism: Mechanism,
  window = DEFAULT_WINDOW,
): ClientCatalog {
  if (skills.length === 0) return NO_CATALOG
  const rank = ({ scope }: ClientSkill): number => SCOPE_ORDER.indexOf(scope)
  const ordered = skills.toSorted(
    (a, b) => rank(a) - rank(b) || byCodePoint(a.name, b.name) || byCodePoint(a.path, b.path),
  )
  const limit = Math.floor((window * PERCENT_OF_WINDOW) / 100)
  return {
    ...listing(ordered, limit, () => ''),
    withDescriptions: listing(ordered, limit, ({ description }) => capped(description)),
  }
}

function listing(
  skills: ClientSkill[],
  limit: number,
  describe: (skill: ClientSkill) => string,
): ClientCatalog {
  const rootOf = ({ scope, placement }: ClientSkill): string =>
    locationOf({ scope, path: placement?.root ?? '' })
  const roots = [...new Set(skills.map(rootOf))]
  const table = roots.map((root, index) => `- r${index} = ${root}\n`).join('')
  const bullets = skills.map((skill) => ({
    skill,
    file: `r${roots.indexOf(rootOf(skill))}/${skill.placement?.path ?? skill.path}`,
    description: describe(skill),
  }))

  const shown = shrink(bullets, limit - tokens(table))
  const listed = new Set(shown.map(({ skill }) => skill))
  return {
    opening: `<skills_instructions>\nTo use a skill, read its file. Paths start at these roots:\n${table}\n`,
    entries: shown.map((bullet) => ({
      location: bullet.skill.location,
      text: bulletText(bullet),
      cutAt:
        bullet.description === bullet.skill.description ? undefined : bullet.description.length,
    })),
    closing: '</skills_instructions>',
    budget: {
      unit: 'tokens',
      limit,
      used: tokens(table) + sum(shown.map(cost)),
      wanted: tokens(table) + sum(bullets.map(cost)),
    },
    dropped: skills.filter((skill) => !listed.has(skill)).map(({ location }) => location),
  }
}

/** Descriptions shrink to one length. If bare names are too much still, entries go. */
function shrink(bullets: Bullet[], room: number): Bullet[] {
  const cutTo = (length: number): Bullet[] =>
    bullets.map((bullet) => ({ ...bullet, description: start(bullet.description, length) }))
  const fits = (length: number): boolean => sum(cutTo(length).map(cost)) <= room
  if (!fits(0)) return [...fitting(cutTo(0), cost, room)]

  let [longest, tooLong] = [0, SPEC_LIMITS.description + 1]
  while (tooLong - longest > 1) {
    const middle = Math.floor((longest + tooLong) / 2)
    if (fits(middle)) longest = middle
    else tooLong = middle
  }
  return cutTo(longest)
}

function capped(description: string): string {
  const limit = SPEC_LIMITS.description
  return start(description, limit) === description
    ? description
    : `${start(description, limit - 3)}...`
}

/** The first `length` code points. */
function start(text: string, length: number): string {
  if (text.length <= length) return text
  return Array.from(text.slice(0, 2 * length))
    .slice(0, length)
    .join('')
}

function bulletText({ skill, description, file }: Bullet): string {
  return `- ${skill.name}: ${description && `${description} `}(file: ${file})\n`
}

function cost(bullet: Bullet): number {
  return tokens(bulletText(bullet))
}

const utf8 = new TextEncoder()

function tokens(text: string): number {
  const bytes = /\P{ASCII}/u.test(text) ? utf8.encode(text).length : text.length
  return Math.ceil(bytes / BYTES_PER_TOKEN)
}
