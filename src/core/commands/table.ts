import { refuse } from '../common/refusal';
import { capitalised, splitSecret, tidied } from '../common/words';
import { parseNotation } from '../dice/notation';
import { addPlaced, type Content, editHex, hexAt, wonderOf } from '../encounters/features';
import type { Game } from '../engine/game';
import { labelIn } from '../geometry/label-style';
import type { Die } from '../records/log';
import type { Table, TableRow } from '../records/table';
import { type Numbers, withLines } from '../tables/add-rows';
import { removeAlias, renameTable, replaceReferences } from '../tables/renaming';
import { rollTable } from '../tables/roll';
import { fitted, spread } from '../tables/rows';
import { findTable, isKeyword, tableId, tableNamed } from '../tables/tables';
import { sayUses, usesOf } from '../tables/uses';

/** A longer result is set as the card's text, under the table's name. */
const LONGEST_TITLE = 40;

function withoutMarks({ draw, spare, helper, ...table }: Table): Table {
  return table;
}

/** Changing a built-in table makes the campaign's own copy of it. */
function change(game: Game, name: string, fields: (table: Table) => Partial<Table>): string {
  const table = tableNamed(game, name);
  const changed = { ...table, ...fields(table) };
  const builtIn = game.builtInTables.get(tableId(name));
  if (builtIn && JSON.stringify(changed) === JSON.stringify(builtIn)) game.remove('table', tableId(name));
  else game.put('table', tableId(name), withoutMarks(changed));
  return `editing ${table.name}`;
}

function freeName(game: Game, typed: string, own?: string): string {
  const name = tidied(typed);
  const taken = findTable(game, name);
  if (taken && tableId(name) !== tableId(own ?? '')) refuse(`There is already a table named “${taken.name}”.`);
  if (isKeyword(name) || /^local /i.test(name)) refuse(`{${name}} already has a meaning. Choose another name.`);
  return name;
}

function rowAt({ rows }: Table, index: number): TableRow {
  return rows[index] ?? refuse('That row is no longer in the table.');
}

export const tableCommands = {
  /** An empty d6 table, or a copy of another. */
  addTable(game: Game, { name, copying }: { name: string; copying?: string | undefined }): string {
    const free = freeName(game, name);
    game.put('table', tableId(free), {
      die: 'd6',
      rows: [],
      ...(copying ? withoutMarks(tableNamed(game, copying)) : {}),
      name: free,
    });
    return `adding ${free}`;
  },

  editTable(game: Game, { name, fields }: { name: string; fields: Partial<Omit<Table, 'name' | 'rows'>> }): string {
    if (fields.die !== undefined) parseNotation(fields.die);
    if (fields.night !== undefined && tableNamed(game, fields.night) === tableNamed(game, name)) {
      refuse('A table cannot be its own night version.');
    }
    return change(game, name, () => fields);
  },

  renameTable(game: Game, { name, to }: { name: string; to: string }): string {
    const table = tableNamed(game, name);
    if (game.builtInTables.has(tableId(name))) refuse('A built-in table keeps its name. Make a copy of it instead.');
    renameTable(game, table, freeName(game, to, name));
    return `renaming ${table.name}`;
  },

  /** Stops a renamed table from being rolled under an old name. */
  removeTableAlias(game: Game, { alias }: { alias: string }): string {
    removeAlias(game, alias);
    return `giving up the name ${alias}`;
  },

  /** Deleting the campaign's copy of a built-in table brings the built-in one back. */
  deleteTable(game: Game, { name, anyway }: { name: string; anyway?: boolean }): string {
    const table = tableNamed(game, name);
    if (!game.get('table', tableId(name))) refuse('A built-in table cannot be deleted.');
    const builtIn = game.builtInTables.has(tableId(name));
    const uses = builtIn || anyway ? [] : usesOf(game, name);
    if (uses.length > 0) refuse(`“${table.name}” is used by ${sayUses(game, uses)}.`);
    game.remove('table', tableId(name));
    if (!builtIn) replaceReferences(game, name, undefined);
    return `${builtIn ? 'resetting' : 'deleting'} ${table.name}`;
  },

  addRows(
    game: Game,
    { name, lines, numbers }: { name: string; lines: string; numbers?: Numbers | undefined },
  ): string {
    return change(game, name, (table) => {
      const { die, rows } = withLines(table, lines, numbers);
      return { die, rows };
    });
  },

  editRow(game: Game, { name, index, fields }: { name: string; index: number; fields: Partial<TableRow> }): string {
    return change(game, name, (table) => {
      const row = { ...rowAt(table, index), ...fields };
      // A built-in row's table of motives suits only its own words.
      const original = game.builtInTables.get(tableId(name))?.rows.find(({ text }) => text === row.text);
      if (fields.text !== undefined) row.about = original?.about;
      if (row.low > row.high) refuse('Put the lower number first.');
      return { rows: table.rows.with(index, row) };
    });
  },

  removeRow(game: Game, { name, index }: { name: string; index: number }): string {
    rowAt(tableNamed(game, name), index);
    return change(game, name, ({ rows }) => ({ rows: rows.toSpliced(index, 1) }));
  },

  /** Renumbers the rows, lowest first: over the die as it is, or on a die made to fit them. */
  spreadRows(game: Game, { name, fitDie }: { name: string; fitDie?: boolean }): string {
    return change(game, name, ({ die, rows }) => {
      const inOrder = rows.toSorted((a, b) => a.low - b.low);
      return fitDie ? fitted(inOrder) : { rows: spread(die, inOrder) };
    });
  },

  /** From the dice tray: it changes no hex, and the players are told nothing. */
  rollTable(game: Game, { name }: { name: string }): string {
    const table = tableNamed(game, name);
    const { text, dice, table: rolled } = rollTable(game, table, hexAt(game, game.party.hex));
    const result = capitalised(text.trim());
    const short = result !== '' && result.length <= LONGEST_TITLE && !result.includes('\n') && !splitSecret(text).notes;
    const words = short ? { title: result, working: rolled } : { title: rolled, text: result || 'An empty row.' };
    game.log({ kind: 'roll', ...words, dice });
    return `rolling ${table.name}`;
  },

  /** A result that the referee has seen and liked, placed by d30. `rolled` are the dice that gave it. */
  addGenerated(game: Game, { content, rolled = [] }: { content: Content; rolled?: Die[] }): string {
    const hex = editHex(game, game.party.hex);
    if (content.kind === 'wonder' && wonderOf(hex)) refuse(`${labelIn(game, hex.label)} already has its one wonder.`);
    const dice = [...rolled];
    addPlaced(game, hex, content, dice);
    game.log({ kind: 'prep', title: `Added: ${content.name}`, dice });
    return `adding ${content.name}`;
  },
};
