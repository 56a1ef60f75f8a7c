import * as v from 'valibot';
import { refuse } from '../core/common/refusal';
import { type Entry, readUnder, write } from './database';
import { keys } from './keys';
import type { Origin } from './library';
import { logEntrySchema, logWrites } from './log';

/** A restore that has written nothing for this long was cut off. */
const ABANDONED_AFTER_MS = 5 * 60_000;

/** An entry, and for one of the log, its hexes' pointers to it. */
export function withPointers(id: string, entry: Entry): Entry[] {
  const { key, value } = entry;
  return key[1] === 'log' && v.is(logEntrySchema, value) && value.number === key[2] ? logWrites(id, value) : [entry];
}

export function listingOf(id: string, origin: Origin): Entry {
  return { key: keys.listing(id), value: { createdAt: Date.now(), origin } };
}

/** Writes a new campaign a batch at a time, and lists it only once the last batch is on the disk. */
export async function receive(id: string, origin: Origin, batches: AsyncIterable<Entry[]>): Promise<void> {
  const key = keys.arriving(id);
  const guard = { key, passes: (marker: unknown) => marker !== undefined };
  const add = async (entries: Entry[], marker: number | undefined): Promise<void> => {
    const written = await write([...entries, { key, value: marker }], { guard, strict: true });
    if (!written) refuse('The restore was interrupted, and nothing was changed. Try it again.');
  };
  await clearAbandoned();
  await write([{ key, value: Date.now() }]);
  try {
    for await (const batch of batches) {
      await add(
        batch.flatMap((entry) => withPointers(id, entry)),
        Date.now(),
      );
    }
    await add([listingOf(id, origin)], undefined);
  } catch (error) {
    // If this fails too, the marker stays for `clearAbandoned`.
    await discard(id, guard.passes).catch(() => undefined);
    throw error;
  }
}

function discard(id: string, passes: (marker: unknown) => boolean): Promise<boolean> {
  const key = keys.arriving(id);
  return write([], { erase: [keys.campaign(id), key], guard: { key, passes } });
}

/** Clears away what is left of restores that never finished. */
export async function clearAbandoned(): Promise<void> {
  const isStale = (marker: unknown): boolean => Date.now() - Number(marker) > ABANDONED_AFTER_MS;
  const [markers = []] = await readUnder([keys.arriving()]);
  for (const { key, value } of markers) if (isStale(value)) await discard(String(key[2]), isStale);
}
