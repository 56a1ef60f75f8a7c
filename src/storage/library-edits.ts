import { refuse } from '../core/common/refusal';
import { isPresent, readValues, write } from './database';
import { keys } from './keys';
import { isInUse, listingFrom } from './library';

/** A deleted campaign keeps all its data until it is erased. */
export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  const key = keys.listing(id);
  const [listing] = await readValues([key]);
  const { deletedAt = Date.now(), ...rest } = listingFrom(listing);
  const value = deleted ? { ...rest, deletedAt } : rest;
  await write([{ key, value }], { guard: { key, passes: isPresent } });
}

export async function erase(id: string): Promise<void> {
  const erased = await write([], {
    guard: { key: keys.listing(id), passes: (listing) => !isInUse(listing) },
    erase: [keys.campaign(id), keys.listing(id), keys.exported(id), keys.points(id), keys.migrationBackup(id)],
  });
  if (!erased) refuse('That campaign is in use again, so it was not erased.');
}

/** The note is kept outside the campaign, so that an export is no change to it. */
export async function noteExport(id: string, revision: number): Promise<void> {
  await write([{ key: keys.exported(id), value: { at: Date.now(), revision } }]);
}
