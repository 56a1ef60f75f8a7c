import { isNight } from './clock';
import type { Game } from './game';
import { parseNotation, rollNotation } from './notation';
import type { FeatureKind } from './records/fields';
import type { Hex } from './records/hex';
import type { Die } from './records/log';
import type { Table } from './records/table';
import { Refusal, refuse } from './refusal';
import { groundOf } from './terrain';
import type { Reader } from './world';

export const MOST_NESTING = 20;
const MOST_CALLS = 1000;
const MOST_GAPS = 1000;

/** `{Name}` rolls on the table of that name. */
export const TABLE_CALL = /\{([^{}]+)\}/g;

const GROUP = String.raw`\d{0,4}d(?:\d{1,7}|%)(?:k[hl]\d{1,4})?(?: ?[x×*] ?\d{1,3}(?:,\d{3}|\d{1,3})?)?`;
const ROLL = String.raw`${GROUP}(?:(?: ?\+ ?|[-−]| − )(?:${GROUP}|\d{1,7})){0,9}`;
/** Dice in a result: bare, in brackets, or as an inline roll from a virtual tabletop. */
const DICE_IN_TEXT = new RegExp(
  String.raw`\[\[(?:\/r(?:oll)? )?(${ROLL})\]\]|\[(${ROLL})\]|(?<![\p{L}\d])(${ROLL})(?![\p{L}\d])`,
  'giu',
);

/** Names differ by more than case and spacing, or they are the same table. */
export function tableId(name: string): string {
  return name.trim().replace(/\s+/g, ' ').toLowerCase();
}

export function findTable(world: Reader, name: string): Table | undefined {
  return world.get('table', tableId(name)) ?? world.builtInTables.get(tableId(name));
}

export function allTables(world: Reader): Table[] {
  const builtIn = [...world.builtInTables].filter(([id]) => !world.get('table', id));
  return [...world.all('table'), ...builtIn.map(([, table]) => table)];
}

/**
 * The table that a call means in this hex. `{Special}` goes by its wildness, and `{local creatures}` is
 * "Woods creatures" in Woods and in any terrain like them.
 */
export function tableCalled(world: Reader, call: string, hex: Hex): Table | undefined {
  const { terrain, wildness } = groundOf(hex, world);
  const id = tableId(call);
  const local = id.startsWith('local ') ? id.slice('local '.length) : undefined;
  const names = [id];
  if (id === 'special') names.push(`${wildness} Specials`);
  if (local) names.push(`${terrain.name} ${local}`, `${terrain.like} ${local}`, local);
  return names.map((name) => findTable(world, name)).find((table) => table !== undefined);
}

/** The hex's own choice, or else its region's, or else its terrain's. */
export function localChoice(world: Reader, hex: Hex, choice: 'table' | 'faction'): string | undefined {
  const region = hex.region === undefined ? undefined : world.get('region', hex.region);
  return hex[choice] || region?.[choice] || groundOf(hex, world).terrain[choice] || undefined;
}

export function wanderingTable(world: Reader, hex: Hex): Table | undefined {
  const chosen = localChoice(world, hex, 'table');
  return (chosen === undefined ? undefined : findTable(world, chosen)) ?? tableCalled(world, 'local encounters', hex);
}

export interface TableResult {
  text: string;
  /** The same, with the dice in it not yet rolled. */
  textDice: string;
  /** The first table's own roll. */
  total: number;
  /** Every table's dice, each named for its table. */
  dice: Die[];
  /** The ids of the calls made, in order. */
  calls: string[];
  /** The kind of the first table of places that was rolled on. */
  place?: FeatureKind | undefined;
  /** The faction that was rolled for a hex that had none. */
  faction?: string;
}

export function rollDiceIn(game: Game, text: string, purpose = 'Number'): { text: string; dice: Die[] } {
  const dice: Die[] = [];
  const rolledText = text.replace(DICE_IN_TEXT, (all, inline?: string, bracketed?: string, bare?: string) => {
    const notation = inline ?? bracketed ?? bare ?? all;
    if (/^0+d|d0+(?!\d)/i.test(notation)) return all;
    const terms = parseNotation(notation.replaceAll(',', ''));
    const rolled = rollNotation(terms, (sides) => game.rollForTable(purpose, sides));
    dice.push(...rolled.dice);
    return String(rolled.total);
  });
  return { text: rolledText, dice };
}

/** Rolls a table and all that it calls, as in the given hex. A call that names no table stays as it was typed. */
export function rollTable(game: Game, first: Table, hex: Hex): TableResult {
  const result: TableResult = { text: '', textDice: '', total: 0, dice: [], calls: [] };

  function rollOn(byDay: Table, path: string[]): string {
    const atNight = byDay.night && isNight(game.party.clock, game.rules) ? findTable(game, byDay.night) : undefined;
    // A night table may fall back on its own day table.
    const table = atNight && !path.includes(atNight.name) ? atNight : byDay;
    const deeper = descend(path, table.name);
    result.place ??= table.place;
    const { text, total, dice } = rollRow(game, table);
    if (path.length === 0) result.total = total;
    result.dice.push(...dice.filter(({ sides }) => sides > 1));
    return expand(text, deeper);
  }

  function expand(text: string, path: string[]): string {
    return text.replace(TABLE_CALL, (all, call: string) => {
      if (result.calls.push(tableId(call)) > MOST_CALLS) {
        refuse(`One roll can call at most 1,000 tables: ${path.join(' → ')}.`);
      }
      const table = tableCalled(game, call, hex);
      if (table) return rollOn(table, path);
      return tableId(call) === 'faction' ? faction(descend(path, 'the local faction')) : all;
    });
  }

  function faction(path: string[]): string {
    const named = localChoice(game, hex, 'faction') ?? result.faction;
    if (named) return expand(named, path);
    result.faction = expand('{local factions}', path);
    return result.faction;
  }

  const textDice = rollOn(first, []);
  const { text, dice } = rollDiceIn(game, textDice);
  return { ...result, text, textDice, dice: [...result.dice, ...dice] };
}

/** Rolls the table that `{call}` would. */
export function rollCalled(game: Game, call: string, hex: Hex): TableResult {
  return rollTable(game, tableCalled(game, call, hex) ?? refuse(`There is no table named “${call}”.`), hex);
}

function descend(path: string[], name: string): string[] {
  const deeper = [...path, name];
  if (path.includes(name))
    refuse(`These tables call each other in a loop: ${deeper.slice(path.indexOf(name)).join(' → ')}.`);
  if (deeper.length > MOST_NESTING) refuse(`Tables can nest at most ${MOST_NESTING} deep: ${deeper.join(' → ')}.`);
  return deeper;
}

/** A roll that falls in a gap is made again. Where rows overlap, the first has it. */
function rollRow(game: Game, table: Table): { text: string; total: number; dice: Die[] } {
  try {
    const terms = parseNotation(table.die);
    for (let tries = 0; tries < MOST_GAPS && table.rows.length > 0; tries++) {
      const { total, dice } = rollNotation(terms, (sides) => game.rollForTable(table.name, sides));
      const row = table.rows.find(({ low, high }) => low <= total && total <= high);
      if (row) return { text: row.text, total, dice };
    }
    return refuse(`It has no row that ${table.die} comes up with.`);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`“${table.name}” cannot be rolled. ${error.message}`) : error;
  }
}
