import { X } from 'lucide-react'
import { lazy, type ReactElement, type ReactNode, useId, useState } from 'react'
import { triageWords } from '../../../report/triage-messages.ts'
import type { TriageKind, TriageLine } from '../../../report/triage.ts'
import type { Severity } from '../../../rules/rule.ts'
import { useOverview } from '../../engine/use-overview.ts'
import { showView, updateSettings, useStore } from '../../store/store.ts'
import { Badge, SEVERITY_LOOKS } from '../../ui/Badge.tsx'
import { Boundary } from '../../ui/Boundary.tsx'
import { Card } from '../../ui/Card.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { updateView, useViewState } from '../../workspace/views.ts'
import { discloseView } from '../disclose/view.tsx'
import styles from './Discover.module.css'
import { discoverMessages } from './messages.ts'
import { discoverState } from './state.ts'

const FixAllDialog = lazy(async () => ({
  default: (await import('../editing/FixAllDialog.tsx')).FixAllDialog,
}))

const SEVERITIES: Record<TriageKind, Severity> = {
  unseen: 'error',
  broken: 'warning',
  cut: 'warning',
  rest: 'note',
}

/** What to do first. Each line narrows the list to the skills that it counts. */
export function Triage({ lines }: { lines: TriageLine[] }): ReactElement {
  const t = useMessages(discoverMessages)
  const safe = useOverview().problems.filter(({ fix }) => fix?.safe).length
  const [isFixing, setFixing] = useState(false)
  // A lesson says itself what to do first, and these lines would answer its guesses.
  const isInLesson = useStore(({ lesson }) => lesson !== undefined)
  // One button applies every safe fix, on the last line that has one.
  const fixable = lines.findLast(({ problems }) => problems.some(({ fix }) => fix?.safe))
  return (
    <>
      {lines.length > 0 && !isInLesson && (
        <Card className={styles.list}>
          <ul aria-label={t.triage}>
            {lines.map((line) => (
              <Line key={line.kind} line={line}>
                {line === fixable && (
                  <button
                    type="button"
                    aria-label={t.fixSafely(safe)}
                    onClick={() => setFixing(true)}
                  >
                    {t.fix(safe)}
                  </button>
                )}
              </Line>
            ))}
          </ul>
        </Card>
      )}
      <Boundary fallback={false}>
        {isFixing && <FixAllDialog onClose={() => setFixing(false)} />}
      </Boundary>
    </>
  )
}

function Line({ line, children }: { line: TriageLine; children: ReactNode }): ReactElement {
  const t = useMessages(discoverMessages)
  const { count, head, detail } = useMessages(triageWords)(line)
  const isShown = useViewState(discoverState, ({ only }) => only === line.kind)
  const id = useId()
  const language = useLanguage()
  // A report names rules by id, for its settings. On the page plain words tell more.
  const rule = useOverview().rules.find(
    (one) => line.kind === 'rest' && one.id === line.causes[0]?.cause,
  )

  function toggle(): void {
    // Other filters would hide some of what the line has counted.
    const only = isShown ? undefined : line.kind
    updateView(discoverState, { only, search: '', status: undefined, rule: undefined })
    // A file that opened by itself gives way to one of these skills.
    if (useStore.getState().selection?.unasked) useStore.setState({ selection: undefined })
  }

  return (
    <li className={styles.line}>
      <p id={id}>
        <Badge {...SEVERITY_LOOKS[SEVERITIES[line.kind]]}>{count}</Badge>{' '}
        <span>
          {line.kind === 'rest' ? head : <strong>{head}</strong>}{' '}
          <span className="muted">{rule ? t.forExample(rule.summary[language]) : detail}</span>
        </span>
      </p>
      <button type="button" aria-pressed={isShown} aria-describedby={id} onClick={toggle}>
        {isShown ? t.showing : t.show}
        {isShown && <X aria-hidden />}
      </button>
      {line.kind === 'cut' && (
        <button
          type="button"
          onClick={() => {
            updateSettings({
              profile: line.client,
              ...(line.isSupposed && { layout: line.layout }),
            })
            showView(discloseView.id)
          }}
        >
          {t.seeWhatFits}
        </button>
      )}
      {children}
    </li>
  )
}
