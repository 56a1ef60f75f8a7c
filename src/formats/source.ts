import { refuse } from '../core/common/refusal';
import { guessColumns } from './map/key-columns';
import { labelIn } from './map/key-labels';
import { isTextMapper } from './map/text-mapper';
import { keyIn, takeFence, takeFrontMatter } from './note';
import { findBlocks } from './tables/blocks';
import { draftOf, type TableDraft } from './tables/drafts';
import { isJson, readFoundry } from './tables/foundry';
import { type Line, linesOfSheet, sortLines } from './tables/lines';
import { type Finder, markMatrices, subTableFinder } from './tables/matrix';
import { dieIn, rollIn } from './tables/rolls';
import { share } from './text/guessing';
import { checkTableCount, MOST_BYTES, type Remark } from './text/remarks';
import { type Row, readSheet, type Sheet, sampleSheet } from './text/sheet';

export type ReadAs = 'map' | 'tables';

/** What a file holds, sorted out as far as it can be without the referee's choices. */
export interface Source {
  /** The rows of a hex key. */
  key?: Row[];
  /** The lines of a Text Mapper map; any others are blank, so that line numbers hold. */
  mapper?: string[];
  drafts: TableDraft[];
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
  const sample = sampleSheet(text);
  const columns = guessColumns(sample.rows);
  // A key's header settles it: its cells may hold anything, Markdown and maps included.
  if (columns?.declared) return fromSheet(text, sample.separator, as, progress);

  const lines = text.split('\n');
  const remarks = takeFrontMatter(lines);
  const fenced = takeFence(lines, remarks);
  if (fenced) return { ...tablesIn(sortLines(lines), remarks), mapper: fenced };
  if (as !== 'tables' && isTextMapper(lines)) return { mapper: lines, remarks, readAs: 'map' };
  if (/^\s*(?:<\?xml|<!doctype|<html|<svg|<table|%PDF|\{\\rtf)/i.test(text.slice(0, 200))) {
    refuse('This is a web page, XML or a formatted document. Copy the table or key out of it, and paste that.');
  }

  const sorted = sortLines(lines);
  const start = sorted.filter(({ line }) => line <= (sample.rows.at(-1)?.line ?? 0) + 20);
  const marked = start.filter(({ kind, markup }) => markup && kind !== 'text' && kind !== 'heading');
  const keyed = sample.rows.filter(({ cells }) => cells.length > 1 && cells.some(isKeyCell));
  const markdown = marked.length > keyed.length || marked.some(({ ruled }) => ruled);
  if (!markdown && (columns || isSheet(sample, keyed, text))) return fromSheet(text, sample.separator, as, progress);

  const key = as === 'tables' ? [] : keyIn(sorted);
  if (key.length === 0) return { ...tablesIn(sorted, remarks), readAs: as };
  const used = new Set(key.map(({ line }) => line));
  const rest = sorted.filter(({ line }) => !used.has(line));
  return { ...tablesIn(rest, remarks), key, readAs: 'map' };
}

function fromSheet(text: string, separator: string, as: ReadAs | undefined, progress: Progress | undefined): Contents {
  const { rows, remarks } = readSheet(text, separator, progress);
  if (as !== 'tables' && guessColumns(rows, as === 'map')) return { key: rows, remarks, readAs: 'map' };
  const readAs = guessColumns(rows, true) && 'tables';
  // Tab-separated rows may sit among headings and lists.
  const mixed = separator === '\t' && !/(?:^|\t)"/m.test(text);
  return { ...(mixed ? tablesIn(sortLines(text.split('\n')), []) : tablesIn(linesOfSheet(rows), remarks)), readAs };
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
  checkTableCount(blocks.length);
  return { drafts: blocks.map((block) => draftOf(block, paragraphs > 2)), remarks: [...earlier, ...remarks] };
}
