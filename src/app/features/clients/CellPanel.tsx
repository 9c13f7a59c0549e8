import type { ReactElement, ReactNode } from 'react'
import { describeCause } from '../../../profiles/causes.ts'
import { PROFILE_FACTS, type ProfileId } from '../../../profiles/index.ts'
import { describeEvidence, profileName } from '../../../profiles/messages.ts'
import { describeWayOut } from '../../../profiles/ways-out.ts'
import { useQuery } from '../../engine/use-query.ts'
import { updateSettings, useStore } from '../../store/store.ts'
import { Badge } from '../../ui/Badge.tsx'
import { Button } from '../../ui/Button.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { Panel, PanelBody } from '../../ui/Panel.tsx'
import { Pending } from '../../ui/Pending.tsx'
import { ExactText } from '../../ui/TextBox.tsx'
import { updateView } from '../../workspace/views.ts'
import { clientsQueries } from './ask.ts'
import { CellActions } from './CellActions.tsx'
import styles from './Clients.module.css'
import { clientsMessages } from './messages.ts'
import { presentOutcome } from './outcomes.ts'
import type { Detail } from './queries.ts'
import type { ClientsState } from './schema.ts'
import { clientsView } from './view.tsx'

export function CellPanel({ at }: { at: NonNullable<ClientsState['cell']> }): ReactElement {
  const t = useMessages(clientsMessages)
  const language = useLanguage()
  const result = useQuery(clientsQueries.detail, at)
  const detail = result.answer
  const title = detail && `${detail.name} · ${profileName(detail.cell.profile, language)}`

  return (
    <Panel
      label={t.detail}
      title={<span className="truncate">{title ?? t.detail}</span>}
      onClose={() => updateView(clientsView, { cell: undefined })}
    >
      <PanelBody label={t.detail}>
        {detail && <Account detail={detail} />}
        {detail && <Evidence profile={detail.cell.profile} />}
        {!detail && ('answer' in result ? <p>{t.gone}</p> : <Pending error={result.error} />)}
      </PanelBody>
    </Panel>
  )
}

function Account({ detail }: { detail: Detail }): ReactElement {
  const t = useMessages(clientsMessages)
  const language = useLanguage()
  const { cell, lineText } = detail
  const { cause, line, told, warnings, servedBy, moveTo, ignoresManualOnly } = cell
  const { word, ...look } = presentOutcome({ ...cell, served: servedBy !== undefined }, language)
  const plain = ignoresManualOnly ? t.ignoresManualOnly : t.asWritten

  return (
    <>
      <p className={styles.verdict}>
        <Badge {...look}>{word}</Badge>
        <strong>{cause ? describeCause(cause, language) : plain}</strong>
      </p>
      {cause && ignoresManualOnly && <p>{t.ignoresManualOnly}</p>}
      {servedBy !== undefined && <p>{t.servedBy(servedBy)}</p>}
      {line !== undefined && lineText !== undefined && (
        <Part title={t.line(line)}>
          <ExactText kind="message">{lineText}</ExactText>
        </Part>
      )}
      {cell.name !== undefined && (
        <Part title={t.readAs}>
          <dl className={styles.reading}>
            <dt>{t.name}</dt>
            <dd>{cell.name || t.empty}</dd>
            <dt>{t.description}</dt>
            <dd>{cell.description || t.empty}</dd>
          </dl>
        </Part>
      )}
      {cause && (
        <Part title={t.wouldTell}>
          <p>{told === undefined ? t.toldUnknown : told ? t.told : t.silent}</p>
        </Part>
      )}
      {warnings && (
        <Part title={t.warnings}>
          {warnings.map((warning, index) => (
            <p key={index}>{describeCause(warning, language)}</p>
          ))}
        </Part>
      )}
      {cause && servedBy === undefined && (
        <Part title={t.wayOut}>
          <p>{describeWayOut({ cause, moveTo }, language)}</p>
        </Part>
      )}
      <CellActions detail={detail} />
    </>
  )
}

function Evidence({ profile }: { profile: ProfileId }): ReactElement {
  const t = useMessages(clientsMessages)
  const language = useLanguage()
  const isChosen = useStore(({ settings }) => settings.profile === profile)
  return (
    <div className={styles.evidence}>
      <Part title={t.howWeKnow}>
        <p>
          {PROFILE_FACTS[profile].summary[language]} {describeEvidence(profile, language)}
        </p>
        {PROFILE_FACTS[profile].sources.map((source) => (
          <a key={source} href={source} target="_blank" rel="noreferrer">
            {source.replace('https://', '')}
          </a>
        ))}
      </Part>
      {!isChosen && (
        <Button onClick={() => updateSettings({ profile })}>
          {t.useProfile(profileName(profile, language))}
        </Button>
      )}
    </div>
  )
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.part}>
      <h3 className="muted small">{title}</h3>
      {children}
    </section>
  )
}
