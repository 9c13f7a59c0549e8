// Functions as tools: which skills bring some along, read without running anything.
import * as z from 'zod/mini'
import { LIMITS } from '../../base/limits.ts'
import { joinPath, parentOf } from '../../base/paths.ts'
import type { Tokenizer } from '../../base/tokens.ts'
import type { ClientHost } from '../../profiles/profile.ts'
import { fieldNamed, type SkillFile } from '../../runtime/discover/parse.ts'
import { readText } from '../../sources/read-text.ts'
import type { Functions } from './declarations.ts'
import { HOST_TOOLS } from './definitions.ts'

/** `functions` is absent when the module cannot be read. */
export interface Toolbox {
  module: string
  functions?: Functions
}

/** A toolbox with what each of its tools adds to a request. */
export interface Offer extends Toolbox {
  costs: { name: string; description: string; tokens: number }[]
}

/** By the skill's location. */
export async function toolboxesIn({ skills, sources }: ClientHost): Promise<Map<string, Toolbox>> {
  const toolboxes = new Map<string, Toolbox>()
  for (const skill of skills.filter(({ status }) => status === 'loaded')) {
    const module = skill.file && functionsModuleOf(skill.file)
    if (module === undefined) continue
    const { readFunctions } = await import('./declarations.ts')
    const tree = sources.find(({ scope }) => scope === skill.scope)?.tree
    const text =
      tree && skill.files.includes(module)
        ? await readText(tree, joinPath(parentOf(skill.path), module), LIMITS.skillFileBytes)
        : undefined
    const functions = text === undefined ? undefined : readFunctions(text, HOST_TOOLS)
    toolboxes.set(skill.location, { module, functions })
  }
  return toolboxes
}

/** The module that a skill names in `metadata.functions`, as a path from the skill's folder. */
export function functionsModuleOf({ fields }: SkillFile): string | undefined {
  const metadata = z
    .object({ functions: z.string() })
    .safeParse(fieldNamed(fields, 'metadata')?.value)
  return metadata.data?.functions.trim().replace(/^\.\//, '') || undefined
}

export function offerOf(toolbox: Toolbox | undefined, { count }: Tokenizer): Offer | undefined {
  const costs = (toolbox?.functions?.tools ?? []).map((tool) => {
    return { name: tool.name, description: tool.description, tokens: count(JSON.stringify(tool)) }
  })
  return toolbox && { ...toolbox, costs }
}
