import * as v from 'valibot';
import { parseLabel } from '../../core/geometry/hex';
import type { Entry } from '../database';
import { FORMAT, headSchema } from '../head';
import { otherSide, type Step, stepNumbers, stepSchema, wayBack } from '../history';
import { blockOf, keys, keyText } from '../keys';
import { isPlainObject } from '../patch';
import type { StoredRecord } from './migration';
import { migrateRecord } from './values';

const nameOf = ({ kind, id }: Pick<StoredRecord, 'kind' | 'id'>): string => `${kind} ${id}`;

/** A campaign's old records beside the new ones that they give, so that its history can be replayed in both formats. */
class Replay {
  private readonly old = new Map<string, { record: unknown; gives: StoredRecord[] }>();
  /** For each new record, its value according to each old record that gives it. */
  private readonly sources = new Map<string, Map<string, StoredRecord>>();

  constructor(
    records: readonly StoredRecord[],
    private readonly format: number,
  ) {
    for (const stored of records) this.replace(stored, migrateRecord(stored, format));
  }

  get records(): StoredRecord[] {
    return [...this.sources.keys()].flatMap((name) => this.migrated(name) ?? []);
  }

  /** Takes a step of the old format, and returns the step of the new format that does the same. */
  take(step: Step): Step {
    const affected = new Map<string, StoredRecord>();
    for (const change of step.records) {
      const present = this.old.get(nameOf(change));
      const other = { kind: change.kind, id: change.id, record: otherSide(change, present?.record) };
      const gives = other.record === undefined ? [] : migrateRecord(other, this.format);
      for (const { kind, id } of [...(present?.gives ?? []), ...gives]) {
        const name = nameOf({ kind, id });
        if (!affected.has(name)) affected.set(name, { kind, id, record: this.migrated(name)?.record });
      }
      this.replace(other, gives);
    }
    const records = [...affected].flatMap(([name, { kind, id, record }]) => {
      const target = this.migrated(name)?.record;
      return target === record ? [] : wayBack({ kind, id, before: target, after: record });
    });
    return { ...step, records };
  }

  /** Where several old records give the same new one, the first by name wins. */
  private migrated(name: string): StoredRecord | undefined {
    const sources = this.sources.get(name);
    return sources?.get([...sources.keys()].sort()[0] ?? '');
  }

  private replace(stored: StoredRecord, gives: StoredRecord[]): void {
    const source = nameOf(stored);
    for (const given of this.old.get(source)?.gives ?? []) this.sources.get(nameOf(given))?.delete(source);
    for (const given of gives) {
      this.sources.set(nameOf(given), (this.sources.get(nameOf(given)) ?? new Map()).set(source, given));
    }
    this.old.set(source, { record: stored.record, gives });
  }
}

/** The records that an entry holds, if it is a record or a readable block of hexes. */
function recordsIn({ key, value }: Entry): StoredRecord[] | undefined {
  const [, area, kind, id] = key;
  if (area === 'record' && key.length === 4) return [{ kind: String(kind), id: String(id), record: value }];
  if (area !== 'hexes' || !isPlainObject(value) || !Object.keys(value).every(parseLabel)) return undefined;
  return Object.entries(value).map(([label, record]) => ({ kind: 'hex', id: label, record }));
}

function entriesOf(id: string, records: readonly StoredRecord[]): Entry[] {
  const blocks = new Map<string, Record<string, unknown>>();
  const entries: Entry[] = [];
  for (const { kind, id: name, record } of records) {
    if (kind !== 'hex') entries.push({ key: [id, 'record', kind, name], value: record });
    else blocks.set(blockOf(name), Object.assign(blocks.get(blockOf(name)) ?? {}, { [name]: record }));
  }
  return [...entries, ...[...blocks].map(([name, value]) => ({ key: keys.hexes(id, name), value }))];
}

/** Migrates a campaign's records, undo history and head. Any other entry, and anything damaged, stays as it is. */
export function migrateRecords(id: string, entries: readonly Entry[], format: number): Entry[] {
  const records = entries.flatMap((entry) => recordsIn(entry) ?? []);
  const others = new Map(entries.filter((entry) => !recordsIn(entry)).map((entry) => [keyText(entry.key), entry]));
  const head = others.get(keyText(keys.head(id)))?.value;
  const migrated = entriesOf(id, new Replay(records, format).records);
  // Even a damaged head must stop stating the old format, or the campaign would be migrated at every opening.
  if (isPlainObject(head) && 'format' in head)
    migrated.push({ key: keys.head(id), value: { ...head, format: FORMAT } });
  if (v.is(headSchema, head)) {
    for (const numbers of stepNumbers(head).filter(({ length }) => length > 0)) {
      const replay = new Replay(records, format);
      for (const key of numbers.map((number) => keys.undo(id, number))) {
        const step = others.get(keyText(key))?.value;
        // Undo and Redo stop at a damaged step, so those beyond it can never be taken.
        if (!v.is(stepSchema, step)) break;
        migrated.push({ key, value: replay.take(step) });
      }
    }
  }
  for (const entry of migrated) others.set(keyText(entry.key), entry);
  return [...others.values()];
}
