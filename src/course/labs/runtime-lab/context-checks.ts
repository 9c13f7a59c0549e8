import { unescapeXml } from '../../../base/text.ts'
import { compared, type Row } from '../judging.ts'
import { type Check, markOf, type PlainSkill, type Trial, type Values } from './contract.ts'

/** In tokens. About what an entry's tags cost, so that any layout of the three fields will do. */
const COST_LEEWAY = 25
const FIELDS = ['location', 'description', 'name'] as const

export const catalog: Check<'catalog'> = (trials, { t }) =>
  trials.flatMap(({ input: { skills }, real, own }): Row[] => {
    const subject = skills.length === 0 ? t.noSkills : t.frame
    if (!own) return [compared(subject, t.aCatalog, t.noAnswer)]
    const { text, costs } = own.value
    if (skills.length === 0) return [compared(subject, '""', JSON.stringify(text))]

    const plain = unescapeXml(text)
    const [, before] = /^(.*)<available_skills>.*<\/available_skills>/s.exec(plain) ?? []
    const frame = before === undefined ? t.noList : before.trim() ? t.framed : t.noInstruction
    const entries = skills.map((skill): Row => {
      const [wanted = 0, cost] = [real.value.costs[skill.name], costs[skill.name]]
      const fields = fieldsIn(plain, skill)
      const isPriced = cost !== undefined && cost > 0 && Math.abs(cost - wanted) <= COST_LEEWAY
      return {
        subject: skill.name,
        expected: t.entry(FIELDS.toReversed(), `${wanted} ± ${COST_LEEWAY}`),
        actual: t.entry(fields, cost?.toString()),
        ok: isPriced && fields.length === FIELDS.length,
      }
    })
    const leaked = skills.filter(({ body }) => {
      const mark = markOf(body)
      // A description may well repeat a line of its body.
      return plain.includes(mark) && !unescapeXml(real.value.text).includes(mark)
    })
    return [
      { ...compared(subject, t.framed, frame), exhibits: { [t.yourCatalog]: text } },
      compared(t.leaked, t.none, leaked.map(({ name }) => name).join(', ') || t.none),
      ...entries,
    ]
  })

/** A location holds the name as a rule, so each field is taken out once it is found. */
function fieldsIn(text: string, skill: PlainSkill): string[] {
  let rest = text
  const present = FIELDS.filter((field) => {
    const value = unescapeXml(skill[field])
    const isThere = rest.includes(value)
    rest = rest.replace(value, '')
    return isThere
  })
  return present.toReversed()
}

type Messages = Values['dedup']

export const body: Check<'dedup'> = (trials, { t }) =>
  trials
    .filter(({ input }) => input.names.length === 1)
    .flatMap(({ input: { skills, names }, real, own }): Row[] => {
      const call = callsOf(names)
      const chosen = skills.find(({ name }) => name === names[0])
      if (!own || !chosen) return [compared(call, names.join(), t.noAnswer)]

      const all = unescapedText(own.value)
      const bodiesIn = (messages: Messages): string =>
        skills
          .filter((skill) => copiesOf(skill, messages) > 0)
          .map(({ name }) => name)
          .join(', ') || t.none
      const carrier = own.value.find((message) => copiesOf(chosen, [message]) > 0)
      const resources = Object.entries(chosen.resources)
      // A body may name a file or quote it, so only what stands outside the body counts.
      const outside = all.replace(unescapeXml(chosen.body), '')
      const listed = (files: string[][]): string => files.map(([path]) => path).join(', ') || t.none
      const named = resources.filter(([path]) => outside.includes(path))
      const pasted = resources.filter(([, text]) => markOf(text) && outside.includes(markOf(text)))
      return [
        {
          ...compared(`${call}: ${t.bodies}`, bodiesIn(real.value), bodiesIn(own.value)),
          exhibits: { [t.messages]: own.value.map(({ text }) => text).join('\n\n') },
        },
        compared(`${call}: protected`, 'true', String(carrier?.protected ?? false)),
        compared(`${call}: ${t.resourceNames}`, listed(resources), listed(named)),
        compared(`${call}: ${t.resourceTexts}`, t.none, listed(pasted)),
      ]
    })

export const repeat: Check<'dedup'> = (trials, { t }) =>
  trials
    .filter(({ input }) => input.names.length > 1)
    .map(({ input, own }) => {
      const say = (count: (skill: PlainSkill) => number): string =>
        askedIn(input)
          .map((skill) => t.copies(skill.name, count(skill)))
          .join(', ')
      const actual = own ? say((skill) => copiesOf(skill, own.value)) : t.noAnswer
      return compared(
        callsOf(input.names),
        say(() => 1),
        actual,
      )
    })

function askedIn({ skills, names }: Trial<'dedup'>['input']): PlainSkill[] {
  return skills.filter(({ name }) => names.includes(name))
}

function callsOf(names: string[]): string {
  return names.map((name) => `activate('${name}')`).join(', ')
}

function unescapedText(messages: Messages): string {
  return unescapeXml(messages.map(({ text }) => text).join('\n'))
}

function copiesOf({ body }: PlainSkill, messages: Messages): number {
  return body === '' ? 0 : unescapedText(messages).split(unescapeXml(body)).length - 1
}
