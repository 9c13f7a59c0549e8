import { Bot, Settings2 } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Run } from '../../../../conversations/play.ts'
import { hostOf } from '../../../../models/providers/endpoint.ts'
import { Button } from '../../../ui/Button.tsx'
import { useMessages } from '../../../ui/language.ts'
import { Menu, MenuChoices, MenuItem } from '../../../ui/Menu.tsx'
import { useTab } from '../../../workspace/tab.ts'
import { useModelGate } from '../../model/gate.ts'
import { conversationMessages } from '../messages.ts'
import { chooseModel, voiceOf } from '../recording.ts'
import { liveMessages } from './messages.ts'

/** In the toolbar: the mock or a real model. Choosing one sends nothing. */
export function ModelMenu({ run }: { run: Run }): ReactElement {
  const tab = useTab()
  const t = useMessages(liveMessages)
  const { modelIs, models } = useMessages(conversationMessages)
  const { useGate, editModel } = useModelGate()
  const endpoint = useGate(({ choice }) => choice.endpoint)
  const real = endpoint?.model ?? voiceOf(tab, run).models[0] ?? models.real

  async function handleSettings(): Promise<void> {
    if (await editModel()) chooseModel('real')
  }

  return (
    <Menu
      align="end"
      trigger={
        <Button opens foldsTo={Bot}>
          {modelIs(run.model === 'real' ? real : models.mock)}
        </Button>
      }
    >
      <MenuChoices
        value={run.model}
        choices={[
          { value: 'mock', label: t.mock, hint: t.mockHint },
          {
            value: 'real',
            label: t.real,
            hint: endpoint ? t.realAt(endpoint.model, hostOf(endpoint)) : t.realHint,
          },
        ]}
        onChange={chooseModel}
      />
      <MenuItem icon={Settings2} onSelect={() => void handleSettings()}>
        {t.settings}
      </MenuItem>
    </Menu>
  )
}
