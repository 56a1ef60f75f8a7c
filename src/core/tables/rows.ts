import { refuse } from '../common/refusal';
import { counted } from '../common/words';
import { totalsOf } from '../dice/outcomes';
import type { Table, TableRow } from '../records/table';

/** Shares the die's totals between the rows, in order and as evenly as they go. */
export function spread(die: string, rows: readonly TableRow[]): TableRow[] {
  const { totals } = totalsOf(die);
  if (rows.length > totals.length) {
    refuse(`${die} has ${counted(totals.length, 'total')}, too few for ${counted(rows.length, 'row')}.`);
  }
  const start = (index: number): number => Math.ceil((index * totals.length) / rows.length);
  return rows.map((row, index) => ({
    ...row,
    low: totals[start(index)] ?? 0,
    high: totals[start(index + 1) - 1] ?? 0,
  }));
}

/** One face to a row, on a die of that many sides. */
export function fitted(rows: readonly TableRow[]): Pick<Table, 'die' | 'rows'> {
  return {
    die: dieUpTo(Math.max(rows.length, 1)),
    rows: rows.map((row, index) => ({ ...row, low: index + 1, high: index + 1 })),
  };
}

/** `d66` would be read as two digits, but `d066` is a die of 66 sides. */
export function dieUpTo(sides: number): string {
  return sides === 66 || sides === 666 ? `d0${sides}` : `d${sides}`;
}
