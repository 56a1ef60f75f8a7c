import * as v from 'valibot';
import { isKind, type Kind, schemas } from '../core/records/kinds';
import { type Change, emptyShelves, type Shelves, shelve } from '../core/world';
import type { Entry } from './database';
import { blockOf, keys } from './keys';

type Block = Record<string, unknown>;

const blockSchema = v.record(v.string(), v.unknown());

/** Turns stored entries into checked records, and changed records back into entries. */
export class Shelving {
  readonly records: Shelves = emptyShelves();
  /** The records that failed their check, such as "hex 0802". They stay in storage as they are. */
  readonly damaged = new Set<string>();
  private readonly blocks = new Map<string, Block>();

  constructor(private readonly id: string) {}

  /** What is already here is newer or the same, and is kept. */
  take(entries: readonly Entry[]): void {
    for (const { key, value } of entries) {
      const [, area, name, id] = key;
      if (area === 'record' && isKind(name)) this.check(name, String(id), value);
      if (area !== 'hexes' || this.blocks.has(String(name))) continue;
      if (v.is(blockSchema, value)) {
        this.blocks.set(String(name), value);
        for (const [label, hex] of Object.entries(value)) this.check('hex', label, hex);
      } else this.damaged.add(`hexes in block ${name}`);
    }
  }

  private check<K extends Kind>(kind: K, id: string, value: unknown): void {
    if (this.records[kind].has(id)) return;
    if (v.is(schemas[kind], value)) shelve(this.records, kind, id, value);
    else this.damaged.add(`${kind} ${id}`.trim());
  }

  /** The entries that would save these changes. Call `apply` once they are accepted. */
  prepare(changes: readonly Change[]): { entries: Entry[]; apply(): void } {
    const entries: Entry[] = [];
    const blocks = new Map<string, Block>();
    for (const { kind, id, after } of changes) {
      if (kind === 'hex') {
        const name = blockOf(id);
        const block = blocks.get(name) ?? { ...this.blocks.get(name) };
        if (after) block[id] = after;
        else delete block[id];
        blocks.set(name, block);
      } else entries.push({ key: keys.record(this.id, kind, id), value: after });
    }
    for (const [name, block] of blocks) entries.push({ key: keys.hexes(this.id, name), value: block });
    return {
      entries,
      apply: () => {
        for (const [name, block] of blocks) this.blocks.set(name, block);
        for (const { kind, id, after } of changes) shelve(this.records, kind, id, after);
      },
    };
  }
}
