import { someOf } from '../common/words';
import type { Reader } from '../engine/world';
import { labelIn } from '../geometry/label-style';
import type { Table } from '../records/table';
import { weatherTable } from '../time/calendar';
import { hexOfEachKind } from './call-faults';
import { callsIn, callsOf } from './calls';
import { allTables, localSubject, tableCalled, tableId } from './tables';

export interface Use {
  kind: 'terrain' | 'region' | 'hex' | 'table' | 'house rule' | 'timer';
  /** A hex's label, or anything else's name. */
  name: string;
}

/** What a hex, a region or a terrain has chosen. */
export interface TableChoices {
  table?: string | undefined;
  faction?: string | undefined;
}

/** The subjects that the app itself rolls as `{local …}`, less those that a place has chosen for itself. */
export function subjectsRolledByApp(world: Reader, { table, faction }: TableChoices = {}): string[] {
  const weather = world.all('calendar').flatMap(({ months }) => months.map(({ season }) => weatherTable(season)));
  return [
    ...(table ? [] : ['encounters', 'creatures']),
    ...(faction ? [] : ['factions']),
    ...['What it is about', 'Reaction', 'Surprise', 'Distance'],
    ...new Set(weather),
    ...new Set([...world.builtInTables.values()].flatMap(({ rows }) => rows.flatMap(({ about }) => about ?? []))),
  ];
}

/** Everything that would roll on this table, by name or by way of `{local …}` and `{Special}`. */
export function usesOf(world: Reader, name: string): Use[] {
  const id = tableId(name);
  const hexes = hexOfEachKind(world);
  const isThis = (other: string | undefined): boolean => other !== undefined && tableId(other) === id;
  const reached = new Map<string, boolean>();
  function reaches(call: string): boolean {
    if (!localSubject(call) && tableId(call) !== 'special') return isThis(call);
    const answer = reached.get(call) ?? hexes.some((hex) => isThis(tableCalled(world, call, hex)?.name));
    reached.set(call, answer);
    return answer;
  }
  const chooses = ({ table, faction }: TableChoices): boolean =>
    isThis(table) || (!!faction && callsIn([faction]).some(reaches));
  const calls = (table: Table): boolean => !isThis(table.name) && (isThis(table.night) || callsOf(table).some(reaches));

  const terrains = world.rules.terrains.filter((terrain) => {
    const hex = hexes.find((each) => each.terrain === terrain.name);
    const subjects = subjectsRolledByApp(world, terrain);
    return (
      chooses(terrain) || subjects.some((subject) => hex && isThis(tableCalled(world, `local ${subject}`, hex)?.name))
    );
  });
  const { checks, activities } = world.rules;
  const houseRules = [...checks, ...activities.map((activity) => ({ name: activity.name, rows: [activity] }))].filter(
    ({ rows }) => callsIn(rows.flatMap(({ text }) => text ?? [])).some(reaches),
  );
  const timers = world.all('party').flatMap((party) => party.timers.filter(({ table }) => isThis(table)));
  return [
    ...houseRules.map(({ name }): Use => ({ kind: 'house rule', name })),
    ...timers.map(({ name }): Use => ({ kind: 'timer', name })),
    ...terrains.map(({ name }): Use => ({ kind: 'terrain', name })),
    ...world
      .all('region')
      .filter(chooses)
      .map(({ name }): Use => ({ kind: 'region', name })),
    ...allTables(world)
      .filter(calls)
      .map(({ name }): Use => ({ kind: 'table', name })),
    ...world
      .all('hex')
      .filter(chooses)
      .map(({ label }): Use => ({ kind: 'hex', name: label })),
  ];
}

export function sayUses(world: Reader, uses: readonly Use[]): string {
  return someOf(
    uses.map(({ kind, name }) => (kind === 'hex' ? `hex ${labelIn(world, name)}` : `the ${kind} “${name}”`)),
  );
}
