import clsx from 'clsx'
import { X } from 'lucide-react'
import { Dialog as Primitive } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { IconButton } from './Button.tsx'
import styles from './Dialog.module.css'
import { useMessages } from './language.ts'
import { uiMessages } from './messages.ts'
import { usePageMark } from './use-page-mark.ts'
import { useReturnFocus } from './use-return-focus.ts'

interface Props {
  title: string
  description: string
  wide?: boolean
  /** Buttons, which stay in sight below the content. */
  footer?: ReactNode
  onClose: () => void
  children?: ReactNode
}

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  wide,
  footer,
  onClose,
  children,
}: Props): ReactElement {
  const t = useMessages(uiMessages)
  usePageMark('with-dialog')
  useReturnFocus()
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className={styles.overlay} />
        <Primitive.Content className={clsx(styles.dialog, wide && styles.wide)}>
          <header className={styles.header}>
            <Primitive.Title className={styles.title}>{title}</Primitive.Title>
            <Primitive.Description className="muted">{description}</Primitive.Description>
          </header>
          {children && <div className={styles.body}>{children}</div>}
          {footer && <footer className={styles.footer}>{footer}</footer>}
          <IconButton className={styles.close} icon={X} label={t.close} onClick={onClose} />
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  )
}
