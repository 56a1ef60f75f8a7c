import * as v from 'valibot';
import { Refusal, refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import type { Entry } from '../database';
import { FORMAT, formatOf } from '../head';
import { parsed } from '../json';
import type { Progress } from '../progress';
import { BackupLimits, LONGEST_LINE, MOST_BYTES, tooLarge } from './limits';
import { endSchema, entryOf, type Title, titleSchema } from './lines';

const OUR_TITLE = /^\s*\{(.*,)?\s*"hexwatch"\s*:\s*"backup"/;
/** Enough characters from either end of a backup to recognise its title or its last line. */
const GLANCE = 4096;
/** Characters to a batch: some five hundred log entries. */
const BATCH = 2 ** 19;
/** Compressed bytes to unpack at once. Each can become a thousand. */
const PIECE = 2 ** 14;

function cutShort(): never {
  return refuse('This backup has been cut short: its last line is missing or damaged. Copy or download it again.');
}

function damaged(line: number): never {
  return refuse(`Line ${grouped(line)} of this backup is damaged, so it cannot be restored. Try another copy.`);
}

function refuseIfNewer(versioned: unknown): void {
  if ((formatOf(versioned) ?? FORMAT) > FORMAT) {
    refuse('This backup was made by a newer Hexwatch. Update the app to restore it.');
  }
}

/** The file's text, a piece at a time, with the share of the file read so far. Format 1 was not compressed. */
async function* textOf(file: Blob): AsyncGenerator<{ text: string; share: number }> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  let read = 0;
  let unpacked = 0;
  const bytes = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      const piece = file.slice(read, read + (isGzip ? PIECE : BATCH));
      read += piece.size;
      if (piece.size === 0) controller.close();
      else controller.enqueue(new Uint8Array(await piece.arrayBuffer()));
    },
  });
  const reader = (isGzip ? bytes.pipeThrough(new DecompressionStream('gzip')) : bytes).getReader();
  const decoder = new TextDecoder();
  for (;;) {
    // A file that cannot be read fails with a DOMException, and bad gzip with another kind of error.
    const { value } = await reader
      .read()
      .catch((error) => (error instanceof DOMException ? Promise.reject(error) : cutShort()));
    if (!value) return;
    unpacked += value.length;
    if (unpacked > MOST_BYTES) tooLarge();
    yield { text: decoder.decode(value, { stream: true }), share: read / file.size };
  }
}

/** The file's lines in batches. The first batch has at least the title. */
async function* linesOf(file: Blob, progress: Progress): AsyncGenerator<string[]> {
  let rest = '';
  for await (const { text, share } of textOf(file)) {
    rest += text;
    if (rest.length > LONGEST_LINE) refuse('A line of this backup is over 64 MB, which is the limit.');
    if (rest.length < BATCH || !text.includes('\n')) continue;
    const lines = rest.split('\n');
    rest = lines.pop() ?? '';
    yield lines;
    await progress(share);
  }
  yield rest.split('\n');
  await progress(1);
}

/** The start of the file's text. It is empty for a compressed file that is too damaged to tell what it holds. */
async function startOf(file: Blob): Promise<string> {
  let start = '';
  try {
    for await (const { text } of textOf(file)) {
      start += text;
      if (start.trim().includes('\n') || start.length > BATCH) break;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return start;
}

/** A backup's title, or nothing for any other file. It refuses a backup that is too new or too large. */
export async function readTitle(file: Blob): Promise<Title | undefined> {
  const start = await startOf(file);
  if (!OUR_TITLE.test(start.slice(0, GLANCE))) return undefined;
  const [line = '', ...rest] = start.trim().split('\n');
  const title = parsed(line);
  refuseIfNewer(title);
  if (file.size > MOST_BYTES) tooLarge();
  if (v.is(titleSchema, title) && formatOf(title)) return title;
  return rest.length > 0 ? damaged(1) : cutShort();
}

/** Unpacks a backup without parsing it, to refuse one that is cut short or too large before anything is written. */
export async function checkComplete(file: Blob, progress: Progress): Promise<void> {
  let end = '';
  let reported = 0;
  for await (const { text, share } of textOf(file)) {
    end = (end + text.slice(-GLANCE)).slice(-GLANCE);
    if (share - reported < 0.02) continue;
    reported = share;
    await progress(share);
  }
  if (!v.is(endSchema, parsed(end.trim().split('\n').at(-1) ?? ''))) cutShort();
}

function entryAt(id: string, line: unknown, number: number): Entry {
  try {
    return entryOf(id, line);
  } catch {
    return damaged(number);
  }
}

/** A backup's entries in batches, placed in the campaign `id`. It refuses at the first line that will not do. */
export async function* readBackup(file: Blob, id: string, progress: Progress): AsyncGenerator<Entry[]> {
  const limits = new BackupLimits();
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
        if (line.entries !== entries || entries === 0) {
          refuse('Lines have been lost from this backup, or added to it, so it cannot be restored. Try another copy.');
        }
        stage = 'ended';
      } else {
        const entry = entryAt(id, line, number);
        if (entry.key[1] === 'head') refuseIfNewer(entry.value);
        limits.check(entry, number);
        entries++;
        batch.push(entry);
      }
    }
    yield batch;
  }
  if (stage !== 'ended') cutShort();
}
