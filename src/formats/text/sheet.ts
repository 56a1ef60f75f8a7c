import { dsvFormat } from 'd3-dsv';
import { doubtful, type Remark } from './remarks';

export interface Row {
  line: number;
  cells: string[];
}

export interface Sheet {
  separator: string;
  /** Rows with nothing in them are left out. */
  rows: Row[];
  remarks: Remark[];
}

/** No reader gives a role to a column past these. */
export const MOST_COLUMNS = 200;
const SEPARATORS = ['\t', ';', ','];
const SAMPLE_LENGTH = 20_000;
/** What a spreadsheet would run as a formula, or turn into a date or a shorter number, as it does 08-01 and 01.10. */
const GUARD = /^'*(?:[=+\-@]|\d+[-.]\d+$)/;
const NUMBERLIKE = /^-?\d[\d.,\s\u2010-\u2015\u2212-]{0,14}$/;

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

/** The start of the text, split by the separator that best sets labels and rolls apart from the words. */
export function sampleSheet(text: string): Sheet {
  const sample = text.slice(text.lastIndexOf('\n', text.search(/\S/)) + 1).slice(0, SAMPLE_LENGTH);
  const sheets = SEPARATORS.map((separator) => readSheet(sample, separator));
  return sheets.reduce((best, sheet) => (fit(sheet) > fit(best) ? sheet : best));
}

// Rows of one length are no guide, since a sheet may have a title or ragged rows.
function fit({ rows }: Sheet): number {
  const split = rows.filter(({ cells }) => cells.length > 1);
  return split.length + 2 * split.filter(({ cells }) => cells.some((cell) => NUMBERLIKE.test(cell))).length;
}

export function readSheet(text: string, separator: string): Sheet {
  const sheet: Sheet = { separator, rows: [], remarks: [] };
  const tidy = withoutStrayQuotes(text, separator, sheet.remarks);
  let line = 1;
  for (const row of dsvFormat(separator).parseRows(tidy)) {
    const cells = row.map(cellText);
    if (cells.some(Boolean)) sheet.rows.push({ line, cells });
    for (const cell of row) line += breaksIn(cell);
    line++;
  }
  return sheet;
}

/**
 * A quoted cell may have spaces around it. A cell that only begins with a quotation mark would swallow the rows below,
 * so it is quoted properly, mark and all.
 */
function withoutStrayQuotes(text: string, separator: string, remarks: Remark[]): string {
  if (!text.includes('"')) return text;
  const opening = new RegExp(`(?<=^|[${separator}\\n])[ \\u00a0]{0,20}"`, 'g');
  const ending = new RegExp(`[ \\u00a0]*(?=$|[${separator}\\n])`, 'y');
  const bare = new RegExp(`[^${separator}\\n]*`, 'y');
  const parts: string[] = [];
  let [from, line] = [0, 1];
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = opening.lastIndex - 1;
    let close = text.indexOf('"', start + 1);
    while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    ending.lastIndex = close + 1;
    bare.lastIndex = start;
    const whole = close >= 0 && ending.test(text);
    const before = text.slice(from, match.index);
    const cell = whole ? text.slice(start, close + 1) : `"${bare.exec(text)?.[0].replaceAll('"', '""')}"`;
    line += breaksIn(before);
    if (!whole)
      remarks.push(doubtful(line, 'A quotation mark opens a cell but does not close it, so it is kept as text.'));
    line += breaksIn(cell);
    parts.push(before, cell);
    from = opening.lastIndex = whole ? ending.lastIndex : bare.lastIndex;
  }
  return parts.join('') + text.slice(from);
}

/** What a spreadsheet shows in place of a formula's value. */
export const FORMULA_ERROR = /#(?:REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)/;

export function failedFormulas(rows: readonly Row[]): Remark[] {
  return rows.flatMap(({ line, cells }) => {
    const error = cells.find((cell) => FORMULA_ERROR.exec(cell)?.[0] === cell);
    return error ? doubtful(line, `A cell says ${error}, so its formula failed in the spreadsheet.`) : [];
  });
}

function breaksIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Without its stray spaces, or the apostrophe that `writeSheet` put in front. */
export function cellText(raw: string): string {
  const cell = raw.trim();
  return cell.startsWith("'") && GUARD.test(cell) ? cell.slice(1) : cell;
}

/** CSV that a spreadsheet opens as UTF-8 and as text: an apostrophe guards a cell, and `readSheet` takes it off. */
export function writeSheet(rows: readonly string[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(writtenCell).join(',')}\r\n`).join('')}`;
}

/** Any separator calls for quotes, since a spreadsheet in another language may split at that one. */
function writtenCell(raw: string): string {
  const cell = raw.trim();
  const guard = GUARD.test(cell) ? "'" : '';
  return guard || /[",;\t\r\n]/.test(cell) ? `"${guard}${cell.replaceAll('"', '""')}"` : cell;
}
