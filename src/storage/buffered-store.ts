import { type Entry, isFull, readKeys, readLastNumbers, readUnder, readValues, write } from './database';
import { type Head, NOWHERE, stampOf } from './head';
import { type Key, keys, startsWith } from './keys';

/** Another tab has saved to this campaign since this one last looked. */
export class Behind extends Error {}

/** `overtaken`: another tab saved while this one could not, so the two have gone different ways. */
export type Failure = 'full' | 'blocked' | 'overtaken';

/** Work that is not in the database, by key, and the stamp of the stored head that it builds on. */
export interface Unsaved {
  stamp: string;
  entries: Map<string, Entry>;
}

/**
 * One campaign's reads and writes. What cannot be written waits here, is read back as if it had been, and goes with
 * the next write; so play goes on with a full disk, or with none.
 */
export class BufferedStore {
  /** Why there is unsaved work, while there is. */
  failure: Failure | undefined;
  /** What has been found damaged in the log. */
  readonly unreadable = new Set<string>();
  private untold = new Map<string, Entry>();

  constructor(
    readonly id: string,
    private stamp: string,
    readonly unsaved = new Map<string, Entry>(),
  ) {}

  /** False for a campaign that is all in memory, and so needs no database to be read. */
  get isStored(): boolean {
    return this.stamp !== NOWHERE || this.unsaved.size === 0;
  }

  isCurrent(storedHead: unknown): boolean {
    return stampOf(storedHead) === this.stamp;
  }

  async commit(head: Head, entries: readonly Entry[]): Promise<void> {
    const fresh = [...entries, { key: keys.head(this.id), value: head }];
    const stamp = stampOf(head);
    try {
      // A write that is tried again may find that its first try got through.
      const passes = (stored: unknown): boolean => [this.stamp, stamp].includes(stampOf(stored));
      if (!(await write([...this.unsaved.values(), ...fresh], { guard: { key: keys.head(this.id), passes } }))) {
        throw new Behind('Another tab has changed this campaign.');
      }
      this.stamp = stamp;
      this.unsaved.clear();
      this.untold.clear();
      this.failure = undefined;
    } catch (error) {
      if (error instanceof Behind && this.unsaved.size === 0) throw error;
      for (const entry of fresh) {
        for (const waiting of [this.unsaved, this.untold]) waiting.set(JSON.stringify(entry.key), entry);
      }
      this.failure = error instanceof Behind ? 'overtaken' : isFull(error) ? 'full' : 'blocked';
    }
  }

  /** The unsaved work that has come since this was last called, or with `all`, the whole of it. */
  tellUnsaved(all: boolean): Unsaved | undefined {
    if (this.unsaved.size === 0) return undefined;
    const entries = all ? new Map(this.unsaved) : this.untold;
    this.untold = new Map();
    return { stamp: this.stamp, entries };
  }

  async values(wanted: readonly Key[]): Promise<unknown[]> {
    const waiting = wanted.map((key) => this.unsaved.get(JSON.stringify(key)));
    const stored = this.isStored && waiting.includes(undefined) ? await readValues(wanted) : [];
    return waiting.map((entry, index) => (entry ? entry.value : stored[index]));
  }

  /** Of the keys made of `prefix` and a number, those numbers: the highest `most` below `before`, lowest first. */
  async numbers(prefix: Key, before = Infinity, most = Infinity): Promise<number[]> {
    const numbersOf = (found: Key[]): number[] =>
      found.flatMap((key) => (startsWith(key, prefix) ? Number(key[prefix.length]) : []));
    const all = new Set(numbersOf([...this.unsaved.values()].map(({ key }) => key)));
    if (this.isStored) {
      const stored = most < Infinity ? await readLastNumbers(prefix, before, most) : numbersOf(await readKeys(prefix));
      for (const number of stored) all.add(number);
    }
    const wanted = [...all].filter((number) => number < before).sort((a, b) => a - b);
    return wanted.slice(Math.max(0, wanted.length - most));
  }

  /** Everything under each prefix, or `Behind` if it would not be this tab's campaign as it knows it. */
  async under(prefixes: readonly Key[]): Promise<Entry[][]> {
    const [heads, ...stored] = this.isStored ? await readUnder([keys.head(this.id), ...prefixes]) : [];
    if (this.unsaved.size === 0 && !this.isCurrent(heads?.[0]?.value)) throw new Behind();
    return prefixes.map((prefix, index) => {
      const waiting = [...this.unsaved.values()].filter(({ key }) => startsWith(key, prefix));
      if (waiting.length === 0) return stored[index] ?? [];
      const kept = (stored[index] ?? []).filter(({ key }) => !this.unsaved.has(JSON.stringify(key)));
      return [...kept, ...waiting.filter(({ value }) => value !== undefined)];
    });
  }
}
