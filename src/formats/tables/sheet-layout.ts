import { numbersInDate } from '../text/dates';
import { MOST_COLUMNS, type Row, widthOf } from '../text/sheet';
import { share } from '../text/words';
import type { Block } from './blocks';
import { isRollHeader, sharesOutADie } from './columns';
import { dieIn, rollIn } from './rolls';
import { isWeightHeader } from './weights';

// What a spreadsheet does to tables, undone before they are read.

/** The month and the day are the two ends of the range. */
function rangeInDate(cell: string): string | undefined {
  const date = numbersInDate(cell);
  const ends = date && [date.month, date.other || 100];
  return ends && `${Math.min(...ends)}-${Math.max(...ends)}`;
}

/** Turns dates back into the ranges that were typed, but only in a column of rolls. Other rows are not copied. */
export function withRangesForDates(rows: readonly Row[]): readonly Row[] {
  const dated = new Set<number>();
  for (const { cells } of rows) {
    for (const [at, cell] of cells.slice(0, MOST_COLUMNS).entries()) if (rangeInDate(cell)) dated.add(at);
  }
  const columns = [...dated].filter((at) => {
    const cells = rows.map((row) => row.cells[at] ?? '');
    const ranges = cells.map((cell) => rangeInDate(cell) ?? cell).filter((cell) => rollIn(cell));
    const isCalendar = cells.some((cell) => /^(?:date|day|when)s?$/i.test(cell));
    return cells.some((cell) => cell.length < 20 && isRollHeader(cell)) || (!isCalendar && sharesOutADie(ranges));
  });
  if (columns.length === 0) return rows;
  return rows.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, at) => (columns.includes(at) && rangeInDate(cell)) || cell),
  }));
}

function hasRollsAt(rows: readonly Row[], at: number): boolean {
  return share(rows, ({ cells }) => rollIn(cells[at] ?? '')) >= 0.5;
}

/** Splits the rows at each empty column that has a table, with rolls or weights of its own, on both sides. */
export function sideBySide(rows: readonly Row[]): (readonly Row[])[] {
  // A title may stand in the empty column.
  const full = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const used = Array.from({ length: Math.min(widthOf(rows), MOST_COLUMNS) }, (_, at) =>
    full.some(({ cells }) => cells[at]),
  );
  const starts = used.flatMap((isUsed, at) => (isUsed && !used[at - 1] ? at : []));
  const slice = (from: number, to: number | undefined): Row[] =>
    rows.map(({ line, cells }) => ({ line, cells: cells.slice(from, to) })).filter(({ cells }) => cells.some(Boolean));
  const isTable = (part: readonly Row[]): boolean =>
    part.some(({ cells: [first = ''] }) => dieIn(first)) ||
    part.slice(0, 2).some(({ cells }) => cells.some((cell, at) => dieIn(cell) && hasRollsAt(part, at))) ||
    part.some(({ cells }) => cells.some(isWeightHeader) && cells.filter(Boolean).length > 1) ||
    share(part, ({ cells: [first = '', second] }) => second && rollIn(first)) >= 0.5;
  // Rolls that go on from those on the left are the rest of one long table.
  const firstRoll = (at: number): number =>
    rollIn(rows.find(({ cells }) => rollIn(cells[at] ?? ''))?.cells[at] ?? '')?.low ?? 0;
  const goesOn = (low: number): boolean => rows.some(({ cells }) => rollIn(cells[0] ?? '')?.high === low - 1);
  const repeatsHeader = full.some(({ cells }) => dieIn(cells[0] ?? '') && cells[0] === cells[starts[1] ?? 0]);
  if (starts.length < 2 || (repeatsHeader && goesOn(firstRoll(starts[1] ?? 0)))) return [rows];
  const edges = starts.filter((start, index) => isTable(slice(start, starts[index + 1])));
  return edges.length < 2 ? [rows] : edges.map((edge, index) => slice(index === 0 ? 0 : edge, edges[index + 1]));
}

/** Splits a table at each further die in its header whose rolls start again: `d6, Heath, d4, Fen` is two tables. */
export function splitAtDice(block: Block): Block[] {
  const at = block.lines.slice(0, 2).findIndex(({ cells }) => dieIn(cells[0] ?? ''));
  const [header, first] = [block.lines[at]?.cells.slice(0, MOST_COLUMNS), block.lines[at + 1]?.cells];
  if (block.form !== 'row' || !header || !first) return [block];
  const lowAt = (column: number): number => rollIn(first[column] ?? '')?.low ?? Number.NaN;
  const startsAgain = (column: number): boolean =>
    lowAt(column) <= Math.max(lowAt(0), Number.parseInt(header[column] ?? '', 10) || 1);
  const edges = header.flatMap((cell, column) =>
    dieIn(cell) && first[column + 1] && startsAgain(column) ? column : [],
  );
  if (edges.length < 2 || edges.some((edge, index) => edges[index + 1] === edge + 1)) return [block];
  return edges.map((edge, index) => {
    const lines = block.lines.map((line) => ({ ...line, cells: line.cells.slice(edge, edges[index + 1]) }));
    const heading = block.heading && `${block.heading}: ${header[edge + 1]}`;
    return { ...block, heading, lines: lines.filter(({ cells }) => cells.some(Boolean)) };
  });
}
