import type { JSX } from 'preact';
import { counted } from '../../../../core/common/words';
import { dated } from '../../../shared/saves/library';
import { MergeSheet } from '../../../shared/saves/MergeSheet';
import { openCampaign } from '../../../shared/saves/open';
import { useUnmountSignal } from '../../../shared/session/ask';
import { sendStorage } from '../../../shared/session/send-storage';
import type { Backup } from './chosen-file';
import { PreviewSheet } from './PreviewSheet';

function whyNoMerge({ identity, hasNamesake }: Backup): string {
  if (!identity) return 'It cannot be merged, as it has no record of a past in common with a campaign here.';
  return hasNamesake
    ? 'It cannot be merged with the campaign of that name here: the two have no known past in common.'
    : 'It is a different campaign from any here, so there is nothing to merge it with.';
}

/** Closing the sheet cancels a restore that is under way. */
export function RestoreSheet({ file, backup, onClose }: { file: Blob; backup: Backup; onClose(): void }): JSX.Element {
  const signal = useUnmountSignal();
  const { name, whereabouts, playedAt, mergesInto } = backup;

  async function restore(onProgress: (share: number) => void): Promise<void> {
    const id = await sendStorage({ type: 'restoreBackup', file }, { onProgress, signal });
    if (signal.aborted) return;
    onClose();
    await openCampaign(id);
  }

  const about = [whereabouts, playedAt && `last played ${dated(playedAt)}`].filter(Boolean).join(' · ');
  if (mergesInto) return <MergeSheet file={file} about={about} into={mergesInto} onCopy={restore} onClose={onClose} />;
  const summary = `${counted(backup.hexes, 'hex', 'hexes')} and ${counted(backup.tables, 'table')}`;
  return (
    <PreviewSheet summary={summary} onImport={restore} onClose={onClose}>
      <p class="saves-line">
        A backup of <b>{name}</b>. <small>{about}</small>
      </p>
      <p>It opens as a campaign of its own, and the one you have open stays as it is.</p>
      <p class="soft">{whyNoMerge(backup)}</p>
    </PreviewSheet>
  );
}
