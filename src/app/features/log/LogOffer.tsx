import { ScrollText } from 'lucide-react'
import { Fragment, type ReactElement } from 'react'
import { translated } from '../../../base/language.ts'
import type { LogClient } from '../../../conversations/logs/log.ts'
import { PROFILE_FACTS } from '../../../profiles/index.ts'
import { Button } from '../../ui/Button.tsx'
import { useMessages } from '../../ui/language.ts'
import styles from './LogOffer.module.css'
import { chooseLog } from './picking.ts'

const offerMessages = translated(
  {
    choose: 'Choose a log',
    why: 'See what became of the skills in a real conversation. Each client keeps its .jsonl logs here:',
  },
  {
    choose: '选择日志',
    why: '看看真实对话里的技能后来怎么样了。各客户端的 .jsonl 日志保存在：',
  },
)

const FOLDERS: [LogClient, string][] = [
  ['claude-code', '~/.claude/projects/'],
  ['codex', '~/.codex/sessions/'],
  ['pi', '~/.pi/agent/sessions/'],
]

/** Where to find a log, and a way to open it. */
export function LogOffer({ onChoose }: { onChoose?: () => void }): ReactElement {
  const t = useMessages(offerMessages)
  function handleClick(): void {
    chooseLog()
    onChoose?.()
  }

  return (
    <div className={styles.offer}>
      <p>{t.why}</p>
      <dl>
        {FOLDERS.map(([client, folder]) => (
          <Fragment key={client}>
            <dt className="muted">{PROFILE_FACTS[client].name}</dt>
            <dd>
              <code>{folder}</code>
            </dd>
          </Fragment>
        ))}
      </dl>
      <Button icon={ScrollText} onClick={handleClick}>
        {t.choose}
      </Button>
    </div>
  )
}
