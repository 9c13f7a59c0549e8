import { createCache } from '../../../base/cache.ts'
import type { FileRef } from '../../../base/file-tree.ts'
import { LIMITS } from '../../../base/limits.ts'
import { clientsAmong, isClient, type ProfileId } from '../../../profiles/index.ts'
import {
  amongClients,
  type Cell,
  compareClients,
  type Comparison,
  type Row,
} from '../../../report/clients.ts'
import { policyOf } from '../../../report/policy/policy.ts'
import { readText } from '../../../sources/read-text.ts'
import type { Session } from '../../engine/worker/session.ts'
import type { ClientsState } from './schema.ts'

export interface Summary {
  /** The clients that the user cares about. */
  chosen: ProfileId[]
  /** Those that look in none of these folders, with the folder in which they do. */
  blind: { profile: ProfileId; root: string }[]
  /** The rest. The counts are by these alone. */
  voters: ProfileId[]
  /** The skills that load in the reference, and can fail in a client. */
  failing: number
  disagreeing: number
  unknown: number
  total: number
}

/** A row without its cells' text, which would be ten copies of every description. */
export interface GridRow extends Omit<Row, 'cells'> {
  outcomes: Cell['outcome'][]
  /** The profiles that load a copy of this skill from their own folder instead. */
  served: ProfileId[]
  /** The profiles that never look in its folder. */
  elsewhere: ProfileId[]
  /** The clients that list it though it asks them not to. */
  ignoring: ProfileId[]
}

export interface Grid extends Omit<Comparison, 'rows'>, Summary {
  rows: GridRow[]
}

export interface Detail extends FileRef {
  name: string
  cell: Cell
  lineText?: string
}

/** The pipeline, Discover and this view all ask. They share one run for each state of the files. */
function comparisonFor(session: Session): Promise<Comparison> {
  return session.once('comparison', async () => {
    const { options, cache } = await session.settings()
    return compareClients(await session.sources(), options, { cache, signal: session.outdated })
  })
}

type Choice = Omit<ClientsState, 'cell'>

export async function summary(session: Session, { chosen }: Choice): Promise<Summary> {
  return votesIn(await comparisonFor(session), chosen ?? (await clientsOfProject(session))).summary
}

/** Until the user chooses, the settings file does. */
async function clientsOfProject(session: Session): Promise<ProfileId[] | undefined> {
  const { cache = createCache() } = await session.settings()
  return (await policyOf(await session.sources(), cache)).settings?.clients
}

function votesIn(
  { rows: all }: Comparison,
  ids: Choice['chosen'],
): { rows: Row[]; summary: Summary } {
  const chosen = clientsAmong(ids)
  const blind = (all[0]?.cells ?? []).flatMap((cell, column) => {
    const root = rootMissed(cell)
    const missesAll = all.every(({ cells }) => rootMissed(cells[column]) !== undefined)
    return root !== undefined && missesAll && chosen.includes(cell.profile)
      ? [{ profile: cell.profile, root }]
      : []
  })
  const voters = chosen.filter((id) => !blind.some(({ profile }) => profile === id))
  const rows = amongClients(all, voters)
  const isUnknown = ({ profile, outcome }: Cell): boolean =>
    outcome === 'unknown' && voters.includes(profile)
  const counts = {
    failing: rows.filter(({ failsIn }) => failsIn.length > 0).length,
    disagreeing: rows.filter(({ disagree }) => disagree).length,
    unknown: rows.filter(({ cells }) => cells.some(isUnknown)).length,
    total: rows.length,
  }
  return { rows, summary: { chosen, blind, voters, ...counts } }
}

/** `opened` is the profile whose cell is open. It has a column, whatever the choice. */
export async function grid(
  session: Session,
  { chosen, showsOthers, showsBlind, opened }: Choice & { opened?: string },
): Promise<Grid> {
  const comparison = await comparisonFor(session)
  const votes = votesIn(comparison, chosen ?? (await clientsOfProject(session)))
  const clients = showsBlind ? votes.summary.chosen : votes.summary.voters
  const isShown = (id: ProfileId): boolean =>
    id === opened || (isClient(id) ? clients.includes(id) : showsOthers === true)
  const rows = votes.rows.map(({ cells: all, ...row }) => {
    const cells = all.filter(({ profile }) => isShown(profile))
    const those = (are: (cell: Cell) => unknown): ProfileId[] =>
      cells.filter(are).map(({ profile }) => profile)
    return {
      ...row,
      outcomes: cells.map(({ outcome }) => outcome),
      served: those(({ servedBy }) => servedBy),
      elsewhere: those((cell) => rootMissed(cell) !== undefined),
      ignoring: those(({ ignoresManualOnly }) => ignoresManualOnly),
    }
  })
  const { layout, columns } = comparison
  return { ...votes.summary, layout, columns: columns.filter(isShown), rows }
}

function rootMissed(cell?: Cell): string | undefined {
  return cell?.cause?.code === 'outside-roots' ? cell.cause.root : undefined
}

/** Undefined when the file is gone, as after a rename. */
export async function detail(
  session: Session,
  { location, client }: NonNullable<ClientsState['cell']>,
): Promise<Detail | undefined> {
  const row = (await comparisonFor(session)).rows.find((one) => one.location === location)
  const cell = row?.cells.find(({ profile }) => profile === client)
  if (!row || !cell) return undefined
  const { scope, path, name } = row
  const lineText = cell.line === undefined ? undefined : await readLine(session, row, cell.line)
  return { scope, path, name, cell, lineText }
}

async function readLine(
  session: Session,
  file: FileRef,
  line: number,
): Promise<string | undefined> {
  const source = (await session.sources()).find(({ scope }) => scope === file.scope)
  const text = source && (await readText(source.tree, file.path, LIMITS.skillFileBytes))
  return text?.split(/\r\n?|\n/, line)[line - 1]
}
