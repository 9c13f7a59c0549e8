import { createCache } from '../base/cache.ts'
import type { FileRef } from '../base/file-tree.ts'
import type { Language } from '../base/language.ts'
import { ESTIMATE, loadTokenizer } from '../base/tokens.ts'
import { loadProfile } from '../profiles/index.ts'
import type { ClientSkill } from '../profiles/profile.ts'
import { triageOf } from '../report/cuts.ts'
import {
  inspect,
  type Inspection,
  type InspectSettings,
  obeyedIn,
  withoutHeld,
} from '../report/inspect.ts'
import { countBySeverity, jsonDiagnostic, jsonReport } from '../report/json.ts'
import { reportWords } from '../report/messages.ts'
import { describeObeyed } from '../report/policy/messages.ts'
import { policyOf } from '../report/policy/policy.ts'
import { verdict } from '../report/status-messages.ts'
import { brokenIn, narrowedTo, type Shown, worstFirst } from '../report/triage.ts'
import type { Problem } from '../rules/problem.ts'
import { DEFAULT_OPTIONS } from '../runtime/discover/options.ts'
import { describeRefusal } from '../sources/describe.ts'
import { capabilitiesText } from './capabilities.ts'
import type { CheckCommand } from './command.ts'
import { fixOnDisk, type Repairs } from './fix.ts'
import { annotation, asError } from './github.ts'
import { type Input, inputFor, openWorkspace } from './input.ts'
import { cliWords } from './messages.ts'
import { findAbove, pathFrom, projectFor } from './project.ts'
import { printable, printableJson, type Terminal, wantsColour } from './terminal.ts'
import { textReport } from './text.ts'
import { inTwoThreads } from './threads.ts'

/** All that a report needs beside the inspection. */
interface Run {
  command: CheckCommand
  settings: InspectSettings
  workspace: Input[]
  repairs?: Repairs
  terminal: Terminal
  language: Language
}

/** `skill-playground check`. Gives the exit code. */
export async function runCheck(
  command: CheckCommand,
  terminal: Terminal,
  language: Language,
): Promise<number> {
  const project = await projectFor(command)
  const open = (): Promise<Input[]> => openWorkspace(project, command.user)
  let workspace = await open()
  let cache = createCache()
  // The way down to a path is no part of its depth.
  const wayDown = Math.max(0, ...(project.within ?? []).map((path) => path.split('/').length))
  const { layout, window } = command
  const settings: InspectSettings = {
    profile: await loadProfile(command.profile),
    options: { ...DEFAULT_OPTIONS, maxDepth: DEFAULT_OPTIONS.maxDepth + wayDown, layout, window },
    off: command.off,
    tokenizer: await loadTokenizer(),
    above: findAbove(project, inputFor(workspace, 'project')),
    named: project.named,
  }
  const run: Run = { command, settings, workspace, terminal, language }
  const { faults } = await policyOf(workspace, cache, settings.above)
  for (const fault of faults) terminal.error(faultLine(fault, run))
  if (faults.length > 0) return 2

  // After each write the files are opened afresh, so that the report is about what is on disk.
  if (command.fix) {
    run.repairs = await fixOnDisk(open, { ...settings, tokenizer: ESTIMATE })
    ;[workspace, cache] = [await open(), createCache()]
  }
  if (command.writeBaseline) {
    const found = await inspect(workspace, { ...settings, cache })
    const { writeBaseline } = await import('./baseline.ts')
    const path = await writeBaseline(found, inputFor(workspace, 'project'), command)
    if (command.format === 'text') terminal.out(printable(cliWords[language].baselineWritten(path)))
    ;[workspace, cache] = [await open(), createCache()]
  }

  const { sources, schedule } = terminal.secondThread
    ? inTwoThreads(terminal.secondThread, workspace, { project, user: command.user })
    : { sources: workspace }
  const found = withoutHeld(await inspect(sources, { ...settings, cache, schedule }))
  if (command.capabilities) {
    const { capabilitiesOfAll } = await import('../report/capabilities/list.ts')
    found.capabilities = await capabilitiesOfAll(found)
  }
  terminal.out(await reportOf(found, run))
  const refusals = run.repairs?.refusals ?? []
  for (const reason of refusals) {
    const line = printable(describeRefusal(reason, language))
    terminal.error(command.format === 'github' ? asError(line) : line)
  }
  if (refusals.length > 0) return 2
  return passes(found, run) ? 0 : 1
}

function passes(inspection: Inspection, run: Run): boolean {
  const { error, warning } = countBySeverity(inspection.problems)
  const hasSkills = inspection.discovery.skills.length > 0 || isIdle(inspection, run)
  return hasSkills && error === 0 && !(run.command.strict && warning > 0)
}

/** A folder should hold a skill. Changed files need not, and ignored skills are there all the same. */
function isIdle({ discovery, ignored }: Inspection, { command, settings }: Run): boolean {
  const hasOnlyFiles = command.changed || settings.named?.folders.length === 0
  return discovery.skills.length === 0 && (hasOnlyFiles || ignored.length > 0)
}

async function reportOf(found: Inspection, run: Run): Promise<string> {
  const { command, settings, workspace, repairs, terminal, language } = run
  const { skills } = found.discovery
  const triage = await triageOf(found, settings)
  const chosen = narrowedTo(command.only, triage, skills, found.problems)
  const shown = command.quiet ? quietly(chosen) : chosen
  const pathOf = (file: FileRef): string => fromWorkingDirectory(workspace, file)

  switch (command.format) {
    case 'json': {
      const fixed = repairs?.fixed.map((problem) => jsonDiagnostic(problem, language))
      const passed = passes(found, run)
      return printableJson({ ...jsonReport(found, triage, language, shown), fixed, passed })
    }
    case 'sarif': {
      const { sarifReport } = await import('./sarif.ts')
      return printableJson(sarifReport(shown.problems, pathOf, language, terminal.version))
    }
    case 'github':
      // GitHub shows only the first few of each severity. The closing lines quote no skill.
      return [
        ...worstFirst(shown.problems).map((problem) => annotation(problem, pathOf, language)),
        ...describeObeyed(obeyedIn(found), language).map(({ sentence }) => sentence),
        isIdle(found, run)
          ? cliWords[language].nothingToCheck
          : verdict[language](skills, brokenIn(triage)),
        reportWords[language].totals(countBySeverity(found.problems), skills, found.held.length),
      ].join('\n')
    case 'text': {
      const colour = wantsColour(terminal)
      const options = {
        triage,
        shown,
        workspace,
        repairs,
        language,
        colour,
        isIdle: isIdle(found, run),
      }
      return capabilitiesText(found, options) + textReport(found, options)
    }
  }
}

/** `--quiet`: no notes, and only the skills that still have a finding. */
function quietly({ skills, problems }: Shown<ClientSkill>): Shown<ClientSkill> {
  const grave = problems.filter(({ severity }) => severity !== 'note')
  const concerned = new Set(grave.map(({ skill }) => skill))
  return { skills: skills.filter(({ location }) => concerned.has(location)), problems: grave }
}

function fromWorkingDirectory(workspace: Input[], { scope, path }: FileRef): string {
  return pathFrom('.', inputFor(workspace, scope).show(path)) || '.'
}

function faultLine(fault: Problem, { command, workspace, language }: Run): string {
  const pathOf = (file: FileRef): string => fromWorkingDirectory(workspace, file)
  if (command.format === 'github') return annotation(fault, pathOf, language)
  const { line, column } = fault.range.start
  return printable(`${pathOf(fault)}:${line}:${column}  ${fault.message[language].title}`)
}
