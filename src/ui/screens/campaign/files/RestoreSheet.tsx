import type { JSX } from 'preact';
import { counted } from '../../../../core/common/words';
import { openCampaign } from '../../../shared/saves/open';
import { ask } from '../../../shared/session/ask';
import type { Backup } from './chosen-file';
import { PreviewSheet } from './PreviewSheet';

export function RestoreSheet({ file, backup, onClose }: { file: Blob; backup: Backup; onClose(): void }): JSX.Element {
  async function restore(progress: (share: number) => void): Promise<void> {
    const { id } = await ask('restoreBackup', { file }, progress);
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
