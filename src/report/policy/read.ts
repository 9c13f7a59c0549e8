// Reads a JSON file against a schema, and gives each fault its line.
import type * as z from 'zod/mini'
import { decode } from '../../base/decode.ts'
import { lineAt, positionAt, type Span } from '../../base/text.ts'
import { type Json, parseJson } from '../../profiles/plugins/json.ts'
import { type SettingsFault, settingsInvalid } from '../../rules/checks/settings-invalid.ts'
import { closestTo } from '../../rules/helpers/spelling.ts'
import { type Problem, RULE_IDS } from '../../rules/problem.ts'
import { BASELINE_FILE, type PolicyFile } from './policy.ts'

const MAX_BYTES = 16 * 1024 * 1024
const FAULTS_TOLD = 20

export interface Read<Content> {
  content?: Content
  faults: Problem[]
}

type Placed = [SettingsFault, Span]

/** Undefined if the file cannot be read. */
export function readPolicyText(file: PolicyFile): Promise<string | undefined> {
  return file.read(MAX_BYTES).then(
    async (bytes) => (await decode(bytes)).text,
    () => undefined,
  )
}

export async function readAs<Schema extends z.ZodMiniObject>(
  schema: Schema,
  { path }: PolicyFile,
  text: string | undefined,
): Promise<Read<z.infer<Schema>>> {
  const refuse = async (faults: Placed[]): Promise<Read<never>> => ({
    faults: await Promise.all(faults.map((placed) => problemAt(path, text ?? '', placed))),
  })
  if (text === undefined) return refuse([[{ code: 'unreadable' }, { start: 0, end: 0 }]])
  const json = parseJson(text)
  if (typeof json === 'number')
    return refuse([[{ code: 'json' }, { start: json, end: lineAt(text, json).end }]])

  const { data, error } = schema.safeParse(JSON.parse(text))
  if (!error) return { content: data, faults: [] }
  const faults = error.issues.flatMap((issue) =>
    faultsIn(issue, json, text, Object.keys(schema.shape)),
  )
  return refuse(faults.sort(([, a], [, b]) => a.start - b.start).slice(0, FAULTS_TOLD))
}

function faultsIn(issue: z.core.$ZodIssue, whole: Json, text: string, keys: string[]): Placed[] {
  const at = issue.path.reduce<Json>(
    (json, step) => json.members?.get(String(step)) ?? json.items?.[Number(step)] ?? json,
    whole,
  )
  if (issue.code === 'unrecognized_keys') {
    // Below the top, the only keys that are not free are the ids of rules.
    const code = at === whole ? 'unknown-key' : 'unknown-rule'
    return issue.keys.map((key) => {
      const value = at.members?.get(key) ?? at
      const quoted = JSON.stringify(key)
      const start = text.lastIndexOf(quoted, value.start - 1)
      const meant = closestTo(key, at === whole ? keys : RULE_IDS)
      return [{ code, key, meant }, start < 0 ? value : { start, end: start + quoted.length }]
    })
  }
  const written = text.slice(at.start, at.end)
  if (issue.code === 'invalid_value')
    return [[{ code: 'choice', written, choices: issue.values.map(String) }, at]]
  const expected = issue.code === 'invalid_type' ? issue.expected.replace('record', 'object') : ''
  const wanted = (['object', 'array', 'string'] as const).find((one) => one === expected) ?? 'count'
  return [[{ code: 'type', written, wanted }, at]]
}

async function problemAt(path: string, text: string, [fault, span]: Placed): Promise<Problem> {
  const { id, severity, message } = settingsInvalid
  const params = { ...fault, isBaseline: path.endsWith(BASELINE_FILE) }
  return {
    rule: id,
    severity,
    scope: 'project',
    path,
    range: { start: positionAt(text, span.start), end: positionAt(text, span.end) },
    params,
    message: { en: await message.en(params), zh: await message.zh(params) },
  }
}
