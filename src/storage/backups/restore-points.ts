import * as v from 'valibot';
import { refuse } from '../../core/common/refusal';
import { read } from '../../core/engine/world';
import { writeLabel } from '../../core/geometry/label-style';
import { count } from '../../core/records/fields';
import { dayOf, watchOf } from '../../core/time/clock';
import { BufferedStore } from '../buffered-store';
import { type Entry, isPresent, readKeys, readUnder, readValues, valueIn, write } from '../database';
import { lineageIn, nextEdition, readLastEdition } from '../editions';
import { FORMAT, headSchema, NEVER_SAVED, newHead, nextHead } from '../head';
import { keys } from '../keys';
import { readableFormat } from '../library';
import { LOG_BATCH } from '../log';
import { asOfRevision } from '../log-marks';
import { readStoredLog } from '../log-pages';
import { storedForm } from '../migrations/stored-form';
import { isPlainObject } from '../patch';
import type { Progress } from '../progress';
import type { SavedCampaign } from '../saved-campaign';
import { refuseIfMergedSince } from './export';
import { entryOf, lineOf } from './lines';
import { writeStaged } from './staged-restore';

// A restore point is a copy of the records. It notes the log's length, and shares the log.

export const MOST_POINTS = 5;
export const BETWEEN_POINTS_MS = 30 * 60_000;
/** Points closer together than this belong to one sitting. */
const SITTING_MS = 6 * 3_600_000;
/**
 * Characters to a transaction. Chromium keeps a value this large in a file of its own, and gives the room back as soon
 * as it is deleted. Small values go on counting against the quota, so deleting a point made of them would free nothing.
 */
const SLICE = 2 ** 20;

const pointSchema = v.object({
  format: headSchema.entries.format,
  /** Real time, in milliseconds. */
  at: count,
  revision: count,
  logLength: headSchema.entries.logLength,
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

/** In order of revision, as the device's clock may have been put back. One that was never finished is not listed. */
export async function listPoints(id: string): Promise<RestorePoint[]> {
  // A campaign that has not been migrated yet has its summaries where format 1 kept them.
  const summaries = (await readUnder([keys.point(id), keys.formatOnePoints(id)])).flat().map(({ value }) => value);
  return summaries.filter((value) => v.is(pointSchema, value)).sort((a, b) => a.revision - b.revision);
}

/** Given the points' times in order of revision: the two newest stay, and of the rest, the first of each sitting. */
export function pointsToKeep(times: readonly number[]): number[] {
  const kept = [...times];
  while (kept.length > MOST_POINTS) {
    const crowded = kept
      .slice(0, -2)
      .findIndex((at, index) => Math.abs(at - (kept[index - 1] ?? Infinity)) < SITTING_MS);
    kept.splice(Math.max(0, crowded), 1);
  }
  return kept;
}

/** Copies the campaign as it is when called. It awaits `whenIdle` before every small step. */
export async function takePoint(saved: SavedCampaign, whenIdle: () => Promise<void>): Promise<void> {
  const { id, head, records } = saved;
  const { campaign, party, rules } = read({ records, builtInTables: new Map() });
  const entries = saved.cache.entries();
  const last = await readLastEdition(id);
  const point: RestorePoint = {
    format: FORMAT,
    at: Date.now(),
    revision: head.revision,
    logLength: head.logLength,
    slices: 0,
    day: dayOf(party.clock, rules),
    watch: watchOf(party.clock, rules),
    hex: writeLabel(party.hex, campaign.labelStyle),
    hexes: records.hex.size,
    after: head.steps[head.done - 1],
    file: [...records.picture.values()][0]?.file,
  };
  const key = keys.point(id, point.at);
  // The marker is deleted if a full disk costs the points, or if the campaign is erased. This point must then stop.
  const how = { guard: { key, passes: isPresent }, keepPoints: true };
  const storedHead = valueIn(last, 'head');
  // With its lineage, a copy of the point can be merged. One that a merge has just replaced is not these records'.
  if (lineageIn(last) && v.is(headSchema, storedHead) && storedHead.merges === head.merges) {
    const { lineage } = await nextEdition(id, [...entries, ...last], whenIdle);
    entries.unshift({ key: keys.lineage(id), value: lineage });
  }
  try {
    await write([{ key, value: 'unfinished' }], { guard: { ...how.guard, key: keys.head(id) }, keepPoints: true });
    for await (const value of slicesOf(entries, whenIdle)) {
      if (!(await write([{ key: keys.pointSlice(id, point.at, point.slices++), value }], how))) return;
    }
    await write([{ key, value: point }], how);
  } finally {
    await prune(id, whenIdle);
  }
}

async function* slicesOf(entries: readonly Entry[], whenIdle: () => Promise<void>): AsyncGenerator<string> {
  let slice = '';
  for (const [index, entry] of entries.entries()) {
    await whenIdle();
    slice += lineOf(entry);
    if (slice.length < SLICE && index < entries.length - 1) continue;
    yield slice;
    slice = '';
  }
}

function entriesOf(lines: string, id: string): Entry[] | undefined {
  try {
    return lines
      .trimEnd()
      .split('\n')
      .map((it) => entryOf(id, JSON.parse(it)));
  } catch {
    return undefined;
  }
}

async function prune(id: string, whenIdle: () => Promise<void>): Promise<void> {
  const kept = pointsToKeep((await listPoints(id)).map(({ at }) => at));
  for (const key of await readKeys(keys.point(id))) {
    const at = Number(key.at(-1));
    if (kept.includes(at)) continue;
    await whenIdle();
    await write([], { erase: [key, keys.pointSlice(id, at)] });
  }
}

/** Makes the new campaign `to` from a point. The campaign that it was taken from stays as it is. */
export async function copyPoint(id: string, at: number, to: string, progress: Progress): Promise<void> {
  const gone = (): never => refuse('That restore point is no longer there, or is damaged.');
  const { format, slices, file, logLength, revision } =
    (await listPoints(id)).find((point) => point.at === at) ?? gone();
  const [head] = await readValues([keys.head(id)]);
  const present = v.is(headSchema, head) ? head : undefined;
  let copied = 0;

  async function* records(): AsyncGenerator<Entry[]> {
    for (let slice = 0; slice < slices; slice++) {
      await progress(0);
      const [lines] = await readValues([keys.pointSlice(id, at, slice)]);
      yield entriesOf(String(lines), to) ?? gone();
    }
    if (file === undefined) return;
    yield (await readUnder([keys.file(id, file)])).flat().map(({ value }) => ({ key: keys.file(to, file), value }));
  }
  async function* log(): AsyncGenerator<Entry[]> {
    const store = new BufferedStore(id, NEVER_SAVED);
    // Entries that a later merge has brought in are left out, and those after them move up.
    let skipped = 0;
    const end = (): number => Math.min(logLength + skipped, present?.merges ? present.logLength : Infinity);
    for (let from = 0; from < end(); ) {
      await progress(from / end());
      const next = Math.min(from + LOG_BATCH, end());
      yield (await readStoredLog(store, from, next)).flatMap((stored) => {
        const { key, value } = asOfRevision(stored, revision);
        if (isPlainObject(value) && Number(value.arrived) > revision) {
          skipped++;
          return [];
        }
        const number = Number(key[2]) - skipped;
        return { key: keys.log(to, number), value: skipped > 0 && isPlainObject(value) ? { ...value, number } : value };
      });
      from = next;
    }
    copied = end() - skipped;
    await refuseIfMergedSince(id, head);
  }
  // The point's records are in the format of their day, but its log is in the format of the campaign that shares it.
  async function* batches(): AsyncGenerator<Entry[]> {
    const logFormat = await readableFormat(id, head);
    yield* storedForm(to, format, records());
    yield* storedForm(to, logFormat, log());
    yield [
      { key: keys.head(to), value: nextHead({ ...newHead(), revision, logLength: copied, run: present?.run }, to) },
    ];
  }
  await writeStaged(to, 'restore point', batches());
}
