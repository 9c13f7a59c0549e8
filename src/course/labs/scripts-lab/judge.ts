import { jsonIn } from '../../../models/mock/read-output.ts'
import {
  asFiles,
  type Fault,
  faultOfEnding,
  type JudgeOptions,
  type LabResult,
  placeIn,
  type Row,
  type Texts,
  textsIn,
} from '../judging.ts'
import { type PartOf, SKILL_FOLDER } from '../labs.ts'
import { labFaults, scriptRows } from '../messages.ts'
import { type Attempt, CRITERIA, outputOf, TEMPLATE } from './criteria.ts'
import { type Seen, seenSchema, type Words } from './demands.ts'
import harness from './harness.py?raw'
import { instructionRows } from './instructions.ts'
import type { Sample } from './sample.ts'

const HARNESS = '.lab/harness.py'
const GAPS = ['scripts/analyse.py', 'scripts/validate.py', 'scripts/fill.py']

/** Judges one criterion, with at most one start of Python. */
export async function judgeScripts(
  { checks: [check] }: PartOf<'scripts-lab'>,
  sample: Sample,
  texts: Texts,
  { run, language, ...options }: JudgeOptions,
): Promise<LabResult> {
  const [t, faults] = [scriptRows[language], labFaults[language]]
  if (check === 'instructions')
    return { rows: { [check]: instructionRows(texts[`${SKILL_FOLDER}/SKILL.md`] ?? '', t) } }

  const attempts = CRITERIA[check](sample)
  const commands = attempts.map(commandOf)
  const absent = commands
    .map(([script]) => `${SKILL_FOLDER}/${script}`)
    .find((at) => !(at in texts))
  if (absent) return { rows: {}, fault: { title: faults.noFile(absent) } }

  const own = Object.entries(textsIn(SKILL_FOLDER, texts))
  const skill = Object.fromEntries(
    own.map(([path, text]) => [path.slice(SKILL_FOLDER.length + 1), text]),
  )
  const inputs = attempts.map((attempt) => inputsOf(attempt, sample))
  const files = asFiles(Object.assign({ ...skill, [HARNESS]: harness }, ...inputs))
  const result = await run(
    { files, command: ['python3', HARNESS, JSON.stringify(commands)] },
    options,
  )
  const seen = result.stdout
    .split('\n')
    .flatMap((line) => seenSchema.safeParse(jsonIn(line)).data ?? [])

  const unfinished = commands[seen.length]
  if (unfinished) {
    const { title, detail } = faultOfEnding(result, language)
    const hint = result.ending.kind === 'timed-out' ? ` ${faults.endless}` : ''
    return { rows: {}, fault: { title, detail: `${commandLine(unfinished)}\n${detail}${hint}` } }
  }
  const rows = attempts.flatMap((one, at) => (seen[at] ? rowOf(one, seen[at], sample, t) : []))
  const crash = seen.find(({ crashed }) => crashed)
  return { rows: { [check]: rows }, fault: crash && faultOf(crash.stderr, skill, faults) }
}

function planOf({ about }: Attempt): string {
  return `work/${about}.json`
}

function commandOf(attempt: Attempt): string[] {
  const { about, script, args, plan } = attempt
  const usual = [
    TEMPLATE,
    ...(plan ? [planOf(attempt)] : []),
    ...(script === 'fill' ? ['--output', outputOf(about)] : []),
  ]
  return [`scripts/${script}.py`, ...(args ?? usual)]
}

function commandLine(command: string[]): string {
  return ['python3', ...command].join(' ')
}

function inputsOf(attempt: Attempt, { template }: Sample): Texts {
  const plan = attempt.plan && { [planOf(attempt)]: JSON.stringify(attempt.plan, null, 2) }
  return { [TEMPLATE]: template, ...plan }
}

function rowOf(attempt: Attempt, seen: Seen, sample: Sample, t: Words): Row {
  const results = attempt.demands.map((demand) => demand(seen, t))
  const unmet = results.filter(({ ok }) => !ok)
  const shown = unmet.length > 0 ? unmet : results
  const { stdout, stderr, written } = seen
  return {
    subject: t.attempts[attempt.about],
    expected: shown.map(({ expected }) => expected).join('\n'),
    actual: shown.map(({ actual }) => actual).join('\n'),
    ok: unmet.length === 0,
    exhibits: {
      [t.command]: commandLine(commandOf(attempt)),
      ...inputsOf(attempt, sample),
      stdout,
      stderr,
      ...written,
    },
  }
}

function faultOf(traceback: string, skill: Texts, t: (typeof labFaults)['en']): Fault {
  const detail = traceback.trim().split('\n').at(-1) ?? ''
  const frames = Array.from(
    traceback.matchAll(/File "(.+?)", line (\d+)/g),
    ([, path = '', line]): [string, number] => [path, Number(line)],
  )
  const place = placeIn(skill, frames.toReversed(), GAPS)
  return {
    title: /^(Syntax|Indentation|Tab)Error/.test(detail) ? t.syntax : t.thrown,
    detail,
    place: place && { ...place, file: `${SKILL_FOLDER}/${place.file}` },
  }
}
