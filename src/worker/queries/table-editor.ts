import { Refusal } from '../../core/common/refusal';
import { counted, someOf } from '../../core/common/words';
import { saySpan } from '../../core/dice/spans';
import { hexAt } from '../../core/encounters/features';
import type { Reader } from '../../core/engine/world';
import type { Table, TableRow } from '../../core/records/table';
import { type Addition, type Numbers, numbersIn, withLines } from '../../core/tables/add-rows';
import { callFaults, sayBroken } from '../../core/tables/call-faults';
import { callsOf } from '../../core/tables/calls';
import { type Coverage, gapsAndOverlaps } from '../../core/tables/coverage';
import { aliasesOf } from '../../core/tables/renaming';
import { findTable, tableCalled, tableId } from '../../core/tables/tables';
import { type Use, usesOf } from '../../core/tables/uses';
import type { Context } from '../campaign/context';

const ROWS_ON_A_PAGE = 100;
const MOST_LISTED = 20;
const ROWS_PREVIEWED = 3;

export interface RowReading extends Pick<Addition, 'heading'> {
  numbers: Numbers;
  count: number;
  firstRows: TableRow[];
}

export interface ShownRow extends TableRow {
  index: number;
  /** Missing where the die is too big to work out. */
  chance: number | undefined;
  never: boolean;
}

/** What the editor shows of a table. However long the table, it holds one page of rows. */
export interface TableSheet extends Omit<Table, 'rows'> {
  origin: 'own' | 'edited' | 'built-in';
  rowCount: number;
  rows: ShownRow[];
  /** How many rows match the search, and where among them this page starts. */
  matching: number;
  from: number;
  pageSize: number;
  faults: string[];
  /** Whether renumbering the rows would fix a fault. */
  misnumbered: boolean;
  /** The tables that it calls, as in the party's hex, and the names that it calls which no table has. */
  calls: string[];
  missing: string[];
  uses: Use[];
  /** The old names that it is still rolled under. */
  aliases: string[];
  useCount: number;
}

function numberingFaults(table: Table, { gaps, overlaps, unreachable, fault }: Coverage): string[] {
  if (fault) return [fault];
  if (table.rows.length === 0) return [];
  const unreached = new Set(unreachable);
  const never = table.rows.filter((_, index) => unreached.has(index)).map(saySpan);
  return [
    gaps.length > 0 && `No row for ${someOf(gaps.map(saySpan))}: such a roll is made again.`,
    overlaps.length > 0 && `Rows overlap on ${someOf(overlaps.map(saySpan))}: the first has it.`,
    never.length > 0 && `${counted(never.length, 'row')} can never come up on ${table.die}: ${someOf(never)}.`,
  ].filter((words) => words !== false);
}

function referenceFaults(world: Reader, table: Table): Pick<TableSheet, 'faults' | 'missing'> {
  const { broken, loop } = callFaults(world, table);
  const faults = broken.slice(0, 5).map(sayBroken);
  if (broken.length > 5) faults.push(`And ${counted(broken.length - 5, 'more broken call')}.`);
  if (table.night && !findTable(world, table.night)) faults.push(`Its night version, “${table.night}”, is missing.`);
  if (loop) faults.push(loop);
  const missing = broken.map(({ call }) => call.trim().replace(/^local\s+/i, ''));
  return { faults, missing: missing.slice(0, MOST_LISTED) };
}

export const tableEditorQueries = {
  /** `null` if there is no such table. `keep` is the row being edited, which the search must not take away. */
  tableSheet(
    { world }: Context,
    { name, search, from, keep }: { name: string; search: string; from: number; keep: number | undefined },
  ): TableSheet | null {
    const table = findTable(world, name);
    if (!table) return null;
    const coverage = gapsAndOverlaps(table);
    const numbering = numberingFaults(table, coverage);
    const { faults, missing } = referenceFaults(world, table);

    const sought = search.trim().toLowerCase();
    const total = /^-?\d+$/.test(sought) ? Number(sought) : undefined;
    const matches = [...table.rows.entries()].filter(
      ([index, { low, high, text }]) =>
        index === keep || (total === undefined ? text.toLowerCase().includes(sought) : low <= total && total <= high),
    );
    const start = Math.max(0, Math.min(from, Math.floor((matches.length - 1) / ROWS_ON_A_PAGE) * ROWS_ON_A_PAGE));
    const rows = matches.slice(start, start + ROWS_ON_A_PAGE).map(([index, row]) => ({
      ...row,
      index,
      chance: coverage.chances[index],
      never: !coverage.fault && coverage.totals[index] === undefined,
    }));

    const hex = hexAt(world, world.party.hex);
    const calls = new Set(callsOf(table).flatMap((call) => tableCalled(world, call, hex)?.name ?? []));
    const uses = usesOf(world, name);
    const builtIn = world.builtInTables.has(tableId(name));
    return {
      ...table,
      origin: builtIn ? (world.get('table', tableId(name)) ? 'edited' : 'built-in') : 'own',
      rowCount: table.rows.length,
      rows,
      matching: matches.length,
      from: start,
      pageSize: ROWS_ON_A_PAGE,
      faults: [...numbering, ...faults],
      misnumbered: numbering.length > 0 && !coverage.fault,
      calls: [...calls].slice(0, MOST_LISTED),
      missing,
      uses: uses.slice(0, MOST_LISTED),
      useCount: uses.length,
      aliases: aliasesOf(world, name),
    };
  },

  /** How lines that are being typed will be read: one way, both ways if the referee must choose, or none if refused. */
  rowReadings({ world }: Context, { name, lines }: { name: string; lines: string }): RowReading[] {
    const table = findTable(world, name);
    if (!table) return [];
    try {
      const certain = numbersIn(table, lines);
      const readings: Numbers[] = certain ? [certain] : ['rolls', 'words'];
      return readings.map((numbers) => {
        const { added, heading } = withLines(table, lines, numbers);
        return { numbers, heading, count: added.length, firstRows: added.slice(0, ROWS_PREVIEWED) };
      });
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  },
};
