import { Refusal, refuse } from '../common/refusal';
import { MOST_DICE, parseNotation, rollNotation } from '../dice/notation';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import { groundOf } from '../hexes/terrain';
import type { FeatureKind } from '../records/fields';
import type { Hex } from '../records/hex';
import type { Die } from '../records/log';
import type { Table, TableRow } from '../records/table';
import { isNight } from '../time/clock';
import { gapsAndOverlaps } from './coverage';
import { rollDiceIn } from './dice-in-text';

export const MOST_NESTING = 20;
const MOST_CALLS = 1000;
const MOST_CHARACTERS = 100_000;
const MOST_GAPS = 50;
const FINE_DIE = 2 ** 30;

/** `{Name}` rolls on the table of that name. */
export const TABLE_CALL = /\{([^{}]+)\}/g;

/** Names differ by more than case and spacing, or they are the same table. */
export function tableId(name: string): string {
  return name.trim().replace(/\s+/g, ' ').toLowerCase();
}

/** A table of this name would take over a call that goes by the hex, in every hex. */
export function isKeyword(name: string): boolean {
  return /^(?:faction|special|local (?:encounters|creatures|factions))$/.test(tableId(name));
}

export function findTable(world: Reader, name: string): Table | undefined {
  return world.get('table', tableId(name)) ?? world.builtInTables.get(tableId(name));
}

export function tableNamed(world: Reader, name: string): Table {
  return findTable(world, name) ?? noTable(name);
}

export function noTable(name: string): never {
  return refuse(`There is no table named “${name}”.`);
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

/** A terrain that borrows another's wandering table still meets its own creatures, if it has a table of them. */
export function wanderingTable(world: Reader, hex: Hex): Table | undefined {
  const chosen = localChoice(world, hex, 'table');
  const table = chosen === undefined ? undefined : findTable(world, chosen);
  if (table) return table;
  const standard = tableCalled(world, 'local encounters', hex);
  const { name, like } = groundOf(hex, world).terrain;
  const creatures = name === like ? undefined : findTable(world, `${name} creatures`);
  if (!standard || !creatures || tableId(standard.name) !== tableId(`${like} encounters`)) return standard;
  const rows = standard.rows.map((row) => ({ ...row, text: redirect(row.text, `${like} creatures`, creatures.name) }));
  return { ...standard, rows };
}

/** The text, with its calls to one table made to another. */
export function redirect(text: string, from: string, to: string): string {
  return text.replace(TABLE_CALL, (all, call: string) => (tableId(call) === tableId(from) ? `{${to}}` : all));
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
  /** Whether any of the words are the referee's: a row that no built-in table has, or a faction that they typed. */
  own: boolean;
  /** The table of motives that the first row to have one names. */
  about?: string | undefined;
}

function isBuiltInRow(world: Reader, table: Table, text: string): boolean {
  return world.builtInTables.get(tableId(table.name))?.rows.some((row) => row.text === text) ?? false;
}

/** A hex keeps the faction that was rolled for it, so only the words tell a built-in faction from a typed one. */
function isBuiltInFaction(world: Reader, text: string): boolean {
  return [...world.builtInTables].some(([id, table]) => id.endsWith('factions') && isBuiltInRow(world, table, text));
}

function hasWords(text: string): boolean {
  return /[\p{L}\d]/u.test(text.replace(TABLE_CALL, ''));
}

/** Rolls a table and all that it calls, as in the given hex. A call that names no table stays as it was typed. */
export function rollTable(game: Game, first: Table, hex: Hex): TableResult {
  const result: TableResult = { text: '', textDice: '', total: 0, dice: [], calls: [], own: false };
  let characters = 0;

  function rollOn(byDay: Table, path: string[]): string {
    const atNight = byDay.night && isNight(game.party.clock, game.rules) ? findTable(game, byDay.night) : undefined;
    // A night table may fall back on its own day table.
    const table = atNight && !path.includes(atNight.name) ? atNight : byDay;
    const deeper = descend(path, table.name);
    result.place ??= table.place ?? byDay.place;
    const { text, about, total, dice } = naming(table, () => rollRow(game, table));
    result.about ??= about;
    if (path.length === 0) result.total = total;
    result.dice.push(...dice.filter(({ sides }) => sides > 1));
    result.own ||= hasWords(text) && !isBuiltInRow(game, table, text);
    characters += text.length;
    if (result.dice.length > MOST_DICE) refuse(`One roll can have at most 1,000 dice: ${deeper.join(' → ')}.`);
    if (characters > MOST_CHARACTERS) refuse(`One result can be at most 100,000 characters: ${deeper.join(' → ')}.`);
    return expand(text, deeper);
  }

  function expand(text: string, path: string[]): string {
    return text.replace(TABLE_CALL, (all, call: string) => {
      if (result.calls.push(tableId(call)) > MOST_CALLS) {
        refuse(`One roll can call at most 1,000 tables: ${path.join(' → ')}.`);
      }
      const table = tableCalled(game, call, hex);
      if (table) return rollOn(table, path);
      if (tableId(call) === 'faction') return faction(descend(path, 'the local faction'));
      result.own = true;
      return all;
    });
  }

  function faction(path: string[]): string {
    const named = localChoice(game, hex, 'faction') ?? result.faction;
    if (named && named !== result.faction) result.own ||= hasWords(named) && !isBuiltInFaction(game, named);
    if (named) return expand(named, path);
    result.faction = expand('{local factions}', path);
    return result.faction;
  }

  const textDice = rollOn(first, []);
  const { text, dice } = naming(first, () => rollDiceIn(game, textDice));
  return { ...result, text, textDice, dice: [...result.dice, ...dice] };
}

/** Rolls the table that `{call}` would. */
export function rollCalled(game: Game, call: string, hex: Hex): TableResult {
  return rollTable(game, tableCalled(game, call, hex) ?? noTable(call), hex);
}

function descend(path: string[], name: string): string[] {
  const deeper = [...path, name];
  if (path.includes(name))
    refuse(`These tables call each other in a loop: ${deeper.slice(path.indexOf(name)).join(' → ')}.`);
  if (deeper.length > MOST_NESTING) refuse(`Tables can nest at most ${MOST_NESTING} deep: ${deeper.join(' → ')}.`);
  return deeper;
}

function naming<T>(table: Table, roll: () => T): T {
  try {
    return roll();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`“${table.name}” cannot be rolled. ${error.message}`) : error;
  }
}

interface RolledRow extends Pick<TableRow, 'text' | 'about'> {
  total: number;
  dice: Die[];
}

/** A roll that falls in a gap is made again. Where rows overlap, the first has it. */
function rollRow(game: Game, table: Table): RolledRow {
  const terms = parseNotation(table.die);
  if (table.rows.length === 0) refuse('It has no rows.');
  for (let tries = 0; tries < MOST_GAPS; tries++) {
    const { total, dice } = rollNotation(terms, (sides) => game.rollForTable(table.name, sides));
    const row = table.rows.find(({ low, high }) => low <= total && total <= high);
    if (row) return { ...row, total, dice };
  }
  return pickRow(game, table);
}

/** For a table that is nearly all gaps: one pick, with the odds that rolling on and on would give. */
function pickRow(game: Game, table: Table): RolledRow {
  const { chances, totals, fault } = gapsAndOverlaps(table);
  let left = (game.pick(FINE_DIE) - 0.5) / FINE_DIE;
  for (const [index, { text }] of table.rows.entries()) {
    left -= chances[index] ?? 0;
    if (left < 0) return { text, total: totals[index] ?? 0, dice: [] };
  }
  return refuse(fault ?? `It has no row that ${table.die} comes up with.`);
}
