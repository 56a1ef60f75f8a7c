import { refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import { MOST_DICE } from '../../core/dice/notation';
import type { Reader } from '../../core/engine/world';
import { type Hashes, hashes } from '../../core/hexes/reimport';
import type { Table } from '../../core/records/table';
import { callsOf, MOST_NESTING } from '../../core/tables/calls';
import { findTable, isKeyword, TABLE_CALL, tableId } from '../../core/tables/tables';
import { doubtful, quoted, type Remark } from '../text/remarks';
import type { FoundTable } from './build';

// How a file's tables join those of the campaign.

/** What to do with a table whose name is taken by a different one. */
export type NameClash = 'both' | 'mine' | 'theirs';

export interface JoinedTable extends FoundTable {
  /** It is `updated` if it replaces what the same file brought in before. */
  outcome: 'saved' | 'updated' | 'same' | 'left out';
  /** What its hash is kept under. */
  subject: string;
}

/** The names that the campaign has for this table: its own, then "Name (2)" and so on, as imports number them. */
function namesakes(world: Reader, name: string): Table[] {
  const found = [findTable(world, name)];
  for (let count = 2; findTable(world, `${name} (${count})`); count++)
    found.push(findTable(world, `${name} (${count})`));
  return found.filter((table) => table !== undefined);
}

function subjectOf(name: string): string {
  return `table ${tableId(name)}`;
}

/** `earlier` has the hashes of what the same file brought in last time. */
export function joinTables(
  found: readonly FoundTable[],
  world: Reader,
  clash: NameClash,
  earlier: Hashes,
): { tables: JoinedTable[]; clashes: string[] } {
  const clashes: string[] = [];
  const inFile = new Set(found.map(({ table }) => tableId(table.name)));
  const isOwn = ({ name }: Table): boolean => world.get('table', tableId(name)) !== undefined;

  function place({ table, draft }: FoundTable): { name: string; outcome: JoinedTable['outcome'] } {
    const { name } = table;
    const mine = namesakes(world, name).filter(
      (it) => tableId(it.name) === tableId(name) || !inFile.has(tableId(it.name)),
    );
    const same = mine.find((it) => isSame(it, table));
    if (same) return { name: same.name, outcome: 'same' };
    const imported = mine.find((it) => isOwn(it) && earlier[subjectOf(name)]?.includes(hashes.table(it)));
    if (imported) return { name: imported.name, outcome: 'updated' };
    const last = mine.at(-1);
    if (last ? draft.editsBuiltIn && !mine.some(isOwn) : !isKeyword(name)) return { name, outcome: 'saved' };
    if (last) clashes.push(last.name);
    if (last && clash !== 'both') return { name: last.name, outcome: clash === 'theirs' ? 'saved' : 'left out' };
    for (let count = 2; ; count++) {
      const free = `${name} (${count})`;
      if (!inFile.has(tableId(free)) && !findTable(world, free)) return { name: free, outcome: 'saved' };
    }
  }

  const renamed = new Map<string, string>();
  const joined = found.map((each): JoinedTable => {
    const { name, outcome } = place(each);
    const subject = subjectOf(each.table.name);
    if (tableId(name) === tableId(each.table.name)) return { ...each, outcome, subject };
    renamed.set(tableId(each.table.name), name);
    return { ...each, table: { ...each.table, name }, outcome, subject };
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
    return JSON.stringify([die, rows.map(({ low, high, text, about }) => [low, high, text, about]), night, place]);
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
      remarks.push({
        ...doubtful(
          from.draft.line,
          `${quoted(table.name)} calls itself in a loop. A roll that goes round it is refused.`,
        ),
        file: from.draft.file,
      });
      return 0;
    }
    if (path.length + (depths.get(table) ?? 1) > MOST_NESTING) {
      refuse(
        `${quoted(from.table.name)}, at line ${from.draft.line}, nests tables more than ${MOST_NESTING} deep, which is the limit.`,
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
          `${quoted(text)}, in the table at line ${found.draft.line}, rolls more than ${grouped(MOST_DICE)} dice, which is the limit.`,
        );
      }
    }
  }
  return remarks;
}
