// What the recorder has to know of a client, and the means that the adapters share.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { oneLine } from '../../src/base/text.ts'
import type { Call, StandIn } from './stand-in.ts'

export interface Adapter {
  /** Installed beside the package that the profile's facts name, in the same version. */
  morePackages?: string[]
  /** Files in the home folder, and variables, that point it at the stand-in and nowhere else. */
  setUp(room: Room): { files?: Record<string, string | object>; env?: Record<string, string> }
  discover(room: Room): Promise<Found[]>
  converse(room: Room): Promise<Session>
  /** Installs the plugins of each folder at the project's top, and gives a line for each skill. */
  listPlugins?(room: Room, folders: string[]): Promise<string[]>
  /** It takes a skill's command only in its terminal, so those steps are left out. */
  noCommands?: true
  /** The call with which a model gets a skill. `path` is its SKILL.md. */
  activation(name: string, path: string): Call
  /** Reads a catalog in the client's form, be it the client's own or its profile's. */
  entries?(text: string): Entry[]
  /** Its catalog is in the order in which the disk answers. */
  listsInAnyOrder?: true
  /** It tells a skill's description only in its catalog, so that is what the score compares. */
  describesInCatalog?: true
  /** Its budget cannot be lifted, so an entry depends on the others. */
  keepsBudget?: true
  /** A skill that waits for its `paths` is among its slash commands all the same. */
  offersGated?: true
}

/** One conversation. Each promise settles when the client has finished. */
export interface Session {
  say(text: string): Promise<unknown>
  compact(): Promise<unknown>
  /** Ends the process, and takes the conversation up in a new one. */
  restart?(): Promise<unknown>
  /** Goes back to before the last prompt. */
  rewind?(): Promise<unknown>
}

/** Where a client runs. */
export interface Room {
  project: string
  home: string
  /** The `node_modules` that holds the client. */
  modules: string
  /** Every file that was put into the project and the home folder. */
  paths: string[]
  model: StandIn
}

export interface Entry {
  name: string
  description: string
}

export interface Found extends Entry {
  path: string
  /** The user can run it, and the model is not told of it. */
  hidden?: true
}

export interface Program {
  /** Writes a line of JSON to its input. */
  send(message: object): void
  /** Reads lines of JSON up to the first that is wanted. */
  until<Line>(wanted: (line: Line) => unknown): Promise<Line>
  /** Closes its input, and waits for it to leave. */
  stop(): Promise<unknown>
}

/** Starts a client that talks in lines of JSON. It ends with the sandbox. */
export function start([program = '', ...rest]: string[]): Program {
  const child = spawn(program, rest, { stdio: ['pipe', 'pipe', 'inherit'] })
  const lines = splitAtNewlines(child.stdout)
  return {
    send: (message) => child.stdin.write(`${JSON.stringify(message)}\n`),
    stop() {
      child.stdin.end()
      return once(child, 'exit')
    },
    async until(wanted) {
      for (let next = await lines.next(); !next.done; next = await lines.next()) {
        const line = next.value.startsWith('{') && JSON.parse(next.value)
        if (line && wanted(line)) return line
      }
      throw new Error(`${program} stopped before it answered.`)
    },
  }
}

/** `readline` would also split at a U+2028 inside a JSON string. */
async function* splitAtNewlines(stream: NodeJS.ReadableStream): AsyncGenerator<string> {
  let pending = ''
  for await (const chunk of stream.setEncoding('utf8')) {
    const lines = (pending + String(chunk)).split('\n')
    pending = lines.pop() ?? ''
    yield* lines
  }
}

/** Runs a client to its end, and gives what it printed. */
export async function run([program = '', ...rest]: string[]): Promise<string> {
  // Some exit before a pipe has drained, so the output goes to a file.
  const output = join(tmpdir(), 'output')
  await once(spawn(program, rest, { stdio: ['ignore', openSync(output, 'w'), 'inherit'] }), 'exit')
  return readFileSync(output, 'utf8')
}

export function save(path: string, content: string | object): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content))
}

/** The entries that need no download. A marketplace that is broken or absent has none. */
export function localPlugins(path: string): { name: string; marketplace: string }[] {
  try {
    const { name: marketplace, plugins } = JSON.parse(readFileSync(path, 'utf8').trim())
    return (plugins as { name: string; source: unknown }[])
      .filter(({ source }) => typeof source !== 'object' && !String(source).includes(':'))
      .map(({ name }) => ({ name, marketplace }))
  } catch {
    return []
  }
}

export function bulletText({ name, description }: Entry): string {
  return `- ${name}: ${oneLine(description)}`
}

/** The entries of a catalog like the one in the spec's guide. */
export function xmlEntries(text: string): (Entry & { location: string })[] {
  const entry =
    /<skill>\s*<name>(.*?)<\/name>\s*<description>(.*?)<\/description>\s*<location>(.*?)<\/location>/gs
  return [...text.matchAll(entry)].map((match) => {
    const [name = '', description = '', location = ''] = match.slice(1).map((part) => part.trim())
    return { name, description, location }
  })
}

/**
 * For a client that tells no paths: of the files that a skill of this name may come from, the
 * one that holds most of its description's words. Give namesakes different descriptions.
 */
export function likeliest(paths: string[], { name, description }: Entry): string {
  const words = description.split(/\s+/)
  const held = (path: string): number => {
    const own = new Set(readFileSync(path, 'utf8').split(/[\s"']+/))
    return words.filter((word) => own.has(word)).length
  }
  return paths.toSorted((a, b) => held(b) - held(a))[0] ?? `no file for ${name}`
}
