import { use, useEffect } from 'react'
import { isCheckCutShort } from '../../../report/triage.ts'
import { describeRefusal } from '../../../sources/describe.ts'
import { FILE_LIMIT } from '../../../sources/refusal.ts'
import { OverviewContext } from '../../engine/use-overview.ts'
import { useStore } from '../../store/store.ts'
import { uiMessages } from '../../ui/messages.ts'
import type { Notice } from '../../ui/notices.ts'
import { fetchAgain } from '../../workspace/open.ts'
import { useTab } from '../../workspace/tab.ts'
import { openingMessages } from './messages.ts'

const TOPIC = 'unfetched'

/** Says that a host's limit cut the check short, and offers to go on from there. */
export function Unfetched(): null {
  const tab = useTab()
  const problem = use(OverviewContext)?.problems.find(isCheckCutShort)
  const scope = problem?.scope
  const key = useStore(({ workspace }) => workspace.sources.find((one) => one.scope === scope)?.key)

  useEffect(() => {
    if (!scope || !key) return undefined
    const { notify, dismiss } = tab.notices
    const notice: Notice = {
      topic: TOPIC,
      tone: 'bad',
      text: (language) =>
        `${openingMessages[language].incomplete}${describeRefusal(FILE_LIMIT, language)}`,
      action: {
        label: (language) => uiMessages[language].retry,
        run: () => void fetchAgain(tab, scope).then((isRead) => isRead || notify(notice)),
      },
    }
    notify(notice)
    return () => dismiss(TOPIC)
  }, [tab, scope, key])
  return null
}
