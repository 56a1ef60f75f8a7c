import { newCampaign } from '../../core/campaign/new-campaign';
import type { RecordMaps } from '../../core/engine/world';
import { ONLY } from '../../core/records/kinds';
import { StaleError, type Unsaved } from '../../storage/buffered-store';
import { isDenied, readKeys, readUnder, write } from '../../storage/database';
import { keys } from '../../storage/keys';
import { isInUse, listCampaigns, type Origin } from '../../storage/library';
import type { Monitor } from '../../storage/progress';
import { OutdatedError, SavedCampaign } from '../../storage/saved-campaign';
import { randomId } from './random';

/** A campaign's id, or one to begin. */
export type Choice = string | { begin: 'new' | 'sample' };

function create(records: RecordMaps, origin?: Origin): Promise<SavedCampaign> {
  return SavedCampaign.create(randomId(), records, origin);
}

/** Opens a stored campaign, and first migrates one of an older format. `unsaved` is a dead worker's unsaved work. */
export async function openSaved(
  id: string,
  options: Monitor & { unsaved?: Unsaved | undefined } = {},
): Promise<SavedCampaign> {
  try {
    return await SavedCampaign.open(id, options.unsaved);
  } catch (error) {
    if (error instanceof OutdatedError) {
      const { migrateCampaign } = await import('../../storage/backups/migrate-campaign');
      // No tap can be played before the campaign is open, so the migration keeps its turn throughout.
      await migrateCampaign(id, async (share) => options.onProgress?.(share));
    } else if (!(error instanceof StaleError)) throw error;
    // It is migrated now, or another tab saved between the two reads of opening.
    return openSaved(id, options);
  }
}

/** The ids of the campaigns in use, the one of them that was last opened, and how many there are with the deleted. */
async function storedCampaigns(): Promise<{ ids: string[]; last: string | undefined; count: number }> {
  const [opened = [], listings = []] = await readUnder([keys.lastOpened(), keys.listing()]).catch((error) => {
    if (isDenied(error)) return [];
    throw error;
  });
  const ids = listings.filter(({ value }) => isInUse(value)).map(({ key }) => String(key[2]));
  return { ids, last: ids.find((id) => id === opened[0]?.value), count: listings.length };
}

/** The campaign last opened, if it opens as it is. A first start, a migration and any fault are left to `openLast`. */
export function readLast(): Promise<SavedCampaign | undefined> {
  return storedCampaigns()
    .then(({ last }) => (last === undefined ? undefined : SavedCampaign.open(last)))
    .catch(() => undefined);
}

/** A new campaign is made only when the device is known to have none, or allows no storage. Any other fault throws. */
export async function openLast(monitor?: Monitor): Promise<SavedCampaign> {
  const { ids, last, count } = await storedCampaigns();
  if (ids.length === 0) return beginNew(count);
  return openChosen(
    last ?? (await listCampaigns()).find(({ id }) => ids.includes(id))?.id ?? '',
    monitor,
    last === undefined,
  );
}

export async function openChosen(choice: Choice, monitor?: Monitor, remember = true): Promise<SavedCampaign> {
  if (typeof choice !== 'string') {
    if (choice.begin === 'sample') return openSample(monitor);
    return beginNew((await readKeys(keys.listing()).catch(() => [])).length);
  }
  const saved = await openSaved(choice, monitor);
  // A full disk is no reason not to open it.
  if (remember) await write([{ key: keys.lastOpened(), value: choice }]).catch(() => undefined);
  return saved;
}

function beginNew(others: number): Promise<SavedCampaign> {
  return create(newCampaign(others > 0 ? `My campaign ${others + 1}` : 'My campaign'));
}

/** The sample is taken up where it was left, unless the referee has renamed or deleted it. */
async function openSample(monitor?: Monitor): Promise<SavedCampaign> {
  const records = (await import('../../content/sample/index')).sampleCampaign();
  const earlier = (await listCampaigns().catch(() => [])).find(
    ({ origin, deletedAt, name }) => origin === 'sample' && !deletedAt && name === records.campaign.get(ONLY)?.name,
  );
  return earlier ? openChosen(earlier.id, monitor) : create(records, 'sample');
}
