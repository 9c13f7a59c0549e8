// What is in context at one turn, and the exact text of any of it.
import { ChevronsDown, ChevronsUp } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { tokenFigure } from '../../../base/format.ts'
import { totalOf } from '../../../conversations/timeline.ts'
import { useQuery } from '../../engine/use-query.ts'
import { Button } from '../../ui/Button.tsx'
import { Card, CardBody, CardHeader } from '../../ui/Card.tsx'
import { ContextRow, type RowLook } from '../../ui/ContextRow.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { useMessages } from '../../ui/language.ts'
import { uiMessages } from '../../ui/messages.ts'
import { Panel, PanelBody } from '../../ui/Panel.tsx'
import { Pending } from '../../ui/Pending.tsx'
import { TextBox } from '../../ui/TextBox.tsx'
import { useViewState } from '../../workspace/views.ts'
import { logQueries } from './ask.ts'
import { FileLink } from './Band.tsx'
import styles from './Log.module.css'
import { logMessages } from './messages.ts'
import type { LogSource, Row, Summary } from './queries.ts'
import { openMessage } from './use-log.ts'
import { logView } from './view.tsx'

const LOOKS: Partial<Record<Row['kind'], RowLook>> = {
  catalog: 'catalog',
  skill: 'skill',
  resource: 'resource',
  summary: 'summary',
  stub: 'lost',
}

const speakerOf = ({ kind, role }: Row): Exclude<Row['kind'], 'talk'> | Row['role'] =>
  kind === 'talk' ? role : kind

const figureOf = ({ kind, tokens }: Row): string =>
  tokenFigure(tokens, kind === 'catalog' || kind === 'skill')

export function ContextCard({ source, turn }: { source: LogSource; turn: number }): ReactElement {
  const t = useMessages(logMessages)
  const opened = useViewState(logView, (state) => state.opened)
  const [paged, setPaged] = useState({ turn, page: 0 })
  const page = paged.turn === turn ? paged.page : 0
  const { answer, error } = useQuery(logQueries.context, { source, turn, page })
  if (!answer?.turn) return <Pending error={error} />

  const { pinned, rows, earlier, later } = answer
  const { reported, usage } = answer.turn
  const title = t.contextAt(answer.turn.turn)
  const draw = (row: Row): ReactElement => (
    <ContextRow
      key={row.id}
      look={LOOKS[row.kind]}
      speaker={t.speakers[speakerOf(row)]}
      tokens={figureOf(row)}
      isOpen={row.id === opened}
      onOpen={() => openMessage(row.id)}
    >
      {row.kind === 'skill' ? (
        <strong className="truncate">{row.skills.join(', ')}</strong>
      ) : (
        <span className="truncate">{row.preview}</span>
      )}
    </ContextRow>
  )

  return (
    <Card data-part="context">
      <CardHeader title={title}>
        <span className="muted small">
          {reported === undefined ? t.weCounted(totalOf(usage)) : t.providerCounted(reported)}
        </span>
      </CardHeader>
      <CardBody>
        {earlier + later > 0 && (
          // Both stay while paging, so that neither takes the focus away with it.
          <div className={styles.pages}>
            <Button
              icon={ChevronsUp}
              data-repeats
              aria-disabled={earlier === 0}
              onClick={() => earlier > 0 && setPaged({ turn, page: page + 1 })}
            >
              {t.earlier(earlier)}
            </Button>
            <Button
              icon={ChevronsDown}
              data-repeats
              aria-disabled={later === 0}
              onClick={() => page > 0 && setPaged({ turn, page: page - 1 })}
            >
              {t.later(later)}
            </Button>
          </div>
        )}
        <ol className={styles.rows} aria-label={title}>
          {pinned.map(draw)}
          {earlier > 0 && (
            <li className={styles.gap} aria-hidden>
              ⋯
            </li>
          )}
          {rows.map(draw)}
        </ol>
      </CardBody>
    </Card>
  )
}

interface PanelProps extends Pick<Summary, 'activations'> {
  source: LogSource
  id: number
}

export function MessagePanel({ source, id, activations }: PanelProps): ReactElement | null {
  const t = useMessages(logMessages)
  const { tokens } = useMessages(uiMessages)
  const { answer: message } = useQuery(logQueries.message, { source, id })
  if (!message) return null

  const title = t.messageAt(t.speakers[speakerOf(message)], message.turn)
  const links = message.skills.flatMap((name) => activations.get(name)?.link ?? [])
  return (
    <Panel
      label={t.exactText}
      title={<span className="truncate">{title}</span>}
      extra={
        <>
          <span className="muted small">{tokens(figureOf(message))}</span>
          <CopyButton text={() => message.text} />
        </>
      }
      onClose={() => openMessage(undefined)}
    >
      <PanelBody label={t.exactText}>
        {links.map((link, at) => (
          <FileLink key={at} link={link} />
        ))}
        <div className={styles.text}>
          <TextBox label={title} text={message.text} />
        </div>
      </PanelBody>
    </Panel>
  )
}
