import clsx from 'clsx'
import { Scissors } from 'lucide-react'
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react'
import { number } from '../../../base/format.ts'
import { oneLine } from '../../../base/text.ts'
import type { LaneRun } from '../../../conversations/play.ts'
import { duplicatesIn, type Frame, totalOf } from '../../../conversations/timeline.ts'
import { type Item, sizeOf, skillsIn } from '../../../runtime/converse/context.ts'
import { messageText } from '../../../runtime/converse/model.ts'
import { Badge } from '../../ui/Badge.tsx'
import { ContextRow, type RowLook } from '../../ui/ContextRow.tsx'
import { useMessages } from '../../ui/language.ts'
import { useViewState } from '../../workspace/views.ts'
import { openText } from './actions.ts'
import styles from './ContextList.module.css'
import { conversationMessages } from './messages.ts'
import type { Opened } from './schema.ts'
import { conversationView } from './view.tsx'

interface Props {
  laneIndex: number
  lane: LaneRun
  frame: Frame
}

/** The context as one turn leaves it: the request, then the reply. Each row opens its exact text. */
export function ContextList({ laneIndex, lane, frame }: Props): ReactElement {
  const t = useMessages(conversationMessages)
  const list = useRef<HTMLOListElement>(null)
  const at = (part: Opened['part']): Opened => ({ lane: laneIndex, part })
  const { system, tools, items } = frame.context
  const reported = lane.recalls.findLast(
    ({ turn, kind }) => turn === frame.turn && kind === 'reply',
  )?.usage?.input
  const newest = items.at(-1)?.id
  useEffect(() => {
    if (newest !== undefined) list.current?.scrollTo({ top: list.current.scrollHeight })
  }, [newest, lane])

  return (
    <>
      <ol ref={list} className={styles.list} aria-label={t.context}>
        <Row
          place={at('system')}
          look={system.preloaded.length > 0 ? 'skill' : system.text ? 'catalog' : 'lost'}
          speaker={t.speakers.system}
          tokens={system.tokens}
        >
          {system.preloaded.length > 0
            ? t.bodiesOf(system.preloaded.length)
            : t.catalogOf(system.listed)}
        </Row>
        <Row place={at('tools')} speaker={t.speakers.tools} tokens={tools.tokens}>
          <code className="truncate">{tools.definitions.map(({ name }) => name).join(', ')}</code>
        </Row>
        {frame.lost
          .filter(({ to }) => to === 'summary')
          .map(({ skill }) => (
            <Row
              key={skill}
              place={at(items[0]?.id ?? 'system')}
              look="lost"
              speaker={t.speakers.skill}
              tokens={0}
            >
              <span className="truncate">
                <s>{skill}</s> {t.wentIntoSummary}
              </span>
            </Row>
          ))}
        {items.map((item) => (
          <ItemRow
            key={item.id}
            place={at(item.id)}
            item={item}
            frame={frame}
            wanted={lane.frames[item.turn - 1]?.wanted}
          />
        ))}
      </ol>
      {frame.sent && (
        <button type="button" className={styles.whole} onClick={() => openText(at('request'))}>
          {t.wholeRequest(frame.turn, totalOf(frame.usage))}
          {reported !== undefined && ` · ${t.providerCounted(reported)}`}
        </button>
      )}
    </>
  )
}

const PREVIEW_LENGTH = 200

interface ItemProps {
  place: Opened
  item: Item
  frame: Frame
  /** Of the item's own turn. */
  wanted: Frame['wanted']
}

function ItemRow({ place, item, frame, wanted }: ItemProps): ReactElement {
  const t = useMessages(conversationMessages)
  const { kind, message, skill, file, tokens, subagent } = item
  const row = { place, tokens, speaker: t.speakers[message.role] }
  const preview = oneLine(messageText(message).slice(0, PREVIEW_LENGTH))

  if (kind === 'skill')
    return (
      <Row {...row} look="skill" speaker={t.speakers.skill}>
        <strong className="truncate">{skill}</strong>
        <SkillBadges item={item} frame={frame} />
      </Row>
    )
  if (kind === 'summary')
    return (
      <Row {...row} look="summary" speaker={t.speakers.summary}>
        {t.earlierMessages(frame.summarised)}
      </Row>
    )
  if (kind === 'repeat')
    return (
      <Row {...row}>
        <Badge tone="neutral">{t.repeatSkipped}</Badge>
        {/* The rows are in the request's order, where what a command brings comes first. */}
        {item.origin === 'command' && <span className="muted truncate">{t.forCommand}</span>}
      </Row>
    )
  if (kind === 'stub')
    return (
      <Row {...row} look="lost">
        <span className="truncate">
          <s>{file ?? skill ?? t.result}</s> {t.becameStub}
        </span>
      </Row>
    )
  if (kind === 'resource')
    return (
      <Row {...row} look="resource" speaker={t.speakers.file}>
        <code className="truncate">{file ?? preview}</code>
      </Row>
    )
  if (message.role === 'assistant') {
    const isAdrift = message.calls.length === 0 && wanted?.presence === 'none'
    return (
      <Row {...row} look={isAdrift ? 'adrift' : undefined}>
        <code className={clsx('truncate', message.calls.length > 0 && 'muted')}>{preview}</code>
        {isAdrift && <Badge tone="bad">{t.withoutSkill}</Badge>}
      </Row>
    )
  }
  return (
    <>
      {subagent && (
        <Row
          place={{ ...place, inside: true }}
          look="subagent"
          speaker={t.speakers.subagent}
          tokens={sizeOf(subagent)}
        >
          {t.ownContext}
          {skillsIn(subagent.items).map((name) => (
            <Badge key={name} tone="skill">
              {name}
            </Badge>
          ))}
        </Row>
      )}
      <Row {...row}>
        <span className="truncate">{preview}</span>
      </Row>
    </>
  )
}

function SkillBadges({ item, frame }: Pick<ItemProps, 'item' | 'frame'>): ReactElement {
  const t = useMessages(conversationMessages)
  const { id, skill, origin = 'tool', cutOff } = item
  const skipped = frame.repeats.filter(
    (repeat) => repeat.skill === skill && repeat.turn >= item.turn,
  )
  const cameBy = t.origins[origin]
  return (
    <>
      {cameBy && <Badge tone="skill">{cameBy}</Badge>}
      {origin !== 'reinjection' && frame.protectedIds.includes(id) && (
        <Badge tone="skill">{t.protected}</Badge>
      )}
      {cutOff && (
        <Badge tone="warn" icon={Scissors}>
          {t.cut}
        </Badge>
      )}
      {duplicatesIn(frame.context).includes(item) && <Badge tone="warn">{t.anotherCopy}</Badge>}
      {skipped.length > 0 && (
        <Badge tone="neutral">{t.repeatsSkipped(skipped.map(({ turn }) => turn))}</Badge>
      )}
    </>
  )
}

interface RowProps {
  place: Opened
  look?: RowLook
  speaker: string
  tokens: number
  children: ReactNode
}

function Row({ place, look, speaker, tokens, children }: RowProps): ReactElement {
  const isOpen = useViewState(
    conversationView,
    ({ opened }) =>
      opened?.lane === place.lane && opened.part === place.part && opened.inside === place.inside,
  )
  return (
    <ContextRow
      look={look}
      speaker={speaker}
      tokens={number(tokens)}
      isOpen={isOpen && look !== 'lost'}
      onOpen={() => openText(place)}
    >
      {children}
    </ContextRow>
  )
}
