import { Editor } from '@monaco-editor/react'
import {
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react'
import { assist, registerAssistance } from './assist.ts'
import { configureMonaco, monaco } from './monaco.ts'
import { editsBetween } from './text-edits.ts'
import { followTheme, THEME, themeValue } from './theme.ts'
import type { CodeEditorProps } from './types.ts'

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 20,
  padding: { top: 12, bottom: 12 },
  wordWrap: 'on',
  folding: false,
  minimap: { enabled: false },
  guides: { indentation: false },
  renderLineHighlight: 'none',
  // Left alone, the last line's number is too faint to read.
  renderFinalNewline: 'on',
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false, verticalScrollbarSize: 10 },
  fixedOverflowWidgets: true,
  lightbulb: { enabled: monaco.editor.ShowLightbulbIconMode.Off },
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: 'on', strings: 'on' },
  // Tab moves on, so that the keyboard is never trapped here.
  tabFocusMode: true,
}

/** Monaco takes pixels, and the rest of the app is sized in rem. */
function fontFor(rem: number): monaco.editor.IEditorOptions {
  return {
    fontFamily: themeValue('mono'),
    fontSize: (13 * rem) / 16,
    lineHeight: Math.round((21 * rem) / 16),
  }
}

const PLAIN_BRACKETS = { enabled: false, independentColorPoolPerBracketType: false }

type Instance = monaco.editor.IStandaloneCodeEditor

interface Props extends CodeEditorProps {
  /** Where the user was typing while Monaco downloaded. */
  caret?: number
}

/** Call it once, before the first editor is drawn. */
export function startMonaco(): void {
  configureMonaco()
  followTheme()
  registerAssistance()
}

/** For `CodeEditor` alone, which downloads it, and gives and takes text whose lines end in LF. */
export function MonacoEditor(props: Props): ReactElement {
  const { value, language, label, readOnly = false, onChange, cursor, caret, assistance } = props
  const [editor, setEditor] = useState<Instance>()
  const model = editor?.getModel()
  const isFollowing = useRef(false)
  const rem = useRem()
  const options = useMemo(
    () => ({ ...OPTIONS, ...fontFor(rem), readOnly, ariaLabel: label }),
    [rem, readOnly, label],
  )

  useLayoutEffect(() => {
    if (!model) return
    isFollowing.current = true
    follow(model, value)
    isFollowing.current = false
  }, [model, value])

  useEffect(() => {
    if (model) assist(model, assistance)
  }, [model, assistance])

  useHighlight(editor, props)

  useEffect(() => {
    if (cursor?.line === undefined) return
    // A new editor may not know its height yet, and would take every line to be out of sight.
    editor?.layout()
    editor?.setPosition({ lineNumber: cursor.line, column: 1 })
    editor?.revealLineInCenterIfOutsideViewport(cursor.line)
  }, [editor, cursor])

  useEffect(() => {
    if (caret === undefined || !model) return
    editor?.setPosition(model.getPositionAt(caret))
    editor?.focus()
  }, [editor, model, caret])

  return (
    <Editor
      defaultValue={value}
      language={language}
      theme={THEME}
      options={options}
      loading={null}
      onMount={(mounted) => {
        mounted.getModel()?.setEOL(monaco.editor.EndOfLineSequence.LF)
        mounted.getModel()?.updateOptions({ bracketColorizationOptions: PLAIN_BRACKETS })
        setEditor(mounted)
      }}
      onChange={() => {
        if (model && !isFollowing.current) onChange?.(textWithBom(model))
      }}
    />
  )
}

function useHighlight(editor: Instance | undefined, { highlight, value }: Props): void {
  const { first, last = 0, tone = 'plain' } = highlight ?? {}
  // Drawn again for each text, since Monaco would move it along with the lines.
  useEffect(() => {
    if (!editor || first === undefined) return
    const className = `highlight-${tone}`
    const options = { isWholeLine: true, className, marginClassName: className }
    const range = new monaco.Range(first, 1, last, 1)
    const decorations = editor.createDecorationsCollection([{ range, options }])
    return () => decorations.clear()
  }, [editor, first, last, tone, value])

  useEffect(() => {
    if (first === undefined || editor?.hasTextFocus()) return
    editor?.layout()
    editor?.revealRangeNearTopIfOutsideViewport(new monaco.Range(first, 1, last, 1))
  }, [editor, first, last])
}

/** Takes in a change from outside as small edits, which keep the cursor and the undo history. */
function follow(model: monaco.editor.ITextModel, value: string): void {
  if (textWithBom(model) === value) return
  const edits = editsBetween(model.getValue(), value).map(({ start, end, text }) => ({
    range: monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)),
    text,
  }))
  model.pushStackElement()
  model.pushEditOperations(null, edits, () => null)
  model.pushStackElement()
  if (textWithBom(model) !== value) model.setValue(value)
}

/** With a leading U+FEFF, which Monaco sets aside, but which is part of the text here. */
function textWithBom(model: monaco.editor.ITextModel): string {
  return model.getValue(monaco.editor.EndOfLinePreference.LF, true)
}

/** The page's type size in pixels, which grows in presenting mode. */
function useRem(): number {
  return useSyncExternalStore(watchRoot, () =>
    parseFloat(getComputedStyle(document.documentElement).fontSize),
  )
}

function watchRoot(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange)
  observer.observe(document.documentElement, { attributes: true })
  return () => observer.disconnect()
}
