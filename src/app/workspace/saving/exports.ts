import type { FileRef } from '../../../base/file-tree.ts'
import { number } from '../../../base/format.ts'
import { translated } from '../../../base/language.ts'
import { joinPath } from '../../../base/paths.ts'
import type { Exported } from '../../../share-format/export.ts'
import { describeRefusal } from '../../../sources/describe.ts'
import { reasonOf } from '../../../sources/refusal.ts'
import { download } from '../../ui/download.ts'
import { uiMessages } from '../../ui/messages.ts'
import type { Kept } from '../record.ts'
import type { Tab } from '../tab.ts'
import { savingQueries } from './ask.ts'

const exportMessages = translated(
  {
    preparing: 'Preparing the download…',
    moreLeftOut: (count: number): string => `${number(count)} more were left out.`,
  },
  {
    preparing: '正在准备下载…',
    moreLeftOut: (count) => `另有 ${number(count)} 项没有放入。`,
  },
)

const NOTICES_NAMED = 3
const SLOW_MS = 300

export async function downloadWorkspace(tab: Tab): Promise<void> {
  await deliver(
    tab,
    () => tab.engine.ask(savingQueries.workspaceZip, undefined),
    (made) => handOver(tab, made),
  )
}

export async function downloadSkill(
  tab: Tab,
  { scope, path, name }: FileRef & { name: string },
): Promise<void> {
  await deliver(
    tab,
    () => tab.engine.ask(savingQueries.skillZip, { scope, path, name }),
    (made) => handOver(tab, made),
  )
}

export async function downloadFindings(tab: Tab, format: 'md' | 'json'): Promise<void> {
  const { language } = tab.store.getState()
  await deliver(
    tab,
    () => tab.engine.ask(savingQueries.findings, { format, language }),
    (text) => download(`skill-findings.${format}`, text),
  )
}

/** The edited files alone, for when their folder can no longer be had. */
export async function downloadEdits(tab: Tab, { sources }: Kept): Promise<void> {
  const files = sources.flatMap(({ scope, edits }) =>
    [...edits].flatMap(([path, edit]) => {
      const place = sources.length > 1 ? joinPath(scope, path) : path
      return edit ? [{ ...edit, path: place }] : []
    }),
  )
  await deliver(
    tab,
    async () => (await import('../../../sources/zip/write.ts')).writeZip(files),
    (archive) => download('unsaved-edits.zip', archive),
  )
}

async function deliver<Made>(
  tab: Tab,
  make: () => Promise<Made>,
  give: (made: Made) => void,
): Promise<void> {
  const { notify, dismiss, notifyRefusal } = tab.notices
  let isCancelled = false
  const progress = setTimeout(() => {
    notify({
      topic: 'export',
      tone: 'info',
      text: (language) => exportMessages[language].preparing,
      stays: true,
      action: {
        label: (language) => uiMessages[language].cancel,
        run: () => (isCancelled = true),
      },
    })
  }, SLOW_MS)
  try {
    const made = await make().finally(() => clearTimeout(progress))
    dismiss('export')
    if (!isCancelled) give(made)
  } catch (error) {
    notifyRefusal(
      'export',
      reasonOf(error, tab.store.getState().workspace.sources[0]?.spec.name ?? ''),
    )
  }
}

function handOver(tab: Tab, { fileName, archive, notices }: Exported): void {
  download(fileName, archive)
  if (notices.length === 0) return
  const more = notices.length - NOTICES_NAMED
  tab.notices.notify({
    topic: 'export',
    tone: notices.every(({ code }) => code === 'not-exported' || code === 'export-unseen')
      ? 'info'
      : 'bad',
    text: (language) =>
      [
        ...notices.slice(0, NOTICES_NAMED).map((reason) => describeRefusal(reason, language)),
        ...(more > 0 ? [exportMessages[language].moreLeftOut(more)] : []),
      ].join(' '),
  })
}
