import { refuse } from '../../core/common/refusal';
import { type Entry, isPresent, readUnder, readValues, write } from '../database';
import { withBaseline } from '../editions';
import { keys } from '../keys';
import { newListing, type Origin } from '../library';

/** A restore that has written nothing for this long was cut off. */
const ABANDONED_AFTER_MS = 5 * 60_000;

/**
 * Writes a new campaign a batch at a time, and lists it only once the last batch is on the disk. Until then a marker
 * shows that its entries may be cleared away. Called again with the same id, it starts afresh or finds the work done.
 */
export async function writeStaged(id: string, origin: Origin, batches: AsyncIterable<Entry[]>): Promise<void> {
  const key = keys.staging(id);
  const guard = { key, passes: isPresent };
  const add = async (entries: Entry[], marker: number | undefined): Promise<void> => {
    // A restore that fails for want of room must not have cost the restore points as well.
    const written = await write([...entries, { key, value: marker }], { guard, keepPoints: true });
    if (!written) refuse('The restore was interrupted, and nothing was changed. Try it again.');
  };
  const [listing] = await readValues([keys.listing(id)]);
  if (listing !== undefined) return;
  await clearAbandoned();
  await write([{ key, value: Date.now() }], { erase: [keys.campaign(id)], keepPoints: true });
  try {
    for await (const batch of withBaseline(batches)) if (batch.length > 0) await add(batch, Date.now());
    await add([{ key: keys.listing(id), value: newListing(origin) }], undefined);
  } catch (error) {
    // If this fails too, the marker stays for `clearAbandoned`.
    await discard(id, isPresent).catch(() => undefined);
    throw error;
  }
}

function discard(id: string, passes: (marker: unknown) => boolean): Promise<boolean> {
  const key = keys.staging(id);
  return write([], { erase: [keys.campaign(id), key], guard: { key, passes } });
}

/** Clears away what is left of restores that never finished. */
export async function clearAbandoned(): Promise<void> {
  // A marker dated far in the future means that the device's clock has been put back since.
  const isStale = (marker: unknown): boolean => Math.abs(Date.now() - Number(marker)) > ABANDONED_AFTER_MS;
  const [markers = []] = await readUnder([keys.staging()]);
  for (const { key, value } of markers) if (isStale(value)) await discard(String(key[2]), isStale);
}
