import clsx from 'clsx'
import type { ReactElement, ReactNode } from 'react'
import tints from './context.module.css'
import styles from './ContextRow.module.css'

export type RowLook = 'catalog' | 'skill' | 'resource' | 'summary' | 'lost' | 'adrift' | 'subagent'

interface RowProps {
  look?: RowLook
  speaker: string
  tokens: string
  isOpen: boolean
  onOpen: () => void
  children: ReactNode
}

/** One message in a list. A click opens its exact text. */
export function ContextRow({
  look,
  speaker,
  tokens,
  isOpen,
  onOpen,
  children,
}: RowProps): ReactElement {
  return (
    <li>
      <button
        type="button"
        className={clsx(styles.row, look && (tints[look] ?? styles[look]))}
        aria-current={isOpen}
        onClick={onOpen}
      >
        <span className={styles.speaker}>{speaker}</span>
        <span className={styles.content}>{children}</span>
        <span className={styles.tokens}>{tokens}</span>
      </button>
    </li>
  )
}
