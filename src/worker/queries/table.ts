import { TABLE_GROUPS } from '../../content';
import { refuse } from '../../core/common/refusal';
import { type Content, generate, hexAt } from '../../core/encounters/features';
import { attempt, type Game } from '../../core/engine/game';
import type { HexLabel } from '../../core/geometry/hex';
import { blankHex } from '../../core/hexes/terrain';
import type { FeatureKind } from '../../core/records/fields';
import type { Die } from '../../core/records/log';
import type { Table } from '../../core/records/table';
import { withAppDice } from '../../core/tables/draw';
import { rollCalled, rollTable, type TableResult } from '../../core/tables/roll';
import { tableCalled, tableId, tableNamed } from '../../core/tables/tables';
import type { Context } from '../campaign/context';
import { fairFace } from '../campaign/random';
import { tableEditorQueries } from './table-editor';

export interface TableLine {
  name: string;
  die: string;
  rows: number;
  /** The campaign's copy of a built-in table. */
  edited: boolean;
  /** It only serves other tables, and is listed only when it is searched for. */
  helper?: boolean | undefined;
}

export interface TableGroup {
  name: string;
  own: boolean;
  tables: TableLine[];
}

export interface TerrainLine {
  name: string;
  hexes: number;
  someHexes: HexLabel[];
  /** The wandering table that it has when it names none. */
  standardTable: string | undefined;
}

export interface GeneratedPlace {
  content: Content;
  rolled: Die[];
}

export type TestRoll = Pick<TableResult, 'text' | 'total' | 'nightVersions'>;

/** Rolls with the app's dice, and keeps nothing. */
function dryRun<T>({ current }: Context, roll: (game: Game) => T): T {
  let result: T | undefined;
  const move = (game: Game): string => {
    result = roll(withAppDice(game));
    return '';
  };
  const outcome = attempt(current.world, move, ({ sides }) => fairFace(sides));
  return result ?? refuse(outcome.status === 'refused' ? outcome.message : 'That could not be rolled.');
}

export const tableQueries = {
  ...tableEditorQueries,

  testRoll(context: Context, { name }: { name: string }): TestRoll {
    return dryRun(context, (game) => {
      const table = tableNamed(game, name);
      const { text, total, nightVersions } = rollTable(game, table, hexAt(game, game.party.hex));
      return { text, total, nightVersions: [...new Set(nightVersions)] };
    });
  },

  generatePlace(context: Context, { kind, terrain }: { kind: FeatureKind; terrain: string }): GeneratedPlace {
    const rolled: Die[] = [];
    const content = dryRun(context, (game) => generate(game, { ...blankHex(game.party.hex), terrain }, kind, rolled));
    return { content, rolled };
  },

  generateNames(context: Context, { terrain }: { terrain: string }): { people: string[]; places: string[] } {
    return dryRun(context, (game) => {
      const hex = { ...blankHex(game.party.hex), terrain };
      const several = (table: string): string[] => [
        ...new Set(Array.from({ length: 5 }, () => rollCalled(game, table, hex).text)),
      ];
      return { people: several('Person name'), places: several('Place name') };
    });
  },

  terrainLines({ world }: Context): TerrainLine[] {
    const hexes = world.all('hex');
    return world.rules.terrains.map(({ name }) => {
      const labels = hexes.filter(({ terrain }) => terrain === name).map(({ label }) => label);
      const standard = tableCalled(world, 'local encounters', { ...blankHex('0000'), terrain: name });
      return { name, hexes: labels.length, someHexes: labels.slice(0, 12), standardTable: standard?.name };
    });
  },

  /** The campaign's own tables, and then the built-in ones that it has not replaced. */
  tableGroups({ world }: Context): TableGroup[] {
    const line = ({ name, die, rows, helper }: Table): TableLine => ({
      name,
      die,
      helper,
      rows: rows.length,
      edited: world.builtInTables.has(tableId(name)) && world.get('table', tableId(name)) !== undefined,
    });
    const own = world.all('table').sort((a, b) => (tableId(a.name) < tableId(b.name) ? -1 : 1));
    const builtIn = TABLE_GROUPS.map(({ name, tables }) => ({
      name,
      own: false,
      tables: tables.filter((table) => !world.get('table', tableId(table.name))).map(line),
    }));
    return [{ name: 'Your tables', own: true, tables: own.map(line) }, ...builtIn].filter(
      ({ tables }) => tables.length > 0,
    );
  },
};
