import * as v from 'valibot';
import { isSame } from '../core/merge/shapes';
import { type Lineage, lineageSchema, recordName, stamped } from '../core/merge/stamps';
import { isKind } from '../core/records/kinds';
import { type Entry, readUnder, valueIn, write } from './database';
import { parsed } from './json';
import { keys, keyText } from './keys';
import { isPlainObject } from './patch';

// A tap stamps nothing. The records of the last edition are kept as text, the "baseline", and an export or a merge
// finds what has changed by comparing with that. So a change that has been undone is no change.

const ENTRIES_BETWEEN_PAUSES = 40;

export function newEditionId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function holdsRecords({ key: [, area] }: Entry): boolean {
  return area === 'record' || area === 'hexes';
}

export function lineageIn(entries: readonly Entry[]): Lineage | undefined {
  const stored = valueIn(entries, 'lineage');
  return v.is(lineageSchema, stored) ? stored : undefined;
}

/** A campaign's lineage and baseline, as of one moment. */
export async function readLastEdition(id: string): Promise<Entry[]> {
  return (await readUnder([keys.head(id), keys.lineage(id), keys.baseline(id)])).flat();
}

function baselineEntry({ key: [id, ...rest], value }: Entry): Entry {
  return { key: keys.baseline(String(id), ...rest), value: JSON.stringify(value) };
}

/** A stored record or block of hexes that is not as the baseline has it. `entry` would bring the baseline up to date. */
interface Difference {
  entry: Entry;
  before: unknown;
  after: unknown;
}

/** `entries` has the campaign's records and its baseline. */
export async function differences(entries: readonly Entry[], pause: () => Promise<void>): Promise<Difference[]> {
  const baseline = new Map(entries.filter(({ key }) => key[1] === 'baseline').map((it) => [keyText(it.key), it]));
  const found: Difference[] = [];
  for (const [index, stored] of entries.filter(holdsRecords).entries()) {
    if (index % ENTRIES_BETWEEN_PAUSES === ENTRIES_BETWEEN_PAUSES - 1) await pause();
    // A damaged value is not an edit, and must not be passed on as one.
    const entry = baselineEntry(isPlainObject(stored.value) ? stored : { ...stored, value: null });
    const before = baseline.get(keyText(entry.key))?.value;
    baseline.delete(keyText(entry.key));
    if (before !== entry.value && entry.value !== 'null')
      found.push({ entry, before: parsed(before), after: stored.value });
  }
  for (const { key, value } of baseline.values()) {
    found.push({ entry: { key, value: undefined }, before: parsed(value), after: undefined });
  }
  return found;
}

function withStamps(lineage: Lineage, found: readonly Difference[]): Lineage {
  const edition = newEditionId();
  const stamps = { ...lineage.stamps };
  function stamp(kind: unknown, id: string, before: unknown, after: unknown): void {
    if (!isKind(kind) || isSame(before, after)) return;
    const name = recordName(kind, id);
    stamps[name] = stamped(stamps[name] ?? {}, kind, before, after, edition);
  }
  for (const { entry, before, after } of found) {
    const [, , area, kind, id] = entry.key;
    const [was = {}, now = {}] = [before, after].map((block) => (isPlainObject(block) ? block : undefined));
    if (area === 'record') stamp(kind, String(id), before, after);
    else for (const label of Object.keys({ ...was, ...now })) stamp('hex', label, was[label], now[label]);
  }
  return { ...lineage, editions: [...lineage.editions, edition], stamps };
}

export interface Edition {
  lineage: Lineage;
  /** Stores it as the campaign's last edition, unless another has been stored since. Nothing depends on success. */
  keep(): Promise<void>;
}

/**
 * Stamps what has changed since the last edition. `entries` has the campaign's records, lineage and baseline. A campaign
 * gets its identity from its first edition. An edition that is given out but not kept costs only needless questions.
 */
export async function nextEdition(id: string, entries: readonly Entry[], pause: () => Promise<void>): Promise<Edition> {
  const [last, found] = [lineageIn(entries), await differences(entries, pause)];
  if (last && found.length === 0) return { lineage: last, keep: async () => {} };
  const lineage = last ? withStamps(last, found) : { identity: newEditionId(), editions: [], stamps: {} };
  const key = keys.lineage(id);
  const passes = (stored: unknown): boolean => {
    const now = lineageIn([{ key, value: stored }]);
    return now?.identity === last?.identity && isSame(now?.editions, last?.editions);
  };
  const writes = [{ key, value: lineage }, ...found.map(({ entry }) => entry)];
  const keep = async (): Promise<void> => {
    await write(writes, { guard: { key, passes }, keepPoints: true }).catch(() => undefined);
  };
  return { lineage, keep };
}

/** Adds the baseline to a restored campaign's entries. A backup has its lineage before its records. */
export async function* withBaseline(batches: AsyncIterable<Entry[]>): AsyncGenerator<Entry[]> {
  let hasLineage = false;
  for await (const batch of batches) {
    hasLineage ||= batch.some(({ key }) => key[1] === 'lineage');
    yield hasLineage ? [...batch, ...batch.filter(holdsRecords).map(baselineEntry)] : batch;
  }
}
