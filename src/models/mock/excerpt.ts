import { oneLine } from '../../base/text.ts'
import { unwrap } from './read-request.ts'

const EXAMPLE = /\bexamples?\b|示例|例子|样例|范例/i
const OUTPUT = /\b(output|format|template)\b|输出|格式|模板/i
const MAX_LINES = 10
const MAX_CHARACTERS = 600

interface Section {
  heading: string
  prose: string[]
  blocks: string[][]
}

/** What a model that follows this skill might say: its example or format, else its first steps. */
export function sampleAnswer(skillText: string): string {
  const sections = quotableSections(skillText)
  const blockUnder = (heading: RegExp): string[] | undefined =>
    sections.find((section) => heading.test(section.heading) && section.blocks.length > 0)
      ?.blocks[0]
  const prose = sections.flatMap((section) => section.prose)
  const steps = [/^\d+[.)、]/, /^[-*] /].map((marker) => prose.filter((line) => marker.test(line)))
  const firstSteps = (steps.find((lines) => lines.length > 0) ?? prose).slice(0, 3)

  const lines = blockUnder(EXAMPLE) ?? blockUnder(OUTPUT) ?? firstSteps
  const whole = lines.join('\n').trim()
  const shown = Array.from(lines.slice(0, MAX_LINES).join('\n').trim())
    .slice(0, MAX_CHARACTERS)
    .join('')
  return shown === whole ? shown : `${shown}…`
}

/** A request that the skill's author quotes as an example, if there is one. */
export function sampleRequest(body: string): string | undefined {
  return sampleRequests(body)[0]
}

/** Each line that is quoted under its examples. */
export function sampleRequests(body: string): string[] {
  const examples = quotableSections(body).filter(({ heading }) => EXAMPLE.test(heading))
  const quoted = examples.flatMap(({ prose }) => prose).filter((line) => line.startsWith('> '))
  return quoted.map((line) => oneLine(line.slice(2)))
}

export function headingsIn(skillText: string): string[] {
  return quotableSections(skillText).flatMap(
    ({ heading }) => heading.replace(/^#+ /, '').trim() || [],
  )
}

function quotableSections(skillText: string): Section[] {
  let section: Section = { heading: '', prose: [], blocks: [] }
  const sections = [section]
  let fence: string | undefined

  for (const line of unwrap(skillText).split(/\r?\n/)) {
    const marks = /^\s*(`{3,}|~{3,})/.exec(line)?.[1]
    if (fence) {
      if (marks?.startsWith(fence)) fence = undefined
      else section.blocks.at(-1)?.push(line)
    } else if (marks) {
      fence = marks
      section.blocks.push([])
    } else if (/^#{1,6} /.test(line)) {
      // "Example 1" under "Examples" is part of it, whatever it is called.
      const isSubheading = line.startsWith('###') && EXAMPLE.test(section.heading)
      if (!isSubheading) sections.push((section = { heading: line, prose: [], blocks: [] }))
    } else if (line.trim() !== '' && !/^\s*<.*>$/.test(line)) {
      section.prose.push(line)
    }
  }
  return sections
}
