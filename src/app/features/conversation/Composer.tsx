import { SendHorizontal } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, type SubmitEvent, useId, useState } from 'react'
import { useOverview } from '../../engine/use-overview.ts'
import { Button, IconButton } from '../../ui/Button.tsx'
import { TextInput } from '../../ui/controls.tsx'
import { useMessages } from '../../ui/language.ts'
import { usePageMark } from '../../ui/use-page-mark.ts'
import { addTurn } from './actions.ts'
import styles from './Conversation.module.css'
import { conversationMessages } from './messages.ts'
import { BOUNDS } from './schema.ts'

const MOST_SUGGESTIONS = 8

/** Adds a turn to both lanes. A leading `/` offers the names of the loaded skills. */
export function Composer({ isFull }: { isFull: boolean }): ReactElement {
  const t = useMessages(conversationMessages)
  const { skills } = useOverview()
  const listId = useId()
  const [text, setText] = useState('')
  const [active, setActive] = useState(0)
  const [isDismissed, setIsDismissed] = useState(false)
  const typed = isDismissed ? undefined : /^\/(\S*)$/.exec(text)?.[1]?.toLowerCase()
  const suggestions = skills
    .filter(
      ({ status, name }) =>
        typed !== undefined && status === 'loaded' && name.toLowerCase().includes(typed),
    )
    .slice(0, MOST_SUGGESTIONS)
  const isSuggesting = suggestions.length > 0
  usePageMark('with-composer')

  function type(next: string): void {
    setText(next)
    setActive(0)
    setIsDismissed(false)
  }

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault()
    if (text.trim() !== '') addTurn({ kind: 'say', text: text.trim() })
    type('')
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const chosen = suggestions[active]
    // Enter also ends a word in an input method, and that must not pick or send anything.
    if (!chosen || event.nativeEvent.isComposing) return
    if (event.key === 'ArrowDown') setActive((active + 1) % suggestions.length)
    else if (event.key === 'ArrowUp') setActive((active || suggestions.length) - 1)
    else if (event.key === 'Escape') setIsDismissed(true)
    else if (event.key === 'Enter' && !suggestions.some(({ name }) => text === `/${name}`))
      type(`/${chosen.name} `)
    else return
    event.preventDefault()
  }

  return (
    <form data-part="composer" className={styles.composer} onSubmit={handleSubmit}>
      <TextInput
        role="combobox"
        aria-label={t.message}
        aria-autocomplete="list"
        aria-expanded={isSuggesting}
        aria-controls={listId}
        aria-activedescendant={isSuggesting ? `${listId}-${active}` : undefined}
        placeholder={isFull ? t.full(BOUNDS.turns) : t.placeholder}
        disabled={isFull}
        maxLength={BOUNDS.characters}
        value={text}
        onChange={(event) => type(event.target.value)}
        onKeyDown={handleKeyDown}
        onBlur={() => setIsDismissed(true)}
      />
      <div
        id={listId}
        role="listbox"
        aria-label={t.suggestions}
        className={styles.suggestions}
        hidden={!isSuggesting}
      >
        {suggestions.map(({ location, name, description }, index) => (
          <div
            key={location}
            id={`${listId}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            className="truncate"
            onMouseDown={(event) => {
              event.preventDefault()
              type(`/${name} `)
            }}
          >
            <strong>/{name}</strong> <span className="muted small">{description}</span>
          </div>
        ))}
      </div>
      <IconButton type="submit" variant="outline" icon={SendHorizontal} label={t.send} />
      <Button disabled={isFull} onClick={() => addTurn({ kind: 'compact' })}>
        {t.compactNow}
      </Button>
    </form>
  )
}
