import { Gunzip, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal, refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import { checkSize } from '../text/remarks';

/** Is told the size of each piece as it is unpacked, and refuses once there is too much. */
export type Count = (bytes: number) => void;

const MOST_FILES = 20_000;
/** Compressed bytes to unpack at once. Each can become a thousand. */
const PIECE = 2 ** 13;

function orDamaged<T>(unpack: () => T): T {
  try {
    return unpack();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('This file is damaged, cut short or locked with a password. Copy or save it again.');
  }
}

function feed(stream: Gunzip | Unzip, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += PIECE)
    stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export function gunzip(bytes: Uint8Array, count: Count): Uint8Array {
  const pieces: Uint8Array[] = [];
  const stream = new Gunzip((piece) => {
    count(piece.length);
    pieces.push(piece);
  });
  orDamaged(() => feed(stream, bytes));
  return joined(pieces);
}

/** Windows PowerShell writes backslashes between a zip's folders. */
function pathOf({ name }: { name: string }): string {
  return name.replaceAll('\\', '/');
}

/** The size that the zip claims for each of its files. */
export function listZip(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let listed = 0;
  function filter(file: { name: string; originalSize: number }): boolean {
    if (++listed > MOST_FILES) refuse(`This zip has more than ${grouped(MOST_FILES)} files, which is the limit.`);
    if (!pathOf(file).endsWith('/')) sizes.set(pathOf(file), file.originalSize);
    return false;
  }
  orDamaged(() => unzipSync(bytes, { filter }));
  return sizes;
}

/** A zip can claim any size, so its files are counted again as they come out. */
export function unzip(bytes: Uint8Array, wanted: ReadonlyMap<string, number>, count: Count): Map<string, Uint8Array> {
  checkSize([...wanted.values()].reduce((sum, size) => sum + size, 0));
  const files = new Map<string, Uint8Array>();
  const stream = new Unzip((file) => {
    if (!wanted.has(pathOf(file))) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, last) => {
      if (error) throw error;
      count(piece.length);
      pieces.push(piece);
      if (last) files.set(pathOf(file), joined(pieces));
    };
    file.start();
  });
  stream.register(UnzipInflate);
  return orDamaged(() => {
    feed(stream, bytes);
    if ([...wanted].some(([name, size]) => files.get(name)?.length !== size)) throw new Error('A file is missing.');
    return files;
  });
}
