import { Puzzle } from 'lucide-react'
import type { ReactElement } from 'react'
import { totalOf } from '../../../conversations/timeline.ts'
import { useOverview } from '../../engine/use-overview.ts'
import { useQuery } from '../../engine/use-query.ts'
import { useStore } from '../../store/store.ts'
import { type ContextKind, Legend } from '../../ui/context.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { Pending } from '../../ui/Pending.tsx'
import { SkillPicker } from '../../ui/SkillPicker.tsx'
import { View } from '../../ui/View.tsx'
import { useTab } from '../../workspace/tab.ts'
import { updateView, useViewState } from '../../workspace/views.ts'
import { ShowCode } from '../show-code/ShowCode.tsx'
import { conversationQueries } from './ask.ts'
import { CodeCard } from './code/CodeCard.tsx'
import { codeMessages } from './code/messages.ts'
import { Comparison } from './Comparison.tsx'
import { Composer } from './Composer.tsx'
import styles from './Conversation.module.css'
import { Lane } from './Lane.tsx'
import { LiveModel } from './live/LiveModel.tsx'
import { ModelMenu } from './live/ModelMenu.tsx'
import { conversationMessages } from './messages.ts'
import { Options } from './Options.tsx'
import { voiceOf } from './recording.ts'
import { ScenarioMenu, ScenarioNotes } from './Scenario.tsx'
import { BOUNDS } from './schema.ts'
import { TextPanel } from './TextPanel.tsx'
import { Transport } from './Transport.tsx'
import { conversationView } from './view.tsx'

export function Conversation(): ReactElement {
  const tab = useTab()
  const t = useMessages(conversationMessages)
  const code = useMessages(codeMessages)
  const language = useLanguage()
  const { skills } = useOverview()
  const { turn: wantedTurn, opened, ...inputs } = useViewState(conversationView)
  const isFileOpen = useStore((state) => Boolean(state.selection))
  const { answer: run, error } = useQuery(conversationQueries.run, { ...inputs, language })
  if (!skills.some((skill) => skill.inCatalog))
    return <View title={t.nothing} lead={t.nothingLead} />
  if (!run) return <Pending error={error} label={t.waitingForTokenizer} />

  const last = Math.max(...run.lanes.map(({ frames }) => frames.length))
  const turn = Math.min(wantedTurn ?? last, last)
  const usages = run.lanes.flatMap(({ frames }) => frames.map(({ usage }) => usage))
  // One scale for both charts, so that they can be compared by eye. A far threshold is left out.
  const tallest = Math.max(...usages.map(totalOf))
  const scale = run.threshold > 3 * tallest ? tallest : Math.max(run.threshold, tallest)
  const resources: ContextKind[] = usages.some(({ resource }) => resource > 0) ? ['resource'] : []
  const voice = voiceOf(tab, run)
  const isComparison = run.lanes.length > 1

  return (
    <>
      <View
        title={
          isComparison
            ? t.title
            : code.titles[run.scenario === 'functions' ? 'functions' : 'document']
        }
        lead={
          <>
            <span>{t.leads[voice.kind](voice.models.join(', '), run.lanes.length)}</span>
            <div className={styles.legend}>
              <Legend kinds={['catalog', 'skill', ...resources, 'message']} />
            </div>
          </>
        }
        actions={
          <div className={styles.choices}>
            <ScenarioMenu value={inputs.scenario} />
            {!inputs.script && (
              <SkillPicker
                skills={skills}
                value={run.subject}
                foldsTo={Puzzle}
                onChange={(subject) => updateView(conversationView, { subject, opened: undefined })}
              />
            )}
            <ModelMenu run={run} />
            <Options run={run} />
            <ShowCode stage="conversation" inputs={inputs} />
          </div>
        }
      >
        <ScenarioNotes run={run} />
        <LiveModel run={run} />
        <div className={styles.lanes}>
          {run.lanes.map((_, index) => (
            <Lane key={index} run={run} index={index} turn={turn} scale={scale} />
          ))}
          {!isComparison && <CodeCard run={run} turn={turn} />}
        </div>
        {isComparison && <Comparison run={run} turn={turn} />}
        <div className={styles.controls}>
          <Transport turn={turn} last={last} />
          <Composer isFull={run.turns.length >= BOUNDS.turns} />
        </div>
      </View>
      {opened && !isFileOpen && <TextPanel run={run} opened={opened} turn={turn} />}
    </>
  )
}
