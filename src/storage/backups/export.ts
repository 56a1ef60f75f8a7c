import * as v from 'valibot';
import { refuse } from '../../core/common/refusal';
import { BufferedStore } from '../buffered-store';
import { type Entry, readKeys, readRanges, readUnder, readValues, valueIn } from '../database';
import { nextEdition } from '../editions';
import { FORMAT, headSchema, NEVER_SAVED } from '../head';
import { keys, keyText } from '../keys';
import { storedFormat } from '../library';
import { asOfRevision } from '../log-marks';
import { isSingle } from '../log-packing';
import { endOfStoredLog, PAGE_SIZE, readStoredLog } from '../log-pages';
import { DERIVED_AREAS } from '../migrations/stored-form';
import type { Progress } from '../progress';
import type { SavedCampaign } from '../saved-campaign';
import { BackupWriter, titleOf } from './writer';

/** How many entries are compressed before a tap may go first. A block of hexes is far larger than a log entry. */
const BATCH = { records: 10, log: 2 * PAGE_SIZE };

export interface Backup {
  name: string;
  blob: Blob;
  /** The revision that the file holds. */
  revision: number;
  /** Storage could not be read, so the file has every record but only the unsaved end of the log. */
  partial: boolean;
}

/** A campaign's entries but for its log, in one transaction, so that they are of one moment whatever other tabs do. */
async function readAllButLog(id: string): Promise<Entry[]> {
  const entries = await readRanges([
    { from: [id], to: [id, 'amendment'] },
    { from: [id, 'archive-index', []], to: [id, 'hex-log'] },
    { from: [id, 'hex-log', []], to: [id, 'log', 0] },
    { from: [id, 'log', Infinity], to: [id, []] },
  ]);
  return entries.flat();
}

const isOfEdition = ({ key: [, area] }: Entry): boolean => area === 'lineage' || area === 'baseline';

/** The entries that a backup holds: a lineage that is up to date, and then all but the baseline. */
async function asEdition(id: string, entries: Entry[], isSaved: boolean, progress: Progress): Promise<Entry[]> {
  if (entries.length === 0) return entries;
  const { lineage, keep } = await nextEdition(id, entries, () => progress(0));
  if (isSaved) await keep();
  return [{ key: keys.lineage(id), value: lineage }, ...entries.filter((entry) => !isOfEdition(entry))];
}

/** A merge renumbers the log, so whatever has read it in batches must check that none came between them. */
export async function refuseIfMergedSince(id: string, earlierHead: unknown): Promise<void> {
  const [head] = await readValues([keys.head(id)]);
  const mergesIn = (stored: unknown): number => (v.is(headSchema, stored) && stored.merges) || 0;
  if (mergesIn(head) > mergesIn(earlierHead)) refuse('A merge changed the campaign meanwhile. Try again.');
}

/** Writes `entries`, and then any log that is in `store` as it was at their head, though play goes on meanwhile. */
async function backupOf(
  id: string,
  entries: Entry[],
  store: BufferedStore | undefined,
  progress: Progress,
): Promise<Backup> {
  if (entries.length === 0) refuse('Nothing of this campaign is on this device.');
  const stored = valueIn(entries, 'head');
  const head = v.is(headSchema, stored) ? stored : undefined;
  const logLength = store ? (head?.logLength ?? (await endOfStoredLog(store))) : 0;
  const writer = new BackupWriter(await titleOf(await storedFormat(id, stored), entries));
  const total = entries.length + logLength;
  for (let at = 0; at < entries.length; at += BATCH.records) {
    await progress(at / total);
    await writer.add(entries.slice(at, at + BATCH.records));
  }
  for (let from = 0; store && from < logLength; from += BATCH.log) {
    await progress((entries.length + from) / total);
    const log = await readStoredLog(store, from, Math.min(from + BATCH.log, logLength));
    await writer.add(log.map((entry) => (head ? asOfRevision(entry, head.revision) : entry)));
  }
  if (store?.isStored) await refuseIfMergedSince(id, stored);
  return { name: writer.title.name, blob: await writer.finish(), revision: head?.revision ?? 0, partial: false };
}

/** Whatever is stored for a campaign, sound or not. It need not be one that will open. */
export async function backUpStored(id: string, progress: Progress): Promise<Backup> {
  const [head] = await readValues([keys.head(id)]);
  const format = await storedFormat(id, head);
  // A newer format may keep its log in any way, so every entry goes out as it is.
  if (format > FORMAT) {
    return backupOf(id, (await readUnder([keys.campaign(id)])).flat(), undefined, progress);
  }
  const stored = await readAllButLog(id);
  const entries = format === FORMAT ? await asEdition(id, stored, true, progress) : stored;
  return backupOf(id, entries, new BufferedStore(id, NEVER_SAVED), progress);
}

/** The campaign as this tab has it, unsaved work included. */
export async function backUp(saved: SavedCampaign, progress: Progress): Promise<Backup> {
  const { id, store, head, fullyLoaded } = saved;
  const unsaved = [...store.unsaved.values()].filter(({ key }) => key[0] === id);
  const inMemory = [...(fullyLoaded ? saved.cache.entries() : []), ...unsaved, { key: keys.head(id), value: head }];
  const latest = (entries: Entry[]): Entry[] =>
    [...new Map(entries.map((entry) => [keyText(entry.key), entry])).values()].filter(
      ({ key, value }) => value !== undefined && !DERIVED_AREAS.includes(String(key[1])),
    );
  try {
    if (unsaved.length === 0) return await backUpStored(id, progress);
    // Another tab may have saved records since this one last could. They are no part of this backup.
    const stored = (store.isStored ? await readAllButLog(id) : []).filter(
      ({ key }) => !fullyLoaded || (key[1] !== 'record' && key[1] !== 'hexes'),
    );
    const entries = latest([...stored, ...inMemory]).filter((entry) => !isSingle(entry) && entry.key[1] !== 'archive');
    // The last edition may hold the other tab's work, which this backup would then seem to have deleted.
    if (store.failure === 'overtaken')
      return await backupOf(
        id,
        entries.filter((it) => !isOfEdition(it)),
        store,
        progress,
      );
    return await backupOf(id, await asEdition(id, entries, false, progress), store, progress);
  } catch (error) {
    if (!fullyLoaded) throw error;
    // A cancelled job gives no partial backup, because `progress` throws again.
    return { ...(await backupOf(id, latest(inMemory), undefined, progress)), partial: true };
  }
}

/** The times at which a migration kept a backup of the campaign, oldest first. */
export async function listMigrationBackups(id: string): Promise<number[]> {
  return (await readKeys(keys.migrationBackup(id))).map((key) => Number(key.at(-1)));
}

/** The file is not compressed, so that the version of Hexwatch which saved the campaign can restore it too. */
export async function readMigrationBackup(id: string, at: number): Promise<Blob> {
  const [bytes] = await readValues([keys.migrationBackup(id, at)]);
  if (!(bytes instanceof ArrayBuffer)) return refuse('That backup is no longer there, or is damaged.');
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).blob();
}
