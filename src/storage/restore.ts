import * as v from 'valibot';
import { refuse } from '../core/common/refusal';
import { grouped } from '../core/common/words';
import { endSchema, entryOf, linesOf, type Title, titleSchema } from './backup-lines';
import type { Unsaved } from './buffered-store';
import { type Entry, isDenied } from './database';
import { FORMAT, formatOf, NOWHERE } from './head';
import { keys } from './keys';
import { listingOf, receive, withPointers } from './staged-restore';

const OURS = /^\s*\{(.*,)?\s*"hexwatch"\s*:\s*"backup"/;
const GLANCE = 4096;

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function refuseIfNewer(versioned: unknown): void {
  if (formatOf(versioned) > FORMAT) refuse('This backup was made by a newer Hexwatch. Update the app to restore it.');
}

function damaged(line: number): never {
  return refuse(`Line ${grouped(line)} of this backup is damaged, so it cannot be restored. Try another copy.`);
}

async function firstLine(file: Blob): Promise<string> {
  for await (const lines of linesOf(file)) for (const line of lines) if (line.trim()) return line;
  return '';
}

/** Reads only the two ends. It gives nothing for a file that is not a backup, and refuses one that will not do. */
export async function readTitle(file: Blob): Promise<Title | undefined> {
  if (!OURS.test(await file.slice(0, GLANCE).text())) return undefined;
  const title = parsed(await firstLine(file));
  refuseIfNewer(title);
  const last = (await file.slice(-GLANCE).text()).trim().split('\n').at(-1) ?? '';
  if (!v.is(endSchema, parsed(last))) {
    refuse('This backup has been cut short: its last line is missing or damaged. Copy or download it again.');
  }
  return v.is(titleSchema, title) && title.format === FORMAT ? title : damaged(1);
}

async function* batchesOf(file: Blob, id: string, progress: (share: number) => void): AsyncGenerator<Entry[]> {
  let number = 0;
  let entries = 0;
  let stage: 'title' | 'entries' | 'ended' = 'title';
  for await (const lines of linesOf(file, progress)) {
    const batch: Entry[] = [];
    for (const text of lines) {
      number++;
      if (!text.trim()) continue;
      const line = parsed(text);
      if (stage === 'ended') damaged(number);
      else if (stage === 'title') stage = 'entries';
      else if (v.is(endSchema, line)) {
        if (line.entries !== entries + batch.length || line.entries === 0) {
          refuse('Lines have been lost from this backup, or added to it, so it cannot be restored. Try another copy.');
        }
        stage = 'ended';
      } else batch.push(entryAt(id, line, number));
    }
    entries += batch.length;
    if (batch.length > 0) yield batch;
  }
}

function entryAt(id: string, line: unknown, number: number): Entry {
  let entry: Entry;
  try {
    entry = entryOf(id, line);
  } catch {
    return damaged(number);
  }
  if (entry.key[1] === 'head') refuseIfNewer(entry.value);
  return entry;
}

/** Makes the campaign `id` from a backup. Where the browser allows no storage, it is returned as unsaved work. */
export async function restore(file: Blob, id: string, progress: (share: number) => void): Promise<Unsaved | undefined> {
  if (!(await readTitle(file))) refuse('That file is not a Hexwatch backup.');
  try {
    await receive(id, 'backup', batchesOf(file, id, progress));
    return undefined;
  } catch (error) {
    if (!isDenied(error)) throw error;
  }
  const entries = new Map<string, Entry>();
  const keep = (entry: Entry): unknown => entries.set(JSON.stringify(entry.key), entry);
  for await (const batch of batchesOf(file, id, progress)) batch.flatMap((it) => withPointers(id, it)).forEach(keep);
  [listingOf(id, 'backup'), { key: keys.lastOpened(), value: id }].forEach(keep);
  return { stamp: NOWHERE, entries };
}
