// The references that will fail. The three link rules share this one search.
import { baseName, isInside, joinPath, parentOf, relativeTo } from '../../base/paths.ts'
import type { Fix, TextEdit } from '../fix.ts'
import type { Bundle } from '../rule.ts'
import { howMeant } from './intent.ts'
import type { Code } from './markdown.ts'
import { follow } from './paths.ts'
import { type Reference, referencesIn } from './references.ts'
import { folderAboveWith } from './targets.ts'

export interface BadLink extends Reference {
  /** `above` is a bare path that works only from a folder around the skill. */
  fault: 'missing' | 'wrong-case' | 'outside' | 'above'
  /** The path that would work, when there is just one. */
  correction?: string
  /** Where a file that is `above` was found. */
  found?: string
  /** Nothing about it leaves a doubt that a file of the skill is meant. */
  isSure: boolean
}

// A template's links are for the place that it is copied to, and a README's are for people.
const NOT_FOLLOWED =
  /(?:^|\/)(?:(?:assets|samples?)\/|example|readme|changelog|contributing)|template/i

export async function badLinksIn(
  bundle: Bundle,
  ...faults: BadLink['fault'][]
): Promise<BadLink[]> {
  return (await bundle.analyse(search)).filter(({ fault }) => faults.includes(fault))
}

/** Mends those of the links that are in the first one's file. */
export function correctionFor(links: BadLink[], safe: boolean): Fix | undefined {
  const edits = links.filter(({ file }) => file.path === links[0]?.file.path).flatMap(editFor)
  return edits.length > 0 ? { safe, edits } : undefined
}

function editFor({ form, start, end, correction }: BadLink): TextEdit[] {
  if (correction === undefined) return []
  const text = form === 'link' ? correction.replace(/[ ()#?%]/g, percentEncoded) : correction
  return [{ start, end, text }]
}

function percentEncoded(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`
}

async function search(bundle: Bundle): Promise<BadLink[]> {
  const { skill, isRepository } = bundle
  const isFollowed = ({ file, inHook }: Reference): boolean =>
    inHook ||
    file.path === skill.path ||
    !(isRepository || NOT_FOLLOWED.test(relativeTo(parentOf(skill.path), file.path)))
  const doubtful = (await bundle.analyse(referencesIn))
    .filter(
      ({ target: { place, respelt } }) => respelt || place === 'missing' || place === 'outside',
    )
    .filter(isFollowed)
  // Most skills end here, with no parser loaded.
  if (doubtful.length === 0) return []

  const { codeAround } = await import('./markdown.ts')
  const links: BadLink[] = []
  for (const reference of doubtful) {
    const code = reference.inHook ? undefined : codeAround(reference.file.content, reference.start)
    const meant = howMeant(bundle, reference, code)
    const verdict = await judge(bundle, reference, meant !== undefined, code)
    if (verdict) links.push({ ...reference, ...verdict, isSure: meant === 'surely' })
  }
  return links
}

type Verdict = Pick<BadLink, 'fault' | 'correction' | 'found'> | undefined

async function judge(
  bundle: Bundle,
  reference: Reference,
  isOwn: boolean,
  code?: Code,
): Promise<Verdict> {
  const { form, base, path, target } = reference
  if (target.respelt !== undefined && target.place !== 'outside') {
    const isMeant = isOwn || !code || (form === 'path' && code.kind === 'inline')
    return isMeant ? { fault: 'wrong-case', correction: target.respelt } : undefined
  }
  if (!isOwn) return undefined
  if (target.place === 'outside') return { fault: 'outside' }
  if (await isMadeLater(bundle, target.path)) return undefined

  const isBare = form === 'path' && !base && !path.startsWith('../')
  const above = isBare ? await folderAboveWith(bundle, path) : undefined
  if (above === undefined) return { fault: 'missing', correction: namesakeOf(bundle, reference) }
  return above === projectOf(bundle) ? undefined : { fault: 'above', found: follow(above, path) }
}

/** A skill in a project's `.claude/skills` is used where it lies, and commands start from there. */
export function projectOf({ skill }: Bundle): string | undefined {
  const at = skill.path.search(/(?:^|\/)\.[\w-]+\/skills\//)
  return at < 0 ? undefined : skill.path.slice(0, at)
}

/** Data that a script names may well be what it writes. */
async function isMadeLater(bundle: Bundle, path: string): Promise<boolean> {
  if (/\.(?:md|py|sh|[cm]?[jt]s)$|\/[^.]*$/.test(path)) return false
  const { scripts } = await bundle.scripts()
  return scripts.some(({ text }) => text.includes(baseName(path)))
}

/** The path to the skill's one file of the same name. */
function namesakeOf({ skill }: Bundle, { form, base, path, file }: Reference): string | undefined {
  const [namesake, another] = skill.files.filter((one) => baseName(one) === baseName(path))
  const isItself = joinPath(parentOf(skill.path), namesake ?? '') === file.path
  if (!namesake || another || isItself || base === 'plugin') return undefined
  let from = form === 'link' && !base ? parentOf(relativeTo(parentOf(skill.path), file.path)) : ''
  let up = ''
  for (; !isInside(namesake, from); from = parentOf(from)) up = joinPath(up, '..')
  return joinPath(up || (path.startsWith('./') ? '.' : ''), relativeTo(from, namesake))
}
