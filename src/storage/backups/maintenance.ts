import { ONLY } from '../../core/records/kinds';
import { entriesIn, putAll, readKeys, under, update, write } from '../database';
import { otherSide, readStep, stepNumbers } from '../history';
import { keys } from '../keys';
import { LOG_BATCH } from '../log';
import { packPage } from '../log-packing';
import { PAGE_SIZE, pageOf, unpackPage } from '../log-pages';
import { isPlainObject } from '../patch';
import type { SavedCampaign } from '../saved-campaign';
import { BETWEEN_POINTS_MS, listPoints, takePoint } from './restore-points';
import { clearAbandoned } from './staged-restore';

const DAY_MS = 86_400_000;

/** Tidies storage and takes a restore point if one is due. Returns the time at which to run it again. */
export async function runMaintenance(saved: SavedCampaign, whenIdle: () => Promise<void>): Promise<number> {
  await clearAbandoned();
  await packLog(saved, whenIdle);
  await dropOldPointers(saved.id, whenIdle);
  const latest = (await listPoints(saved.id)).at(-1);
  const now = Date.now();
  // A point dated in the future means that the device's clock has been put back.
  if (latest && Math.abs(now - latest.at) < BETWEEN_POINTS_MS) return Math.min(latest.at, now) + BETWEEN_POINTS_MS;
  await whenIdle();
  // Copies of a damaged campaign would push out the sound ones.
  if (saved.cache.damaged.size > 0) return now + BETWEEN_POINTS_MS;
  if (saved.store.failure || saved.head.revision === (latest?.revision ?? 1)) return now;
  await takePoint(saved, whenIdle);
  await dropOldPictures(saved, whenIdle);
  return now + BETWEEN_POINTS_MS;
}

/** Moves single log entries into pages, all but those of the page that play is still filling. */
async function packLog({ id, head, store: buffered }: SavedCampaign, whenIdle: () => Promise<void>): Promise<void> {
  const pages = new Set((await readKeys(keys.log(id))).map((key) => pageOf(Number(key[2]))));
  for (const page of [...pages].filter((page) => page < pageOf(head.logLength - 1))) {
    await whenIdle();
    await update(async (store) => {
      const [[storedHead], packed, singles] = await Promise.all([
        entriesIn(store, under(keys.head(id))),
        entriesIn(store, under(keys.logPage(id, page))),
        entriesIn(store, { from: keys.log(id, page * PAGE_SIZE), to: keys.log(id, (page + 1) * PAGE_SIZE) }),
      ]);
      // Another tab may have erased the campaign, or a newer version may have migrated it.
      if (!buffered.isCurrent(storedHead?.value)) return;
      putAll(store, packPage(id, page, [...packed.flatMap(unpackPage), ...singles]));
      for (const { key } of singles) store.delete(key);
    });
  }
}

/** Format 1 had a pointer for each log entry, which nothing reads after the migration. */
async function dropOldPointers(id: string, whenIdle: () => Promise<void>): Promise<void> {
  for (;;) {
    const some = await readKeys([id, 'hex-log'], LOG_BATCH);
    if (some.length === 0) return;
    await whenIdle();
    await write(some.map((key) => ({ key, value: undefined })));
  }
}

/** A replaced picture is kept for as long as Undo, Redo or a restore point could bring it back. */
async function dropOldPictures(saved: SavedCampaign, whenIdle: () => Promise<void>): Promise<void> {
  const { id, head, store } = saved;
  const wanted = new Set<unknown>([...saved.records.picture.values()].map(({ file }) => file));
  const isOld = (file: unknown): boolean => Date.now() - Number.parseInt(String(file), 10) > DAY_MS;
  const spare = (await readKeys(keys.file(id))).filter(([, , file]) => !wanted.has(file) && isOld(file));
  if (spare.length === 0) return;
  for (const { file } of await listPoints(id)) wanted.add(file);
  const present = saved.records.picture.get(ONLY);
  for (const numbers of stepNumbers(head)) {
    let picture: unknown = present;
    for (const number of numbers) {
      await whenIdle();
      const change = (await readStep(store, number))?.records.find(({ kind }) => kind === 'picture');
      if (change) picture = otherSide(change, picture);
      if (isPlainObject(picture)) wanted.add(picture.file);
    }
  }
  const passes = (stored: unknown): boolean => saved.head === head && !store.failure && store.isCurrent(stored);
  await write([], { erase: spare.filter(([, , file]) => !wanted.has(file)), guard: { key: keys.head(id), passes } });
}
