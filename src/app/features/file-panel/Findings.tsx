import { BellOff } from 'lucide-react'
import { type ReactElement, useEffect, useRef } from 'react'
import { type FileRef, isSameFile } from '../../../base/file-tree.ts'
import { baseName } from '../../../base/paths.ts'
import { describeCause } from '../../../profiles/causes.ts'
import { profileName } from '../../../profiles/messages.ts'
import { describeWayOut } from '../../../profiles/ways-out.ts'
import { isLeftOut } from '../../../report/triage.ts'
import type { Problem } from '../../../rules/problem.ts'
import { useOverview } from '../../engine/use-overview.ts'
import type { SkillSummary } from '../../engine/worker/overview.ts'
import { closeFile, showView, useStore } from '../../store/store.ts'
import { SeverityBadge, StatusBadge } from '../../ui/Badge.tsx'
import { Button, IconButton } from '../../ui/Button.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { LongList } from '../../ui/LongList.tsx'
import { bringIntoSight } from '../../ui/sight.ts'
import { Toolbar } from '../../ui/View.tsx'
import { useTab } from '../../workspace/tab.ts'
import { updateView } from '../../workspace/views.ts'
import { activateView } from '../activate/view.tsx'
import { FixPreview } from '../editing/FixPreview.tsx'
import { ruleMessages } from '../editing/messages.ts'
import { switchOff } from '../editing/rule-switches.ts'
import styles from './FileBody.module.css'
import { contentMessages } from './messages.ts'

interface Props {
  file: FileRef
  problems: Problem[]
  active?: Problem
  onChoose: (problem: Problem) => void
  /** A finding is about to go, and with it the button that has the focus. */
  onSettle: () => void
}

export function Findings({ problems, ...rest }: Props): ReactElement | null {
  const t = useMessages(contentMessages)
  if (problems.length === 0) return null
  return (
    <LongList
      items={problems.map((problem, index) => ({ problem, index }))}
      label={t.findings}
      keyOf={({ problem, index }) => `${problem.rule} ${index}`}
      rowHeight={130}
      maxHeight="30dvh"
    >
      {({ problem }) => <Finding problem={problem} {...rest} />}
    </LongList>
  )
}

function Finding(props: Omit<Props, 'problems'> & { problem: Problem }): ReactElement {
  const { notices } = useTab()
  const { problem, file, active, onChoose, onSettle } = props
  const t = useMessages(contentMessages)
  const rules = useMessages(ruleMessages)
  const language = useLanguage()
  const { title, detail } = problem.message[language]
  const { rule, fix, range, path } = problem
  const ground = useOverview().rules.find(({ id }) => id === rule)?.ground
  const box = useRef<HTMLDivElement>(null)
  const isActive = problem === active
  useEffect(() => {
    if (isActive) bringIntoSight(box.current)
  }, [isActive])

  const footing = (
    <div className={styles.footing}>
      <button
        type="button"
        className={styles.place}
        title={ground?.[language]}
        onClick={() => onChoose(problem)}
      >
        <code>
          {rule} · {isSameFile(problem, file) ? t.line(range.start.line) : baseName(path)}
        </code>
      </button>
      <IconButton
        icon={BellOff}
        className={styles.silence}
        label={rules.switchOff(rule)}
        onClick={() => {
          onSettle()
          switchOff(notices, rule)
        }}
      />
    </div>
  )
  return (
    <div ref={box} className={styles.finding} tabIndex={-1}>
      <div className={styles.title}>
        <SeverityBadge severity={problem.severity} />
        <strong>{title}</strong>
      </div>
      <p className="muted">{detail}</p>
      {fix && isActive ? (
        <FixPreview problem={problem} context={0} onApply={onSettle}>
          {footing}
        </FixPreview>
      ) : (
        <Toolbar>
          {fix && (
            <Button
              onClick={() => {
                box.current?.focus()
                onChoose(problem)
              }}
            >
              {t.showFix}
            </Button>
          )}
          {rule === 'body-too-long' && <ToOutline location={problem.skill} />}
          {footing}
        </Toolbar>
      )}
    </div>
  )
}

/** Leads to the body's tokens by heading. Only a skill that loads can be activated. */
function ToOutline({ location }: { location?: string }): ReactElement | null {
  const t = useMessages(contentMessages)
  const skill = useOverview().skills.find((one) => one.location === location)
  if (skill?.status !== 'loaded') return null
  return (
    <Button
      onClick={() => {
        updateView(activateView, { name: skill.name, read: [] })
        showView(activateView.id)
        closeFile()
      }}
    >
      {t.byHeading}
    </Button>
  )
}

const HELD_BACK: Partial<SkillSummary> = { status: 'unreached', cause: { code: 'plugin-refused' } }

/** What the chosen client makes of a skill, where no finding says it, and the way out. */
export function ClientCause({ file }: { file: FileRef }): ReactElement | null {
  const language = useLanguage()
  const chosen = useStore((state) => state.settings.profile)
  const skill = useOverview().skills.find((one) => isSameFile(one, file))
  // The reference loads it all the same, and reports for Claude Code.
  const isHeldBack = chosen === 'reference' && skill?.isPluginRefused
  const profile = isHeldBack ? 'claude-code' : chosen
  const { cause, status, moveTo } = isHeldBack ? HELD_BACK : (skill ?? {})
  if (profile === 'reference' || !cause || !status) return null
  const wayOut = describeWayOut({ cause, moveTo }, language)
  // A finding gives the cause, unless that lies in a manifest, but not the place to move to.
  if (isLeftOut(status) && cause.code !== 'plugin-refused')
    return moveTo ? <p className={styles.finding}>{wayOut}</p> : null
  return (
    <div className={styles.finding}>
      <div className={styles.title}>
        <StatusBadge status={status} />
        <strong>{describeCause(cause, language)}</strong>
      </div>
      <p className="muted">{wayOut}</p>
      <code className="muted">{profileName(profile, language)}</code>
    </div>
  )
}
