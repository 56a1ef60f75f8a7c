import * as v from 'valibot';
import { refuse } from '../core/common/refusal';
import { read } from '../core/engine/world';
import { count } from '../core/records/fields';
import { dayOf, watchOf } from '../core/time/clock';
import { entryOf, lineOf } from './backup-lines';
import { type Entry, readKeys, readUnder, readValues, write } from './database';
import { FORMAT, newHead, nextHead } from './head';
import { type Key, keys, movedTo } from './keys';
import { logEntrySchema } from './log';
import type { SavedCampaign } from './saved-campaign';
import { receive } from './staged-restore';

// A restore point is a copy of the records. The log only grows, so a point notes its length and shares it.

export const MOST_POINTS = 5;
export const BETWEEN_POINTS_MS = 30 * 60_000;
/** Points closer together than this belong to one sitting. */
const SITTING_MS = 6 * 3_600_000;
/**
 * Characters to a transaction. Chromium keeps a value this large in a file of its own, and gives the room back as soon
 * as it is deleted. Small values go on counting against the quota, so a point made of them could not give way.
 */
const SLICE = 2 ** 20;
const LOG_PAGE = 2000;

const pointSchema = v.object({
  format: v.literal(FORMAT),
  /** Real time, in milliseconds. */
  at: count,
  revision: count,
  logLength: count,
  slices: count,
  day: count,
  watch: count,
  hex: v.string(),
  hexes: count,
  /** The name of the latest step. */
  after: v.optional(v.string()),
  /** The id of the map's picture. */
  file: v.optional(v.string()),
});

export type RestorePoint = v.InferOutput<typeof pointSchema>;

/** Oldest first. One that was never finished is not listed. */
export async function listPoints(id: string): Promise<RestorePoint[]> {
  const [points = []] = await readUnder([keys.point(id)]);
  return points.map(({ value }) => value).filter((value) => v.is(pointSchema, value));
}

/** The two newest always stay. Of the rest, the first of each sitting outlasts the others. */
export function pointsToKeep(times: readonly number[]): number[] {
  const kept = [...times];
  while (kept.length > MOST_POINTS) {
    const crowded = kept.slice(0, -2).findIndex((at, index) => at - (kept[index - 1] ?? -Infinity) < SITTING_MS);
    kept.splice(Math.max(0, crowded), 1);
  }
  return kept;
}

/** Copies the campaign as it is when called. It waits for `lull` before every small step, and play may go on meanwhile. */
export async function takePoint(saved: SavedCampaign, lull: () => Promise<void>): Promise<void> {
  const { id, head, records } = saved;
  const { party, rules } = read({ records, builtInTables: new Map() });
  const entries = saved.cache.entries();
  const point: RestorePoint = {
    format: FORMAT,
    at: Date.now(),
    revision: head.revision,
    logLength: head.logLength,
    slices: 0,
    day: dayOf(party.clock, rules),
    watch: watchOf(party.clock, rules),
    hex: party.hex,
    hexes: records.hex.size,
    after: head.steps[head.done - 1],
    file: [...records.picture.values()][0]?.file,
  };
  const key = keys.point(id, point.at);
  // The marker goes if the points give way, or the campaign is erased; then this one must stop.
  const how = { guard: { key, passes: (marker: unknown) => marker !== undefined }, spare: true };
  try {
    await write([{ key, value: 'unfinished' }], { guard: { ...how.guard, key: keys.head(id) }, spare: true });
    for await (const value of slicesOf(entries, lull)) {
      if (!(await write([{ key: keys.pointSlice(id, point.at, point.slices++), value }], how))) return;
    }
    await write([{ key, value: point }], how);
  } finally {
    await prune(id, lull);
  }
}

async function* slicesOf(entries: readonly Entry[], lull: () => Promise<void>): AsyncGenerator<string> {
  let slice = '';
  for (const [index, entry] of entries.entries()) {
    await lull();
    slice += lineOf(entry);
    if (slice.length < SLICE && index < entries.length - 1) continue;
    yield slice;
    slice = '';
  }
}

function entriesOf(slices: readonly Entry[], id: string): Entry[] | undefined {
  try {
    return slices.flatMap(({ value }) => String(value).trimEnd().split('\n')).map((it) => entryOf(id, JSON.parse(it)));
  } catch {
    return undefined;
  }
}

async function prune(id: string, lull: () => Promise<void>): Promise<void> {
  const kept = pointsToKeep((await listPoints(id)).map(({ at }) => at));
  for (const key of await readKeys(keys.point(id))) {
    const at = Number(key.at(-1));
    if (kept.includes(at)) continue;
    await lull();
    await write([], { erase: [key, keys.pointSlice(id, at)] });
  }
}

/** Makes the new campaign `to` from a point. The campaign that it was taken from stays as it is. */
export async function copyPoint(id: string, at: number, to: string, progress: (share: number) => void): Promise<void> {
  const gone = (): never => refuse('That restore point is no longer there, or is damaged.');
  const [listed, slices = []] = await readUnder([keys.point(id, at), keys.pointSlice(id, at)]);
  const point = listed?.[0]?.value;
  if (!v.is(pointSchema, point) || slices.length !== point.slices) return gone();
  const records = entriesOf(slices, to) ?? gone();

  async function copied(wanted: Key[], change = (value: unknown) => value): Promise<Entry[]> {
    const values = await readValues(wanted);
    return wanted.map((key, index) => ({ key: movedTo(to, key), value: change(values[index]) }));
  }
  async function* batches({ logLength, revision, file }: RestorePoint): AsyncGenerator<Entry[]> {
    yield records;
    if (file !== undefined) yield copied([keys.file(id, file)]);
    for (let from = 0; from < logLength; from += LOG_PAGE) {
      const page = Array.from({ length: Math.min(LOG_PAGE, logLength - from) }, (_, n) => keys.log(id, from + n));
      yield copied(page, (entry) => asItStood(entry, revision));
      progress((from + page.length) / logLength);
    }
    yield [{ key: keys.head(to), value: nextHead({ ...newHead(), revision, logLength }, to) }];
  }
  await receive(to, 'restore point', batches(point));
}

function asItStood(entry: unknown, revision: number): unknown {
  if (!v.is(logEntrySchema, entry) || !entry.turns) return entry;
  const turns = entry.turns.filter((turn) => turn <= revision);
  return { ...entry, undone: turns.length % 2 === 1, turns };
}
