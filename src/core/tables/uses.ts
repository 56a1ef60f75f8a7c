import { someOf } from '../common/words';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import type { Table } from '../records/table';
import { weatherTable } from '../time/calendar';
import { callsIn, callsOf, everyGround } from './calls';
import { allTables, redirect, tableCalled, tableId } from './tables';

export interface Use {
  kind: 'terrain' | 'region' | 'hex' | 'table';
  /** A hex's label, or anything else's name. */
  name: string;
}

interface TableChoices {
  table?: string | undefined;
  faction?: string | undefined;
}

/** The tables that the app rolls of its own accord, as `{local …}`, but for those that a place has chosen. */
export function localSubjects(world: Reader, { table, faction }: TableChoices = {}): string[] {
  const weather = world.all('calendar').flatMap(({ months }) => months.map(({ season }) => weatherTable(season)));
  return [
    ...(table ? [] : ['encounters', 'creatures']),
    ...(faction ? [] : ['factions']),
    ...['What it is about', 'Reaction', 'Surprise', 'Distance'],
    ...new Set(weather),
  ];
}

/** Everything that would roll on this table, by name or by way of `{local …}` and `{Special}`. */
export function usesOf(world: Reader, name: string): Use[] {
  const id = tableId(name);
  const grounds = everyGround(world);
  const is = (other: string | undefined): boolean => other !== undefined && tableId(other) === id;
  const verdicts = new Map<string, boolean>();
  function reaches(call: string): boolean {
    if (!/^\s*(local\s|special\s*$)/i.test(call)) return is(call);
    const verdict = verdicts.get(call) ?? grounds.some((hex) => is(tableCalled(world, call, hex)?.name));
    verdicts.set(call, verdict);
    return verdict;
  }
  const gives = ({ table, faction }: TableChoices): boolean =>
    is(table) || (!!faction && callsIn([faction]).some(reaches));
  const calls = (table: Table): boolean => !is(table.name) && (is(table.night) || callsOf(table).some(reaches));

  const terrains = world.rules.terrains.filter((terrain) => {
    const hex = grounds.find((ground) => ground.terrain === terrain.name);
    const subjects = localSubjects(world, terrain);
    return gives(terrain) || subjects.some((subject) => hex && is(tableCalled(world, `local ${subject}`, hex)?.name));
  });
  return [
    ...terrains.map(({ name }): Use => ({ kind: 'terrain', name })),
    ...world
      .all('region')
      .filter(gives)
      .map(({ name }): Use => ({ kind: 'region', name })),
    ...allTables(world)
      .filter(calls)
      .map(({ name }): Use => ({ kind: 'table', name })),
    ...world
      .all('hex')
      .filter(gives)
      .map(({ label }): Use => ({ kind: 'hex', name: label })),
  ];
}

export function sayUses(uses: readonly Use[]): string {
  return someOf(uses.map(({ kind, name }) => (kind === 'hex' ? `hex ${name}` : `the ${kind} “${name}”`)));
}

/** Points everything that names one table at another. With no other, choices are cleared and calls stay as typed. */
export function repoint(game: Game, from: string, to: string | undefined): void {
  const chosen = (name: string | undefined): string | undefined =>
    name !== undefined && tableId(name) === tableId(from) ? to : name;
  const rewritten = (text: string): string => (to === undefined ? text : redirect(text, from, to));
  function mend(place: TableChoices, edit: () => TableChoices): void {
    const [table, faction] = [chosen(place.table), place.faction && rewritten(place.faction)];
    if (table !== place.table || faction !== place.faction) Object.assign(edit(), { table, faction });
  }

  for (const terrain of game.edit('rules').terrains) mend(terrain, () => terrain);
  for (const region of game.all('region')) mend(region, () => game.edit('region', region.id));
  for (const hex of game.all('hex')) mend(hex, () => game.edit('hex', hex.label));
  for (const table of game.all('table')) {
    const rows = table.rows.map((row) => ({ ...row, text: rewritten(row.text) }));
    game.put('table', tableId(table.name), { ...table, rows, night: chosen(table.night) });
  }
}
