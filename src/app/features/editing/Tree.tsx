import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { ChevronDown, ChevronRight, File } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, useCallback, useEffect, useId, useRef } from 'react'
import { scopeNames } from '../../../report/status-messages.ts'
import { useMessages } from '../../ui/language.ts'
import styles from './FileTree.module.css'
import { fileMessages } from './messages.ts'
import { rowAfterKey, type TreeRow } from './tree-rows.ts'

const ROW_HEIGHT = 28
const INDENT = 14

interface Props {
  rows: TreeRow[]
  active: TreeRow
  /** False when the active row only holds the keyboard's place. */
  isChosen: boolean
  onMove: (row: TreeRow) => void
  /** Opens a file, or opens or closes a folder. */
  onChoose: (row: TreeRow) => void
  /** More keys, by name. */
  shortcuts: Record<string, (() => void) | undefined>
}

/** One tab stop, with the arrow keys of any tree. Only the rows in sight are drawn. */
export function Tree({ rows, active, isChosen, onMove, onChoose, shortcuts }: Props): ReactElement {
  const t = useMessages(fileMessages)
  const id = useId()
  const tree = useRef<HTMLDivElement>(null)
  const index = rows.indexOf(active)
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => tree.current,
    estimateSize: () => ROW_HEIGHT,
    getItemKey: useCallback((at: number) => rows[at]?.key ?? at, [rows]),
    overscan: 8,
    scrollPaddingEnd: ROW_HEIGHT,
    // A screen reader needs the active row to exist, even when it is scrolled out of sight.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), index])].sort((a, b) => a - b),
  })
  useEffect(() => virtualizer.scrollToIndex(index), [virtualizer, index])

  function handleKeyDown(event: KeyboardEvent): void {
    const { key } = event
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const folds = key === (active.expanded ? 'ArrowLeft' : 'ArrowRight')
    const next = rowAfterKey(rows, index, key)
    if (key === 'Enter' || key === ' ' || (folds && active.expanded !== undefined)) onChoose(active)
    else if (shortcuts[key]) shortcuts[key]()
    else if (next) onMove(next)
    else return
    event.preventDefault()
  }

  return (
    <div
      ref={tree}
      className={styles.tree}
      role="tree"
      aria-label={t.files}
      aria-activedescendant={`${id}-${index}`}
      tabIndex={0}
      onKeyDown={handleKeyDown}
    >
      <div className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index: at, start }) => {
          const row = rows[at] as TreeRow
          return (
            <button
              key={row.key}
              ref={virtualizer.measureElement}
              data-index={at}
              id={`${id}-${at}`}
              type="button"
              role="treeitem"
              tabIndex={-1}
              aria-level={row.level}
              aria-posinset={row.place[0]}
              aria-setsize={row.place[1]}
              aria-expanded={row.expanded}
              aria-selected={row === active && isChosen}
              data-active={row === active}
              className={styles.row}
              style={{ top: start, minHeight: ROW_HEIGHT, paddingLeft: row.level * INDENT }}
              onFocus={() => tree.current?.focus({ preventScroll: true })}
              onClick={() => onChoose(row)}
            >
              <RowText row={row} />
            </button>
          )
        })}
      </div>
    </div>
  )
}

function RowText({ row: { name, scope, level, expanded, mark } }: { row: TreeRow }): ReactElement {
  const t = useMessages(fileMessages)
  const scopes = useMessages(scopeNames)
  const Icon = expanded === undefined ? File : expanded ? ChevronDown : ChevronRight
  return (
    <>
      <Icon aria-hidden />
      {level === 1 && <strong>{scopes[scope]}</strong>}
      <code>{mark === 'deleted' ? <s>{name}</s> : name}</code>
      {mark && (
        <span className={styles.mark} data-mark={mark}>
          {t.marks[mark]}
        </span>
      )}
    </>
  )
}
