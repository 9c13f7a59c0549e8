// One skill over the turns. Each state has a pattern, an icon and a word, as well as a colour.
import {
  Check,
  CircleHelp,
  Copy,
  EyeOff,
  FileText,
  List,
  type LucideIcon,
  RotateCcw,
  Scissors,
  X,
} from 'lucide-react'
import { memo, type ReactElement } from 'react'
import { type SkillState, stateAt } from '../../../conversations/logs/log.ts'
import { showFile } from '../../store/store.ts'
import { Badge, type Look } from '../../ui/Badge.tsx'
import { useMessages } from '../../ui/language.ts'
import { logMessages } from './messages.ts'
import { type OutlinedSkill, stretchesOf } from './outline.ts'
import type { Outline } from './schema.ts'
import type { SkillLink } from './skill-link.ts'
import styles from './Timeline.module.css'
import { openMessage } from './use-log.ts'

const LOOKS: Record<SkillState, Look & { icon: LucideIcon }> = {
  absent: { tone: 'neutral', icon: EyeOff },
  offered: { tone: 'neutral', icon: List },
  loaded: { tone: 'skill', icon: Check },
  repeated: { tone: 'skill', icon: Copy },
  'put-back': { tone: 'skill', icon: RotateCcw },
  cut: { tone: 'warn', icon: Scissors },
  lost: { tone: 'bad', icon: X },
  unknown: { tone: 'neutral', icon: CircleHelp },
}

/** Of the whole band: a shorter stretch has no room for its word on a phone. */
const WORDED = 0.25
const DESCRIBED = 12

export const Band = memo(function Band(props: {
  skill: OutlinedSkill
  turns: number
}): ReactElement {
  const { skill, turns } = props
  const t = useMessages(logMessages)
  const stretches = stretchesOf(skill, turns)
    .filter(({ state }) => state !== 'absent')
    .map((one) => ({ ...one, label: t.stretch(t.states[one.state], one.from, one.to) }))
  const description = stretches.slice(-DESCRIBED).map(({ label }) => label)
  return (
    <div className={styles.band} role="img" aria-label={description.join('; ') || t.states.absent}>
      {stretches.map(({ state, from, to, label }) => {
        const share = (to - from + 1) / turns
        const Icon = LOOKS[state].icon
        return (
          <span
            key={from}
            className={styles.stretch}
            data-state={state}
            title={label}
            style={{ left: `${(100 * (from - 1)) / turns}%`, width: `${100 * share}%` }}
          >
            {share >= WORDED && state !== 'offered' && (
              <span className={styles.word}>
                <Icon aria-hidden /> {t.states[state]}
              </span>
            )}
          </span>
        )
      })}
    </div>
  )
})

interface NameProps {
  skill: OutlinedSkill
  turn: number
  /** The message that holds its text. */
  item?: number
  link?: SkillLink
}

/** Its name, and its state in the chosen turn. */
export function BandName({ skill, turn, item, link }: NameProps): ReactElement {
  const t = useMessages(logMessages)
  const state = stateAt(skill, turn)
  return (
    <div className={styles.name}>
      {item === undefined ? (
        <span className="truncate">{skill.name}</span>
      ) : (
        <button type="button" className="truncate" onClick={() => openMessage(item)}>
          <strong>{skill.name}</strong>
        </button>
      )}
      <Badge {...LOOKS[state]}>{t.states[state]}</Badge>
      {link && <FileLink link={link} />}
    </div>
  )
}

export function FileLink({ link }: { link: SkillLink }): ReactElement {
  const t = useMessages(logMessages)
  return (
    <button
      type="button"
      className={styles.file}
      data-since={link.since}
      title={link.path}
      onClick={() => showFile(link)}
    >
      <FileText aria-hidden /> {t.since[link.since]}
    </button>
  )
}

export function BandLegend({ outline }: { outline: Outline }): ReactElement {
  const t = useMessages(logMessages)
  const met = new Set(outline.skills.flatMap(({ changes }) => changes.map(({ state }) => state)))
  const states = (Object.keys(LOOKS) as SkillState[]).filter(
    (one) => one !== 'absent' && met.has(one),
  )
  return (
    <div className={styles.states}>
      {states.map((state) => (
        <span key={state}>
          <span className={styles.stretch} data-state={state} /> {t.states[state]}
        </span>
      ))}
    </div>
  )
}
