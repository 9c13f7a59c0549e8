import { hasShebang } from '../../../base/bytes.ts'
import { decode } from '../../../base/decode.ts'
import {
  type Entry,
  type FileRef,
  isLitter,
  isSameFile,
  type Scope,
  type Source,
} from '../../../base/file-tree.ts'
import { baseName } from '../../../base/paths.ts'
import { applyFix, fixAllSafe } from '../../../report/fix.ts'
import { applyEdits } from '../../../rules/fix.ts'
import type { Problem, RuleId } from '../../../rules/problem.ts'
import type { Session } from '../../engine/worker/session.ts'
import type { Change } from '../edits.ts'
import { addFile, remove, rename, revert, rewritesOf, saveOff } from './operations.ts'
import type { Fault } from './path-faults.ts'
import type { Relinked } from './relink.ts'
import { changesFor, type Rewrite, treeIn } from './rewrite.ts'
import { undo } from './undo.ts'

export type Operation =
  | ({ kind: 'add'; text: string; isNewFolder?: boolean } & FileRef)
  | ({ kind: 'rename'; to: string } & FileRef)
  | ({ kind: 'remove' } & FileRef)
  | { kind: 'revert'; scope: Scope; paths: string[] }
  | { kind: 'fix'; problem: Problem }
  | { kind: 'fix-all' }
  | { kind: 'save-off'; rules: RuleId[] }
  | { kind: 'undo'; step: Rewrite[] }

/** An operation worked out against the present files, ready for the store. */
export interface Prepared {
  rewrites: Rewrite[]
  changes: Change[]
  fault?: Fault
  fixed?: Problem[]
  kept?: string[]
  links?: Relinked
  /** Moved files that start with `#!`, by name, where the source cannot tell their mode. */
  scripts?: string[]
}

export async function prepare(session: Session, operation: Operation): Promise<Prepared> {
  const { result, ...rest } = await workOut(session, operation)
  if (!Array.isArray(result)) return { rewrites: [], changes: [], fault: result }
  return { ...rest, rewrites: result, changes: await changesFor(result, await session.originals()) }
}

async function workOut(
  session: Session,
  operation: Operation,
): Promise<{ result: Rewrite[] | Fault } & Omit<Prepared, 'rewrites' | 'changes'>> {
  const sources = await session.sources()
  switch (operation.kind) {
    case 'add':
      return { result: await addFile(sources, operation) }
    case 'rename': {
      const moves = await rename(sources, operation)
      if (!Array.isArray(moves) || moves.length === 0) return { result: moves }
      const { relink } = await import('./relink.ts')
      const { rewrites, links } = await relink(await session.inspection(), operation, moves)
      return { result: rewrites, links, scripts: moves.flatMap(scriptOfUnknownMode) }
    }
    case 'remove':
      return { result: await remove(sources, operation) }
    case 'revert':
      return { result: await revert(sources, await session.originals(), operation) }
    case 'save-off':
      return { result: await saveOff(sources, operation.rules) }
    case 'undo': {
      const { rewrites, kept } = await undo(sources, operation.step)
      return { result: rewrites, kept }
    }
    default: {
      const settings = await session.settings()
      const fixes = await (operation.kind === 'fix'
        ? applyFix(sources, settings, operation.problem)
        : fixAllSafe(sources, settings))
      return { result: await rewritesOf(sources, fixes), fixed: fixes.fixed }
    }
  }
}

function scriptOfUnknownMode({ after }: Rewrite): string[] {
  if (!after || after.executable !== undefined) return []
  return hasShebang(after.bytes) ? [baseName(after.path)] : []
}

export interface FixPreview {
  /** The finding as it stands now. Applying it makes just the change that is shown. */
  problem: Problem
  before: string
  after: string
}

/** Cheap enough to ask for on every keystroke. Null once the finding or its fix is gone. */
export async function previewFix(session: Session, asked: Problem): Promise<FixPreview | null> {
  const problem = (await session.inspection()).problems.find(
    (found) =>
      found.rule === asked.rule &&
      isSameFile(found, asked) &&
      found.range.start.line === asked.range.start.line &&
      found.range.start.column === asked.range.start.column,
  )
  if (!problem?.fix) return null
  const [before = ''] = await texts(session, [problem])
  return { problem, before, after: applyEdits(before, problem.fix.edits) }
}

export async function texts(session: Session, files: FileRef[]): Promise<string[]> {
  const sources = await session.sources()
  return Promise.all(
    files.map(
      async ({ scope, path }) => (await decode(await treeIn(sources, scope).read(path))).text,
    ),
  )
}

export async function listings(session: Session, folders: FileRef[]): Promise<Listing[]> {
  const [sources, originals] = await Promise.all([session.sources(), session.originals()])
  return Promise.all(folders.map((folder) => listingOf(sources, originals, folder)))
}

export interface TreeEntry extends Entry {
  /** Whether it is in the source, in the workspace with its edits, or in both. */
  presence: 'both' | 'added' | 'deleted'
}

export interface Listing extends FileRef {
  entries: TreeEntry[]
}

const BY_NAME = new Intl.Collator('en', { numeric: true })

/** Folders first. Deleted entries stay, so that they can be brought back. */
async function listingOf(
  sources: Source[],
  originals: Source[],
  { scope, path }: FileRef,
): Promise<Listing> {
  // A folder that cannot be read is reported as a finding. Here it is just empty.
  const list = (all: Source[]): Promise<Entry[]> =>
    treeIn(all, scope)
      .list(path)
      .catch(() => [])
  const byName = new Map<string, TreeEntry>()
  for (const entry of await list(originals))
    byName.set(entry.name, { ...entry, presence: 'deleted' })
  for (const entry of await list(sources))
    byName.set(entry.name, { ...entry, presence: byName.has(entry.name) ? 'both' : 'added' })

  const entries = [...byName.values()]
    .filter(({ name }) => !isLitter(name) && name !== '.git' && name !== '__MACOSX')
    .sort(
      (a, b) =>
        Number(b.kind === 'folder') - Number(a.kind === 'folder') ||
        BY_NAME.compare(a.name, b.name),
    )
  return { scope, path, entries }
}
