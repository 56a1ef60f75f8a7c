import * as v from 'valibot';
import { neighbours } from '../core/hex';
import { KINDS, type Kind } from '../core/records/kinds';
import type { LogEvent } from '../core/records/log';
import { refuse } from '../core/refusal';
import { type Change, read, type Shelves } from '../core/world';
import { type Entry, readUnder } from './database';
import { FORMAT, type Head, headSchema, newHead } from './head';
import { damagedStep, pushStep, readStep, stepOf, swap } from './history';
import { blockOf, keys } from './keys';
import { Ledger } from './ledger';
import { logWrites, readEntries } from './log';
import { Shelving } from './shelving';

/** Enough for Play and Lazybones, with the hexes around the party. */
const FIRST_KINDS: Kind[] = ['campaign', 'rules', 'calendar', 'party', 'card'];

export interface Played {
  command: string;
  /** What Undo calls it. */
  name: string;
  changes: Change[];
  events: LogEvent[];
  /** Commands of one burst, such as the keystrokes in a field, are one step to undo. */
  burst?: string | undefined;
}

/** An open campaign: its records in memory, kept in step with the database. */
export class SavedCampaign {
  /** Whether every record has been read. */
  whole = false;
  readonly shelving: Shelving;

  private constructor(
    readonly ledger: Ledger,
    public head: Head,
  ) {
    this.shelving = new Shelving(ledger.id);
  }

  get id(): string {
    return this.ledger.id;
  }

  get records(): Shelves {
    return this.shelving.records;
  }

  static async create(id: string, records: Shelves): Promise<SavedCampaign> {
    const campaign = new SavedCampaign(new Ledger(id, undefined), newHead());
    const added = <K extends Kind>(kind: K): Change<K>[] =>
      [...records[kind]].map(([id, after]) => ({ kind, id, before: undefined, after }));
    campaign.whole = true;
    await campaign.save(campaign.head, '', KINDS.flatMap<Change>(added), [
      { key: keys.listing(id), value: { createdAt: Date.now() } },
      { key: keys.lastOpened(), value: id },
    ]);
    return campaign;
  }

  static async open(id: string): Promise<SavedCampaign> {
    const [heads, ...first] = await readUnder([keys.head(id), ...FIRST_KINDS.map((kind) => keys.record(id, kind))]);
    const head = heads?.[0]?.value;
    if (v.is(v.object({ format: v.number() }), head) && head.format > FORMAT) {
      refuse('This campaign was saved by a newer Hexwatch. Update the app to open it.');
    }
    if (!v.is(headSchema, head)) refuse('This campaign could not be read.');
    const campaign = new SavedCampaign(new Ledger(id, head), head);
    campaign.shelving.take(first.flat());

    const { party, campaign: settings } = read({ records: campaign.records, builtInTables: new Map() });
    const blocks = new Set([party.hex, ...neighbours(party.hex, settings.layout)].map(blockOf));
    campaign.shelving.take((await campaign.ledger.under([...blocks].map((block) => keys.hexes(id, block)))).flat());
    return campaign;
  }

  async readAll(): Promise<void> {
    if (this.whole) return;
    const kinds = KINDS.filter((kind) => !FIRST_KINDS.includes(kind));
    const entries = await this.ledger.under([keys.hexes(this.id), ...kinds.map((kind) => keys.record(this.id, kind))]);
    this.shelving.take(entries.flat());
    this.whole = true;
  }

  /** One transaction: the changes, the log, the step to undo and the new revision. */
  async commit({ command, name, changes, events, burst }: Played): Promise<void> {
    const { head, id } = this;
    const sameBurst = burst !== undefined && burst === head.burst;
    const earlier = sameBurst ? await readStep(this.ledger, head.firstStep + head.done - 1) : undefined;
    const logEntry = earlier?.logEntry ?? (events.length > 0 ? head.logLength : undefined);
    const step = stepOf(changes, logEntry, earlier);
    const history = pushStep(id, earlier ? { ...head, done: head.done - 1 } : head, name, step);
    const log =
      events.length > 0 && logEntry !== undefined ? logWrites(id, { number: logEntry, at: Date.now(), events }) : [];
    const logLength = Math.max(head.logLength, (logEntry ?? -1) + 1);
    await this.save({ ...history.head, logLength, burst }, command, changes, [...history.entries, ...log]);
  }

  /** Returns the name of the step taken back or taken again. */
  async travelInHistory(command: string, way: 'undo' | 'redo'): Promise<string> {
    const { head, id } = this;
    const index = way === 'undo' ? head.done - 1 : head.done;
    const name = head.steps[index] ?? refuse(`There is nothing to ${way}.`);
    const step = (await readStep(this.ledger, head.firstStep + index)) ?? damagedStep();
    const changes = swap(step, this.records);
    const logged = await readEntries(this.ledger, step.logEntry === undefined ? [] : [step.logEntry]);
    await this.save({ ...head, done: way === 'undo' ? index : index + 1, burst: undefined }, command, changes, [
      { key: keys.undo(id, head.firstStep + index), value: stepOf(changes, step.logEntry) },
      ...logged.map((entry) => ({ key: keys.log(id, entry.number), value: { ...entry, undone: way === 'undo' } })),
    ]);
    return name;
  }

  private async save(head: Head, command: string, changes: Change[], others: Entry[]): Promise<void> {
    const next = { ...head, revision: head.revision + 1, lastCommand: command, changedAt: Date.now() };
    const { entries, apply } = this.shelving.prepare(changes);
    await this.ledger.commit(next, [...entries, ...others]);
    this.head = next;
    apply();
  }
}
