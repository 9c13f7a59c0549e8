// skill-playground.json: its schema, what it means, and how a rule is switched off in it.
import ignore from 'ignore'
import * as z from 'zod/mini'
import type { FileRef } from '../../base/file-tree.ts'
import { lineAt } from '../../base/text.ts'
import { profilesIn } from '../../profiles/index.ts'
import { type Json, parseJson } from '../../profiles/plugins/json.ts'
import { RULES } from '../../rules/engine/registry.ts'
import { RULE_IDS, type RuleId } from '../../rules/problem.ts'
import { isManifest, type PolicyFile, type ProjectSettings } from './policy.ts'
import { type Read, readAs, readPolicyText } from './read.ts'

const level = z.enum(['error', 'warning', 'note', 'off'])

const levels = z.strictObject(
  Object.fromEntries(
    RULES.map(({ id, summary }) => [id, z.optional(level).check(z.describe(summary.en))]),
  ),
)

export const settingsSchema = z.strictObject({
  $schema: z.optional(z.string()),
  ignore: z
    .optional(z.array(z.string()))
    .check(z.describe('Skills and files to leave out, as in a .gitignore beside this file.')),
  rules: z.optional(levels).check(z.describe('A severity, or off, for each rule.')),
  overrides: z
    .optional(z.record(z.string(), levels))
    .check(z.describe('Rules for the files that a glob matches. A later glob wins.')),
  clients: z
    .optional(z.array(z.enum(profilesIn('client'))))
    .check(z.describe('The clients in which every skill has to load.')),
})

export async function readSettings(file: PolicyFile): Promise<Read<ProjectSettings>> {
  const text = await readPolicyText(file)
  if (text !== undefined && isManifest(text)) return { faults: [] }
  const { content, faults } = await readAs(settingsSchema, file, text)
  if (!content) return { faults }

  const { rules = {}, clients = [] } = content
  const overrides = Object.entries(content.overrides ?? {}).map(([glob, own]) => ({
    matches: matcher(file, [glob]),
    own,
  }))
  const isOffEverywhere = (id: RuleId): boolean =>
    rules[id] === 'off' && overrides.every(({ own }) => (own[id] ?? 'off') === 'off')
  return {
    faults,
    content: {
      path: file.path,
      off: RULE_IDS.filter(isOffEverywhere),
      clients: [...new Set(clients)],
      ignores: matcher(file, content.ignore ?? []),
      levelOf: (problem) =>
        (overrides.findLast(({ own, matches }) => own[problem.rule] && matches(problem))?.own ??
          rules)[problem.rule],
    },
  }
}

function matcher({ pathTo }: PolicyFile, globs: string[]): (file: FileRef) => boolean {
  // To git, `./vendor` matches nothing.
  const patterns = globs.map((glob) => glob.replace(/^(!?)\.\//, '$1/'))
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns)
  return ({ scope, path }) => scope === 'project' && rules.ignores(pathTo(path) || '.')
}

/** The file's text with these rules off, and all else as it was. It must be a JSON object. */
export function withRulesOff(text: string, rules: readonly RuleId[]): string {
  return rules.reduce((before, rule) => {
    const whole = objectIn(before)
    const after = whole.members?.has('rules') ? before : withMember(before, whole, 'rules', '{}')
    return withMember(after, objectIn(after).members?.get('rules') ?? whole, rule, '"off"')
  }, text)
}

function objectIn(text: string): Json {
  const json = parseJson(text)
  if (typeof json === 'number' || !json.members) throw new Error('The settings are no JSON object')
  return json
}

/** A new member goes last, laid out like its neighbours. */
function withMember(text: string, object: Json, key: string, value: string): string {
  const splice = (start: number, end: number, inserted: string): string =>
    text.slice(0, start) + inserted + text.slice(end)
  const present = object.members?.get(key)
  if (present) return splice(present.start, present.end, value)

  const member = `"${key}": ${value}`
  const inside = text.slice(object.start + 1, object.end - 1)
  const end = object.start + 1 + inside.trimEnd().length
  if (inside.trim()) return splice(end, end, `,${/^\s+/.exec(inside)?.[0] ?? ' '}${member}`)

  const indent = /^[ \t]*/.exec(text.slice(lineAt(text, object.start).start))?.[0] ?? ''
  const newLine = (text.includes('\r\n') ? '\r\n' : '\n') + indent
  return splice(object.start, object.end, `{${newLine}${indent || '  '}${member}${newLine}}`)
}
