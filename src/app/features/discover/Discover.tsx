import { lazy, type ReactElement, useEffect, useMemo } from 'react'
import { locationOf } from '../../../base/file-tree.ts'
import { verdict } from '../../../report/status-messages.ts'
import { brokenIn, triage } from '../../../report/triage.ts'
import type { Problem } from '../../../rules/problem.ts'
import { queriesIn } from '../../engine/query.ts'
import { useOverview } from '../../engine/use-overview.ts'
import { useQuery } from '../../engine/use-query.ts'
import { showFile, useStore } from '../../store/store.ts'
import { SeverityBadge } from '../../ui/Badge.tsx'
import { Boundary } from '../../ui/Boundary.tsx'
import { Card, CardHeader } from '../../ui/Card.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { LongList } from '../../ui/LongList.tsx'
import { Pending } from '../../ui/Pending.tsx'
import { useMedia, WIDE_SCREEN } from '../../ui/use-media.ts'
import { View } from '../../ui/View.tsx'
import { useViewState } from '../../workspace/views.ts'
import { ClientsVerdict } from '../clients/ClientsVerdict.tsx'
import { ShowCode } from '../show-code/ShowCode.tsx'
import { Checking } from './Checking.tsx'
import { Collisions } from './Collisions.tsx'
import styles from './Discover.module.css'
import { Filters } from './Filters.tsx'
import { ListRow } from './ListRow.tsx'
import { discoverMessages } from './messages.ts'
import { Options } from './Options.tsx'
import { PassedOver } from './PassedOver.tsx'
import type * as queries from './queries.ts'
import { lineToOpen, mostTelling, rowsIn, skillRowsOf } from './rows.ts'
import { SkillList } from './SkillList.tsx'
import { discoverState } from './state.ts'
import { Triage } from './Triage.tsx'

const ObeyedFiles = lazy(async () => ({ default: (await import('./ObeyedFiles.tsx')).ObeyedFiles }))

const discoverQueries = queriesIn<typeof queries>('features/discover')

export function Discover(): ReactElement {
  const t = useMessages(discoverMessages)
  const sayVerdict = useMessages(verdict)
  const overview = useOverview()
  const scopeCount = useStore((state) => state.workspace.sources.length)
  // The cuts take a client's profile and a run of its own, so they wait until typing has stopped.
  const { answer: cuts, error } = useQuery(discoverQueries.cuts, undefined, { settled: true })
  const lines = useMemo(() => triage(overview.skills, overview.problems, cuts), [overview, cuts])
  const only = useViewState(discoverState, (state) => state.only)
  const line = lines.find(({ kind }) => kind === only)
  const rows = useMemo(() => {
    const all = skillRowsOf(overview)
    return only ? rowsIn(line, all) : all
  }, [overview, only, line])
  const isChecking = overview.unchecked.length > 0
  const isAwaited = only !== undefined && !line && (only === 'cut' ? !cuts : isChecking)
  const others = (only ? (line?.problems ?? []) : overview.problems).filter(({ skill }) => !skill)

  // Where there is room, a file opens by itself, once it is known which one matters most.
  const mayChoose = useStore((state) => state.selection === undefined) && !isChecking
  const isWide = useMedia(WIDE_SCREEN)
  useEffect(() => {
    const first = mayChoose && isWide ? mostTelling(rows) : undefined
    if (!first) return
    const { scope, path } = first.skill
    useStore.setState({
      selection: { scope, path, line: lineToOpen(first, first.sought), unasked: true },
    })
  }, [mayChoose, isWide, rows])

  return (
    <View
      title={sayVerdict(overview.skills, brokenIn(lines))}
      lead={
        <div>
          <p className={styles.scanned}>{t.scanned(overview.folderCount, scopeCount)}</p>
          <Boundary fallback={false}>
            {(overview.obeyed.settings ?? overview.obeyed.baseline) && <ObeyedFiles />}
          </Boundary>
          {isChecking ? <Checking /> : <ClientsVerdict />}
        </div>
      }
      actions={
        <>
          <Options />
          <ShowCode stage="discover" />
        </>
      }
    >
      <Triage lines={lines} />
      <Filters />
      {isAwaited && <Pending error={error} />}
      {/* One manifest can hold back all the skills below. */}
      {only === 'unseen' && <OtherFindings problems={others} />}
      {(rows.length > 0 || (others.length === 0 && !isAwaited)) && <SkillList skills={rows} />}
      {(!only || only === 'unseen') && <Collisions />}
      {only !== 'unseen' && <OtherFindings problems={others} />}
      {!only && <PassedOver />}
    </View>
  )
}

/** Findings that belong to no skill, such as a file that was meant to be one. */
function OtherFindings({ problems }: { problems: Problem[] }): ReactElement | null {
  const t = useMessages(discoverMessages)
  const language = useLanguage()
  if (problems.length === 0) return null
  return (
    <Card className={styles.list}>
      <CardHeader title={t.outsideSkills} />
      <LongList
        items={problems}
        label={t.outsideSkills}
        keyOf={(problem) =>
          JSON.stringify([problem.rule, locationOf(problem), problem.range, problem.params])
        }
        rowHeight={57}
      >
        {(problem) => (
          <ListRow
            file={problem}
            badge={<SeverityBadge severity={problem.severity} />}
            title={locationOf(problem)}
            reason={problem.message[language].title}
            onClick={() => showFile(problem, problem.range.start.line)}
          />
        )}
      </LongList>
    </Card>
  )
}
