import * as v from 'valibot';
import { pictureSchema } from '../core/records/map';
import { readKeys, write } from './database';
import { readStep } from './history';
import { keys } from './keys';
import { BETWEEN_POINTS_MS, listPoints, takePoint } from './restore-points';
import type { SavedCampaign } from './saved-campaign';
import { clearAbandoned } from './staged-restore';

const DAY_MS = 86_400_000;

/** The chores of storage, done while nobody is tapping. Returns the time at which they are next worth a look. */
export async function runMaintenance(saved: SavedCampaign, lull: () => Promise<void>): Promise<number> {
  await clearAbandoned();
  const latest = (await listPoints(saved.id)).at(-1);
  const now = Date.now();
  // A point dated in the future means that the device's clock has been put back.
  if (latest && Math.abs(now - latest.at) < BETWEEN_POINTS_MS) return latest.at + BETWEEN_POINTS_MS;
  await lull();
  // Copies of a damaged campaign would push out the sound ones.
  if (saved.cache.damaged.size > 0) return now + BETWEEN_POINTS_MS;
  if (saved.store.failure || saved.head.revision === (latest?.revision ?? 1)) return now;
  await takePoint(saved, lull);
  await dropOldPictures(saved, lull);
  return now + BETWEEN_POINTS_MS;
}

/** A replaced picture is kept for as long as Undo, Redo or a restore point could bring it back. */
async function dropOldPictures(saved: SavedCampaign, lull: () => Promise<void>): Promise<void> {
  const { id, head, store } = saved;
  const wanted = new Set<unknown>([...saved.records.picture.values()].map(({ file }) => file));
  const isOld = (file: unknown): boolean => Date.now() - Number.parseInt(String(file), 10) > DAY_MS;
  const spare = (await readKeys(keys.file(id))).filter(([, , file]) => !wanted.has(file) && isOld(file));
  if (spare.length === 0) return;
  for (const { file } of await listPoints(id)) wanted.add(file);
  for (const index of head.steps.keys()) {
    await lull();
    for (const { record } of (await readStep(store, head.firstStep + index))?.records ?? []) {
      if (v.is(pictureSchema, record)) wanted.add(record.file);
    }
  }
  const passes = (stored: unknown): boolean => saved.head === head && !store.failure && store.isCurrent(stored);
  await write([], { erase: spare.filter(([, , file]) => !wanted.has(file)), guard: { key: keys.head(id), passes } });
}
