import { refuse } from '../../core/common/refusal';
import type { Unsaved } from '../buffered-store';
import { type Entry, isDenied } from '../database';
import { withBaseline } from '../editions';
import { NEVER_SAVED } from '../head';
import { keys, keyText } from '../keys';
import { newListing } from '../library';
import { storedForm } from '../migrations/stored-form';
import type { Progress } from '../progress';
import { readBackup, readTitle } from './reader';
import { writeStaged } from './staged-restore';

/** Makes the campaign `id` from a backup. Where the browser allows no storage, it is returned as unsaved work. */
export async function restore(file: Blob, id: string, progress: Progress): Promise<Unsaved | undefined> {
  const { format } = (await readTitle(file)) ?? refuse('That file is not a Hexwatch backup.');
  const batches = (): AsyncIterable<Entry[]> => storedForm(id, format, readBackup(file, id, progress));
  try {
    await writeStaged(id, 'backup', batches());
    return undefined;
  } catch (error) {
    if (!isDenied(error)) throw error;
  }
  const entries = new Map<string, Entry>();
  const keep = (entry: Entry): unknown => entries.set(keyText(entry.key), entry);
  for await (const batch of withBaseline(batches())) batch.forEach(keep);
  keep({ key: keys.listing(id), value: newListing('backup') });
  keep({ key: keys.lastOpened(), value: id });
  return { stamp: NEVER_SAVED, entries };
}
