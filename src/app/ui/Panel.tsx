import { X } from 'lucide-react'
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react'
import { IconButton } from './Button.tsx'
import { useMessages } from './language.ts'
import { uiMessages } from './messages.ts'
import styles from './Panel.module.css'
import { WIDE_SCREEN } from './use-media.ts'
import { usePageMark } from './use-page-mark.ts'
import { useReturnFocus } from './use-return-focus.ts'

interface Props {
  label: string
  title: ReactNode
  /** Sits before the close button. */
  extra?: ReactNode
  onClose: () => void
  children: ReactNode
}

/** Exact text, beside the view. On a narrow screen it covers the view instead. */
export function Panel({ label, title, extra, onClose, children }: Props): ReactElement {
  const t = useMessages(uiMessages)
  const panel = useRef<HTMLElement>(null)
  usePageMark('with-panel')
  useReturnFocus()
  useEffect(() => {
    // An embed leaves the focus with its host page, until the reader comes to it.
    if (!matchMedia(WIDE_SCREEN).matches && document.hasFocus()) panel.current?.focus()
  }, [])

  return (
    <section ref={panel} data-part="file" className={styles.panel} aria-label={label} tabIndex={-1}>
      <header className={styles.header}>
        <h2 className={styles.title}>{title}</h2>
        {extra}
        <IconButton icon={X} label={t.close} onClick={onClose} />
      </header>
      {children}
    </section>
  )
}

/** The part of a panel that scrolls. */
export function PanelBody({
  label,
  children,
}: {
  label: string
  children: ReactNode
}): ReactElement {
  return (
    <div className={styles.body} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  )
}
