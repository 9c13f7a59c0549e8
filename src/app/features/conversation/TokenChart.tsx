import clsx from 'clsx'
import type { ReactElement } from 'react'
import { type Frame, totalOf } from '../../../conversations/timeline.ts'
import { CONTEXT_KINDS } from '../../ui/context.tsx'
import { useMessages } from '../../ui/language.ts'
import { goToTurn } from './actions.ts'
import { conversationMessages } from './messages.ts'
import styles from './TokenChart.module.css'

const MOST_BARS = 12

interface Props {
  frames: Frame[]
  turn: number
  threshold: number
  /** The tokens that fill the chart's height. */
  scale: number
}

/** What each turn's last request held. A long conversation shows the turns around the current one. */
export function TokenChart({ frames, turn, threshold, scale }: Props): ReactElement {
  const t = useMessages(conversationMessages)
  const end = Math.min(frames.length, Math.max(turn + 2, MOST_BARS))
  const shown = frames.slice(Math.max(0, end - MOST_BARS), end)
  const share = (tokens: number): string => `${(100 * tokens) / scale}%`

  return (
    <div className={styles.chart} role="group" aria-label={t.chart}>
      <div className={styles.plot}>
        <span
          className={styles.threshold}
          data-far={threshold > scale}
          style={{ bottom: share(Math.min(threshold, scale)) }}
        >
          <span>{t.compactsAbove(threshold)}</span>
        </span>
        {shown.map(({ turn: number, usage, compacted }, at) => {
          const isReached = number <= turn
          const label = t.bar(number, totalOf(usage), usage, compacted)
          return (
            <button
              key={number}
              type="button"
              className={clsx(styles.column, isReached && compacted && styles.compacted)}
              aria-current={number === turn}
              aria-label={label}
              title={isReached ? label : undefined}
              onClick={() => goToTurn(number)}
            >
              {isReached &&
                CONTEXT_KINDS.filter((kind) => usage[kind] > 0).map((kind) => (
                  <span
                    key={kind}
                    className={styles.segment}
                    style={{ height: share(usage[kind]), background: `var(--${kind})` }}
                  />
                ))}
              {isReached &&
                compacted &&
                number ===
                  shown.findLast((frame) => frame.compacted && frame.turn <= turn)?.turn && (
                  <span className={styles.cut} data-early={at < 0.6 * shown.length}>
                    {t.compaction}
                  </span>
                )}
              <span className={styles.number}>{number}</span>
            </button>
          )
        })}
      </div>
    </div>
  )
}
