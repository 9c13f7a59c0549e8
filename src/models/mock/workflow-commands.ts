import { codeLinesIn } from '../../skill-scripts/tools/code-lines.ts'

/** The three commands of plan, validate, execute, as a skill's text gives them. */
export interface Workflow extends Record<Role, string> {
  /** The file that the validator and the filler both read. */
  plan: string
  /** The filler's last argument that no other command has. */
  output?: string
}

export type Role = keyof typeof ROLES

const ROLES = {
  analyse: /analy[sz]e|inspect|extract/i,
  validate: /validate|verify|check/i,
  fill: /fill|render/i,
}

/** What a command is for, going by the name of its script. */
export function roleOf(command: string): Role | undefined {
  const script = /([\w-]{1,80})\.(?:py|sh|[cm]?[jt]s)\b/.exec(command)?.[1] ?? ''
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(script))
}

export function workflowIn(skillText: string): Workflow | undefined {
  const commands = codeLinesIn(skillText)
    .filter((line) => /scripts\/\S+ +\S/.test(line))
    // A folder in capitals, such as WORK/, stands for one of the model's choice.
    .map((line) => line.trim().replace(/(?<= )\$?[A-Z_]{3,}\//g, 'work/'))
  const [analyse, validate, fill] = Object.keys(ROLES).map((role) =>
    commands.find((command) => roleOf(command) === role),
  )
  if (!analyse || !validate || !fill) return undefined

  const newIn = (command: string, earlier: string): string[] =>
    command
      .split(/\s+/)
      .filter((word) => /^(?!scripts\/).+\.\w+$/.test(word) && !earlier.includes(word))
  const plan = newIn(validate, analyse).find((word) => word.endsWith('.json'))
  if (!plan || !fill.includes(plan)) return undefined
  return { analyse, validate, fill, plan, output: newIn(fill, `${analyse} ${validate}`).at(-1) }
}
