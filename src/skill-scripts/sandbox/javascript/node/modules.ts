import path from 'path-browserify'
import { BUILTINS } from './builtins.ts'
import { fileURLToPath, type PathLike, pathToFileURL } from './fs-paths.ts'
import { readFileSync } from './fs-sync.ts'
import { codedError, evaluate, lack, networkNeed, system } from './system.ts'

interface Module {
  exports: unknown
  filename: string
}

type Wrapper = (...scope: unknown[]) => void

const cache = new Map<string, Module>()
const unresolved = new Map<string, unknown>()
let mainPath = ''

/** Runs the script. An ES module gives a promise, since it may await at its top level. */
export function runMain(file: string, source = readSource(file)): unknown {
  mainPath = file
  const wrapper = asCommonJs(file, source)
  return wrapper
    ? void instantiate(file, wrapper)
    : evaluate(asModule(file, source), file, 'module')
}

/** QuickJS drops an error thrown here, so it is kept until the module's source is asked for. */
export function moduleId(specifier: string, importer: string): string {
  try {
    return resolve(specifier, importer)
  } catch (error) {
    unresolved.set(`missing:${specifier}`, error)
    return `missing:${specifier}`
  }
}

/** What QuickJS loads for an `import`. Anything but an ES module is run first, then re-exported. */
export function moduleSource(id: string): string {
  if (unresolved.has(id)) throw unresolved.get(id)
  if (id.startsWith('/') && !id.endsWith('.json') && !cache.has(id)) {
    const wrapper = asCommonJs(id, readSource(id))
    if (!wrapper) return asModule(id, readSource(id))
    instantiate(id, wrapper)
  }
  const exports: object = Object(load(id))
  const names: string[] = []
  for (const name in exports)
    if (/^[a-z_$][\w$]*$/i.test(name) && name !== 'default') names.push(name)
  return [
    `const all = __load(${JSON.stringify(id)})`,
    `export default all?.__esModule ? all.default : all`,
    ...names.map((name) => `const _${name} = all.${name}; export { _${name} as ${name} }`),
  ].join('\n')
}

function load(id: string): unknown {
  if (id.startsWith('node:')) return BUILTINS[id.slice('node:'.length)]
  if (id.endsWith('.json') && !cache.has(id))
    cache.set(id, { exports: JSON.parse(readSource(id)), filename: id })
  const module =
    cache.get(id) ??
    instantiate(id, asCommonJs(id, readSource(id)) ?? wrap(id, compile(id, readSource(id), true)))
  return module.exports
}

function instantiate(file: string, wrapper: Wrapper): Module {
  const module = { exports: {}, filename: file }
  cache.set(file, module)
  wrapper.call(
    module.exports,
    module.exports,
    createRequire(file),
    module,
    file,
    path.dirname(file),
  )
  return module
}

function createRequire(from: PathLike): unknown {
  const importer = String(from).startsWith('file:') ? fileURLToPath(from) : String(from)
  return Object.assign((specifier: string) => load(resolve(specifier, importer)), {
    resolve: (specifier: string) => resolve(specifier, importer),
    main: cache.get(mainPath),
  })
}

/** As in Node, a file whose extension does not say is an ES module when it parses as nothing else. */
function asCommonJs(file: string, source: string): Wrapper | undefined {
  if (/\.m[jt]s$/.test(file)) return undefined
  const code = compile(file, source, false)
  try {
    return wrap(file, code)
  } catch (error) {
    if (/\.c[jt]s$/.test(file)) throw error
    return undefined
  }
}

function wrap(file: string, code: string): Wrapper {
  const scope = 'exports, require, module, __filename, __dirname'
  return evaluate(`(function (${scope}) {${code}\n})`, file, 'global') as Wrapper
}

function asModule(file: string, source: string): string {
  const meta = {
    url: pathToFileURL(file).href,
    filename: file,
    dirname: path.dirname(file),
    main: file === mainPath,
  }
  return `Object.assign(import.meta, ${JSON.stringify(meta)});${compile(file, source, false)}`
}

function compile(file: string, source: string, toCommonJs: boolean): string {
  const compiled = system.compile(source, file, toCommonJs)
  if ('syntaxError' in compiled) throw new SyntaxError(compiled.syntaxError)
  return compiled.code
}

function readSource(file: string): string {
  return readFileSync(file, 'utf8') as string
}

BUILTINS.module = { createRequire }
Object.assign(globalThis, { __load: load })

const ENDINGS = ['', '.js', '.ts', '.json', '.mjs', '.cjs', '/index.js', '/index.ts']
const OTHER_BUILTINS = /^(node:|(stream|zlib|vm|worker_threads|querystring|string_decoder)(\/|$))/

/** The absolute path of a file, or `node:NAME`. As in tsx and Bun, the extension may be left out. */
export function resolve(specifier: string, importer: string): string {
  const name = specifier.replace(/^node:/, '')
  if (Object.hasOwn(BUILTINS, name)) return `node:${name}`
  if (OTHER_BUILTINS.test(specifier)) lack({ kind: 'feature', name: `node:${name}` })
  if (/^https?:/.test(specifier)) lack(networkNeed(specifier, specifier))
  if (!/^(\.\.?(\/|$)|\/|file:)/.test(specifier)) throw missingPackage(specifier)

  const given = specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier
  const base = path.resolve(path.dirname(importer), given)
  const candidates = [...ENDINGS.map((ending) => base + ending), base.replace(/js$/, 'ts')]
  const found = candidates.find((file) => system.stat(file)?.isFolder === false)
  if (found) return found
  throw codedError('MODULE_NOT_FOUND', `Cannot find module '${specifier}' from ${importer}`)
}

/** A script may catch this and do without. */
function missingPackage(specifier: string): Error {
  const name = /^(?:npm:|jsr:)?((?:@[^/]+\/)?[^/@]*)/.exec(specifier)?.[1] ?? specifier
  system.miss({ kind: 'package', name })
  const error = codedError('MODULE_NOT_FOUND', `Cannot find package '${name}'`)
  return Object.defineProperty(error, 'missingPackage', { value: name })
}
