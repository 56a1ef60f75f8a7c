import { refuse, unlessRefused } from '../common/refusal';
import { MOST_DICE } from '../dice/notation';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import type { FeatureKind } from '../records/fields';
import type { Hex } from '../records/hex';
import type { Die } from '../records/log';
import type { Table } from '../records/table';
import { isNight } from '../time/clock';
import { type CalledFaction, type CalledTable, enter, follow, hasWords } from './calls';
import { pickChoices } from './choices';
import { rollDiceIn } from './dice-in-text';
import { drawRow, nameIn, spareFor, takeName } from './draw';
import { joinParts } from './secrets';
import { noTable, TABLE_CALL, tableCalled, tableId } from './tables';

const MOST_CALLS = 1000;
const MOST_CHARACTERS = 100_000;
/** A huge map can use up even the names that are made of parts, so the search for a new one has to end. */
const MOST_NAME_TRIES = 4;

export interface TableResult {
  text: string;
  /** The same, with the dice in it not yet rolled. */
  textDice: string;
  /** The name of the first table rolled on, which at night may be the night version of the one asked for. */
  table: string;
  /** The first table's own roll. */
  total: number;
  /** Every table's dice, each named for its table. */
  dice: Die[];
  /** The ids of the calls made, in order. */
  calls: string[];
  /** The names of the night versions that were rolled in place of other tables. */
  nightVersions: string[];
  /** The kind of the first table of places that was rolled on. */
  place?: FeatureKind | undefined;
  /** The faction that was rolled for a hex that had none. */
  faction?: string;
  /** Whether any of the words are the referee's: a row that no built-in table has, or a faction that they typed. */
  own: boolean;
  /** The table of motives that the first row to have one names. */
  about?: string | undefined;
}

/** Rolls a table and all that it calls, as in the given hex at the party's time of day. Its dice are added to `thrown`. */
export function rollTable(game: Game, first: Table, hex: Hex, thrown: Die[] = []): TableResult {
  const setting = { hex, night: isNight(game.party.clock, game.rules) };
  const start = enter(game, first, setting);
  const result: TableResult = {
    table: start.table.name,
    text: '',
    textDice: '',
    total: 0,
    dice: [],
    calls: [],
    nightVersions: [],
    own: false,
  };
  let characters = 0;

  function rollOn({ table, byDay, path }: CalledTable): string {
    const spare = spareFor(game, table, hex);
    if (spare) return rollCall(spare, path);
    const { row, total, dice } = withNameInRefusals(table, () => drawRow(game, table, hex));
    if (path.length === 1) result.total = total;
    if (table !== byDay) result.nightVersions.push(table.name);
    result.dice.push(...dice.filter(({ sides }) => sides > 1));
    result.place ??= table.place ?? byDay.place;
    result.about ??= row.about;
    result.own ||= !isBuiltInRow(game, table, row.text) && hasWords(row.text);
    characters += row.text.length;
    if (result.dice.length > MOST_DICE) refuse(`One roll can have at most 1,000 dice: ${path.join(' → ')}.`);
    if (characters > MOST_CHARACTERS) refuse(`One result can be at most 100,000 characters: ${path.join(' → ')}.`);
    return table.draw === 'unique' && nameIn(row.text).includes('{') && hasWords(row.text)
      ? expandWithNewName(row.text, path)
      : expand(row.text, path);
  }

  function expandWithNewName(row: string, path: string[]): string {
    const diceBefore = result.dice.length;
    for (let tries = 1; ; tries++) {
      const text = expand(row, path);
      if (takeName(game, text) || tries === MOST_NAME_TRIES) return text;
      result.dice.length = diceBefore;
    }
  }

  function rollFaction({ text, chosen, path }: CalledFaction): string {
    if (chosen) {
      result.own ||= hasWords(text) && !isBuiltInFaction(game, text);
      return expand(text, path);
    }
    result.faction ??= expand(text, path);
    return result.faction;
  }

  function rollCall(call: string, path: string[]): string {
    if (result.calls.push(tableId(call)) > MOST_CALLS) {
      refuse(`One roll can call at most 1,000 tables: ${path.join(' → ')}.`);
    }
    const called = follow(game, call, setting, path);
    if (called) return 'table' in called ? rollOn(called) : rollFaction(called);
    // The name of a missing table is the referee's, and `rollDiceIn` says that it is missing.
    result.own = true;
    return `{${call}}`;
  }

  function expand(written: string, path: string[]): string {
    const text = pickChoices(game, written);
    if (!text.includes('{')) return text;
    // Splitting on a pattern with one group puts the calls at the odd indexes.
    const parts = text.split(TABLE_CALL).map((part, index) => {
      const called = index % 2 === 1;
      return { text: called ? rollCall(part, path) : part, called };
    });
    return joinParts(parts);
  }

  const textDice = rollOn(start);
  const { text, dice } = withNameInRefusals(first, () => rollDiceIn(game, textDice));
  result.dice.push(...dice);
  thrown.push(...result.dice);
  return { ...result, text, textDice: dice.length > 0 ? textDice : text };
}

/** Rolls the table that `{call}` would. */
export function rollCalled(game: Game, call: string, hex: Hex, thrown?: Die[]): TableResult {
  return rollTable(game, tableCalled(game, call, hex) ?? noTable(call), hex, thrown);
}

function isBuiltInRow(world: Reader, table: Table, text: string): boolean {
  const builtIn = world.builtInTables.get(tableId(table.name));
  return builtIn === table || (builtIn?.rows.some((row) => row.text === text) ?? false);
}

/** A hex keeps the faction that was rolled for it, so only the words tell a built-in faction from a typed one. */
function isBuiltInFaction(world: Reader, text: string): boolean {
  return [...world.builtInTables].some(
    ([id, { rows }]) => id.endsWith('factions') && rows.some((row) => row.text === text),
  );
}

function withNameInRefusals<T>(table: Table, roll: () => T): T {
  return unlessRefused(roll, (message) => refuse(`“${table.name}” cannot be rolled. ${message}`));
}
