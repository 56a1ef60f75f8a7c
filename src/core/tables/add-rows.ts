import { refuse } from '../common/refusal';
import { boundsOf, totalsOf } from '../dice/outcomes';
import { readSpan } from '../dice/spans';
import { MOST_ROWS, type Table, type TableRow, TOO_MANY_ROWS } from '../records/table';
import { gapsAndOverlaps } from './coverage';
import { dieUpTo } from './rows';

/** What the number at the start of a line is: the roll that gives the row, or the first word of the result. */
export type Numbers = 'rolls' | 'words';

const RANGE = String.raw`[-−]?\d{1,7}(?: ?(?:[-\u2010-\u2015\u2212]|to) ?[-−]?\d{1,7})?`;
const NUMBERED = new RegExp(String.raw`^(${RANGE})([.):]\s+|[.):](?=\D)| ?[|\t]\s*| [-–—] | +)(\S.*)$`);

interface Line {
  typed: string;
  /** The row that the line makes if it starts with a roll. */
  row?: TableRow;
  /** Whether punctuation or a tab sets the number apart, as in "2. ogres". */
  setApart?: boolean;
}

/** Rows for a table, with any heading that was left out of them. */
export interface Addition extends Pick<Table, 'die' | 'rows'> {
  added: TableRow[];
  heading: string | undefined;
}

function readLines(text: string): Line[] {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/^[-*•]\s+|^\|\s*|\s*\|$/g, ''))
    // The rule under the heading of a Markdown table is no row.
    .filter((line) => line !== '' && !/^[\s|:]*-{3}[\s|:-]*$/.test(line));
  return lines.map((typed) => {
    const [, range = '', mark = '', rest = ''] = NUMBERED.exec(typed) ?? [];
    const span = readSpan(range);
    return span && span.low <= span.high
      ? { typed, row: { ...span, text: rest }, setApart: /\S|\t/.test(mark) }
      : { typed };
  });
}

/**
 * What the lines' numbers must be, or nothing if the referee has to say. "2. ogres" and "2-7 wolves" are rolls, as long
 * as they fit the die and do not overlap, but "2 ogres" could be either.
 */
export function numbersIn(table: Table, text: string): Numbers | undefined {
  const lines = readLines(text);
  const numbered = lines.filter(({ row }) => row);
  const rows = numbered.flatMap(({ row }) => row ?? []);
  if (rows.length === 0) return 'words';
  if (numbered.every(({ setApart }) => setApart)) return 'rolls';
  if (!rows.every(({ low }, index) => index === 0 || low > (rows[index - 1]?.high ?? low))) return 'words';
  const { low, high } = boundsOf(table.die);
  const fits = rows.every((row) => low <= row.low && row.high <= high) && !overlaps(table, rows);
  const whole = lines.slice(1).every(({ row }) => row) && (rows.length > 1 || lines.length === 1);
  if (fits && whole && rows.some((row) => row.low < row.high)) return 'rolls';
  return fits || (whole && rows.length > 1) ? undefined : 'words';
}

function overlaps(table: Table, rows: readonly TableRow[]): boolean {
  return rows.some(({ low, high }) => table.rows.some((row) => row.low <= high && low <= row.high));
}

/** A row to each line. Lines with no roll take the totals that no row has, and then a single die grows to hold them. */
export function withLines(table: Table, text: string, numbers = numbersIn(table, text)): Addition {
  const lines = readLines(text);
  if (lines.length === 0) refuse('Type a result first.');
  if (numbers === undefined) refuse('Say whether those numbers are rolls or part of the results.');
  const headed = numbers === 'rolls' && lines.length > 2 && lines.every(({ row }, index) => index > 0 === !!row);
  const heading = headed ? lines.shift()?.typed : undefined;
  if (table.rows.length + lines.length > MOST_ROWS) refuse(TOO_MANY_ROWS);

  const sides = Number(/^1?[dw](?!666?$)(\d+)$/i.exec(table.die.trim())?.[1] ?? 0);
  const rolled = numbers === 'rolls' ? lines.flatMap(({ row }) => row ?? []) : [];
  // A second list that starts again from 1 is more results, not a set of overlaps.
  const placed = overlaps(table, rolled) ? [] : rolled;
  const loose = lines.flatMap(({ typed, row }) =>
    !row || numbers === 'words' ? typed : placed.length > 0 ? [] : row.text,
  );
  const added = [...placed, ...inFreeTotals({ ...table, rows: [...table.rows, ...placed] }, loose, sides)];
  const highest = Math.max(...added.map(({ high }) => high));
  const rows = [...table.rows, ...added];
  // Sorting would change which of two overlapping rows comes first, unless they are in order already.
  if (table.rows.every(({ low }, index) => low >= (table.rows[index - 1]?.low ?? low))) {
    rows.sort((a, b) => a.low - b.low);
  }
  return { die: sides > 0 && highest > sides ? dieUpTo(highest) : table.die, rows, added, heading };
}

function inFreeTotals(table: Table, texts: readonly string[], sides: number): TableRow[] {
  const { gaps } = gapsAndOverlaps(table);
  const free: number[] = [];
  let gap = 0;
  for (const total of gaps.length > 0 ? totalsOf(table.die).totals : []) {
    if (total > (gaps[gap]?.high ?? total)) gap++;
    if (free.length === texts.length) break;
    if (total >= (gaps[gap]?.low ?? Number.POSITIVE_INFINITY)) free.push(total);
  }
  const last = Math.max(sides, ...table.rows.map(({ high }) => high), free.at(-1) ?? 0);
  return texts.map((text, index) => {
    const total = free[index] ?? last + 1 + index - free.length;
    return { low: total, high: total, text };
  });
}
