import type { LucideIcon } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import type { Skill } from '../../runtime/discover/skill.ts'
import { Button } from './Button.tsx'
import { TextInput } from './controls.tsx'
import { useMessages } from './language.ts'
import { LongList } from './LongList.tsx'
import { uiMessages } from './messages.ts'
import { Popover } from './Popover.tsx'
import styles from './SkillPicker.module.css'

interface Props {
  skills: Pick<Skill, 'name' | 'location' | 'status'>[]
  value: string
  /** Also offers what was typed, when no skill has that name. */
  allowUnknown?: boolean
  foldsTo?: LucideIcon
  onChange: (name: string) => void
}

/** Chooses one of the loaded skills by name, however many there are. */
export function SkillPicker({
  skills,
  value,
  allowUnknown,
  foldsTo,
  onChange,
}: Props): ReactElement {
  const t = useMessages(uiMessages)
  const [open, setOpen] = useState(false)
  const [search, setSearch] = useState('')
  const typed = search.trim()
  const matching = skills
    .filter(({ status, name }) => status === 'loaded' && closeness(name, typed) > 0)
    .toSorted((a, b) => closeness(b.name, typed) - closeness(a.name, typed))
  const offersUnknown = allowUnknown && typed !== '' && !matching.some(({ name }) => name === typed)

  function choose(name: string | undefined): void {
    if (name === undefined) return
    onChange(name)
    setOpen(false)
    setSearch('')
  }

  return (
    <Popover
      label={t.chooseSkill}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button opens foldsTo={foldsTo}>
          {t.skillIs(value)}
        </Button>
      }
    >
      <form
        className={styles.picker}
        onSubmit={(event) => {
          event.preventDefault()
          choose(matching[0]?.name ?? (offersUnknown ? typed : undefined))
        }}
      >
        <TextInput
          type="search"
          aria-label={t.chooseSkill}
          placeholder={allowUnknown ? t.searchOrInvent : t.chooseSkill}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <LongList
          items={matching}
          label={t.chooseSkill}
          keyOf={({ location }) => location}
          rowHeight={34}
          maxHeight="18rem"
        >
          {({ name }) => (
            <button
              type="button"
              className={styles.choice}
              aria-current={name === value}
              onClick={() => choose(name)}
            >
              {name}
            </button>
          )}
        </LongList>
        {offersUnknown && (
          <button type="button" className={styles.choice} onClick={() => choose(typed)}>
            {t.askAnyway(typed)}
          </button>
        )}
      </form>
    </Popover>
  )
}

/** Enter takes the first in the list, so the very name comes before those that only hold it. */
function closeness(name: string, typed: string): number {
  const [whole, part] = [name.toLowerCase(), typed.toLowerCase()]
  return [name === typed, whole === part, whole.startsWith(part), whole.includes(part)].filter(
    Boolean,
  ).length
}
