import clsx from 'clsx'
import { StepBack, StepForward } from 'lucide-react'
import {
  type CSSProperties,
  memo,
  type MouseEvent,
  type ReactElement,
  useMemo,
  useState,
} from 'react'
import { totalOf } from '../../../conversations/timeline.ts'
import { Button, IconButton } from '../../ui/Button.tsx'
import { Card, CardBody } from '../../ui/Card.tsx'
import { CONTEXT_KINDS, type ContextKind, Legend } from '../../ui/context.tsx'
import { useMessages } from '../../ui/language.ts'
import { updateView } from '../../workspace/views.ts'
import { Band, BandLegend, BandName } from './Band.tsx'
import { logMessages } from './messages.ts'
import { fatesIn, turnsPerBar, wasLoaded } from './outline.ts'
import type { Summary } from './queries.ts'
import type { Outline } from './schema.ts'
import styles from './Timeline.module.css'
import { useTurn } from './use-log.ts'
import { logView } from './view.tsx'

const BANDS = { fewest: 3, most: 6, more: 30 }

interface Props {
  outline: Outline
  activations?: Summary['activations']
}

const goToTurn = (turn: number): void => updateView(logView, { turn })

/** The chart and the bands on one axis of turns, which the slider moves along. */
export function Timeline({ outline, activations }: Props): ReactElement {
  const t = useMessages(logMessages)
  const { turns, bars } = outline
  const turn = useTurn(turns)
  const [added, setAdded] = useState(0)
  const skills = useMemo(() => worstFirst(outline), [outline])
  // A skill that was only offered has a band that tells nothing.
  const loaded = skills.filter(wasLoaded).length
  const shown = added + Math.min(BANDS.most, Math.max(BANDS.fewest, loaded))
  const resources: ContextKind[] = bars.some(({ resource }) => resource > 0) ? ['resource'] : []
  const cursor = <span className={styles.cursor} style={middleOf(turn, turns)} />

  // A shortcut for the pointer. The slider does the same by keyboard.
  function handleClick({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect()
    goToTurn(Math.min(turns, Math.max(1, Math.ceil((turns * (clientX - left)) / width))))
  }
  const track = { className: styles.track, role: 'presentation', onClick: handleClick }

  return (
    <Card aria-label={t.timeline} data-part="timeline">
      <CardBody>
        <div className={styles.line}>
          <div className={styles.key}>
            <Legend kinds={['catalog', 'skill', ...resources, 'message']} />
            {outline.compactions.length > 0 && (
              <span>
                <span className={clsx(styles.sample, styles.compacted)} /> {t.compaction}
              </span>
            )}
            {outline.restarts.length > 0 && (
              <span>
                <span className={clsx(styles.sample, styles.restarted)} /> {t.restart}
              </span>
            )}
          </div>
          <div {...track}>
            <Chart outline={outline} />
          </div>
        </div>
        <TurnSlider outline={outline} turn={turn} />
        {skills.length > 0 && (
          <ul className={styles.bands} aria-label={t.skills}>
            {skills.slice(0, shown).map((skill, at) => (
              <li key={at} className={styles.line}>
                <BandName skill={skill} turn={turn} {...activations?.get(skill.name)} />
                <div {...track}>
                  <Band skill={skill} turns={turns} />
                  {cursor}
                </div>
              </li>
            ))}
          </ul>
        )}
        <div className={styles.foot}>
          {skills.length > shown && (
            <Button variant="quiet" onClick={() => setAdded(added + BANDS.more)}>
              {t.moreSkills(skills.length - shown)}
            </Button>
          )}
          <BandLegend outline={outline} />
        </div>
      </CardBody>
    </Card>
  )
}

function worstFirst(outline: Outline): Outline['skills'] {
  const ranks = new Map(fatesIn(outline).map(({ skill }, at) => [skill, at]))
  const rankOf = ({ name }: { name: string }): number => ranks.get(name) ?? ranks.size
  return outline.skills.toSorted((a, b) => rankOf(a) - rankOf(b))
}

const MOST_TICKS = 10
/** Marks that are closer than one part in so many would look like one. */
const MARK_PLACES = 400

const Chart = memo(function Chart({ outline }: Pick<Props, 'outline'>): ReactElement {
  const t = useMessages(logMessages)
  const { turns, bars, compactions, restarts } = outline
  const span = turnsPerBar(turns)
  // The client's own prompt and tools would dwarf the skills, so they get a figure and no bar.
  const most = Math.max(1, ...bars.map(totalOf))
  const unseen = Math.max(0, ...bars.map(({ notInLog }) => notInLog))
  const scale = t.scale(most, unseen, span)
  const marks = (moments: number[], look?: string): ReactElement[] => {
    const places = moments.map((turn) => Math.round((MARK_PLACES * (turn - 1)) / turns))
    return Array.from(new Set(places), (place) => (
      <span
        key={place}
        className={clsx(styles.mark, look)}
        style={{ left: `${(100 * place) / MARK_PLACES}%` }}
      />
    ))
  }

  return (
    <div role="img" aria-label={t.chart(scale, compactions.length)}>
      <p className="muted small">{scale}</p>
      <div className={styles.plot}>
        <svg
          viewBox={`0 0 ${turns} ${most}`}
          preserveAspectRatio="none"
          shapeRendering="crispEdges"
        >
          {CONTEXT_KINDS.map((kind) => (
            <path key={kind} d={layerOf(kind, outline, most)} fill={`var(--${kind})`} />
          )).reverse()}
        </svg>
        {marks(compactions, styles.compacted)}
        {marks(restarts, styles.restarted)}
        {ticksUpTo(turns).map((turn) => (
          <span key={turn} className={styles.tick} style={middleOf(turn, turns)}>
            {turn}
          </span>
        ))}
      </div>
    </div>
  )
})

/** Of a bar's width, on each side. */
const BAR_MARGIN = 0.09
/** Of the chart's height. A skill must show even in a request of a million tokens. */
const THINNEST = 0.015

/**
 * One kind's part of every bar, as one path: hundreds of elements are slow to lay out. Each part
 * reaches down to the axis, and the kinds below it are drawn over it.
 */
function layerOf(kind: ContextKind, { bars, turns }: Outline, most: number): string {
  const span = turnsPerBar(turns)
  const stacked = CONTEXT_KINDS.slice(0, CONTEXT_KINDS.indexOf(kind) + 1)
  const parts = bars.map((bar, at) => {
    if (bar[kind] === 0) return ''
    const sizes = stacked.map((one) => bar[one] && Math.max(bar[one], THINNEST * most))
    const height = sizes.reduce((a, b) => a + b)
    const width = Math.min(span, turns - at * span)
    const [left, right] = [BAR_MARGIN, 1 - BAR_MARGIN].map((share) => at * span + share * width)
    return `M${left} ${most}v${-height}H${right}V${most}z`
  })
  return parts.join('')
}

/** Round numbers, a few of them. */
function ticksUpTo(turns: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(turns / MOST_TICKS)))
  const step = unit * ([1, 2, 5].find((times) => turns <= MOST_TICKS * unit * times) ?? 10)
  return Array.from({ length: Math.floor(turns / step) }, (_, at) => (at + 1) * step)
}

function middleOf(turn: number, turns: number): CSSProperties {
  return { left: `${(100 * (turn - 0.5)) / turns}%` }
}

function TurnSlider({ outline, turn }: { outline: Outline; turn: number }): ReactElement {
  const t = useMessages(logMessages)
  const { turns, compactions, skills } = outline
  // Among 2,000 turns a slider cannot hit the few that matter, so the buttons jump to them.
  const changes = useMemo(() => {
    const changed = skills.filter(wasLoaded).flatMap((skill) => skill.changes)
    return [...compactions, ...changed.map((change) => change.turn)].sort((a, b) => a - b)
  }, [compactions, skills])

  return (
    <div className={styles.line}>
      <div className={styles.steps}>
        <IconButton
          variant="outline"
          icon={StepBack}
          label={t.earlierChange}
          data-repeats
          onClick={() => goToTurn(changes.findLast((one) => one < turn) ?? 1)}
        />
        <IconButton
          variant="outline"
          icon={StepForward}
          label={t.laterChange}
          data-repeats
          onClick={() => goToTurn(changes.find((one) => one > turn) ?? turns)}
        />
        <strong>{t.turnOf(turn, turns)}</strong>
      </div>
      <input
        type="range"
        className={styles.slider}
        // Puts the thumb's centre below the middle of its turn.
        style={{ marginInline: `calc(${50 / turns}% - 8px)` }}
        aria-label={t.turn}
        aria-valuetext={t.turnOf(turn, turns)}
        min={1}
        max={turns}
        value={turn}
        onChange={(event) => goToTurn(event.target.valueAsNumber)}
      />
    </div>
  )
}
