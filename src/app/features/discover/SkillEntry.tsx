import type { ReactElement } from 'react'
import { number, tokenFigure } from '../../../base/format.ts'
import type { Language } from '../../../base/language.ts'
import { describeCause } from '../../../profiles/causes.ts'
import { statusNames } from '../../../report/status-messages.ts'
import { isLeftOut } from '../../../report/triage.ts'
import type { Problem } from '../../../rules/problem.ts'
import { useOverview } from '../../engine/use-overview.ts'
import { showFile } from '../../store/store.ts'
import { Badge, SEVERITY_LOOKS, STATUS_LOOKS, StatusBadge } from '../../ui/Badge.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { uiMessages } from '../../ui/messages.ts'
import { useViewState } from '../../workspace/views.ts'
import styles from './Discover.module.css'
import { ListRow } from './ListRow.tsx'
import { discoverMessages } from './messages.ts'
import { lineToOpen, type SkillRow } from './rows.ts'
import { discoverState } from './state.ts'

export function SkillEntry({ row }: { row: SkillRow }): ReactElement {
  const t = useMessages(discoverMessages)
  const shell = useMessages(uiMessages)
  const language = useLanguage()
  const { exact } = useOverview().tokens
  const { skill, problems } = row
  const rule = useViewState(discoverState, (state) => state.rule)
  const sought = problems.find((problem) => problem.rule === rule) ?? row.sought
  const { text, spokenFor } = reasonOf(row, sought, language)
  const more = problems.length - spokenFor
  const { catalog, body } = skill.tokens

  return (
    <ListRow
      file={skill}
      badge={<SkillBadge row={row} />}
      title={skill.name || skill.folderName}
      place={row.place}
      reason={
        <>
          <span className={styles.sentence} data-fault={spokenFor > 0}>
            {text}
          </span>
          {more > 0 && (
            <span className={styles.more}>
              {spokenFor > 0
                ? t.moreFindings(more)
                : (problems.some(isFault) ? t.findings : t.notes)(more)}
            </span>
          )}
        </>
      }
      figure={
        skill.status === 'loaded' && (
          <span title={t.tokensExplained}>
            {shell.tokens(`${tokenFigure(catalog, exact)} + ${number(body)}`)}
          </span>
        )
      }
      onClick={() => showFile(skill, lineToOpen(row, sought))}
    />
  )
}

function SkillBadge({ row: { skill, problems } }: { row: SkillRow }): ReactElement {
  const t = useMessages(discoverMessages)
  const names = useMessages(statusNames)
  if (skill.status === 'loaded' && !skill.inCatalog && skill.cause)
    return <Badge {...STATUS_LOOKS.unreached}>{t.unlisted}</Badge>
  if (skill.status !== 'loaded' || !problems.some(isFault))
    return <StatusBadge status={skill.status} />
  return <Badge {...SEVERITY_LOOKS.warning}>{skill.repaired ? t.repaired : names.loaded}</Badge>
}

/** The one thing most worth saying about a skill, and how many of its findings that covers. */
function reasonOf(
  { skill, problems, shadows, isHeldBack }: SkillRow,
  sought: Problem | undefined,
  language: Language,
): { text: string; spokenFor: number } {
  if (isHeldBack && !sought)
    return { text: describeCause({ code: 'plugin-refused' }, language), spokenFor: 0 }
  const fault = sought ?? (skill.cause ? undefined : problems.find(isFault))
  if (fault) return { text: fault.message[language].title, spokenFor: 1 }
  if (skill.cause)
    return {
      text: describeCause(skill.cause, language),
      spokenFor: Number(isLeftOut(skill.status)),
    }
  const [hidden] = shadows
  const text = hidden
    ? discoverMessages[language].shadows(
        shadows.length,
        hidden === skill.scope ? undefined : hidden,
      )
    : skill.description
  return { text, spokenFor: 0 }
}

function isFault({ severity }: Problem): boolean {
  return severity !== 'note'
}
