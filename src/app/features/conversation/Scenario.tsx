import type { ReactElement } from 'react'
import type { Run } from '../../../conversations/play.ts'
import {
  type Requirement,
  SCENARIO_IDS,
  type ScenarioId,
  SCENARIOS,
} from '../../../conversations/scenarios.ts'
import { PROFILE_FACTS } from '../../../profiles/index.ts'
import { profileName } from '../../../profiles/messages.ts'
import type { ExampleName } from '../../store/examples.ts'
import { useStore } from '../../store/store.ts'
import { Button } from '../../ui/Button.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { Menu, MenuChoices, MenuHeading } from '../../ui/Menu.tsx'
import { useTab } from '../../workspace/tab.ts'
import { updateView } from '../../workspace/views.ts'
import { chooseScenario, playOn, setLane } from './actions.ts'
import styles from './Conversation.module.css'
import { conversationMessages } from './messages.ts'
import { groupNames, scenarioMessages, tellMiss } from './scenario-messages.ts'
import { strategyMessages } from './strategy-messages.ts'
import { conversationView } from './view.tsx'

const EXAMPLE_WITH = {
  'long-body': 'team',
  reference: 'team',
  workflow: 'documents',
  functions: 'functions',
} as const satisfies Record<Requirement, ExampleName>

export function ScenarioMenu({ value }: { value: ScenarioId }): ReactElement {
  const tab = useTab()
  const t = useMessages(conversationMessages)
  const scenarios = useMessages(scenarioMessages)
  const groups = useMessages(groupNames)
  const { label } = scenarios[value]
  const trigger = (
    <Button opens className={styles.scenario} aria-label={t.scenario + label}>
      <span className={styles.prefix}>{t.scenario}</span>
      {label}
    </Button>
  )
  return (
    <Menu align="end" trigger={trigger}>
      <div className={styles.scenarios}>
        {Object.entries(groups).map(([group, heading]) => (
          <div key={group}>
            <MenuHeading>{heading}</MenuHeading>
            <MenuChoices
              value={value}
              choices={SCENARIO_IDS.filter((id) => SCENARIOS[id].group === group).map((id) => ({
                value: id,
                ...scenarios[id],
              }))}
              onChange={(chosen) => chooseScenario(tab, chosen)}
            />
          </div>
        ))}
      </div>
    </Menu>
  )
}

/** Why the scenario cannot show its point here, and the way to where it can. */
export function ScenarioNotes({ run }: { run: Run }): ReactElement {
  const tab = useTab()
  const { scenario, subject, lacks, miss, unreadSample } = run
  const t = useMessages(conversationMessages)
  const language = useLanguage()
  const profile = useStore((state) => state.settings.profile)
  return (
    <>
      {run.lanes.some(({ outdated }) => outdated) && (
        <p className={styles.note}>{strategyMessages[language].outdated}</p>
      )}
      {PROFILE_FACTS[profile].gate && (
        <p className={styles.note}>{t.onlyValidates(profileName(profile, language))}</p>
      )}
      {unreadSample && <p className={styles.note}>{t.unreadSample(unreadSample)}</p>}
      {miss && (
        <p className={styles.note} role="status">
          <span>{tellMiss(miss, subject, language)}</span>
          {miss.why === 'guarded' && (
            <Button
              onClick={() => setLane(0, { ...SCENARIOS[scenario].lanes[0], client: undefined })}
            >
              {t.withoutClient}
            </Button>
          )}
        </p>
      )}
      {lacks && (
        <p className={styles.note} role="status">
          <span>{t.lacks[lacks.requirement](lacks.instead && subject)}</span>
          {lacks.instead ? (
            <Button onClick={() => updateView(conversationView, { subject: lacks.instead })}>
              {t.useInstead(lacks.instead)}
            </Button>
          ) : (
            <Button onClick={() => void playOn(tab, EXAMPLE_WITH[lacks.requirement], scenario)}>
              {t.openExample[EXAMPLE_WITH[lacks.requirement]]}
            </Button>
          )}
        </p>
      )}
    </>
  )
}
