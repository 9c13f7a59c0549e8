// All that the rules remember between two checks is put into the cache here.
import { dequal } from 'dequal'
import { type Cache, getForCopies } from '../../base/cache.ts'
import { decode, type Decoded } from '../../base/decode.ts'
import { type Bytes, locationOf } from '../../base/file-tree.ts'
import { isInside, joinPath, parentOf, relativeTo } from '../../base/paths.ts'
import type { SkillFile } from '../../runtime/discover/parse.ts'
import type { Skill } from '../../runtime/discover/skill.ts'
import { scriptLanguage } from '../../skill-scripts/analysis/language.ts'
import { type Script, scriptFrom } from '../../skill-scripts/analysis/script.ts'
import { type OpenedTree, reasonOf } from '../../sources/refusal.ts'
import { treeOf } from '../helpers/folders.ts'
import type { Analysable, Bundle, Obstacle, Subject } from '../rule.ts'

// Samples, templates, tests and other people's code are read or copied, and not run by the agent.
const NOT_RUN =
  /(?:^|\/)(?:assets|references?|docs?|(?:examples?|samples?|templates?|fixtures?)|_*tests?_*|evals?|vendor|third[-_]party)\/|(?:^|\/)(?:test_|conftest\.)|[._-](?:test|spec|min|umd|bundle|config|template|example)\.\w+$/i
const MAY_HAVE_SHEBANG = /^(?:scripts|bin)\/(?:.*\/)?[^./]+(?:\.(?:rb|pl|php|lua|r))?$/i

// Past these it is a whole project or generated code, and reading it would take too long.
const MAX_SCRIPTS = 200
const MAX_BYTES = 256 * 1024

/** As much of a subject as another thread needs to read the skills' files. */
export interface Readable extends Pick<Subject, 'sources' | 'cache'> {
  discovery: Pick<Subject['discovery'], 'skills' | 'passedOver'>
}

/** By location. A skill whose SKILL.md could not be read has none. */
export function bundlesOf(subject: Readable): Map<string, Bundle> {
  const bundles = new Map<string, Bundle>()
  for (const skill of subject.discovery.skills)
    if (skill.file) bundles.set(skill.location, bundleOf(skill, skill.file, subject))
  return bundles
}

/**
 * A bundle lasts until its SKILL.md or any other file changes. What is known of each file in it
 * lasts until that file changes, so a new bundle parses nothing again.
 */
export function bundleOf(skill: Skill, file: SkillFile, subject: Readable): Bundle {
  const { cache } = subject
  const text = [file.text, file.encoding, file.bom, file.guessed, file.damaged]
  return cache.get('bundle', skill.location, [cache.filesRevision, text, skill.name], () => {
    const { scope, location, folderName } = skill
    const folder = parentOf(skill.path)
    const { skills, passedOver } = subject.discovery
    const tree: OpenedTree = treeOf(subject, skill)
    const bundle: Bundle = analysable({
      skill,
      file: getForCopies(cache, 'analysed text', { location, name: folderName }, text, () =>
        analysable(file),
      ),
      top: tree.top,
      isRepository: folder === tree.top && skills.length > 1,
      passedOver,
      isExecutable: tree.isExecutable,
      hides: tree.hides,
      scripts: () => bundle.analyse(scriptsIn, cache),
      async read(path: string, maxBytes: number) {
        const bytes = await tree.read(path, maxBytes)
        const name = isInside(path, folder) ? joinPath(folderName, relativeTo(folder, path)) : path
        const at = { location: locationOf({ scope, path }), name }
        return getForCopies(cache, 'analysed file', at, bytes, () => analysable({ bytes }))
      },
      text: async (path: string, maxBytes: number) =>
        (await bundle.read(path, maxBytes)).analyse(textOf),
      // Thousands of skills may ask about the one folder that holds them.
      list: (path: string) =>
        cache.get('analysed folder', locationOf({ scope, path }), cache.filesRevision, () =>
          tree.list(path).then(
            (entries) => analysable({ entries }),
            () => undefined,
          ),
        ),
    })
    return bundle
  })
}

export function analysable<Content extends object>(content: Content): Analysable<Content> {
  const results = new Map<unknown, { args: unknown[]; result: unknown }>()
  const self: Analysable<Content> = {
    ...content,
    analyse(analysis, ...args) {
      const known = results.get(analysis)
      if (known && dequal(known.args, args)) return known.result as ReturnType<typeof analysis>
      const result = analysis(self, ...args)
      results.set(analysis, { args, result })
      return result
    },
  }
  return self
}

async function textOf({ bytes }: { bytes: Bytes }): Promise<Analysable<Decoded>> {
  return analysable(await decode(bytes))
}

async function scriptsIn(bundle: Bundle, cache: Cache): ReturnType<Bundle['scripts']> {
  const { skill, file, isRepository } = bundle
  const paths = skill.files
    .filter((path) => (scriptLanguage(path) || MAY_HAVE_SHEBANG.test(path)) && !NOT_RUN.test(path))
    .filter((path) => !isRepository || file.body.includes(path))
  const scripts: Analysable<Script>[] = []
  const unread = new Map<string, Obstacle>()
  for (const path of paths.slice(0, MAX_SCRIPTS)) {
    try {
      const { bytes } = await bundle.read(joinPath(parentOf(skill.path), path), MAX_BYTES)
      // By its skill too, since a script has another path in a skill that lies around this one.
      const at = { location: `${locationOf(skill)}:${path}`, name: `${skill.folderName}:${path}` }
      const script = await getForCopies(cache, 'script', at, bytes, () =>
        scriptFrom(path, bytes).then((read) => read && analysable(read)),
      )
      if (script) scripts.push(script)
    } catch (error) {
      const reason = reasonOf(error, path)
      // With no extension it may be a compiled program. What a link left out is told on opening.
      if (!scriptLanguage(path) || reason.code === 'left-out') continue
      const isLarge = reason.code === 'file-too-large'
      unread.set(
        path,
        isLarge ? { why: 'too-large', limit: MAX_BYTES } : { why: 'unreadable', reason },
      )
    }
  }
  const beyond = paths[MAX_SCRIPTS]
  if (beyond) unread.set(beyond, { why: 'too-many', limit: MAX_SCRIPTS })
  return { scripts, unread }
}
