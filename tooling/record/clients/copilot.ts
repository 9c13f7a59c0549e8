import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { acpSession } from '../acp.ts'
import {
  type Adapter,
  type Found,
  likeliest,
  bulletText,
  localPlugins,
  type Room,
  run,
  xmlEntries,
} from '../adapter.ts'

const MARKETPLACES = ['.', '.plugin', '.github/plugin', '.claude-plugin'].map(
  (folder) => `${folder}/marketplace.json`,
)

export const copilot: Adapter = {
  setUp: ({ model, modules }) => ({
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${model.origin}/v1`,
      COPILOT_MODEL: 'stand-in',
      COPILOT_AUTO_UPDATE: 'false',
      // It unpacks itself at its first start, which is slow.
      XDG_CACHE_HOME: `${dirname(modules)}/cache`,
    },
  }),

  async discover(room) {
    const skills: Found[] = JSON.parse(await run([program(room), 'skill', 'list', '--json']))
    return skills.map((skill) => ({ ...skill, path: fileOf(skill, room.paths) }))
  },

  converse: (room) => acpSession([program(room), '--acp'], '/compact'),
  async listPlugins(room, folders) {
    const ask = (...words: string[]): Promise<string> => run([program(room), ...words])
    const lines: string[] = []
    for (const folder of folders) {
      // A skill's name depends on the other plugins, so each folder is installed by itself.
      process.env.COPILOT_HOME = `${room.home}/${basename(folder)}`
      const marketplaces = MARKETPLACES.map((path) => `${folder}/${path}`).filter(existsSync)
      if (marketplaces.length === 0) await ask('plugin', 'install', folder)
      else await ask('plugin', 'marketplace', 'add', folder)
      for (const { name, marketplace } of marketplaces.flatMap(localPlugins))
        await ask('plugin', 'install', `${name}@${marketplace}`)
      const skills: (Found & { source: string })[] = JSON.parse(
        await ask('skill', 'list', '--json'),
      )
      lines.push(...skills.filter(({ source }) => source === 'plugin').map(bulletText))
    }
    return lines
  },
  activation: (skill) => ({ name: 'skill', input: { skill } }),

  entries: xmlEntries,
}

function program({ modules }: Room): string {
  return `${modules}/@github/copilot-linux-x64/copilot`
}

/** It tells only the folder, which all commands share. */
function fileOf(skill: Found, paths: string[]): string {
  const inFolder = paths.filter((path) => dirname(path) === skill.path)
  if (!skill.path.endsWith('/.claude/commands'))
    return inFolder.find((path) => path.endsWith('/SKILL.md')) ?? skill.path
  const named = inFolder.find((path) => path === `${skill.path}/${skill.name}.md`)
  return named ?? likeliest(inFolder, skill)
}
