import { baseName, isInside, parentOf } from '../../base/paths.ts'
import type { Span } from '../../base/text.ts'
import {
  FROM_THE_HOST,
  NODE_STANDARD,
  PROVIDERS,
  PYTHON_STANDARD,
  WELL_KNOWN,
} from '../../skill-scripts/analysis/modules.ts'
import { outlineOf, type Script, withoutStrings } from '../../skill-scripts/analysis/script.ts'
import type { Analysable, Bundle } from '../rule.ts'
import { declaredIn, normalised } from './declarations.ts'

export interface Dependency extends Span {
  /** The name to install it by, where that is known, else the name that it is imported by. */
  name: string
}

// Many packages share each of these first names.
const NAMESPACED = /^(?:google|azure|ruamel)\.\w+/
// It looks back from the keyword, which is several times as fast as trying each line.
const PYTHON_IMPORT =
  /import\b(?:(?<=(?:^|[;:])[ \t]*from[ \t]+(\w+)(?:\.[\w.]*)?[ \t\\\n]+import)|(?<=(?:^|[;:])[ \t]*import)[ \t]+([\w., \t]+))/gm
const JAVASCRIPT_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?["']([^"'\n]+)["']/g
// Bun fetches a package that it does not find.
const RUN_BY_BUN = /\bbun (?:run )?\S{1,200}\.[cm]?[jt]s\b/

/** A missing package is one fault of a skill, so it is left to the first script that needs it. */
export async function firstNeededBy(
  script: Analysable<Script>,
  bundle: Bundle,
): Promise<Dependency[]> {
  const missing = await undeclaredIn(script, bundle)
  if (missing.length === 0) return []
  const firsts = await bundle.analyse(firstScripts)
  return missing.filter(({ name }) => firsts.get(name) === script.path)
}

async function firstScripts(bundle: Bundle): Promise<Map<string, string>> {
  const firsts = new Map<string, string>()
  for (const script of (await bundle.scripts()).scripts.toReversed()) {
    // A script that cannot be analysed is reported in its own turn.
    const missing = await undeclaredIn(script, bundle).catch(() => [])
    for (const { name } of missing) firsts.set(name, script.path)
  }
  return firsts
}

/** The packages that a script cannot do without, and that nobody is told to install. */
async function undeclaredIn(script: Analysable<Script>, bundle: Bundle): Promise<Dependency[]> {
  if (!script.language || script.language === 'shell') return []
  const isPython = script.language === 'python'
  const foreign = script
    .analyse(maybeImported)
    .filter((name) => !isPython || !isBundled(name, bundle))
  if (foreign.length === 0) return []
  if (!isPython && (hasOwnPackages(bundle) || RUN_BY_BUN.test(bundle.file.body))) return []

  const lists = await bundle.analyse(declaredIn)
  const doubtful = foreign.filter((module) => {
    const names = [module, ...((isPython && PROVIDERS.get(module)) || [])].map(normalised)
    return !names.some((name) => lists.some((list) => list.has(name)))
  })
  if (doubtful.length === 0) return []
  const inCode = maybeImported(script.analyse(withoutStrings))
  if (!doubtful.some((module) => inCode.includes(module))) return []

  const { imports, code } = await script.analyse(outlineOf)
  const looksElsewhere = isPython && /sys\.path\b|\baddsitedir\b/.test(code)
  const probed = new Set(code.match(/(?<=find_spec\(["'])\w+/g))
  const optional = new Set(
    imports.filter((found) => found.optional).map(({ module }) => packageOf(module, isPython)),
  )
  const firstUses = new Map(
    imports.toReversed().map((found) => [packageOf(found.module, isPython), found]),
  )
  return doubtful.flatMap((module) => {
    const use = firstUses.get(module)
    if (!use || probed.has(module) || optional.has(module)) return []
    if (looksElsewhere && !WELL_KNOWN.has(module)) return []
    const known = PROVIDERS.get(module)?.[0] ?? NAMESPACED.exec(use.module)?.[0]
    return { name: (isPython && known) || module, start: use.start, end: use.end }
  })
}

/** By pattern, so it may take in comments and strings. Most scripts end here, unparsed. */
function maybeImported({ text, language }: Script): string[] {
  const isPython = language === 'python'
  const modules = [...text.matchAll(isPython ? PYTHON_IMPORT : JAVASCRIPT_IMPORT)]
    .flatMap(([, one, several = '']) => one ?? several.split(','))
    .flatMap((module) => packageOf(module.trim(), isPython) ?? [])
  const standard = isPython ? PYTHON_STANDARD : NODE_STANDARD
  return [...new Set(modules)].filter((name) => !standard.has(name) && !FROM_THE_HOST.has(name))
}

/** None for a path or an alias, nor for `npm:a`, `a@1` or a URL, which declare themselves. */
function packageOf(module: string, isPython: boolean): string | undefined {
  return (isPython ? /^[A-Za-z]\w*/ : /^(?:@[\w-]+\/)?[a-z\d][\w.-]*(?=\/|$)/).exec(module)?.[0]
}

function isBundled(module: string, bundle: Bundle): boolean {
  return (
    normalised(module) === normalised(bundle.skill.folderName) ||
    bundle.analyse(modulesIn).has(module)
  )
}

/** Each Python file's name, and each folder that has one in it. */
function modulesIn({ skill }: Bundle): Set<string> {
  return new Set(
    skill.files.flatMap((path) => [
      ...(path.endsWith('.py') ? parentOf(path).split('/') : []),
      ...(/^\w+(?=\.(?:py|so|cpython))/.exec(baseName(path)) ?? []),
    ]),
  )
}

function hasOwnPackages({ skill: { scope, path }, passedOver }: Bundle): boolean {
  const folder = parentOf(path)
  return passedOver.some(
    (passed) =>
      passed.why === 'packages' && passed.scope === scope && isInside(passed.path, folder),
  )
}
