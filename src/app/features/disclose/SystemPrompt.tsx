import { type ReactElement, useMemo } from 'react'
import { locationOf } from '../../../base/file-tree.ts'
import { tokenFigure } from '../../../base/format.ts'
import { catalogText } from '../../../runtime/disclose/catalog.ts'
import { useOverview } from '../../engine/use-overview.ts'
import { useQuery } from '../../engine/use-query.ts'
import type { SkillSummary } from '../../engine/worker/overview.ts'
import { showFile, useStore } from '../../store/store.ts'
import { Card, CardHeader } from '../../ui/Card.tsx'
import { Swatch } from '../../ui/context.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { useMessages } from '../../ui/language.ts'
import { LongList } from '../../ui/LongList.tsx'
import { uiMessages } from '../../ui/messages.ts'
import { Pending } from '../../ui/Pending.tsx'
import { ExactText } from '../../ui/TextBox.tsx'
import { useViewState } from '../../workspace/views.ts'
import { ImitationNote } from '../clients/ImitationNote.tsx'
import { discloseQueries } from './ask.ts'
import styles from './Disclose.module.css'
import { discloseMessages } from './messages.ts'
import { discloseView } from './view.tsx'

/** The exact text, in which each entry is a button that opens its skill. */
export function SystemPrompt({
  skills,
  tokens,
}: {
  skills: SkillSummary[]
  tokens: number
}): ReactElement {
  const t = useMessages(discloseMessages)
  const shell = useMessages(uiMessages)
  const { exact } = useOverview().tokens
  const without = useViewState(discloseView, (state) => state.without)
  const { answer: catalog, error } = useQuery(
    discloseQueries.catalog,
    { without },
    { patched: true },
  )
  const byLocation = useMemo(
    () => new Map(skills.map((skill) => [skill.location, skill])),
    [skills],
  )
  const open = useStore(({ selection }) => selection && locationOf(selection))

  return (
    <Card data-part="system-prompt" aria-label={t.systemPrompt}>
      <CardHeader
        title={
          <>
            <Swatch kind="catalog" /> {t.systemPrompt}
          </>
        }
      >
        <span className="muted small">{shell.tokens(tokenFigure(tokens, exact))}</span>
        {catalog && <CopyButton text={() => catalogText(catalog)} />}
      </CardHeader>
      <ImitationNote className={styles.imitation} />
      {catalog ? (
        <div className={styles.prompt} data-testid="system-prompt">
          <ExactText className={styles.frame}>{catalog.opening}</ExactText>
          <LongList
            items={catalog.entries}
            label={t.entries}
            keyOf={({ location }) => location}
            rowHeight={170}
            maxHeight="56dvh"
          >
            {({ location, text }) => {
              const skill = byLocation.get(location)
              return (
                <button
                  type="button"
                  className={styles.entry}
                  aria-current={location === open}
                  onClick={() => skill && showFile(skill)}
                >
                  <code>{text}</code>
                </button>
              )
            }}
          </LongList>
          <ExactText className={styles.frame}>{catalog.closing}</ExactText>
        </div>
      ) : (
        <Pending error={error} />
      )}
    </Card>
  )
}
