import { cached } from '../common/cached';
import { refuse } from '../common/refusal';
import { parseNotation } from '../dice/notation';
import { rollNotation } from '../dice/roll';
import type { Game } from '../engine/game';
import type { Die } from '../records/log';
import type { Table, TableRow } from '../records/table';
import { gapsAndOverlaps } from './coverage';

const MOST_TRIES = 50;
/** A pick from this many numbers stands in for a random fraction. */
const FRACTION_STEPS = 2 ** 30;

export interface RolledRow {
  row: TableRow;
  total: number;
  dice: Die[];
}

/** Stocking a large map rolls the same tables many thousands of times, so each die is parsed only once. */
export const dieOf = cached(({ die }: Table) => parseNotation(die));

/** [H] Where rows overlap, the first has the total. */
export function rowFor({ rows }: Table, total: number): TableRow | undefined {
  return rows.find(({ low, high }) => low <= total && total <= high);
}

/** Rolls the table's die as it is written. [H] A roll that no row has is made again. */
export function rollRow(game: Game, table: Table): RolledRow {
  const terms = dieOf(table);
  if (table.rows.length === 0) refuse('It has no rows.');
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { total, dice } = rollNotation(terms, (sides, note) => game.rollForTable(table.name, sides, note));
    const row = rowFor(table, total);
    if (row) return { row, total, dice };
  }
  return pickRow(game, table);
}

/** For a table that is nearly all gaps: one pick, with the odds that rolling again and again would give. */
function pickRow(game: Game, table: Table): RolledRow {
  const { chances, totals, fault } = gapsAndOverlaps(table);
  let left = (game.pick(FRACTION_STEPS) - 0.5) / FRACTION_STEPS;
  for (const [index, row] of table.rows.entries()) {
    left -= chances[index] ?? 0;
    if (left < 0) return { row, total: totals[index] ?? 0, dice: [] };
  }
  return refuse(fault ?? `It has no row that ${table.die} comes up with.`);
}
