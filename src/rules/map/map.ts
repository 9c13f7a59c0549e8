// What leads to what in one skill. Each part is worked out when it is first asked for.
import type { Decoded } from '../../base/decode.ts'
import type { Span } from '../../base/text.ts'
import type { Command, Outline } from '../../skill-scripts/analysis/outline.ts'
import type { Analysable, Bundle } from '../rule.ts'
import { documentsIn } from './documents.ts'
import { hooksIn } from './hooks.ts'
import { withoutBase } from './paths.ts'
import { pluginRootOf } from './plugin.ts'
import { type Reference, referencesIn } from './references.ts'
import { resolve, type Target } from './targets.ts'

/** A file with its text. Paths in a map are from the root of the source. */
export interface TextFile {
  path: string
  content: Analysable<Decoded>
}

/** Shell code outside a script. The span is where its file has it. */
export interface Snippet extends Span {
  file: TextFile
  /** The model chooses to run the first two. A client runs the others unasked. */
  origin: 'block' | 'inline' | 'load-time' | 'hook'
  code: string
  /** What a block's fence says, in lower case. With '' or `text` it may hold no commands at all. */
  language?: string
  /** What sets a hook off, such as `PreToolUse`. */
  event?: string
}

/** With its span in its snippet's file. */
export interface MappedCommand extends Command {
  snippet: Snippet
}

export interface ParsedSnippet extends Snippet {
  commands: MappedCommand[]
  /** Its spans are offsets in `code`. */
  outline: Outline
}

export interface SkillMap {
  /** The folder that is installed with the skill, if it is part of a plugin. */
  pluginRoot?: string
  /** SKILL.md, then the skill's Markdown files that it leads to, however many steps away. */
  documents: TextFile[]
  /** Those of the frontmatter, then those of the plugin. */
  hooks: Snippet[]
  /** The hooks, and the shell code of the documents or of one, that match. Nothing else is parsed. */
  snippets(wanted?: RegExp, only?: TextFile): Promise<ParsedSnippet[]>
  /** Every command of those snippets. */
  commands(wanted?: RegExp, only?: TextFile): Promise<MappedCommand[]>
  /** The paths that the hooks and documents name. `imports.ts` follows those of a script. */
  references(): Promise<Reference[]>
  /** Where a path leads that is written in the file at `from`, with the clients' variables in it. */
  resolve(written: string, from?: string): Promise<Target>
}

/** Call it as `bundle.analyse(mapOf)`, so that the rules share one. */
export async function mapOf(bundle: Bundle): Promise<SkillMap> {
  const documents = await bundle.analyse(documentsIn)
  const hooks = await bundle.analyse(hooksIn)

  async function snippets(wanted = /\S/, only?: TextFile): Promise<ParsedSnippet[]> {
    const likely = (only ? [only] : documents).filter(({ content }) => wanted.test(content.text))
    const wantedHooks = hooks.filter(({ code }) => wanted.test(code))
    if (likely.length + wantedHooks.length === 0) return []
    const { parsed, snippetsIn } = await import('./snippets.ts')
    const written = likely.flatMap((file) => snippetsIn(file, file === documents[0], wanted))
    return [...wantedHooks, ...written].map(parsed)
  }

  return {
    pluginRoot: await bundle.analyse(pluginRootOf),
    documents,
    hooks,
    snippets,
    commands: async (wanted, only) =>
      (await snippets(wanted, only)).flatMap(({ commands }) => commands),
    references: () => bundle.analyse(referencesIn),
    async resolve(written, from = bundle.skill.path) {
      const target = await resolve(bundle, withoutBase(written), from)
      return target.place === 'unknown' ? { ...target, path: written } : target
    },
  }
}
