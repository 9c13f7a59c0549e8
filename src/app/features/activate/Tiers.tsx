import { Check } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { FileRef } from '../../../base/file-tree.ts'
import { tokenFigure } from '../../../base/format.ts'
import { baseName } from '../../../base/paths.ts'
import { useOverview } from '../../engine/use-overview.ts'
import { showFile } from '../../store/store.ts'
import { Badge } from '../../ui/Badge.tsx'
import { Button } from '../../ui/Button.tsx'
import { Card, CardBody, CardHeader } from '../../ui/Card.tsx'
import { type ContextKind, Swatch } from '../../ui/context.tsx'
import { useMessages } from '../../ui/language.ts'
import { LongList } from '../../ui/LongList.tsx'
import { uiMessages } from '../../ui/messages.ts'
import { ExactText } from '../../ui/TextBox.tsx'
import { updateView, useViewState } from '../../workspace/views.ts'
import styles from './Activate.module.css'
import { activateMessages } from './messages.ts'
import { Outline } from './Outline.tsx'
import type { Activation, Exchange, Resource } from './queries.ts'
import { activateView } from './view.tsx'

interface Props {
  activation: Activation
  skill: NonNullable<Activation['skill']>
  /** Shown above the resources, whose list can be long. */
  scripts: ReactNode
}

/** Progressive disclosure: what each tier costs, and which files it has taken to get there. */
export function Tiers({
  activation: { activated, reads, outline },
  skill,
  scripts,
}: Props): ReactElement {
  const t = useMessages(activateMessages)
  const { entry, entryTokens, resources } = skill
  return (
    <>
      <Tier kind="catalog" {...t.tiers.entry} tokens={entryTokens}>
        {entry ? (
          <ExactText kind="catalog">{entry.trimEnd()}</ExactText>
        ) : (
          <p className="muted">{t.notListed}</p>
        )}
      </Tier>
      <Tier kind="skill" {...t.tiers.body} tokens={activated.tokens}>
        <FileLine file={skill} name={baseName(skill.path)}>
          <Badge tone="good" icon={Check}>
            {t.wasRead}
          </Badge>
        </FileLine>
        {outline && <Outline file={skill} outline={outline} />}
      </Tier>
      {scripts}
      <Tier
        kind="resource"
        {...t.tiers.resources}
        tokens={reads.reduce((sum, read) => sum + read.tokens, 0)}
      >
        <LongList
          items={resources}
          label={t.tiers.resources.title}
          keyOf={({ name }) => name}
          rowHeight={38}
          maxHeight="16rem"
        >
          {(resource) => (
            <ResourceLine
              resource={resource}
              read={reads.find(({ name }) => name === resource.name)}
            />
          )}
        </LongList>
        <div className={styles.file}>
          <p className="muted small">
            {resources.length > 0
              ? t.readSoFar(reads.length + 1, resources.length + 1)
              : t.noResources}
          </p>
          {reads.length > 0 && (
            <Button variant="quiet" onClick={() => updateView(activateView, { read: [] })}>
              {t.startOver}
            </Button>
          )}
        </div>
      </Tier>
    </>
  )
}

interface TierProps {
  kind: ContextKind
  title: string
  when: string
  tokens: number
  children: ReactNode
}

function Tier({ kind, title, when, tokens, children }: TierProps): ReactElement {
  const shell = useMessages(uiMessages)
  const { exact } = useOverview().tokens
  return (
    <Card aria-label={title} data-part={`tier-${kind}`}>
      <CardHeader
        title={
          <>
            <Swatch kind={kind} /> {title} <span className={styles.when}>{when}</span>
          </>
        }
      >
        <span>{shell.tokens(tokenFigure(tokens, exact || tokens === 0))}</span>
      </CardHeader>
      <CardBody className={styles.tier}>{children}</CardBody>
    </Card>
  )
}

function ResourceLine({ resource, read }: { resource: Resource; read?: Exchange }): ReactElement {
  const t = useMessages(activateMessages)
  const { name, listed } = resource
  const earlier = useViewState(activateView, (state) => state.read)
  return (
    <FileLine file={resource} name={name}>
      {!listed && (
        <span className="muted small" title={t.unlistedHint}>
          {t.unlisted}
        </span>
      )}
      {read ? (
        <Badge
          {...(read.kind === 'resource' ? { tone: 'good', icon: Check } : { tone: 'neutral' })}
        >
          {read.kind === 'resource' ? t.wasRead : t.readFailed}
        </Badge>
      ) : (
        <Button
          aria-label={t.readFile(name)}
          onClick={() => updateView(activateView, { read: [...new Set([...earlier, name])] })}
        >
          {t.read}
        </Button>
      )}
    </FileLine>
  )
}

function FileLine({
  file,
  name,
  children,
}: {
  file: FileRef
  name: string
  children: ReactNode
}): ReactElement {
  return (
    <div className={styles.file}>
      <button type="button" onClick={() => showFile(file)}>
        <code>{name}</code>
      </button>
      {children}
    </div>
  )
}
