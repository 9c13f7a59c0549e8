import { FileArchive, FolderOpen, type LucideIcon } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { type Scope, SCOPES } from '../../../base/file-tree.ts'
import { specFromText } from '../../../sources/pick.ts'
import { Button } from '../../ui/Button.tsx'
import { Field, Segmented, TextArea } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { useMessages } from '../../ui/language.ts'
import { open } from '../../workspace/open.ts'
import { useTab } from '../../workspace/tab.ts'
import { LogOffer } from '../log/LogOffer.tsx'
import { AddressField } from './AddressField.tsx'
import { chooseFile, chooseFolder } from './FileInputs.tsx'
import { openingMessages } from './messages.ts'
import styles from './opening.module.css'
import { RecentList } from './Recent.tsx'

export function OpenDialog({ onClose }: { onClose: () => void }): ReactElement {
  const tab = useTab()
  const t = useMessages(openingMessages)
  const [scope, setScope] = useState<Scope>('project')
  const [pasted, setPasted] = useState('')

  function handleChoose(choose: () => void): void {
    choose()
    onClose()
  }

  async function handlePasted(): Promise<void> {
    if (await open(tab, specFromText(pasted), scope)) onClose()
  }

  return (
    <Dialog title={t.title} description={t.lead} onClose={onClose}>
      <div className={styles.tiles}>
        <Tile
          icon={FolderOpen}
          label={t.folder}
          hint={t.folderHint}
          onClick={() => handleChoose(() => chooseFolder(tab, scope))}
        />
        <Tile
          icon={FileArchive}
          label={t.file}
          hint={t.fileHint}
          onClick={() => handleChoose(() => chooseFile(scope))}
        />
      </div>
      <AddressField scope={scope} onOpened={onClose} />
      <div className={styles.group}>
        <Field label={t.paste}>
          <TextArea
            rows={3}
            placeholder={'---\nname: …\ndescription: …'}
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
        </Field>
        {pasted.trim() !== '' && (
          <Button variant="primary" onClick={() => void handlePasted()}>
            {t.openPasted}
          </Button>
        )}
      </div>
      <div className={styles.group}>
        <Segmented
          label={t.scope}
          value={scope}
          choices={SCOPES.map((value) => ({ value, label: t.scopes[value] }))}
          onChange={setScope}
        />
        <p className="muted small">{scope === 'project' ? t.replaces : t.joins}</p>
      </div>
      <RecentList onChosen={onClose} />
      <div className={styles.log}>
        <LogOffer onChoose={onClose} />
      </div>
    </Dialog>
  )
}

interface TileProps {
  icon: LucideIcon
  label: string
  hint: string
  onClick: () => void
}

function Tile({ icon: Icon, label, hint, onClick }: TileProps): ReactElement {
  return (
    <button type="button" className={styles.tile} onClick={onClick}>
      <Icon aria-hidden />
      <strong>{label}</strong>
      <span className="muted small">{hint}</span>
    </button>
  )
}
