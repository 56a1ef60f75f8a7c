import { type Entry, isFull, readRanges, readUnder, readValues, write } from './database';
import { type Head, NEVER_SAVED, stampOf } from './head';
import { type Key, keys, keyText, startsWith } from './keys';

/** Another tab has saved to this campaign since this one last looked. */
export class StaleError extends Error {}

/** `overtaken`: another tab saved while this one could not, so the two have gone different ways. */
export type Failure = 'full' | 'blocked' | 'overtaken';

export interface Span {
  prefix: Key;
  from: number;
  to: number;
}

/** Work that is not in the database, by key, and the stamp of the stored head that it builds on. */
export interface Unsaved {
  stamp: string;
  entries: Map<string, Entry>;
}

/**
 * One campaign's reads and writes. What cannot be written waits here, is read back as if it had been, and goes with
 * the next write; so play goes on when the disk is full or storage is blocked.
 */
export class BufferedStore {
  /** Why there is unsaved work, while there is. */
  failure: Failure | undefined;
  /** What has been found damaged in the log. */
  readonly unreadable = new Set<string>();
  /** The unsaved entries that the page does not have a copy of yet. */
  private unreported = new Map<string, Entry>();

  constructor(
    readonly id: string,
    private stamp: string,
    readonly unsaved = new Map<string, Entry>(),
  ) {}

  /** False for a campaign that is all in memory, and so needs no database to be read. */
  get isStored(): boolean {
    return this.stamp !== NEVER_SAVED || this.unsaved.size === 0;
  }

  isCurrent(storedHead: unknown): boolean {
    return stampOf(storedHead) === this.stamp;
  }

  async commit(head: Head, entries: readonly Entry[]): Promise<void> {
    try {
      await this.commitOrThrow(head, [...this.unsaved.values(), ...entries], false);
      this.unsaved.clear();
      this.unreported.clear();
      this.failure = undefined;
    } catch (error) {
      if (error instanceof StaleError && this.unsaved.size === 0) throw error;
      for (const entry of [...entries, { key: keys.head(this.id), value: head }]) {
        for (const waiting of [this.unsaved, this.unreported]) waiting.set(keyText(entry.key), entry);
      }
      this.failure = error instanceof StaleError ? 'overtaken' : isFull(error) ? 'full' : 'blocked';
    }
  }

  /** Keeps nothing in memory if the write fails. With `keepPoints`, a full disk costs no restore point. */
  async commitOrThrow(head: Head, entries: readonly Entry[], keepPoints = true): Promise<void> {
    const [key, stamp] = [keys.head(this.id), stampOf(head)];
    // A write that is tried again may find that its first try got through.
    const guard = { key, passes: (stored: unknown): boolean => [this.stamp, stamp].includes(stampOf(stored)) };
    if (!(await write([...entries, { key, value: head }], { guard, keepPoints })))
      throw new StaleError('Another tab has changed this campaign.');
    this.stamp = stamp;
  }

  /** The unsaved work that has come since this was last called, or with `all`, the whole of it. */
  takeUnreported(all: boolean): Unsaved | undefined {
    if (this.unsaved.size === 0) return undefined;
    const entries = all ? new Map(this.unsaved) : this.unreported;
    this.unreported = new Map();
    return { stamp: this.stamp, entries };
  }

  async values(wanted: readonly Key[]): Promise<unknown[]> {
    const waiting = wanted.map((key) => this.unsaved.get(keyText(key)));
    const stored = this.isStored && waiting.includes(undefined) ? await readValues(wanted) : [];
    return waiting.map((entry, index) => (entry ? entry.value : stored[index]));
  }

  /**
   * For each span, the entries whose keys are its prefix and a number from `from` up to but not including `to`.
   * They are all as of one moment, and an unsaved entry comes after the stored one that it replaces.
   */
  async numbered(spans: readonly Span[]): Promise<Entry[][]> {
    const ranges = spans.map(({ prefix, from, to }) => ({ from: [...prefix, from], to: [...prefix, to] }));
    const stored = this.isStored ? await readRanges(ranges) : [];
    return spans.map(({ prefix, from, to }, index) => {
      const isInSpan = ({ key }: Entry): boolean =>
        startsWith(key, prefix) && Number(key.at(-1)) >= from && Number(key.at(-1)) < to;
      return [...(stored[index] ?? []), ...[...this.unsaved.values()].filter(isInSpan)];
    });
  }

  /** Everything under each prefix. It throws `StaleError` if another tab has saved since this one last read. */
  async under(prefixes: readonly Key[]): Promise<Entry[][]> {
    const [heads, ...stored] = this.isStored ? await readUnder([keys.head(this.id), ...prefixes]) : [];
    if (this.unsaved.size === 0 && !this.isCurrent(heads?.[0]?.value)) throw new StaleError();
    return prefixes.map((prefix, index) => {
      const waiting = [...this.unsaved.values()].filter(({ key }) => startsWith(key, prefix));
      if (waiting.length === 0) return stored[index] ?? [];
      const kept = (stored[index] ?? []).filter(({ key }) => !this.unsaved.has(keyText(key)));
      return [...kept, ...waiting.filter(({ value }) => value !== undefined)];
    });
  }
}
