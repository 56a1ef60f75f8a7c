import { type Backup, backUp, backUpStored } from '../../storage/backup';
import { erase, type ListedCampaign, listCampaigns, noteExport, setDeleted } from '../../storage/library';
import { readTitle, restore } from '../../storage/restore';
import { copyPoint, listPoints, type RestorePoint } from '../../storage/restore-points';
import type { LibraryContext } from '../campaign/context';
import { randomId } from '../campaign/random';

export const campaignQueries = {
  campaigns(): Promise<ListedCampaign[]> {
    return listCampaigns();
  },

  setDeleted(_: LibraryContext, { id, deleted }: { id: string; deleted: boolean }): Promise<void> {
    return setDeleted(id, deleted);
  },

  eraseCampaign(_: LibraryContext, { id }: { id: string }): Promise<void> {
    return erase(id);
  },

  async exportCampaign({ open, progress }: LibraryContext, { id }: { id: string }): Promise<Backup> {
    if (open?.saved.id !== id) return backUpStored(id, progress);
    // With every record in memory, a backup can be made even if storage then fails.
    await open.saved.readAll().catch(() => undefined);
    return backUp(open.saved, progress);
  },

  noteExport(_: LibraryContext, { id, revision }: { id: string; revision: number }): Promise<void> {
    return noteExport(id, revision);
  },

  /** Nothing, for a file that is not one of ours. It refuses one that is cut short or too new. */
  async describeBackup(
    _: LibraryContext,
    { file }: { file: Blob },
  ): Promise<{ name: string; hexes: number; tables: number } | undefined> {
    const title = await readTitle(file);
    return title && { name: title.name, hexes: title.hexes, tables: title.tables };
  },

  async restoreBackup({ hold, progress }: LibraryContext, { file }: { file: Blob }): Promise<{ id: string }> {
    const id = randomId();
    const unsaved = await restore(file, id, progress);
    if (unsaved) hold?.(id, unsaved);
    return { id };
  },

  restorePoints(_: LibraryContext, { id }: { id: string }): Promise<RestorePoint[]> {
    return listPoints(id);
  },

  async copyPoint({ progress }: LibraryContext, { id, at }: { id: string; at: number }): Promise<{ id: string }> {
    const copy = randomId();
    await copyPoint(id, at, copy, progress);
    return { id: copy };
  },
};
