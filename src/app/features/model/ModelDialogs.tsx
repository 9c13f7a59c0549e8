import { type ReactElement, type ReactNode, useEffect } from 'react'
import { type Endpoint, hostOf, isExposed } from '../../../models/providers/endpoint.ts'
import { messageText } from '../../../runtime/converse/model.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { useMessages } from '../../ui/language.ts'
import { uiMessages } from '../../ui/messages.ts'
import { ExactText } from '../../ui/TextBox.tsx'
import { type Disclosure, useModelGate } from './gate.ts'
import { consentMessages } from './messages.ts'
import styles from './model.module.css'
import { SettingsDialog } from './SettingsDialog.tsx'

// A catalog of thousands of skills would freeze the dialog.
const MAX_SHOWN = 50_000

/** A view that calls `connect` or `editModel` draws this once. Leaving the view answers no. */
export function ModelDialogs(): ReactNode {
  const { useGate } = useModelGate()
  const open = useGate((state) => state.question)
  useEffect(() => () => useGate.getState().question?.answer(false), [useGate])
  if (!open) return null
  if (open.kind === 'settings') return <SettingsDialog onClose={open.answer} />
  return (
    <ConsentDialog endpoint={open.endpoint} disclosure={open.disclosure} onClose={open.answer} />
  )
}

interface Props {
  endpoint: Endpoint
  disclosure: Disclosure
  onClose: (agreed: boolean) => void
}

function ConsentDialog({ endpoint, disclosure, onClose }: Props): ReactElement {
  const t = useMessages(consentMessages)
  const { cancel } = useMessages(uiMessages)
  const { purpose, request, calls } = disclosure
  const { system, tools, messages } = request
  const shown = (text: string): string =>
    text.length > MAX_SHOWN ? text.slice(0, MAX_SHOWN) + t.more(text.length - MAX_SHOWN) : text

  return (
    <Dialog
      title={t.title(hostOf(endpoint))}
      description={t.lead(endpoint.model, endpoint.address)}
      onClose={() => onClose(false)}
      footer={
        <>
          <Button onClick={() => onClose(false)}>{cancel}</Button>
          <Button variant="primary" onClick={() => onClose(true)}>
            {t.send}
          </Button>
        </>
      }
    >
      <ul className={styles.points}>
        {t.sent[purpose].map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <p>
        {t.notSent[purpose]} {t.cost(calls)}
      </p>
      {isExposed(endpoint.address) && <p className={styles.caution}>{t.exposed}</p>}
      <details className={styles.request}>
        <summary>{t.firstRequest}</summary>
        {system && <ExactText kind="catalog">{shown(system)}</ExactText>}
        {tools.length > 0 && <ExactText kind="message">{JSON.stringify(tools)}</ExactText>}
        <ExactText kind="message">{shown(messages.map(messageText).join('\n\n'))}</ExactText>
      </details>
    </Dialog>
  )
}
