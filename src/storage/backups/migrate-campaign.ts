import * as v from 'valibot';
import { refuse } from '../../core/common/refusal';
import { type Entry, isFull, readRanges, readUnder, readValues, write } from '../database';
import { FORMAT, formatOf, headSchema, stampOf } from '../head';
import { keys } from '../keys';
import { listingFrom, storedFormat } from '../library';
import { LOG_BATCH } from '../log';
import { DERIVED_AREAS, storedForm } from '../migrations/stored-form';
import type { Progress } from '../progress';
import { BackupWriter, titleOf } from './writer';

/** The share of the whole job that has been done once the campaign is read and backed up. */
const BACKED_UP = 0.5;

/** All but the log's first `logLength` entries, and format 1's pointers, which are as many and are not needed. */
async function readRecords(id: string, logLength: number): Promise<Entry[]> {
  const ranges = [
    { from: [id], to: [id, 'hex-log'] },
    { from: [id, 'hex-log', []], to: keys.log(id, 0) },
    { from: keys.log(id, logLength), to: [id, []] },
  ];
  return (await readRanges(ranges)).flat().filter(({ key }) => !DERIVED_AREAS.includes(String(key[1])));
}

/** The browser fetches each batch while the one before is being used. */
async function* logInBatches(id: string, logLength: number): AsyncGenerator<Entry[]> {
  const read = async (from: number): Promise<Entry[]> =>
    (await readRanges([{ from: keys.log(id, from), to: keys.log(id, Math.min(from + LOG_BATCH, logLength)) }])).flat();
  let coming: Promise<Entry[]> | undefined;
  for (let from = 0; from < logLength; from += LOG_BATCH) {
    const batch = coming;
    coming = read(from);
    if (batch) yield batch;
  }
  if (coming) yield coming;
}

/**
 * A restore point is migrated when it is opened. Its summary moves now, because a tab that still runs format 1 deletes
 * any under its own key that it cannot read.
 */
async function movedSummaries(id: string): Promise<Entry[]> {
  const [summaries = []] = await readUnder([keys.formatOnePoints(id)]);
  return summaries.flatMap(({ key, value }) => [
    { key, value: undefined },
    { key: keys.point(id, Number(key.at(-1))), value },
  ]);
}

/**
 * Brings a stored campaign up to the present format. One transaction writes a backup of it as it was and then the
 * migrated entries, so a kill or a full disk leaves it untouched. If another tab saves meanwhile, nothing is written.
 */
export async function migrateCampaign(id: string, progress: Progress): Promise<void> {
  await progress(0);
  const [head] = await readValues([keys.head(id)]);
  const format = await storedFormat(id, head);
  if (format >= FORMAT) return;

  const logLength = v.is(v.pick(headSchema, ['logLength']), head) ? head.logLength : 0;
  const records = await readRecords(id, logLength);
  const writer = new BackupWriter(await titleOf(format, records));
  await writer.add(records);
  const entries = [records.filter(({ key }) => key[1] !== 'file')];
  let done = 0;
  for await (const batch of logInBatches(id, logLength)) {
    entries.push(batch);
    await writer.add(batch);
    await progress((BACKED_UP * done) / logLength);
    done += LOG_BATCH;
  }
  const [listing] = await readValues([keys.listing(id)]);
  const batches: Entry[][] = [
    // Safari has failed to store blobs, so the backup is kept as bytes.
    [{ key: keys.migrationBackup(id, Date.now()), value: await (await writer.finish()).arrayBuffer() }],
    [{ key: keys.listing(id), value: { ...listingFrom(listing), format: FORMAT } }],
    await movedSummaries(id),
  ];
  for await (const batch of storedForm(id, format, entries)) batches.push(batch);
  await progress(BACKED_UP);

  // A damaged head has no revision to show that another tab has migrated the campaign, but the listing does.
  const guard =
    formatOf(head) === undefined
      ? { key: keys.listing(id), passes: (stored: unknown) => stored !== undefined && formatOf(stored) !== FORMAT }
      : { key: keys.head(id), passes: (stored: unknown) => stampOf(stored) === stampOf(head) };
  // Format 1's pointers are slow to delete, and are left for `runMaintenance`.
  const erase = ['record', 'hexes', 'log', 'archive', 'archive-index', 'amendment'].map((area) => [id, area]);
  await write(batches.flat(), { guard, erase, keepPoints: true }).catch((error: unknown) => {
    if (isFull(error)) refuse('This device is too full to update the campaign. Free some space, and try again.');
    throw error;
  });
}
