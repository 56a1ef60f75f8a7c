import * as v from 'valibot';
import { refuse } from '../core/common/refusal';
import { type Change, type RecordMaps, read } from '../core/engine/world';
import { neighbours } from '../core/geometry/hex';
import { today } from '../core/procedures/days-weather';
import { KINDS, type Kind } from '../core/records/kinds';
import type { LogEvent } from '../core/records/log';
import { BufferedStore, type Unsaved } from './buffered-store';
import { type Entry, readUnder } from './database';
import { FORMAT, type Head, headSchema, NEVER_SAVED, newHead, nextHead, stampOf } from './head';
import { damagedStep, pushStep, readStep, type Step, stepOf, swap } from './history';
import { blockOf, keys } from './keys';
import { newListing, type Origin, readableFormat } from './library';
import { entryId, type LogEntry, logWrites, readEntries } from './log';
import { endOfStoredLog } from './log-pages';
import { RecordCache } from './record-cache';

/** The bulk of a campaign. Play can be drawn without it, from the other kinds, the nearby hexes and the day's weather. */
const BULK_KINDS: Kind[] = ['hex', 'drawing', 'region', 'table', 'weather', 'page', 'import'];
const FIRST_KINDS = KINDS.filter((kind) => !BULK_KINDS.includes(kind));

/** The campaign is stored in an older format, and must be migrated before it is opened. */
export class OutdatedError extends Error {}

export interface Commit {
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
  fullyLoaded = false;
  readonly cache: RecordCache;
  /** What the commit that wrote `head` stored, so that neither a further keystroke nor Undo need read it back. */
  private latest: { head: Head; step: Step; logged: LogEntry[] } | undefined;

  private constructor(
    readonly store: BufferedStore,
    public head: Head,
  ) {
    this.cache = new RecordCache(store.id);
  }

  get id(): string {
    return this.store.id;
  }

  get records(): RecordMaps {
    return this.cache.records;
  }

  get damaged(): string[] {
    return [...this.cache.damaged, ...this.store.unreadable];
  }

  static async create(id: string, records: RecordMaps, origin: Origin = 'new'): Promise<SavedCampaign> {
    const campaign = new SavedCampaign(new BufferedStore(id, NEVER_SAVED), newHead());
    const added = <K extends Kind>(kind: K): Change<K>[] =>
      [...records[kind]].map(([id, after]) => ({ kind, id, before: undefined, after }));
    campaign.fullyLoaded = true;
    await campaign.save(campaign.head, id, KINDS.flatMap<Change>(added), [
      { key: keys.listing(id), value: newListing(origin) },
      { key: keys.lastOpened(), value: id },
    ]);
    return campaign;
  }

  /** `unsaved` is work that an earlier worker could not write. */
  static async open(id: string, unsaved?: Unsaved): Promise<SavedCampaign> {
    const wanted = [keys.head(id), ...FIRST_KINDS.map((kind) => keys.record(id, kind))];
    const resumed = unsaved && new BufferedStore(id, unsaved.stamp, unsaved.entries);
    const [heads, ...first] = await (resumed ? resumed.under(wanted) : readUnder(wanted));
    const head = heads?.[0]?.value;
    if (head === undefined && first.flat().length === 0) refuse('This campaign is no longer on this device.');
    if ((await readableFormat(id, head)) < FORMAT) throw new OutdatedError();

    const campaign = new SavedCampaign(resumed ?? new BufferedStore(id, stampOf(head)), newHead());
    if (v.is(headSchema, head)) campaign.head = head;
    else await campaign.standInForHead();
    campaign.cache.load(first.flat());
    campaign.cache.ensureEssentials();

    const reader = read({ records: campaign.records, builtInTables: new Map() });
    const { party, campaign: settings } = reader;
    const blocks = new Set([party.hex, ...neighbours(party.hex, settings.layout)].map(blockOf));
    const nearby = [
      ...[...blocks].map((block) => keys.hexes(id, block)),
      keys.record(id, 'weather', String(today(reader))),
    ];
    campaign.cache.load((await campaign.store.under(nearby)).flat());
    await campaign.retry();
    return campaign;
  }

  /** With a damaged head the log goes on from its last stored entry, and the undo history is lost. */
  private async standInForHead(): Promise<void> {
    this.head.logLength = await endOfStoredLog(this.store);
    // Restore points are ordered by revision, so the next one must not seem older than those already taken.
    const summaries = (this.store.isStored ? await readUnder([keys.point(this.id)]) : [])
      .flat()
      .map(({ value }) => value);
    const points = summaries.filter((summary) => v.is(v.pick(headSchema, ['revision']), summary));
    this.head.revision = Math.max(0, ...points.map(({ revision }) => revision));
    const [last] = await readEntries(this.store, this.head.logLength > 0 ? [this.head.logLength - 1] : []);
    if (last?.id) this.head.run = { copy: '', depth: Number.parseInt(last.id, 10) || 0 };
    this.store.unreadable.add('the undo history');
  }

  async readAll(): Promise<void> {
    if (this.fullyLoaded) return;
    const kinds = BULK_KINDS.filter((kind) => kind !== 'hex');
    const entries = await this.store.under([keys.hexes(this.id), ...kinds.map((kind) => keys.record(this.id, kind))]);
    this.cache.load(entries.flat());
    this.fullyLoaded = true;
  }

  /** One transaction: the changes, the log, the step to undo and the new revision. */
  async commit({ command, name, changes, events, burst }: Commit): Promise<void> {
    const { head, id } = this;
    const earlier = burst !== undefined && burst === head.burst ? await this.stepAt(head.done - 1) : undefined;
    const logEntry = earlier?.logEntry ?? (events.length > 0 ? head.logLength : undefined);
    const step = stepOf(changes, logEntry, earlier);
    const history = pushStep(id, earlier ? { ...head, done: head.done - 1 } : head, name, step);
    const run = head.run?.copy === id ? head.run : { copy: id, depth: (head.run?.depth ?? 0) + 1 };
    const entry = { id: entryId(run, head.revision + 1), at: Date.now(), events };
    const logged = events.length > 0 && logEntry !== undefined ? [{ number: logEntry, ...entry }] : [];
    const log = logged.flatMap((each) => logWrites(id, each));
    const logLength = Math.max(head.logLength, (logEntry ?? -1) + 1);
    await this.save({ ...history.head, logLength, burst, run }, command, changes, [...history.entries, ...log]);
    this.latest = { head: this.head, step, logged };
  }

  private async stepAt(index: number): Promise<Step | undefined> {
    const { head, latest } = this;
    return latest?.head === head && index === head.done - 1
      ? latest.step
      : readStep(this.store, head.firstStep + index);
  }

  private async loggedBy(step: Step): Promise<LogEntry[]> {
    if (step === this.latest?.step && this.latest.logged.length > 0) return this.latest.logged;
    return readEntries(this.store, step.logEntry === undefined ? [] : [step.logEntry]);
  }

  /** Returns the name of the step taken back or taken again. */
  async undoOrRedo(command: string, way: 'undo' | 'redo'): Promise<string> {
    const { head, id } = this;
    const index = way === 'undo' ? head.done - 1 : head.done;
    const name = head.steps[index] ?? refuse(`There is nothing to ${way}.`);
    const step = (await this.stepAt(index)) ?? damagedStep();
    const changes = swap(step, this.records);
    const key = keys.undo(id, head.firstStep + index);
    const moved = { ...head, done: way === 'undo' ? index : index + 1, burst: undefined };
    if (step.merge) {
      const { saveMergeStep } = await import('./merge-step');
      const record = (value: Step): { head: Head; entries: Entry[] } => ({ head: moved, entries: [{ key, value }] });
      await saveMergeStep(this, { command, changes, merge: step.merge, record });
      return name;
    }
    const logged = await this.loggedBy(step);
    await this.save(moved, command, changes, [
      { key, value: stepOf(changes, step.logEntry) },
      ...logged.map((entry) => ({
        key: keys.log(id, entry.number),
        value: { ...entry, undone: way === 'undo', turns: [...(entry.turns ?? []), head.revision + 1] },
      })),
    ]);
    return name;
  }

  /** Sets the damaged records aside, where a backup still holds them, and keeps what could be read of them. */
  async acceptDamage(command: string): Promise<void> {
    await this.save(this.head, command, [], [], true);
    this.store.unreadable.clear();
  }

  /** Tries again to write any unsaved work. */
  async retry(): Promise<void> {
    if (this.store.unsaved.size > 0) await this.store.commit(this.head, []);
  }

  private async save(head: Head, command: string, changes: Change[], others: Entry[], repair = false): Promise<void> {
    const next = nextHead(head, command);
    const { entries, apply } = this.cache.prepare(changes, next.revision, repair);
    await this.store.commit(next, [...entries, ...others]);
    this.head = next;
    apply();
  }
}
