import { type ReactElement, useState } from 'react'
import { type FileRef, locationOf } from '../../../base/file-tree.ts'
import { number } from '../../../base/format.ts'
import { translated } from '../../../base/language.ts'
import { baseName } from '../../../base/paths.ts'
import type { Capability } from '../../../report/capabilities/capability.ts'
import {
  byKind,
  capabilityWords,
  headline,
  notSeen,
  remarkOn,
} from '../../../report/capabilities/messages.ts'
import { queriesIn } from '../../engine/query.ts'
import { useQuery } from '../../engine/use-query.ts'
import { Button } from '../../ui/Button.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { uiMessages } from '../../ui/messages.ts'
import { Pending, Spinner } from '../../ui/Pending.tsx'
import styles from './Capabilities.module.css'
import type * as queries from './queries.ts'

const capabilityQueries = queriesIn<typeof queries>('features/capabilities')

const UNFOLDED = 4

const tabMessages = translated(
  {
    readFrom: (files: number): string =>
      `Facts read from its ${files === 1 ? 'one file' : `${number(files)} files`}. Whether to trust the skill is your call.`,
    reading: 'Reading its files…',
    noSkill: 'This file belongs to no skill.',
    more: (count: number): string => `Show ${number(count)} more`,
    fewer: 'Show fewer',
  },
  {
    readFrom: (files) => `以下事实读自它的 ${number(files)} 个文件。是否信任这个技能，由你判断。`,
    reading: '正在读取它的文件…',
    noSkill: '这个文件不属于任何技能。',
    more: (count) => `展开其余 ${number(count)} 项`,
    fewer: '收起',
  },
)

interface Props {
  file: FileRef
  onOpen: (place: Pick<Capability, 'path' | 'line'>) => void
  /** Leaves this tab, which is what stops the reading. */
  onCancel: () => void
}

/** What the skill that a file belongs to can do, kind by kind. */
export function Capabilities({ file: { scope, path }, onOpen, onCancel }: Props): ReactElement {
  const t = useMessages(tabMessages)
  const words = useMessages(capabilityWords)
  const language = useLanguage()
  const { cancel } = useMessages(uiMessages)
  const [{ round, seen }, setAsking] = useState<{ round: number; seen?: queries.Listing }>({
    round: 0,
  })
  const { answer, error } = useQuery(capabilityQueries.capabilities, { scope, path, round })
  if (answer?.progress && answer !== seen) setAsking({ round: round + 1, seen: answer })
  if (error !== undefined) return <Pending error={error} />
  if (answer?.about !== locationOf({ scope, path }) || answer.progress) {
    const { done = 0, total = 0 } = answer?.progress ?? {}
    return (
      <div className={styles.reading}>
        <Spinner />
        <p>
          <span role="status">{t.reading}</span> {total > 0 && `${number(done)} / ${number(total)}`}
        </p>
        <Button onClick={onCancel}>{cancel}</Button>
      </div>
    )
  }
  if (!answer.skill) return <p className={styles.closing}>{t.noSkill}</p>

  const { capabilities, fileCount } = answer.skill
  return (
    <>
      <div className={styles.opening}>
        <h3>{headline(capabilities, language)}</h3>
        <p className="muted">{t.readFrom(fileCount)}</p>
      </div>
      <dl>
        {byKind(capabilities).map(([kind, own]) => (
          <div key={kind} className={styles.kind}>
            <dt>{words.kinds[kind]}</dt>
            <Facts facts={own} onOpen={onOpen} />
          </div>
        ))}
      </dl>
      <div className={styles.closing}>
        <p>{notSeen(capabilities, language)}</p>
        <p>{words.noProof}</p>
      </div>
    </>
  )
}

function Facts({ facts, onOpen }: { facts: Capability[] } & Pick<Props, 'onOpen'>): ReactElement {
  const t = useMessages(tabMessages)
  const language = useLanguage()
  const [isUnfolded, setUnfolded] = useState(false)
  // The button takes a line too.
  const isLong = facts.length > UNFOLDED + 1
  return (
    <dd>
      <ul>
        {(isLong && !isUnfolded ? facts.slice(0, UNFOLDED) : facts).map((fact, at) => (
          <li key={at} className={styles.fact}>
            <span>
              <code>{fact.value}</code>{' '}
              <span className="muted small">{remarkOn(fact, language)}</span>
            </span>
            {fact.detail !== 'folder' && (
              <button
                type="button"
                className={styles.link}
                title={fact.path}
                aria-label={`${baseName(fact.path)}:${fact.line}`}
                onClick={() => onOpen(fact)}
              >
                <span className="truncate">{baseName(fact.path)}</span>:{fact.line}
              </button>
            )}
          </li>
        ))}
      </ul>
      {isLong && (
        <button
          type="button"
          className={styles.link}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? t.fewer : t.more(facts.length - UNFOLDED)}
        </button>
      )}
    </dd>
  )
}
