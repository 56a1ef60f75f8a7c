import { refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import { MOST_DICE } from '../../core/dice/notation';
import type { Reader } from '../../core/engine/world';
import type { Terrain } from '../../core/records/rules';
import type { Table } from '../../core/records/table';
import { callsOf, MOST_NESTING } from '../../core/tables/calls';
import { findTable, isKeyword, TABLE_CALL, tableId } from '../../core/tables/tables';
import { folded } from '../text/guessing';
import { doubtful, quoted, type Remark } from '../text/remarks';
import { nearestLand } from '../text/terrain-words';
import type { FoundTable } from './build';

// How a file's tables join those of the campaign.

/** What to do with a table whose name is taken by a different one. */
export type NameClash = 'both' | 'mine' | 'theirs';

export interface JoinedTable extends FoundTable {
  /** False when the campaign's own is kept, or is the same. */
  saved: boolean;
}

export function joinTables(
  found: readonly FoundTable[],
  world: Reader,
  clash: NameClash,
): { tables: JoinedTable[]; clashes: string[] } {
  const clashes: string[] = [];
  const inFile = new Set(found.map(({ table }) => tableId(table.name)));
  const renamed = new Map<string, string>();
  const joined = found.map((each): JoinedTable => {
    const { table } = each;
    const mine = findTable(world, table.name);
    if (mine && isSame(mine, table)) return { ...each, saved: false };
    if (!mine && !isKeyword(table.name)) return { ...each, saved: true };
    if (mine) clashes.push(table.name);
    if (mine && clash !== 'both') return { ...each, saved: clash === 'theirs' };
    for (let count = 2; ; count++) {
      const name = `${table.name} (${count})`;
      const earlier = findTable(world, name);
      if (inFile.has(tableId(name)) || (earlier && !isSame(earlier, table))) continue;
      renamed.set(tableId(table.name), name);
      return { ...each, table: { ...table, name }, saved: !earlier };
    }
  });
  const rename = (name: string): string => renamed.get(tableId(name)) ?? name;
  return {
    tables: renamed.size > 0 ? joined.map((each) => ({ ...each, table: calling(each.table, rename) })) : joined,
    clashes,
  };
}

function calling(table: Table, rename: (name: string) => string): Table {
  const rows = table.rows.map((row) => ({
    ...row,
    text: row.text.replace(TABLE_CALL, (_, call: string) => `{${rename(call)}}`),
  }));
  return { ...table, rows, ...(table.night && { night: rename(table.night) }) };
}

/** Calls that an earlier import of the same file renamed make no difference. */
function isSame(a: Table, b: Table): boolean {
  const [first, second] = [a, b].map((table) => {
    const { die, rows, night, place } = calling(table, (name) => name.replace(/ \(\d+\)$/, ''));
    return JSON.stringify([die, rows.map(({ low, high, text }) => [low, high, text]), night, place]);
  });
  return first === second;
}

/** Refuses what is past the limits on dice and nesting, and points out tables that call each other in a loop. */
export function checkRolls(tables: readonly FoundTable[], world: Reader): Remark[] {
  const byId = new Map(tables.map(({ table }) => [tableId(table.name), table]));
  const depths = new Map<Table, number>();
  const remarks: Remark[] = [];

  function depthOf(table: Table, path: Table[], from: FoundTable): number {
    if (path.includes(table)) {
      remarks.push(
        doubtful(from.line, `${quoted(table.name)} calls itself in a loop. A roll that goes round it is refused.`),
      );
      return 0;
    }
    if (path.length + (depths.get(table) ?? 1) > MOST_NESTING) {
      refuse(
        `${quoted(from.table.name)}, at line ${from.line}, nests tables more than ${MOST_NESTING} deep, which is the limit.`,
      );
    }
    if (!depths.has(table)) {
      const called = callsOf(table).flatMap((call) => byId.get(tableId(call)) ?? findTable(world, call) ?? []);
      depths.set(table, 1 + called.reduce((most, next) => Math.max(most, depthOf(next, [...path, table], from)), 0));
    }
    return depths.get(table) ?? 1;
  }

  for (const found of tables) {
    depthOf(found.table, [], found);
    for (const { text } of found.table.rows) {
      const counts = text.match(/(?<![\p{L}\d])\d{1,7}(?=d[\d%])/giu) ?? [];
      if (counts.reduce((sum, count) => sum + Number(count), 0) > MOST_DICE) {
        refuse(
          `${quoted(text)}, in the table at line ${found.line}, rolls more than ${grouped(MOST_DICE)} dice, which is the limit.`,
        );
      }
    }
  }
  return remarks;
}

/** For each terrain, the table whose header or name speaks of it, or else of land like it. */
export function matchTerrains(
  tables: readonly FoundTable[],
  terrains: readonly Terrain[],
): { terrain: string; table: string }[] {
  const named = tables.map(({ table, about }) => ({
    table: table.name,
    words: ` ${folded(about)} `,
    lands: about.split(/[,/&]| and /).map(nearestLand),
  }));
  return terrains.flatMap(({ name, like }) => {
    const match =
      named.find(({ words }) => words.includes(` ${folded(name)} `)) ?? named.find(({ lands }) => lands.includes(like));
    return match ? { terrain: name, table: match.table } : [];
  });
}
