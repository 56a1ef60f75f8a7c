import * as v from 'valibot';
import { refuse } from '../../core/common/refusal';
import type { Copy } from '../../core/merge/campaigns';
import type { Both } from '../../core/merge/record';
import { ONLY } from '../../core/records/kinds';
import { readBackup } from '../backups/reader';
import { type Entry, valueIn } from '../database';
import { holdsRecords, lineageIn, nextEdition, readLastEdition } from '../editions';
import { type Head, headSchema } from '../head';
import { LOG_BATCH, type LogEntry, logEntrySchema } from '../log';
import { entryKey } from '../log-order';
import { isSingle } from '../log-packing';
import { readStoredLog } from '../log-pages';
import { isPlainObject } from '../patch';
import type { Progress } from '../progress';
import { RecordCache } from '../record-cache';
import type { SavedCampaign } from '../saved-campaign';

/** The share of a comparison that goes on reading this device's log. */
const OUR_SHARE = 0.3;

/** A campaign beside a backup of it. Of the logs it holds only where they differ. */
export interface Comparison {
  heads: Both<Head>;
  copies: Both<Copy>;
  /** By `entryKey`: the entries that one side lacks, and both versions of any whose marks differ. */
  entries: Both<Map<string, LogEntry>>;
  /** The number of our first entry that a merge could move or mark. */
  from: number;
  /** The backup's pictures. */
  files: Entry[];
}

/** How often an entry has been undone or redone, and overruled or reinstated. */
function marksOf(entry: unknown): string {
  const count = (list: unknown): number => (Array.isArray(list) ? list.length : 0);
  return isPlainObject(entry) && (entry.turns || entry.rulings)
    ? `${count(entry.turns)} ${count(entry.rulings)}`
    : '0 0';
}

function damagedFile(): never {
  return refuse('Part of the campaign in this file is damaged, so it cannot be merged. It can be opened as a copy.');
}

/** Reads only. Taps may run meanwhile, so the result is of `heads.ours`, and is out of date if that has changed. */
export async function compare(saved: SavedCampaign, file: Blob, progress: Progress): Promise<Comparison> {
  const { id, head, store } = saved;
  if (store.failure) refuse('This campaign has work that is not saved yet, so nothing can be merged into it.');
  if (saved.cache.damaged.size > 0) refuse('The campaign here is damaged. Open the file as a copy instead.');
  const [stored, ourRecords] = [saved.cache.entries(), saved.records];
  const { lineage } = await nextEdition(id, [...stored, ...(await readLastEdition(id))], () => progress(0));

  /** In the end, those of our entries that the file lacks, or has with other marks. */
  const unmatched = new Map<string, { number: number; marks: string }>();
  const ourKeys: string[] = [];
  for (let from = 0; from < head.logLength; from += 4 * LOG_BATCH) {
    await progress((OUR_SHARE * from) / head.logLength);
    for (const { key, value } of await readStoredLog(store, from, Math.min(from + 4 * LOG_BATCH, head.logLength))) {
      const number = Number(key[2]);
      ourKeys[number] = entryKey(value, number);
      unmatched.set(ourKeys[number], { number, marks: marksOf(value) });
    }
  }

  const cache = new RecordCache(id);
  const others: Entry[] = [];
  const theirs = new Map<string, LogEntry>();
  for await (const batch of readBackup(file, id, (share) => progress(OUR_SHARE + (1 - OUR_SHARE) * share))) {
    cache.load(batch.filter(holdsRecords));
    for (const entry of batch) {
      const { key, value } = entry;
      if (['head', 'lineage', 'file'].includes(String(key[1]))) others.push(entry);
      if (!isSingle(entry)) continue;
      const name = entryKey(value, Number(key[2]));
      if (unmatched.get(name)?.marks === marksOf(value)) unmatched.delete(name);
      else if (v.is(logEntrySchema, value)) theirs.set(name, value);
    }
  }

  const theirHead = valueIn(others, 'head');
  const theirLineage = lineageIn(others) ?? damagedFile();
  const { campaign, rules, party } = cache.records;
  if (cache.damaged.size > 0 || !campaign.has(ONLY) || !rules.has(ONLY) || party.size === 0) damagedFile();
  if (!v.is(headSchema, theirHead)) damagedFile();
  if (theirLineage.identity !== lineage.identity) refuse('That file is of a different campaign.');

  const [first = { number: head.logLength }] = unmatched.values();
  const ours = new Map<string, LogEntry>();
  for (const { key, value } of await readStoredLog(store, first.number, head.logLength)) {
    const name = entryKey(value, Number(key[2]));
    if (unmatched.has(name) && v.is(logEntrySchema, value)) ours.set(name, value);
  }
  const [earliest] = theirs.keys();
  const place = earliest === undefined ? head.logLength : ourKeys.findLastIndex((name) => name < earliest) + 1;
  return {
    heads: { ours: head, theirs: theirHead },
    copies: { ours: { records: ourRecords, lineage }, theirs: { records: cache.records, lineage: theirLineage } },
    entries: { ours, theirs },
    from: Math.min(first.number, place),
    files: others.filter(({ key }) => key[1] === 'file'),
  };
}
