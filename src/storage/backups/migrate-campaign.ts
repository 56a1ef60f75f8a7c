import { refuse } from '../../core/common/refusal';
import { type Entry, isFull, readRanges, readUnder, readValues, valueIn, write } from '../database';
import { FORMAT, formatOf, stampOf } from '../head';
import { keys } from '../keys';
import { listingFrom, storedFormat } from '../library';
import { LOG_BATCH } from '../log';
import { isSingle } from '../log-packing';
import { DERIVED_AREAS, storedForm } from '../migrations/stored-form';
import type { Progress } from '../progress';
import { BackupWriter, titleOf } from './writer';

/** The shares of the whole job that have been done once the campaign is read, and once its backup is made. */
const [READ, BACKED_UP] = [0.3, 0.6];

/** Everything of the campaign but format 1's pointers, which are as many as its log entries and are not needed. */
async function readCampaign(id: string): Promise<Entry[]> {
  const ranges = [
    { from: [id], to: [id, 'hex-log'] },
    { from: [id, 'hex-log', []], to: [id, []] },
  ];
  return (await readRanges(ranges)).flat().filter(({ key }) => !DERIVED_AREAS.includes(String(key[1])));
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
  const entries = await readCampaign(id);
  const head = valueIn(entries, 'head');
  const format = await storedFormat(id, head);
  if (format >= FORMAT) return;

  const [records, log] = [entries.filter((entry) => !isSingle(entry)), entries.filter(isSingle)];
  const writer = new BackupWriter(await titleOf(format, records));
  await writer.add(records);
  for (let at = 0; at < log.length; at += LOG_BATCH) {
    await writer.add(log.slice(at, at + LOG_BATCH));
    await progress(READ + ((BACKED_UP - READ) * at) / log.length);
  }
  const [listing] = await readValues([keys.listing(id)]);
  const batches: Entry[][] = [
    // Safari has failed to store blobs, so the backup is kept as bytes.
    [{ key: keys.migrationBackup(id, Date.now()), value: await (await writer.finish()).arrayBuffer() }],
    [{ key: keys.listing(id), value: { ...listingFrom(listing), format: FORMAT } }],
    await movedSummaries(id),
  ];
  for await (const batch of storedForm(id, format, [entries.filter(({ key }) => key[1] !== 'file')]))
    batches.push(batch);
  await progress(BACKED_UP);

  // A damaged head has no revision to show that another tab has migrated the campaign, but the listing does.
  const guard =
    formatOf(head) === undefined
      ? { key: keys.listing(id), passes: (stored: unknown) => stored !== undefined && formatOf(stored) !== FORMAT }
      : { key: keys.head(id), passes: (stored: unknown) => stampOf(stored) === stampOf(head) };
  const erase = ['record', 'hexes', 'log', 'archive', ...DERIVED_AREAS].map((area) => [id, area]);
  await write(batches.flat(), { guard, erase, keepPoints: true }).catch((error: unknown) => {
    if (isFull(error)) refuse('This device is too full to update the campaign. Free some space, and try again.');
    throw error;
  });
}
