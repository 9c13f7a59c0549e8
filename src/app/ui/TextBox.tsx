import clsx from 'clsx'
import type { ComponentProps, ReactElement } from 'react'
import { Button } from './Button.tsx'
import tints from './context.module.css'
import type { ContextKind } from './context.tsx'
import { download } from './download.ts'
import { useMessages } from './language.ts'
import { uiMessages } from './messages.ts'
import styles from './TextBox.module.css'

/** Text just as a model gets it: never rendered, never reflowed into anything else. */
export function ExactText({
  kind,
  className,
  ...rest
}: ComponentProps<'pre'> & { kind?: ContextKind }): ReactElement {
  return (
    <pre
      className={clsx(styles.exact, kind && styles.boxed, kind && tints[kind], className)}
      {...rest}
    />
  )
}

// Laying out a megabyte of text would freeze the page.
const SHOWN_CHARACTERS = 30_000

interface Props {
  label: string
  text: string
  kind?: ContextKind
  showsEnd?: boolean
}

const scrollToEnd = (box: HTMLElement | null): void => void box?.scrollTo({ top: box.scrollHeight })

export function TextBox({ label, text, kind = 'message', showsEnd }: Props): ReactElement {
  const t = useMessages(uiMessages)
  return (
    <>
      <ExactText
        ref={showsEnd ? scrollToEnd : undefined}
        kind={kind}
        className={styles.scrolling}
        role="group"
        aria-label={label}
        tabIndex={0}
      >
        {text.slice(0, SHOWN_CHARACTERS)}
      </ExactText>
      {text.length > SHOWN_CHARACTERS && (
        <div className={styles.rest}>
          <p className="muted small">{t.partShown(SHOWN_CHARACTERS)}</p>
          <Button variant="quiet" onClick={() => download(`${label}.txt`, text)}>
            {t.downloadAll}
          </Button>
        </div>
      )}
    </>
  )
}
