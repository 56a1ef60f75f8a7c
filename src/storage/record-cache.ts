import { type Change, emptyRecords, type RecordMaps, required, setRecord } from '../core/engine/world';
import { isKind, KINDS, type Kind, ONLY } from '../core/records/kinds';
import type { Entry } from './database';
import { blockOf, keys, keyText } from './keys';
import { isPlainObject } from './patch';
import { isSound } from './record-check';
import { salvage } from './salvage';

type Block = Record<string, unknown>;

/** A stored value that failed its check. Without a kind it is a whole block. */
interface Damage {
  kind?: Kind;
  id: string;
  block?: string | undefined;
  value: unknown;
}

/** The entries that would save some changes. Once they are committed, `apply` makes the changes in the cache. */
interface Prepared {
  entries: Entry[];
  apply(): void;
}

function nameOf({ kind, id }: Pick<Damage, 'kind' | 'id'>): string {
  return kind ? `${kind} ${id}`.trim() : `map block ${id}`;
}

/** Turns stored entries into checked records, and changed records back into entries. */
export class RecordCache {
  readonly records: RecordMaps = emptyRecords();
  /** What the referee is told is damaged, such as "hex 0802". */
  readonly damaged = new Set<string>();
  /** Damaged values that are still under their own keys. A write that would replace one sets it aside first. */
  private readonly inPlace = new Map<string, Damage>();
  private readonly blocks = new Map<string, Block>();

  constructor(private readonly id: string) {}

  /** Checks stored entries and caches their records. A record that is already cached is as new or newer, and stays. */
  load(entries: readonly Entry[]): void {
    for (const { key, value } of entries) {
      const [, area, name, id] = key;
      if (area === 'record' && isKind(name)) this.check(name, String(id), value);
      const block = String(name);
      if (area !== 'hexes' || this.blocks.has(block)) continue;
      this.blocks.set(block, isPlainObject(value) ? value : {});
      if (!isPlainObject(value)) this.noteDamage({ id: block, block, value });
      else for (const [label, hex] of Object.entries(value)) this.check('hex', label, hex, block);
    }
  }

  /** Play cannot begin without these three, so one that is missing gets a stand-in. */
  ensureEssentials(): void {
    const { campaign, party } = this.records;
    this.check('campaign', ONLY, undefined);
    this.check('rules', ONLY, undefined);
    const settings = required({ get: (kind, id) => this.records[kind].get(id) }, 'campaign');
    const [other] = party.keys();
    if (party.has(settings.party)) return;
    if (other !== undefined && this.damaged.has('campaign')) campaign.set(ONLY, { ...settings, party: other });
    else this.check('party', settings.party, undefined);
  }

  private check<K extends Kind>(kind: K, id: string, value: unknown, block?: string): void {
    if (this.records[kind].has(id)) return;
    if (isSound(kind, value)) setRecord(this.records, kind, id, value);
    else {
      this.noteDamage({ kind, id, block, value });
      setRecord(this.records, kind, id, salvage(kind, id, value));
    }
  }

  private noteDamage(damage: Damage): void {
    this.damaged.add(nameOf(damage));
    this.inPlace.set(nameOf(damage), damage);
  }

  /** With `repair`, every damaged record is set aside, and its stand-in saved. */
  prepare(changes: readonly Change[], revision: number, repair = false): Prepared {
    const entries: Entry[] = [];
    const blocks = new Map<string, Block>();
    const displaced = new Map(repair ? this.inPlace : []);

    const place = ({ kind, id, block: name, value }: Damage): void => {
      if (name !== undefined) {
        const block = blocks.get(name) ?? { ...this.blocks.get(name) };
        if (value) block[id] = value;
        else delete block[id];
        blocks.set(name, block);
      } else if (kind) entries.push({ key: keys.record(this.id, kind, id), value });
    };
    for (const damage of displaced.values()) {
      place({ ...damage, value: damage.kind && this.records[damage.kind].get(damage.id) });
    }
    for (const { kind, id, after } of changes) {
      const block = kind === 'hex' ? blockOf(id) : undefined;
      place({ kind, id, block, value: after });
      if (this.inPlace.size === 0) continue;
      for (const name of [nameOf({ kind, id }), nameOf({ id: block ?? '' })]) {
        const damage = this.inPlace.get(name);
        if (damage) displaced.set(name, damage);
      }
    }
    for (const [name, block] of blocks) entries.push({ key: keys.hexes(this.id, name), value: block });
    for (const [name, { value }] of displaced) entries.push({ key: keys.setAside(this.id, revision, name), value });
    return {
      entries,
      apply: () => {
        for (const [name, block] of blocks) this.blocks.set(name, block);
        for (const { kind, id, after } of changes) setRecord(this.records, kind, id, after);
        for (const name of displaced.keys()) this.inPlace.delete(name);
        if (repair) this.damaged.clear();
      },
    };
  }

  /** Every record as it is stored, damaged ones included. Records are never changed in place, so this is a snapshot. */
  entries(): Entry[] {
    const sound = KINDS.filter((kind) => kind !== 'hex').flatMap((kind) =>
      [...this.records[kind]].map(([id, value]) => ({ key: keys.record(this.id, kind, id), value })),
    );
    const blocks = [...this.blocks].map(([name, value]) => ({ key: keys.hexes(this.id, name), value }));
    const damaged = [...this.inPlace.values()].flatMap(({ kind, id, block, value }) => {
      if (!kind) return [{ key: keys.hexes(this.id, id), value }];
      return block === undefined ? [{ key: keys.record(this.id, kind, id), value }] : [];
    });
    return [...new Map([...sound, ...blocks, ...damaged].map((entry) => [keyText(entry.key), entry])).values()];
  }
}
