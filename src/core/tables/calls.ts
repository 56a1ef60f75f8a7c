import { listed } from '../common/words';
import type { Reader } from '../engine/world';
import { blankHex, WILDNESS } from '../hexes/terrain';
import type { Hex } from '../records/hex';
import type { Table } from '../records/table';
import { findTable, localChoice, MOST_NESTING, TABLE_CALL, tableCalled, tableId } from './tables';

/** Each call once, however it is spelt. */
export function callsIn(texts: readonly string[]): string[] {
  const typed = new Set(texts.flatMap((text) => text.match(TABLE_CALL) ?? []));
  const calls = [...typed].map((braced) => braced.slice(1, -1));
  return [...new Map(calls.map((call) => [tableId(call), call])).values()];
}

export function callsOf({ rows }: Table): string[] {
  return callsIn(rows.map(({ text }) => text));
}

/** A hex of every terrain. Between them they have every wildness, which is all that `{Special}` goes by. */
export function everyGround({ rules }: Reader): Hex[] {
  return rules.terrains.flatMap(({ name }) =>
    WILDNESS.map((wildness) => ({ ...blankHex('0000'), terrain: name, wildness })),
  );
}

/** Hexes that stand for all the places where a call can mean something different. */
function everyPlace(world: Reader): Hex[] {
  const factions = [...world.all('region'), ...world.all('hex')].map(({ faction }) => faction);
  const calling = [...new Set(factions)].filter((faction) => faction?.includes('{'));
  const grounds = everyGround(world);
  return [...grounds, ...calling.map((faction) => ({ ...blankHex('0000'), ...grounds[0], faction }))];
}

export interface CallFaults {
  /** Calls in the table's own rows that name no table; in `terrains` only, if there are any. */
  broken: { call: string; terrains: string[] }[];
  /** The first loop or over-deep nesting that a roll could meet, in words. */
  loop: string | undefined;
}

/** Follows every call as a roll would, in each kind of hex, by day and by night. */
export function callFaults(world: Reader, table: Table): CallFaults {
  const known = new Map<Table, string[]>();
  function calls(of: Table): string[] {
    known.set(of, known.get(of) ?? callsOf(of));
    return known.get(of) ?? [];
  }

  const grounds = everyGround(world);
  const broken = calls(table).flatMap((call) => {
    const lacking = grounds.filter((hex) => tableId(call) !== 'faction' && !tableCalled(world, call, hex));
    const terrains = lacking.length === grounds.length ? [] : [...new Set(lacking.map(({ terrain = '' }) => terrain))];
    return lacking.length > 0 ? [{ call, terrains }] : [];
  });

  const places = everyPlace(world);
  for (const night of [false, true]) {
    for (const hex of places) {
      const loop = loopFrom(world, table, hex, night, calls);
      if (loop) return { broken, loop: night ? `At night, ${loop}` : `T${loop.slice(1)}` };
    }
  }
  return { broken, loop: undefined };
}

function loopFrom(
  world: Reader,
  first: Table,
  hex: Hex,
  night: boolean,
  calls: (of: Table) => string[],
): string | undefined {
  // A table found sound at one depth is sound at any lesser one, which keeps a web of calls from being walked over and over.
  const soundAt = new Map<string, number>();

  function enter(name: string, onward: string[], path: string[]): string | undefined {
    const deeper = [...path, name];
    if (path.includes(name))
      return `these tables call each other in a loop: ${deeper.slice(path.indexOf(name)).join(' → ')}.`;
    if (deeper.length > MOST_NESTING) return `these tables nest more than ${MOST_NESTING} deep: ${deeper.join(' → ')}.`;
    if ((soundAt.get(name) ?? 0) >= deeper.length) return undefined;
    for (const call of onward) {
      const fault = follow(call, deeper);
      if (fault) return fault;
    }
    soundAt.set(name, deeper.length);
    return undefined;
  }

  function visit(byDay: Table, path: string[]): string | undefined {
    const atNight = night && byDay.night ? findTable(world, byDay.night) : undefined;
    const table = atNight && !path.includes(atNight.name) ? atNight : byDay;
    return enter(table.name, calls(table), path);
  }

  function follow(call: string, path: string[]): string | undefined {
    const table = tableCalled(world, call, hex);
    if (table) return visit(table, path);
    if (tableId(call) !== 'faction') return undefined;
    return enter('the local faction', callsIn([localChoice(world, hex, 'faction') ?? '{local factions}']), path);
  }

  return visit(first, []);
}

export function sayBroken({ call, terrains }: CallFaults['broken'][number]): string {
  return terrains.length > 0 ? `{${call}} finds no table in ${listed(terrains)}.` : `{${call}} names no table.`;
}
