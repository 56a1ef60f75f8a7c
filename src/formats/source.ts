import { refuse } from '../core/refusal';
import { share } from './guessing';
import { guessColumns } from './map/key-columns';
import { labelIn } from './map/key-labels';
import { isTextMapper } from './map/text-mapper';
import { MOST_BYTES, type Remark, skipped } from './remarks';
import { type Row, readSheet, type Sheet, sampleSheet } from './sheet';
import { findBlocks } from './tables/blocks';
import { type Draft, draftOf } from './tables/drafts';
import { isJson, readFoundry } from './tables/foundry';
import { plainText } from './tables/inline';
import { type Line, linesOfSheet, sortLines } from './tables/lines';
import { type Finder, markMatrices, subTableFinder } from './tables/matrix';
import { dieIn, rollIn } from './tables/rolls';

export type ReadAs = 'map' | 'tables';

/** What a file holds, sorted out as far as it can be without the referee's choices. */
export interface Source {
  /** The rows of a hex key. */
  key?: Row[];
  /** The lines of a Text Mapper map; any others are blank, so that line numbers hold. */
  mapper?: string[];
  drafts: Draft[];
  find: Finder;
  remarks: Remark[];
  /** Set when the rows could be either a key or tables. */
  readAs?: ReadAs | undefined;
}

type Contents = Partial<Omit<Source, 'find'>>;
type Progress = (share: number) => void;

const NOT_UTF8 =
  'This file is not UTF-8 text. Save it as UTF-8 (from a spreadsheet, as “CSV UTF-8”) and choose it again.';

export async function decode(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) refuse('This file is larger than 20 MB, which is the limit.');
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse(NOT_UTF8);
  }
}

/** The content decides the format. */
export function readSource(raw: string, as?: ReadAs, progress?: Progress): Source {
  if (raw.includes('\0')) refuse(NOT_UTF8);
  const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (!text.trim()) refuse('There is nothing in it to import: it is empty.');
  // JSON is often pasted with a code fence or a comment around it.
  const json = text.replace(/^[ \t]{0,8}(?:```(?:json)?[ \t]*|\/\/.*)$/gim, '');
  const { drafts = [], remarks = [], ...rest } = isJson(json) ? readFoundry(json) : readText(text, as, progress);
  const find = subTableFinder(drafts);
  markMatrices(drafts, find);
  return { ...rest, drafts, remarks, find };
}

function readText(text: string, as: ReadAs | undefined, progress: Progress | undefined): Contents {
  const lines = text.split('\n');
  const remarks = takeFrontMatter(lines);
  const fenced = takeFence(lines, remarks);
  if (fenced) return { ...tablesIn(sortLines(lines), remarks), mapper: fenced };
  if (as !== 'tables' && isTextMapper(lines)) return { mapper: lines, remarks, readAs: 'map' };
  if (/^\s*(?:<\?xml|<!doctype|<html|<svg|<table|%PDF|\{\\rtf)/i.test(text.slice(0, 200))) {
    refuse('This is a web page, XML or a formatted document. Copy the table or key out of it, and paste that.');
  }

  const start = sortLines(lines.slice(0, 2000));
  const sample = sampleSheet(text);
  const marked = start.filter(({ kind, markup }) => markup && kind !== 'text' && kind !== 'heading').length;
  const keyed = sample.rows.filter(({ cells }) => cells.length > 1 && cells.some(isKeyCell));
  const markdown =
    start.some(({ ruled }) => ruled) || (marked > keyed.length && !guessColumns(sample.rows)?.headers.some(Boolean));
  if (!markdown && (isSheet(sample, keyed, text) || guessColumns(sample.rows))) {
    const sheet = readSheet(text, sample.separator, progress);
    if (as !== 'tables' && guessColumns(sheet.rows, as === 'map'))
      return { key: sheet.rows, remarks: sheet.remarks, readAs: 'map' };
    const readAs = guessColumns(sheet.rows, true) && 'tables';
    // Tab-separated rows may sit among headings and lists.
    const mixed = sample.separator === '\t' && !/(?:^|\t)"/m.test(text);
    return {
      ...(mixed ? tablesIn(sortLines(lines), remarks) : tablesIn(linesOfSheet(sheet.rows), sheet.remarks)),
      readAs,
    };
  }

  const sorted = sortLines(lines);
  const key = as === 'tables' ? undefined : keyIn(sorted, remarks);
  return key ? { key, remarks, readAs: 'map' } : { ...tablesIn(sorted, remarks), readAs: as };
}

function isKeyCell(cell = ''): boolean {
  return Boolean(rollIn(cell) ?? labelIn(cell) ?? dieIn(cell));
}

/** A list whose results have commas in them is not a spreadsheet. */
function isSheet({ rows, separator }: Sheet, keyed: Row[], text: string): boolean {
  const led = keyed.filter(({ cells }) => isKeyCell(cells.find(Boolean)));
  if (led.length * 2 >= Math.max(1, rows.length - 4) || keyed.length * 2 >= Math.max(4, rows.length)) return true;
  const width = rows.at(-1)?.cells.length ?? 0;
  const even = rows.length > 2 && width > 1 && share(rows, ({ cells }) => cells.length === width) > 0.7;
  return even && (separator === '\t' || new RegExp(`${separator}\\S`).test(text.slice(0, 200)));
}

function tablesIn(lines: Line[], earlier: Remark[]): Contents {
  const { blocks, remarks, paragraphs } = findBlocks(lines);
  return { drafts: blocks.map((block) => draftOf(block, paragraphs > 2)), remarks: [...earlier, ...remarks] };
}

/** A hex key as a Markdown table, or as lines that each begin with a label. */
function keyIn(lines: Line[], remarks: Remark[]): Row[] | undefined {
  const labelled = ({ text }: Line): string[] =>
    /^\W{0,2}(\d{4}|\d\d\.\d\d)(?:[*:.\s–—-]{0,6}\s)(.+)$/.exec(text)?.slice(1) ?? [];
  const tabular = lines.some(({ kind }) => kind === 'row');
  const cellsOf = (line: Line): string[] => (tabular ? (line.kind === 'row' ? line.cells : []) : labelled(line));
  const rowsOf = (some: Line[]): Row[] =>
    some
      .map((line) => ({ line: line.line, cells: cellsOf(line).map((cell) => plainText(cell)) }))
      .filter(({ cells }) => cells.length > 0);
  const start = lines.slice(0, 200);
  const rows = rowsOf(start);
  if (
    (!tabular && (rows.length < start.length / 2 || !rows.some(({ cells }) => cells[0]?.startsWith('0')))) ||
    !guessColumns(rows)
  )
    return undefined;
  for (const line of lines)
    if (cellsOf(line).length === 0) remarks.push(skipped(line.line, 'It is not a row of the key.'));
  return rowsOf(lines);
}

function takeFrontMatter(lines: string[]): Remark[] {
  const start = lines.findIndex((line) => line.trim());
  const end = lines.findIndex((line, index) => index > start && line.trim() === '---');
  const first = lines.slice(start + 1, start + 5).find((line) => line.trim()) ?? '';
  if (lines[start]?.trim() !== '---' || end < 0 || !/^\s*[\w-]+\s*:/.test(first)) return [];
  lines.fill('', start, end + 1);
  return [skipped(start + 1, 'This is front matter.', end + 1)];
}

/** Takes the first `text-mapper` fence out of a note. Any other would be a second map with the same labels. */
function takeFence(lines: string[], remarks: Remark[]): string[] | undefined {
  let map: string[] | undefined;
  for (let start = 0; start < lines.length; start++) {
    if (!/^\s*(?:```|~~~)[`~]*\s*text-mapper/i.test(lines[start] ?? '')) continue;
    let end = start + 1;
    while (end < lines.length && !/^\s*(?:```|~~~)/.test(lines[end] ?? '')) end++;
    if (map) remarks.push(skipped(start + 1, 'This is a second map. Paste it by itself to import it.', end + 1));
    else map = lines.map((line, index) => (index > start && index < end ? line : ''));
    lines.fill('', start, end + 1);
  }
  return map;
}
