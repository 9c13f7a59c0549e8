import { Scissors } from 'lucide-react'
import { type ReactElement, useEffect, useRef } from 'react'
import { number } from '../../../base/format.ts'
import { headingsBelowCut } from '../../../conversations/moments.ts'
import type { LaneRun, Run } from '../../../conversations/play.ts'
import { type Context, type Item, requestOf, sizeOf } from '../../../runtime/converse/context.ts'
import { messageText } from '../../../runtime/converse/model.ts'
import { useOverview } from '../../engine/use-overview.ts'
import { showFile } from '../../store/store.ts'
import { Button } from '../../ui/Button.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { useMessages } from '../../ui/language.ts'
import { uiMessages } from '../../ui/messages.ts'
import { Panel, PanelBody } from '../../ui/Panel.tsx'
import { bringIntoSight } from '../../ui/sight.ts'
import { ExactText } from '../../ui/TextBox.tsx'
import { openText } from './actions.ts'
import styles from './Conversation.module.css'
import { conversationMessages } from './messages.ts'
import type { Opened } from './schema.ts'

type Messages = (typeof conversationMessages)['en']

interface Shown {
  title: string
  text: string
  tokens: number
  item?: Item
}

/** The exact text of one message, or of a whole request. */
export function TextPanel({
  run,
  opened,
  turn,
}: {
  run: Run
  opened: Opened
  turn: number
}): ReactElement | null {
  const t = useMessages(conversationMessages)
  const shell = useMessages(uiMessages)
  const { skills } = useOverview()
  const lane = run.lanes[opened.lane]
  const shown = lane && shownFor(lane, opened, turn, t)
  if (!shown) return null

  const skill = skills.find(({ name, status }) => name === shown.item?.skill && status === 'loaded')
  return (
    <Panel
      label={t.exactText}
      title={
        <span className="truncate">
          {t.lane(opened.lane)} · {shown.title}
        </span>
      }
      extra={
        <>
          <span className="muted small">{shell.tokens(number(shown.tokens))}</span>
          {skill && (
            <Button variant="quiet" onClick={() => showFile(skill)}>
              {t.editSkill}
            </Button>
          )}
          <CopyButton text={() => shown.text} />
        </>
      }
      onClose={() => openText(undefined)}
    >
      <PanelBody label={shown.title}>
        <ExactText data-testid="exact-text">{shown.text}</ExactText>
        {shown.item?.cutOff && <Cut key={shown.item.id} item={shown.item} />}
      </PanelBody>
    </Panel>
  )
}

function shownFor(
  { frames }: LaneRun,
  { part, inside }: Opened,
  turn: number,
  t: Messages,
): Shown | undefined {
  const frame = frames[turn - 1] ?? frames.at(-1)
  if (!frame) return undefined
  const { system, tools } = frame.context
  const asJson = (value: unknown): string => JSON.stringify(value, null, 2)
  const whole = (title: string, context: Context | undefined): Shown | undefined =>
    context && { title, text: asJson(requestOf(context)), tokens: sizeOf(context) }

  if (part === 'system') return { title: t.speakers.system, ...system }
  if (part === 'tools')
    return { title: t.speakers.tools, text: asJson(tools.definitions), tokens: tools.tokens }
  if (part === 'request') return whole(t.requestAt(frame.turn), frame.sent)

  const item = frames.flatMap(({ context }) => context.items).find(({ id }) => id === part)
  if (!item) return undefined
  if (inside) return whole(t.subagentRequest, item.subagent)
  return {
    title: t.messageAt(item.turn),
    text: messageText(item.message),
    tokens: item.tokens,
    item,
  }
}

/** Drawn below a skill that was put back in part: the cut, and the text that the model lacks. */
function Cut({ item }: { item: Item }): ReactElement {
  const t = useMessages(conversationMessages)
  const line = useRef<HTMLDivElement>(null)
  const headings = headingsBelowCut(item)
  useEffect(() => bringIntoSight(line.current, { centred: true }), [])

  return (
    <>
      <div ref={line} className={styles.cut} role="note">
        <strong>
          <Scissors aria-hidden /> {t.cutHere(item.tokens)}
        </strong>
        {headings.length > 0 && <p>{t.sectionsBelow(headings)}</p>}
      </div>
      <ExactText className="muted">{item.cutOff}</ExactText>
    </>
  )
}
