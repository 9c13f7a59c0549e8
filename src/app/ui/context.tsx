import type { ReactElement } from 'react'
import { tokenFigure } from '../../base/format.ts'
import type { Translated } from '../../base/language.ts'
import styles from './context.module.css'
import { useMessages } from './language.ts'
import { contextNames, uiMessages } from './messages.ts'

/** As a chart stacks them, from the bottom. Each has a colour of the same name in the theme. */
export const CONTEXT_KINDS = ['catalog', 'skill', 'resource', 'message'] as const
export type ContextKind = (typeof CONTEXT_KINDS)[number]

export function Swatch({ kind }: { kind: ContextKind }): ReactElement {
  return <span className={styles.swatch} style={{ background: `var(--${kind})` }} />
}

export function Legend({ kinds }: { kinds: ContextKind[] }): ReactElement {
  const names = useMessages(contextNames)
  return (
    <span className={styles.legend}>
      {kinds.map((kind) => (
        <span key={kind}>
          <Swatch kind={kind} /> {names[kind]}
        </span>
      ))}
    </span>
  )
}

interface TokenFigureProps {
  kind: ContextKind
  count: number
  exact: boolean
  /** When they are sent. A narrow pipeline leaves it out. */
  when: Translated<string>
}

/** What a stage costs, for its step in the pipeline. */
export function TokenFigure({ kind, count, exact, when }: TokenFigureProps): ReactElement {
  const t = useMessages(uiMessages)
  return (
    <>
      <Swatch kind={kind} />{' '}
      <span title={exact ? t.exactCount : t.estimatedCount}>
        {tokenFigure(count, exact)}
        <span data-room="wide">{useMessages(when)}</span>
      </span>
    </>
  )
}
