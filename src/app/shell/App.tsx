import { lazy, type ReactElement, type ReactNode, useEffect } from 'react'
import { OverviewContext, useOverviewQuery } from '../engine/use-overview.ts'
import type { Overview } from '../engine/worker/overview.ts'
import { FilePanel } from '../features/file-panel/FilePanel.tsx'
import { DropTarget } from '../features/opening/DropTarget.tsx'
import { FileInputs } from '../features/opening/FileInputs.tsx'
import { Unfetched } from '../features/opening/Unfetched.tsx'
import { LinkPrompts } from '../features/sharing/prompt.tsx'
import { useStore } from '../store/store.ts'
import { Boundary, Floating } from '../ui/Boundary.tsx'
import { LanguageContext, useMessages } from '../ui/language.ts'
import { Pending } from '../ui/Pending.tsx'
import { useMedia, WIDE_SCREEN } from '../ui/use-media.ts'
import { usePageMark } from '../ui/use-page-mark.ts'
import { View } from '../ui/View.tsx'
import { useStatus, useTab } from '../workspace/tab.ts'
import styles from './App.module.css'
import { EmbedBar, Header } from './Header.tsx'
import { shellMessages } from './messages.ts'
import { Notices } from './Notices.tsx'
import { Pipeline } from './Pipeline.tsx'
import { Welcome } from './Welcome.tsx'

const Classroom = lazy(async () => ({
  default: (await import('../features/lessons/Classroom.tsx')).Classroom,
}))
const LessonList = lazy(async () => ({
  default: (await import('../features/lessons/LessonList.tsx')).LessonList,
}))
const Reconnect = lazy(async () => ({
  default: (await import('../features/opening/Reconnect.tsx')).Reconnect,
}))

export function App(): ReactElement {
  const { answer: overview, error } = useOverviewQuery()
  const language = useStore((state) => state.language)
  const embed = useStore((state) => state.embed)
  const isInLesson = useStore((state) => state.lesson !== undefined)
  const listsLessons = useStore((state) => state.listsLessons)
  const presenting = useStore((state) => state.presenting && state.lesson !== undefined)
  const isDisconnected = useStatus((status) => status.disconnected !== undefined)
  usePageMark('presenting', presenting)
  useEffect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en'
  }, [language])

  return (
    <LanguageContext value={language}>
      <OverviewContext value={overview}>
        <div className={styles.app}>
          {embed ? <EmbedBar /> : <Header />}
          <div className={styles.body}>
            {isInLesson ? (
              <Boundary>
                <Classroom
                  renderStage={(veil) => (
                    // Without the overview, the pipeline keeps its figures to itself too.
                    <Stage overview={veil ? undefined : overview} error={error}>
                      {veil}
                    </Stage>
                  )}
                />
              </Boundary>
            ) : (
              <Stage overview={overview} error={error}>
                {listsLessons ? (
                  <Boundary>
                    <LessonList />
                  </Boundary>
                ) : undefined}
              </Stage>
            )}
          </div>
        </div>
        <Notices />
        <LinkPrompts />
        {isDisconnected && (
          <Floating>
            <Reconnect />
          </Floating>
        )}
        <Unfetched />
        {!embed && <DropTarget />}
        <FileInputs />
      </OverviewContext>
    </LanguageContext>
  )
}

interface StageProps {
  overview?: Overview
  error?: unknown
  children?: ReactNode
}

/** The pipeline, and below it the current view or whatever `children` put in its place. */
function Stage({ overview, error, children }: StageProps): ReactElement {
  const hasPipeline = useStore(({ embed, lesson }) => !embed || lesson !== undefined)
  return (
    <div className={styles.stage}>
      {hasPipeline && <Pipeline overview={overview} />}
      <Welcome />
      <main className={styles.main}>
        {children ?? <Workbench overview={overview} error={error} />}
      </main>
    </div>
  )
}

/** The current view, and beside it the selected file. */
function Workbench({ overview, error }: StageProps): ReactElement {
  const t = useMessages(shellMessages)
  const { views } = useTab().features
  const view = useStore((state) => state.view)
  // A lesson's step finds its view scrolled to the top.
  const step = useStore((state) => state.lesson?.step)
  const selection = useStore((state) => state.selection)
  const isWide = useMedia(WIDE_SCREEN)
  const isEmpty = useStore((state) => state.workspace.sources.length === 0)
  const isOpening = useStatus((status) => status.opening !== undefined)
  const isArriving = useStatus((status) => status.isArriving)
  if (isEmpty && !isOpening && !isArriving)
    return <View title={t.nothingOpen} lead={t.nothingOpenLead} />
  if (!overview) return <Pending error={error} />

  const { Component } = views.find(({ id }) => id === view) ?? views[0]
  return (
    <>
      <Boundary key={`${view}/${step}`}>
        <Component />
      </Boundary>
      {selection && (isWide || !selection.unasked) && <FilePanel file={selection} />}
    </>
  )
}
