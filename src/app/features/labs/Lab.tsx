import { type ReactElement, useEffect } from 'react'
import { checksOfStep, GIVEN, type LabId, partsOf } from '../../../course/labs/labs.ts'
import { useStore } from '../../store/store.ts'
import { Badge } from '../../ui/Badge.tsx'
import { Button } from '../../ui/Button.tsx'
import { useMessages } from '../../ui/language.ts'
import { usePageMark } from '../../ui/use-page-mark.ts'
import { Toolbar, View } from '../../ui/View.tsx'
import { Discover } from '../discover/Discover.tsx'
import { RunFailure, RunProgressLine } from '../script-runner/RunProgress.tsx'
import { FileLink, RunButton } from './controls.tsx'
import { HandIn } from './HandIn.tsx'
import styles from './labs.module.css'
import { labMessages } from './messages.ts'
import { PartCard } from './PartCard.tsx'
import { hasPassed, useIsStale, useLab, useLabRunner, useRun } from './run.ts'

/** A lab's checks. The editor is the usual file panel beside them. */
export function Lab(): ReactElement {
  const lab = useLab()
  return lab ? <Checks lab={lab} /> : <Discover />
}

function Checks({ lab }: { lab: LabId }): ReactElement {
  const { start } = useLabRunner()
  const t = useMessages(labMessages)
  const run = useRun()
  const { subject, results, working, error } = run
  const isStale = useIsStale()
  const author = useStore(({ lesson }) => lesson?.handedInBy)
  const checks = checksOfStep(lab)
  const passed = checks.filter((check) => hasPassed(run, check)).length
  const isComplete = partsOf(lab).every(({ id, checks }) => id in results || checks.length === 0)
  useShortcut(lab)
  usePageMark('with-lab')

  const verdict = isComplete ? t.verdict[subject](passed, checks.length) : t.notRun(checks.length)
  return (
    <View
      title={working ? t.running : verdict}
      lead={
        <>
          <p>{subject === 'real' ? t.realLead : t.leads[lab]}</p>
          <Toolbar>
            {t.given}
            {GIVEN[lab].map((file) => (
              <FileLink key={file} file={file} />
            ))}
          </Toolbar>
        </>
      }
    >
      <p role="status" className="visually-hidden">
        {isComplete && !working && verdict}
      </p>
      {author !== undefined && <p className={styles.author}>{t.handedIn(author)}</p>}
      <Toolbar className={styles.toolbar}>
        <RunButton lab={lab} />
        {working && <RunProgressLine progress={working.progress} />}
        {!working && author === undefined && <HandIn lab={lab} />}
        {!working && isStale && <Badge tone="warn">{t.stale}</Badge>}
      </Toolbar>
      {error !== undefined && <RunFailure error={error} onRetry={() => void start(lab, subject)} />}
      {partsOf(lab).map((part) => (
        <PartCard key={part.id} part={part} all={checks} />
      ))}
      {lab === 'runtime-lab' && (
        <Toolbar>
          <Button onClick={() => void start(lab, 'real')}>{t.runReal}</Button>
        </Toolbar>
      )}
    </View>
  )
}

/** Caught on the way down, before the editor takes it for a new line. */
function useShortcut(lab: LabId): void {
  const { start } = useLabRunner()
  useEffect(() => {
    function handleKey(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return
      event.preventDefault()
      event.stopPropagation()
      if (!event.repeat) void start(lab)
    }
    window.addEventListener('keydown', handleKey, true)
    return () => window.removeEventListener('keydown', handleKey, true)
  }, [start, lab])
}
