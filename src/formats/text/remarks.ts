import { Refusal, refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import { MOST_ROWS } from '../../core/records/table';

/** Something in a file that was left out, or read on a guess. Lines count from 1; 0 means the whole file. */
export interface Remark {
  line: number;
  /** The last line, when it is about several. */
  to?: number;
  /** Which file or sheet, when there are several. */
  file?: string | undefined;
  skipped: boolean;
  /** What was skipped holds nothing of the campaign, as styling does not. */
  minor?: true;
  reason: string;
}

/** A file that Hexwatch has no reader for. Among several files it is skipped, where a file past a limit stops them all. */
export class Unreadable extends Refusal {}

export const MOST_BYTES = 20_000_000;
export const MOST_HEXES = 100_000;
const MOST_TABLES = 10_000;

export function skipped(line: number, reason: string, to = line): Remark {
  return to > line ? { line, to, skipped: true, reason } : { line, skipped: true, reason };
}

export function doubtful(line: number, reason: string): Remark {
  return { line, skipped: false, reason };
}

export function ignored(line: number, reason: string, to = line): Remark {
  return { ...skipped(line, reason, to), minor: true };
}

export function inFile(file: string | undefined, remarks: readonly Remark[]): Remark[] {
  return remarks.map((remark) => (file ? { ...remark, file } : remark));
}

/** The start of a text, in quotes, for a message. */
export function quoted(text: string): string {
  const start = text.slice(0, 40).replace(/\s+/g, ' ');
  return `“${text.length > 40 ? `${start.trimEnd()}…` : start}”`;
}

export function quotedRow(cells: readonly string[]): string {
  return quoted(cells.filter(Boolean).join(', '));
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) refuse('This is larger than 20 MB, counting what it unpacks to, which is the limit.');
}

export function checkHexCount(count: number): void {
  if (count > MOST_HEXES) refuse(`This file has more than ${grouped(MOST_HEXES)} hexes, which is the limit.`);
}

export function checkTableCount(count: number): void {
  if (count > MOST_TABLES) refuse(`This file has more than ${grouped(MOST_TABLES)} tables, which is the limit.`);
}

export function checkRowCount(count: number, line: number): void {
  if (count > MOST_ROWS) {
    refuse(`The table at line ${line} has more than ${grouped(MOST_ROWS)} rows, which is the limit.`);
  }
}
