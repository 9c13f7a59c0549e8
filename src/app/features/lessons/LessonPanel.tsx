import { ChevronDown, ChevronUp, Presentation, RotateCcw, X } from 'lucide-react'
import { type ReactElement, useEffect, useState } from 'react'
import { isTask, type Lesson, type Step } from '../../../course/lessons/lesson.ts'
import { useStore } from '../../store/store.ts'
import { Button, IconButton } from '../../ui/Button.tsx'
import { useLanguage, useMessages } from '../../ui/language.ts'
import { usePageMark } from '../../ui/use-page-mark.ts'
import { leaveLesson } from '../../workspace/course.ts'
import { hasEdits } from '../../workspace/edits.ts'
import { usePassed } from '../../workspace/progress.ts'
import { useTab } from '../../workspace/tab.ts'
import { startOver, translateFiles } from './actions.ts'
import styles from './LessonPanel.module.css'
import { InlineMarkdown, Markdown } from './Markdown.tsx'
import { lessonMessages } from './messages.ts'
import { goToStep } from './navigation.ts'
import stepStyles from './Step.module.css'
import { StepBody } from './StepBody.tsx'
import { Stepper } from './Stepper.tsx'

/** The lesson, beside the app. On a narrow screen it is a sheet that folds down to its title. */
export function LessonPanel({ lesson, step }: { lesson: Lesson; step?: Step }): ReactElement {
  const tab = useTab()
  const t = useMessages(lessonMessages)
  const presenting = useStore((state) => state.presenting)
  const [isFolded, setFolded] = useState(false)
  const at = step ? lesson.steps.indexOf(step) : lesson.steps.length
  const title = step?.words.title ?? t.questions
  const files = useFilesInPageLanguage()
  usePageMark(isFolded ? 'with-folded-lesson' : 'with-lesson')
  return (
    <aside className={styles.panel} aria-label={t.lesson} data-folded={isFolded}>
      <header className={styles.header}>
        <IconButton
          icon={isFolded ? ChevronUp : ChevronDown}
          label={isFolded ? t.unfold : t.fold}
          className={styles.fold}
          aria-expanded={!isFolded}
          onClick={() => setFolded(!isFolded)}
        />
        <p className={styles.lesson}>{isFolded ? title : lesson.title}</p>
        <IconButton
          icon={Presentation}
          label={presenting ? t.stopPresenting : t.present}
          className={styles.present}
          variant={presenting ? 'primary' : 'quiet'}
          onClick={() => useStore.setState({ presenting: !presenting })}
        />
        <IconButton icon={X} label={t.leave} onClick={() => void leaveLesson(tab)} />
      </header>
      <p className="visually-hidden" aria-live="polite">
        {t.stop(at + 1, title, false)}
      </p>
      {/* The key keeps an answer about one step from being taken for the next one's. */}
      <div
        key={`${lesson.id}/${at}/${files}`}
        className={styles.body}
        role="group"
        aria-label={title}
        tabIndex={0}
      >
        <h2 className={styles.title}>{title}</h2>
        {step ? <StepBody lesson={lesson} step={step} /> : <Questions lesson={lesson} />}
      </div>
      <Stepper lesson={lesson} at={at} />
    </aside>
  )
}

/** Untouched files change language with the page. Gives the language that they are in. */
function useFilesInPageLanguage(): string | undefined {
  const tab = useTab()
  const language = useLanguage()
  const place = useStore((state) => state.lesson)
  useEffect(() => {
    if (place && place.files !== language && !hasEdits(useStore.getState().workspace))
      translateFiles(tab)
  }, [tab, language, place])
  return place?.files
}

/** The end of a lesson. */
function Questions({ lesson }: { lesson: Lesson }): ReactElement {
  const tab = useTab()
  const t = useMessages(lessonMessages)
  const passed = usePassed()
  const open = lesson.steps.find((step) => isTask(step) && !passed[`${lesson.id}/${step.id}`])
  return (
    <>
      <p className="muted">{t.questionsLead}</p>
      {lesson.questions.map(({ question, reasoning }) => (
        <div key={question} className={stepStyles.question}>
          <h3>
            <InlineMarkdown>{question}</InlineMarkdown>
          </h3>
          <details>
            <summary>{t.reasoning}</summary>
            <Markdown>{reasoning}</Markdown>
          </details>
        </div>
      ))}
      <div className={stepStyles.actions}>
        {open && (
          <Button onClick={() => goToStep(tab, open.id)}>{t.stillOpen(open.words.title)}</Button>
        )}
        <Button variant="quiet" icon={RotateCcw} onClick={() => startOver(tab, lesson)}>
          {t.startOver}
        </Button>
      </div>
    </>
  )
}
