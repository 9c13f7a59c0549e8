// The files that a script loads by a path of its own, and whether they are there.
import { baseName, joinPath, parentOf } from '../../base/paths.ts'
import type { Span } from '../../base/text.ts'
import { originsOf, type Outline, startsIn } from '../../skill-scripts/analysis/outline.ts'
import { outlineOf, type Script, withoutStrings } from '../../skill-scripts/analysis/script.ts'
import type { Analysable, Bundle } from '../rule.ts'
import { follow } from './paths.ts'
import { spellingOf } from './targets.ts'

export interface LocalImport extends Span {
  /** As the script writes it. */
  module: string
}

const PATTERNS = {
  python: /from(?<=^[ \t]*from)[ \t]+(\.+\w[\w.]*)[ \t]+import\b/gm,
  javascript: /\b(?:from|import|require)\s*(?:\(\s*)?["'](\.\.?\/[^"'\n?#]+)["']/g,
  shell:
    /^[ \t]*(?:source|\.)[ \t]+"?((?:\$\{?\w+\}?|\$\(dirname [^()\n]+\))"?\/[\w./-]+)"?[ \t]*$/gm,
}
// What a build or an install puts there.
const MADE_LATER = /(?:^|\/)(?:dist|build|out|node_modules|\.?venv)\/|generated|\.env|\/activate$/
const COPIES = /\b(?:cp|copy|copied)\b|复制|拷贝/i
const OWN_FOLDER = /^(?!.*\.\.).*dirname\b.*(?:\$\{?0|BASH_SOURCE)/

/** The imports that the script cannot do without, and whose files are gone. */
export async function goneImports(
  script: Analysable<Script>,
  bundle: Bundle,
): Promise<LocalImport[]> {
  const folder = parentOf(joinPath(parentOf(bundle.skill.path), script.path))
  const gone = new Set<string>()
  for (const module of script.analyse(maybeLocal)) {
    const paths = filesFor(module, script).map((path) => follow(folder, path))
    const spellings = await Promise.all(paths.map((path) => spellingOf(bundle, path)))
    const isKnowable = !MADE_LATER.test(module) && !paths[0]?.startsWith('../')
    if (isKnowable && spellings.every((spelling) => spelling === undefined)) gone.add(module)
  }
  // Most scripts end here, unparsed.
  if (gone.size === 0 || isCopiedElsewhere(script, bundle)) return []
  if (!maybeLocal(script.analyse(withoutStrings)).some((module) => gone.has(module))) return []

  const outline = await script.analyse(outlineOf)
  const needed =
    script.language === 'shell'
      ? sourcedIn(outline)
      : outline.imports.filter(({ optional }) => !optional)
  return needed.filter(({ module }) => gone.delete(module))
}

/** Its neighbours are then those of the place that it is copied to. */
function isCopiedElsewhere({ path }: Script, { file }: Bundle): boolean {
  return file.body.split('\n').some((line) => line.includes(baseName(path)) && COPIES.test(line))
}

/** By pattern, so it may take in comments and strings. */
function maybeLocal({ text, language }: Script): string[] {
  if (!language) return []
  const pattern = PATTERNS[language === 'typescript' ? 'javascript' : language]
  return Array.from(text.matchAll(pattern), ([, module = '']) => module)
}

/** Any of these will do. They are from the script's folder. */
function filesFor(module: string, { language }: Script): string[] {
  if (language === 'shell') return [module.replace(/^.*?[^/]"?\/(?=[\w./-]+$)/, '')]
  if (language === 'python') {
    const name = module.replace(/^\.+/, '')
    const path = '../'.repeat(module.length - name.length - 1) + name.replaceAll('.', '/')
    return ['', '.py', '.pyx', '.so'].map((ending) => path + ending)
  }
  const stem = module.replace(/\.[cm]?jsx?$/, '')
  const endings = ['js', 'mjs', 'cjs', 'jsx', 'ts', 'mts', 'cts', 'tsx', 'd.ts', 'json', 'node']
  return [module, ...endings.map((ending) => `${stem}.${ending}`)]
}

/** What a shell script sources from its own folder, whatever happens. */
function sourcedIn(outline: Outline): LocalImport[] {
  const isGuarded = startsIn(outline.guards)
  const isRun = startsIn(outline.commands)
  return [...outline.code.matchAll(PATTERNS.shell)].flatMap(
    ({ 0: line, 1: module = '', index }) => {
      const span = { start: index + line.search(/\S/), end: index + line.trimEnd().length }
      const [, ...given] = originsOf(outline, module)
      const isBeside = module.startsWith('$(')
        ? OWN_FOLDER.test(module.replace(/\).*/, ''))
        : OWN_FOLDER.test(given[0] ?? '')
      return isBeside && isRun(span) && !isGuarded(span) ? { module, ...span } : []
    },
  )
}
