import { type ReactElement, useEffect, useRef } from 'react'
import { tokenFigure } from '../../../base/format.ts'
import { useOverview } from '../../engine/use-overview.ts'
import { Card, CardBody, CardHeader } from '../../ui/Card.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { useMessages } from '../../ui/language.ts'
import { uiMessages } from '../../ui/messages.ts'
import { ExactText } from '../../ui/TextBox.tsx'
import { ImitationNote } from '../clients/ImitationNote.tsx'
import styles from './Activate.module.css'
import { activateMessages } from './messages.ts'
import type { Exchange } from './queries.ts'

/** The calls that the model makes, and the exact text that each brings into the context. */
export function Exchanges({ exchanges }: { exchanges: Exchange[] }): ReactElement {
  const t = useMessages(activateMessages)
  const shell = useMessages(uiMessages)
  const { exact } = useOverview().tokens
  const scroller = useRef<HTMLDivElement>(null)
  const count = exchanges.length

  // A file that was just read lands below the body, which is usually out of sight.
  useEffect(() => {
    const newest = scroller.current?.children.item(count - 1)
    if (newest instanceof HTMLElement)
      scroller.current?.scrollTo({ top: count > 1 ? newest.offsetTop - 12 : 0 })
  }, [count])

  return (
    <Card data-part="exchanges">
      <CardHeader title={t.entersContext}>
        <CopyButton text={() => exchanges.map(({ text }) => text).join('\n\n')} />
      </CardHeader>
      <ImitationNote className={styles.imitation} />
      <CardBody
        ref={scroller}
        className={styles.exchanges}
        role="group"
        aria-label={t.entersContext}
        tabIndex={0}
      >
        {exchanges.map(({ call, typed, kind, text, tokens }) => (
          <div key={call} className={styles.exchange}>
            <h3>{typed ? t.userTypes : t.modelCalls}</h3>
            <ExactText kind="message">{call}</ExactText>
            <h3>
              {t.runtimeAnswers} · {shell.tokens(tokenFigure(tokens, exact))}
            </h3>
            <ExactText kind={kind === 'talk' ? 'message' : kind}>{text}</ExactText>
          </div>
        ))}
      </CardBody>
    </Card>
  )
}
