import * as v from 'valibot';
import { type Entry, readUnder, readValues, write } from './database';
import type { Head } from './head';
import { type Key, keys } from './keys';

/** Another tab has saved to this campaign since this one last looked. */
export class Behind extends Error {}

const stamp = v.object({ revision: v.number(), lastCommand: v.string() });

/**
 * One campaign's reads and writes. What cannot be written waits here, is read back as if it had been, and goes with
 * the next write; so play goes on with a full disk, or with none.
 */
export class Ledger {
  /** Why there is unsaved work, while there is. */
  failure: string | undefined;
  private readonly unsaved = new Map<string, Entry>();

  /** `saved` is the head in the database, if the campaign has ever got there. */
  constructor(
    readonly id: string,
    private saved: Head | undefined,
  ) {}

  isCurrent(storedHead: unknown): boolean {
    return this.saved ? isSame(storedHead, this.saved) : storedHead === undefined;
  }

  async commit(head: Head, entries: readonly Entry[]): Promise<void> {
    const fresh = [...entries, { key: keys.head(this.id), value: head }];
    try {
      // A write that is tried again may find that its first try got through.
      const passes = (stored: unknown): boolean => this.isCurrent(stored) || isSame(stored, head);
      if (!(await write([...this.unsaved.values(), ...fresh], { key: keys.head(this.id), passes }))) {
        throw new Behind('Another tab has changed this campaign.');
      }
      this.saved = head;
      this.unsaved.clear();
      this.failure = undefined;
    } catch (error) {
      if (error instanceof Behind && this.unsaved.size === 0) throw error;
      for (const entry of fresh) this.unsaved.set(JSON.stringify(entry.key), entry);
      this.failure = explain(error);
    }
  }

  async values(wanted: readonly Key[]): Promise<unknown[]> {
    const waiting = wanted.map((key) => this.unsaved.get(JSON.stringify(key)));
    const stored = this.saved && waiting.includes(undefined) ? await readValues(wanted) : [];
    return waiting.map((entry, index) => (entry ? entry.value : stored[index]));
  }

  /** Everything under each prefix, or `Behind` if it would not be this tab's campaign as it knows it. */
  async under(prefixes: readonly Key[]): Promise<Entry[][]> {
    const [heads, ...stored] = this.saved ? await readUnder([keys.head(this.id), ...prefixes]) : [];
    if (this.unsaved.size === 0 && !this.isCurrent(heads?.[0]?.value)) throw new Behind();
    return prefixes.map((prefix, index) => {
      const waiting = [...this.unsaved.values()].filter(({ key }) => prefix.every((part, at) => key[at] === part));
      if (waiting.length === 0) return stored[index] ?? [];
      const kept = (stored[index] ?? []).filter(({ key }) => !this.unsaved.has(JSON.stringify(key)));
      return [...kept, ...waiting.filter(({ value }) => value !== undefined)];
    });
  }
}

function isSame(stored: unknown, head: Head): boolean {
  return v.is(stamp, stored) && stored.revision === head.revision && stored.lastCommand === head.lastCommand;
}

function explain(error: unknown): string {
  if (error instanceof Behind) return error.message;
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return 'This device is out of space.';
  return 'This browser is not letting Hexwatch use its storage.';
}
