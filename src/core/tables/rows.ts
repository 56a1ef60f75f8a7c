import { refuse } from '../common/refusal';
import { counted } from '../common/words';
import { totalsOf } from '../dice/outcomes';
import { readSpan } from '../dice/spans';
import { MOST_ROWS, type Table, type TableRow, TOO_MANY_ROWS } from '../records/table';
import { gapsAndOverlaps } from './coverage';

const NUMBERED = /^(\d{1,7}(?: ?[-\u2010-\u2015\u2212] ?\d{1,7})?)([.):]\s+| ?[|\t]\s*| +)(\S.*)$/;

/** Shares the die's totals between the rows, in order and as evenly as they go. */
export function spread(die: string, rows: readonly Pick<TableRow, 'text'>[]): TableRow[] {
  const { totals } = totalsOf(die);
  if (rows.length > totals.length) {
    refuse(`${die} has ${counted(totals.length, 'total')}, too few for ${counted(rows.length, 'row')}.`);
  }
  const start = (index: number): number => Math.ceil((index * totals.length) / rows.length);
  return rows.map(({ text }, index) => ({
    low: totals[start(index)] ?? 0,
    high: totals[start(index + 1) - 1] ?? 0,
    text,
  }));
}

/** One face to a row, on a die of that many sides. */
export function fitted(rows: readonly Pick<TableRow, 'text'>[]): Pick<Table, 'die' | 'rows'> {
  return {
    die: dieUpTo(Math.max(rows.length, 1)),
    rows: rows.map(({ text }, index) => ({ low: index + 1, high: index + 1, text })),
  };
}

/** `d66` would be read as two digits, but `d066` is a die of 66 sides. */
export function dieUpTo(sides: number): string {
  return sides === 66 || sides === 666 ? `d0${sides}` : `d${sides}`;
}

/** The lines' own numbers, if all have them and they are not just the first words of results such as "2 ogres". */
function ownNumbers(lines: readonly string[]): TableRow[] | undefined {
  const rows: TableRow[] = [];
  let marked = true;
  for (const line of lines) {
    const [, range = '', mark = '', text = ''] = NUMBERED.exec(line) ?? [];
    const span = readSpan(range);
    if (!span || span.low > span.high) return undefined;
    marked &&= /[^ ]/.test(mark);
    rows.push({ ...span, text });
  }
  const inOrder = rows.every(({ low }, index) => low === (rows[index - 1]?.high ?? low - 1) + 1);
  return marked || (inOrder && rows.length > 2) ? rows : undefined;
}

/** A row to each line. They take the totals that no row has, and then a single die grows to hold them. */
export function withLines(table: Table, typed: string): Pick<Table, 'die' | 'rows'> {
  const lines = typed
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/^[-*•]\s+/, ''))
    .filter(Boolean);
  if (lines.length === 0) refuse('Type a result first.');
  if (table.rows.length + lines.length > MOST_ROWS) refuse(TOO_MANY_ROWS);

  const sides = Number(/^1?d(?!666?$)(\d+)$/i.exec(table.die.trim())?.[1] ?? 0);
  const numbered = ownNumbers(lines);
  // A second list that starts again from 1 is more results, not a set of overlaps.
  const clashes = numbered?.some(({ low, high }) => table.rows.some((row) => row.low <= high && low <= row.high));
  const added =
    numbered && !clashes ? numbered : inFreeTotals(table, numbered?.map(({ text }) => text) ?? lines, sides);
  const highest = Math.max(...added.map(({ high }) => high));
  const rows = [...table.rows, ...added];
  // Sorting would change which of two overlapping rows comes first, unless they are in order already.
  if (table.rows.every(({ low }, index) => low >= (table.rows[index - 1]?.low ?? low)))
    rows.sort((a, b) => a.low - b.low);
  return { die: sides > 0 && highest > sides ? dieUpTo(highest) : table.die, rows };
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
