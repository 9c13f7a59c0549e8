import { Tabs } from 'radix-ui'
import { lazy, type ReactElement, useRef, useState } from 'react'
import { isSameFile, locationOf, refOf } from '../../../base/file-tree.ts'
import { translated } from '../../../base/language.ts'
import type { FileSelection } from '../../store/state.ts'
import { useStore } from '../../store/store.ts'
import { Boundary } from '../../ui/Boundary.tsx'
import { useMessages } from '../../ui/language.ts'
import { FileBody } from './FileBody.tsx'
import styles from './FileTabs.module.css'

const tabNames = translated(
  { text: 'Text and findings', capabilities: 'What it can do' },
  { text: '文本与检查结果', capabilities: '它能做什么' },
)

const Capabilities = lazy(async () => ({
  default: (await import('../capabilities/Capabilities.tsx')).Capabilities,
}))

/** A file's text, or what its skill can do. */
export function FileTabs({ file }: { file: FileSelection }): ReactElement {
  const t = useMessages(tabNames)
  const textTab = useRef<HTMLButtonElement>(null)
  // A fact may lie in a plugin's file, from which nothing else leads back to the skill.
  const [visit, setVisit] = useState<{ from: FileSelection; to: FileSelection }>()

  function choose(tab: string): void {
    const origin = visit && isSameFile(visit.to, file) ? visit.from : file
    if (tab === 'capabilities') select({ ...refOf(origin), line: origin.line, tab })
    else select({ ...refOf(file), line: file.line })
  }

  function open({ path, line }: Pick<FileSelection, 'path' | 'line'>): void {
    // The button is about to go, and the keyboard must not lose its place with it.
    textTab.current?.focus()
    const to = { scope: file.scope, path, line }
    setVisit({ from: file, to })
    select(to)
  }

  function cancel(): void {
    textTab.current?.focus()
    choose('text')
  }

  return (
    <Tabs.Root className={styles.pane} value={file.tab ?? 'text'} onValueChange={choose}>
      <Tabs.List className={styles.tabs}>
        <Tabs.Trigger ref={textTab} value="text">
          {t.text}
        </Tabs.Trigger>
        <Tabs.Trigger value="capabilities">{t.capabilities}</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="text" className={styles.pane} tabIndex={-1}>
        <FileBody key={locationOf(file)} file={file} />
      </Tabs.Content>
      <Tabs.Content value="capabilities" className={styles.list}>
        <Boundary>
          <Capabilities key={locationOf(file)} file={file} onOpen={open} onCancel={cancel} />
        </Boundary>
      </Tabs.Content>
    </Tabs.Root>
  )
}

function select(selection: FileSelection): void {
  useStore.setState({ selection })
}
