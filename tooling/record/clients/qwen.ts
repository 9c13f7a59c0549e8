import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { parseDocument } from 'yaml'
import {
  type Adapter,
  type Entry,
  likeliest,
  bulletText,
  localPlugins,
  type Room,
  run,
  start,
} from '../adapter.ts'
import { textsIn } from '../stand-in.ts'

interface Line {
  type: string
  slash_commands: string[]
}

interface Library {
  parseInstallSource(source: string): Promise<unknown>
  ExtensionManager: new (options: object) => {
    refreshCache(): Promise<void>
    installExtension(source: unknown, requestConsent: () => Promise<void>): Promise<unknown>
  }
}

export const qwen: Adapter = {
  setUp: ({ model }) => ({
    files: {
      '.qwen/settings.json': {
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
        tools: { useRipgrep: false },
        // After each turn, these would ask the model questions of their own.
        memory: {
          enableManagedAutoMemory: false,
          enableManagedAutoDream: false,
          enableAutoSkill: false,
        },
        disableAllHooks: true,
      },
    },
    env: {
      OPENAI_BASE_URL: `${model.origin}/v1`,
      OPENAI_API_KEY: 'stand-in',
      OPENAI_MODEL: 'stand-in',
    },
  }),

  async discover(room) {
    const client = start([...program(room), '-p', 'Hello.', '-o', 'stream-json'])
    const { slash_commands: commands } = await client.until<Line>((line) => line.slash_commands)
    await client.until<Line>(({ type }) => type === 'result')

    const listed = textsIn(room.model.requests[0]).flatMap(entries)
    const texts = new Map(room.paths.map((path) => [path, headOf(readFileSync(path, 'utf8'))]))
    const pathOf = (entry: Entry): string => likeliest(filesOf(entry.name, texts), entry)
    const hidden = commands
      .filter((name) => !listed.some((entry) => entry.name === name) && filesOf(name, texts).length)
      .map((name) => ({ name, description: '', hidden: true as const }))
    const own = listed.filter(({ location }) => location !== 'bundled')
    // A built-in command may share its name with a folder, or with a nested `name:`.
    const sources = new Set(own.map(pathOf))
    const unlisted = hidden.filter((entry) => !sources.has(pathOf(entry)))
    return [...own, ...unlisted].map((entry) => ({ ...entry, path: pathOf(entry) }))
  },

  async converse(room) {
    const streams = ['--input-format', 'stream-json', '--output-format', 'stream-json']
    const client = start([
      ...program(room),
      ...streams,
      '--approval-mode',
      'default',
      '--allowed-tools',
      'skill',
    ])
    const say = (content: string): Promise<Line> => {
      client.send({ type: 'user', message: { role: 'user', content } })
      return client.until<Line>(({ type }) => type === 'result')
    }
    return { say, compact: () => say('/compress') }
  },
  async listPlugins(room, folders) {
    // Its command line takes seconds to start, so the installer behind it is called directly.
    const { ExtensionManager } = await exporterOf('ExtensionManager', room)
    const { parseInstallSource } = await exporterOf('parseInstallSource', room)
    const requestConsent = async (): Promise<void> => {}
    const installer = new ExtensionManager({ requestConsent, isWorkspaceTrusted: true })
    await installer.refreshCache()
    for (const folder of folders) {
      const marketplace = `${folder}/.claude-plugin/marketplace.json`
      const names = localPlugins(marketplace).map(({ name }) => `${folder}:${name}`)
      for (const source of existsSync(marketplace) ? names : [folder]) {
        // A plugin that it refuses is a case to record.
        await parseInstallSource(source)
          .then((parsed: unknown) => installer.installExtension(parsed, requestConsent))
          .catch(console.error)
      }
    }
    await run([...program(room), '-p', 'Hello.'])
    const listed = textsIn(room.model.requests[0]).flatMap(entries)
    return listed.filter(({ location }) => location !== 'bundled').map(bulletText)
  },
  activation: (skill) => ({ name: 'skill', input: { skill } }),

  entries,
  describesInCatalog: true,
  keepsBudget: true,
  offersGated: true,
}

function program({ modules }: Room): string[] {
  return [process.execPath, `${modules}/@qwen-code/qwen-code/cli-entry.js`, '--auth-type', 'openai']
}

/** The parts of its bundle are named by their hashes. */
function exporterOf(name: keyof Library, { modules }: Room): Promise<Library> {
  const folder = `${modules}/@qwen-code/qwen-code/chunks`
  const exported = new RegExp(`^export \\{[^}]*\\b${name}\\b`, 'm')
  const paths = readdirSync(folder).map((file) => `${folder}/${file}`)
  return import(paths.find((path) => exported.test(readFileSync(path, 'utf8'))) ?? name)
}

/** A command has no location. Of the sentence that stands in for its description, the file's name is kept. */
function entries(text: string): (Entry & { location?: string })[] {
  const entry =
    /<skill>\n<name>\n(.*?)\n<\/name>\n<description>\n(.*?)\n<\/description>\n(?:<location>\n(\w+))?/gs
  return [...text.matchAll(entry)].map(([, name = '', description = '', location]) => {
    const file = `${name.split(':').at(-1)}.md`
    return { name, description: description.endsWith(` ${file}`) ? file : description, location }
  })
}

/** A `name:` in the body declares nothing, and may well be that of a built-in command. */
function headOf(text: string): string {
  return text.replace(/(?<=.)\r?\n---\r?\n.*/s, '')
}

/** The files that declare this name, or else those that lie at it. */
function filesOf(name: string, texts: Map<string, string>): string[] {
  const paths = [...texts.keys()].filter((path) => /\/\.(?:qwen|agents)\//.test(path))
  const declares = (path: string): boolean =>
    spelledOut(texts.get(path) ?? '') === name ||
    [
      ...(texts.get(path) ?? '').matchAll(/name["']?\s*:\s*(?:[>|][+-]?\s+)?["']?([^\s"',}]+)/g),
    ].some(([, value]) => value === name)
  const place = name.replaceAll(':', '/')
  const liesThere = (path: string): boolean =>
    path.endsWith(`/${name}/SKILL.md`) || path.replace(/\.\w+$/, '').endsWith(`/commands/${place}`)
  const declaring = paths.filter((path) => path.endsWith('/SKILL.md') && declares(path))
  const commands = paths.filter((path) => path.includes('/commands/') && liesThere(path))
  return declaring.length > 0 ? [...declaring, ...commands] : paths.filter(liesThere)
}

/** A name such as `0x1F` or `[fern]`, as the client would print it. */
function spelledOut(text: string): string | undefined {
  const [, value] = /^name: ([\w.+[\]-]+)$/m.exec(text) ?? []
  return value && String(parseDocument(value).toJS())
}
