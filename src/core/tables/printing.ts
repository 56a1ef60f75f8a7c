import type { Reader } from '../engine/world';
import type { Hex } from '../records/hex';
import type { Table } from '../records/table';
import { type Called, enter, follow, isBroken, onwardCalls } from './calls';
import { findTable, sayMissing, TABLE_CALL, wanderingTable } from './tables';

/** The text as it is printed for this hex, where a call that finds no table says so. */
export function printedText(world: Reader, text: string, hex: Hex): string {
  return text.replace(TABLE_CALL, (all, call: string) => (isBroken(world, call, hex) ? sayMissing(call) : all));
}

export function printedTable(world: Reader, table: Table, hex: Hex): Table {
  return { ...table, rows: table.rows.map((row) => ({ ...row, text: printedText(world, row.text, hex) })) };
}

/**
 * Every table that an encounter in these hexes can roll on, once each, in order of name. Tables of places are left
 * out, because they would fill a book.
 */
export function encounterTables(world: Reader, hexes: readonly Hex[]): Table[] {
  const tables = new Map<string, Table>();
  for (const hex of hexes) {
    for (const table of tablesReached(world, hex)) {
      if (!tables.has(table.name)) tables.set(table.name, printedTable(world, table, hex));
    }
  }
  return [...tables.values()].sort((a, b) => a.name.localeCompare(b.name));
}

function tablesReached(world: Reader, hex: Hex): Table[] {
  const wandering = wanderingTable(world, hex);
  const reached: Table[] = [];
  const calls = new Set(['Faction', 'local What it is about']);

  function add(called: Called | undefined): void {
    if (!called || ('table' in called && called.byDay.place)) return;
    for (const call of onwardCalls(called)) calls.add(call);
    if (!('table' in called)) return;
    reached.push(called.table);
    for (const { about } of called.table.rows) if (about) calls.add(`local ${about}`);
  }

  const settings = [false, true].map((night) => ({ hex, night }));
  for (const setting of settings) add(wandering && enter(world, wandering, setting));
  for (const call of calls) for (const setting of settings) add(follow(world, call, setting));
  // A standard table that has been adapted to a custom terrain is named for it, to tell it from the original.
  return reached.map((table) =>
    table === findTable(world, table.name) ? table : { ...table, name: `${table.name}, in ${hex.terrain}` },
  );
}
