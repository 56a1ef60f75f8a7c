import { restore } from '../storage/backups/restore';
import { copyPoint } from '../storage/backups/restore-points';
import type { Unsaved } from '../storage/buffered-store';
import { putFile } from '../storage/files';
import { erase, noteExport, setDeleted } from '../storage/library-edits';
import type { Progress } from '../storage/progress';
import type { MergeCommand } from './campaign/merging';
import type { OpenCampaign } from './campaign/open-campaign';

/** The writes that are no step of play, and so pass through no rule. Only a merge can be undone. */
export type StorageCommand =
  | { type: 'setDeleted'; campaign: string; deleted: boolean }
  | { type: 'erase'; campaign: string }
  | { type: 'noteExport'; campaign: string; revision: number }
  | { type: 'restoreBackup'; file: Blob }
  | { type: 'copyPoint'; campaign: string; at: number }
  | { type: 'storeFile'; file: Blob }
  | MergeCommand;

/**
 * Each is safe to send twice, as a command is when its worker dies: whatever it makes takes the command's `id`, so a
 * second run finds the same campaign or file. It returns a restored campaign that the browser would not store.
 */
export async function runStorageCommand(
  id: string,
  command: StorageCommand,
  ensureOpen: () => Promise<OpenCampaign>,
  progress: Progress,
): Promise<Unsaved | undefined> {
  switch (command.type) {
    case 'restoreBackup':
      return restore(command.file, id, progress);
    case 'copyPoint':
      await copyPoint(command.campaign, command.at, id, progress);
      return;
    case 'merge':
      await (await import('./campaign/merging')).runMerge(id, command, await ensureOpen(), progress);
      return;
    case 'storeFile':
      await putFile((await ensureOpen()).saved, await command.file.arrayBuffer(), id);
      return;
    case 'setDeleted':
      await setDeleted(command.campaign, command.deleted);
      return;
    case 'erase':
      await erase(command.campaign);
      return;
    case 'noteExport':
      await noteExport(command.campaign, command.revision);
      return;
  }
}
