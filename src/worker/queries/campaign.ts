import {
  type Backup,
  backUp,
  backUpStored,
  listMigrationBackups,
  readMigrationBackup,
} from '../../storage/backups/export';
import type { Title } from '../../storage/backups/lines';
import { checkComplete, readTitle } from '../../storage/backups/reader';
import { listPoints, type RestorePoint } from '../../storage/backups/restore-points';
import { readValues } from '../../storage/database';
import { lineageIn } from '../../storage/editions';
import { FORMAT } from '../../storage/head';
import { type Key, keys } from '../../storage/keys';
import { type ListedCampaign, listCampaigns } from '../../storage/library';
import { whereaboutsOf } from '../../storage/whereabouts';
import type { LibraryContext } from '../campaign/context';
import type { Previewed } from '../campaign/merging';

export interface DescribedCampaign extends ListedCampaign {
  whereabouts: string | undefined;
}

export interface DescribedBackup extends Title {
  /** The campaign on this device that it can be merged into. */
  mergesInto: DescribedCampaign | undefined;
  /** Whether a campaign here has its name, and so may be taken for the same one. */
  hasNamesake: boolean;
}

/** One value that cannot be read must not hide the other campaigns. */
async function readValue(key: Key): Promise<unknown> {
  return (await readValues([key]).catch(() => []))[0];
}

/** Of several copies on this device, the open one is preferred, and then the one last played. */
async function matchFor(title: Title, openId: string | undefined): Promise<Omit<DescribedBackup, keyof Title>> {
  const inUse = (await listCampaigns().catch(() => [])).filter(({ deletedAt }) => deletedAt === undefined);
  const hasNamesake = inUse.some(({ name }) => name === title.name);
  const identity = title.format === FORMAT ? title.identity : undefined;
  for (const campaign of identity ? inUse.toSorted((a, b) => Number(b.id === openId) - Number(a.id === openId)) : []) {
    const key = keys.lineage(campaign.id);
    if (lineageIn([{ key, value: await readValue(key) }])?.identity !== identity) continue;
    return { mergesInto: { ...campaign, whereabouts: await whereaboutsOf(campaign.id, readValue) }, hasNamesake };
  }
  return { mergesInto: undefined, hasNamesake };
}

export const libraryQueries = {
  async campaigns(): Promise<DescribedCampaign[]> {
    const described = (await listCampaigns()).map(async (campaign) => ({
      ...campaign,
      whereabouts: await whereaboutsOf(campaign.id, readValue),
    }));
    return Promise.all(described);
  },

  async exportCampaign({ open, progress }: LibraryContext, { id }: { id: string }): Promise<Backup> {
    if (open?.saved.id !== id) return backUpStored(id, progress);
    // With every record in memory, a backup can be made even if storage then fails.
    await open.saved.readAll().catch(() => undefined);
    return backUp(open.saved, progress);
  },

  /** Gives nothing for a file that is not a backup. It refuses one that is cut short, too large or too new. */
  async describeBackup(
    { open, progress }: LibraryContext,
    { file }: { file: Blob },
  ): Promise<DescribedBackup | undefined> {
    const title = await readTitle(file);
    if (title) await checkComplete(file, progress);
    return title && { ...title, ...(await matchFor(title, open?.saved.id)) };
  },

  async previewMerge(
    { open, progress }: LibraryContext,
    details: { campaign: string; file: Blob },
  ): Promise<Previewed> {
    return (await import('../campaign/merging')).preview(open, details, progress);
  },

  async forgetMerge(): Promise<void> {
    (await import('../campaign/merging')).forgetPreview();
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
