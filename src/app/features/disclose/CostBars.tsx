import { type ReactElement, useMemo } from 'react'
import { tokenFigure } from '../../../base/format.ts'
import { useOverview } from '../../engine/use-overview.ts'
import type { SkillSummary } from '../../engine/worker/overview.ts'
import { showFile } from '../../store/store.ts'
import { Button } from '../../ui/Button.tsx'
import { Card, CardHeader } from '../../ui/Card.tsx'
import { useMessages } from '../../ui/language.ts'
import { LongList } from '../../ui/LongList.tsx'
import { updateView, useViewState } from '../../workspace/views.ts'
import styles from './Disclose.module.css'
import { discloseMessages } from './messages.ts'
import { discloseView } from './view.tsx'

/** What each entry costs. Unticking a skill or a plugin takes it out of this view's catalog. */
export function CostBars({ skills }: { skills: SkillSummary[] }): ReactElement {
  const t = useMessages(discloseMessages)
  const { exact } = useOverview().tokens
  const unticked = new Set(useViewState(discloseView, (state) => state.without))
  const dearestFirst = useMemo(
    () => skills.toSorted((a, b) => b.tokens.catalog - a.tokens.catalog),
    [skills],
  )
  const most = dearestFirst[0]?.tokens.catalog || 1
  const plugins = [...new Set(skills.flatMap(({ plugin }) => plugin ?? []))]
  const out = skills.filter(({ location }) => unticked.has(location)).length

  function tick(some: SkillSummary[], isTicked: boolean): void {
    const changed = new Set(some)
    const without = skills
      .filter((skill) => (changed.has(skill) ? !isTicked : unticked.has(skill.location)))
      .map(({ location }) => location)
    updateView(discloseView, { without: without.length > 0 ? without : undefined })
  }

  function box(some: SkillSummary[], label: string): ReactElement {
    const ticked = some.filter(({ location }) => !unticked.has(location)).length
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={ticked === some.length}
        ref={(input) => {
          if (input) input.indeterminate = ticked > 0 && ticked < some.length
        }}
        onChange={(event) => tick(some, event.target.checked)}
      />
    )
  }

  return (
    <Card data-part="costs">
      <CardHeader title={t.costs}>
        <span className="muted small">{t.costsHint}</span>
      </CardHeader>
      <div className={styles.ticking}>
        <p className="muted small">{out > 0 ? t.unticked(out) : t.untick}</p>
        <Button onClick={() => tick(skills, out > 0)}>{out > 0 ? t.tickAll : t.untickAll}</Button>
      </div>
      {plugins.length > 0 && (
        <div className={styles.plugins}>
          <strong>{t.plugins}</strong>
          {plugins.map((name) => (
            <label key={name}>
              {box(
                skills.filter(({ plugin }) => plugin === name),
                t.includePlugin(name),
              )}
              {name}
            </label>
          ))}
        </div>
      )}
      <div className={styles.costs}>
        <LongList
          items={dearestFirst}
          label={t.costs}
          keyOf={({ location }) => location}
          rowHeight={28}
          maxHeight="18rem"
        >
          {(skill) => (
            <div className={styles.ticked}>
              <label>{box([skill], t.include(skill.name))}</label>
              <button type="button" className={styles.cost} onClick={() => showFile(skill)}>
                <span>{skill.name}</span>
                <span
                  className={styles.bar}
                  style={{ width: `${(100 * skill.tokens.catalog) / most}%` }}
                />
                <span className={styles.amount}>{tokenFigure(skill.tokens.catalog, exact)}</span>
              </button>
            </div>
          )}
        </LongList>
      </div>
    </Card>
  )
}
