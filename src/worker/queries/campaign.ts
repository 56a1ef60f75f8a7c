import {
  type Backup,
  backUp,
  backUpStored,
  listMigrationBackups,
  readMigrationBackup,
} from '../../storage/backups/export';
import { checkComplete, readTitle } from '../../storage/backups/reader';
import { listPoints, type RestorePoint } from '../../storage/backups/restore-points';
import { type ListedCampaign, listCampaigns } from '../../storage/library';
import type { LibraryContext } from '../campaign/context';

export const libraryQueries = {
  campaigns(): Promise<ListedCampaign[]> {
    return listCampaigns();
  },

  async exportCampaign({ open, progress }: LibraryContext, { id }: { id: string }): Promise<Backup> {
    if (open?.saved.id !== id) return backUpStored(id, progress);
    // With every record in memory, a backup can be made even if storage then fails.
    await open.saved.readAll().catch(() => undefined);
    return backUp(open.saved, progress);
  },

  /** Gives nothing for a file that is not a backup. It refuses one that is cut short, too large or too new. */
  async describeBackup(
    { progress }: LibraryContext,
    { file }: { file: Blob },
  ): Promise<{ name: string; hexes: number; tables: number } | undefined> {
    const title = await readTitle(file);
    if (title) await checkComplete(file, progress);
    return title && { name: title.name, hexes: title.hexes, tables: title.tables };
  },

  /** `updates` has the time of each migration that kept a backup. */
  async restorePoints(
    _: LibraryContext,
    { id }: { id: string },
  ): Promise<{ points: RestorePoint[]; updates: number[] }> {
    return { points: await listPoints(id), updates: await listMigrationBackups(id) };
  },

  migrationBackup(_: LibraryContext, { id, at }: { id: string; at: number }): Promise<Blob> {
    return readMigrationBackup(id, at);
  },
};
