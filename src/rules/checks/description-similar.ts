import { brief } from '../../base/format.ts'
import type { SkillFile } from '../../runtime/discover/parse.ts'
import type { Skill } from '../../runtime/discover/skill.ts'
import { spanOfKey } from '../helpers/edits.ts'
import { overlap, type Sketch, sketchOf, termsOf } from '../helpers/similarity.ts'
import type { Analysable, Placed, Rule } from '../rule.ts'

type Params = { other: string; location: string; identical: boolean }

const MIN_OVERLAP = 0.65
const OPENING_LENGTH = 60
const PROPER_NOUN = /(?<=[^.!?\s] ?)(?<![A-Za-z])[A-Z][\w+#]*|\b[A-Z]{2,}|\b[a-z]+[A-Z]\w*|\d+/g
// A bucket keeps its first few members, so that the work grows no faster than the catalog.
const BUCKET_SIZE = 3

interface Listing extends Sketch {
  file: Analysable<SkillFile>
  /** Verdicts on earlier listings, so that one changed description costs only its own pairs. */
  verdicts: WeakMap<Listing, boolean>
}

/** The terms that tell what a description is about. */
interface Marks {
  /** The words of the skill's name that its description uses too. */
  named: string[]
  /** Proper nouns and numbers. */
  proper: string[]
  /** The terms that are in both lists, and among its first words. */
  leads: string[]
}

function listingOf(file: Analysable<SkillFile>): Listing {
  return { ...sketchOf(file.description), file, verdicts: new WeakMap() }
}

function marksOf(file: Analysable<SkillFile>): Marks {
  const { name, description } = file
  const opening = termsOf(description.slice(0, OPENING_LENGTH))
  const proper = [...termsOf(description.match(PROPER_NOUN)?.join(' ') ?? '')]
  const named = [...termsOf(name)].filter((term) => file.analyse(listingOf).terms.has(term))
  return {
    named,
    proper,
    leads: named.filter((term) => proper.includes(term) && opening.has(term)),
  }
}

/** Each skill is compared only with earlier ones that share a band with it, and reported once. */
export const descriptionSimilar: Rule<'description-similar', Params> = {
  id: 'description-similar',
  severity: 'note',
  ground: 'advice',
  summary: {
    en: 'Two descriptions share most of their words, and nothing in them marks a different subject.',
    zh: '两个描述的用词大部分相同，又看不出主题有何不同。',
  },
  message: {
    en: ({ other, location, identical }) => ({
      title: `${identical ? 'The same' : 'Nearly the same'} description as ${brief(other)}`,
      detail: `The model has little but the names to choose between this skill and ${location}. Say in each when it is the right one.`,
    }),
    zh: ({ other, location, identical }) => ({
      title: `描述与 ${brief(other)} ${identical ? '完全' : '几乎'}相同`,
      detail: `模型几乎只能凭名称在这个技能和 ${location} 之间选择。请分别写明各自适用的场合。`,
    }),
  },
  inWorkspace({ discovery }, bundles) {
    const buckets = new Map<number, [Skill, Listing][]>()
    const findings: Placed<Params>[] = []

    for (const skill of discovery.skills) {
      const file = bundles.get(skill.location)?.file
      if (!skill.inCatalog || !file?.description) continue
      const listing = file.analyse(listingOf)
      // Nearly every bucket stays at one member, so these share a list until they grow.
      const alone: [Skill, Listing][] = [[skill, listing]]
      let twin: Skill | undefined
      for (const band of listing.bands) {
        const bucket = buckets.get(band)
        twin ??= bucket?.find(([, earlier]) => areAlike(listing, earlier))?.[0]
        if (!bucket) buckets.set(band, alone)
        else if (bucket.length < BUCKET_SIZE) buckets.set(band, [...bucket, ...alone])
      }
      // A copy of the whole skill is not a matter of wording.
      if (!twin || twin.file?.text === file.text) continue
      const identical = twin.description === skill.description
      const params = { other: twin.name, location: twin.location, identical }
      findings.push({ skill, params, span: spanOfKey(skill.file, 'description') })
    }
    return findings
  },
}

function areAlike(a: Listing, b: Listing): boolean {
  const alike = a.verdicts.get(b) ?? (overlap(a, b) >= MIN_OVERLAP && !differInSubject(a, b))
  a.verdicts.set(b, alike)
  return alike
}

/** "Write tests with JUnit" and "Write tests with NUnit" overlap, and no model would mix them up. */
function differInSubject(a: Listing, b: Listing): boolean {
  const lacks = ({ terms }: Listing, words: string[]): boolean =>
    words.some((word) => !terms.has(word))
  const leadsElsewhere = (x: Marks, y: Marks): boolean =>
    x.leads.some((word) => !y.leads.includes(word))
  const [ofA, ofB] = [a.file.analyse(marksOf), b.file.analyse(marksOf)]
  return (
    lacks(a, ofB.named) ||
    lacks(b, ofA.named) ||
    (lacks(a, ofB.proper) && lacks(b, ofA.proper)) ||
    (leadsElsewhere(ofA, ofB) && leadsElsewhere(ofB, ofA))
  )
}
