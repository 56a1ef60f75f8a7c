import type { JSX } from 'preact';
import { counted } from '../../../../core/common/words';
import { openCampaign } from '../../../shared/saves/open';
import { useUnmountSignal } from '../../../shared/session/ask';
import { sendStorage } from '../../../shared/session/send-storage';
import type { Backup } from './chosen-file';
import { PreviewSheet } from './PreviewSheet';

/** Closing the sheet cancels a restore that is under way. */
export function RestoreSheet({ file, backup, onClose }: { file: Blob; backup: Backup; onClose(): void }): JSX.Element {
  const signal = useUnmountSignal();

  async function restore(onProgress: (share: number) => void): Promise<void> {
    const id = await sendStorage({ type: 'restoreBackup', file }, { onProgress, signal });
    if (signal.aborted) return;
    onClose();
    await openCampaign(id);
  }

  const summary = `${counted(backup.hexes, 'hex', 'hexes')} and ${counted(backup.tables, 'table')}`;
  return (
    <PreviewSheet summary={summary} onImport={restore} onClose={onClose}>
      <p>
        A backup of <b>{backup.name}</b>. It opens as a campaign of its own, and the one you have open stays as it is.
      </p>
    </PreviewSheet>
  );
}
