import { cached } from '../common/cached';
import { refuse } from '../common/refusal';
import type { Reader } from '../engine/world';
import type { Hex } from '../records/hex';
import type { Table } from '../records/table';
import { findTable, localChoice, TABLE_CALL, tableCalled, tableId } from './tables';

// Rolling a table, checking it and printing it all follow its calls through `enter` and `follow`.

export const MOST_NESTING = 20;

/** Where and when a table is rolled, which decides what its calls mean. */
export interface Setting {
  hex: Hex;
  night: boolean;
}

export interface CalledTable {
  /** The names of the tables that led here, ending with this one. */
  path: string[];
  /** The table that is rolled. At night it may be the night version of `byDay`. */
  table: Table;
  byDay: Table;
}

export interface CalledFaction {
  path: string[];
  /** The faction of the hex, its region or its terrain; or, if they have none, a call that rolls one. */
  text: string;
  chosen: boolean;
}

export type Called = CalledTable | CalledFaction;

/** The calls in these texts, each once however it is spelt. */
export function callsIn(texts: readonly string[]): string[] {
  const typed = new Set(texts.flatMap((text) => text.match(TABLE_CALL) ?? []));
  const calls = [...typed].map((braced) => braced.slice(1, -1));
  return [...new Map(calls.map((call) => [tableId(call), call])).values()];
}

export const callsOf = cached(({ rows }: Table) => callsIn(rows.map(({ text }) => text)));

/** Whether the text says anything besides calling tables. */
export function hasWords(text: string): boolean {
  return /[\p{L}\d]/u.test(text.replace(TABLE_CALL, ''));
}

/** Begins a roll on a table. It refuses a loop, and nesting past the limit. */
export function enter(world: Reader, byDay: Table, { night }: Setting, path: string[] = []): CalledTable {
  const atNight = night && byDay.night ? findTable(world, byDay.night) : undefined;
  // A night version may call its own day table.
  const table = atNight && !path.includes(atNight.name) ? atNight : byDay;
  return { path: extended(path, table.name), table, byDay };
}

/** What a call leads to, or nothing if it finds no table. It refuses as `enter` does. */
export function follow(world: Reader, call: string, setting: Setting, path: string[] = []): Called | undefined {
  const table = tableCalled(world, call, setting.hex);
  if (table) return enter(world, table, setting, path);
  if (tableId(call) !== 'faction') return undefined;
  const chosen = localChoice(world, setting.hex, 'faction');
  return {
    path: extended(path, 'the local faction'),
    text: chosen ?? '{local factions}',
    chosen: chosen !== undefined,
  };
}

/** Whether a call finds nothing in this hex. */
export function isBroken(world: Reader, call: string, hex: Hex): boolean {
  return !follow(world, call, { hex, night: false });
}

/** Every call that could be made next, whichever row comes up. */
export function onwardCalls(called: Called): string[] {
  return 'table' in called ? callsOf(called.table) : callsIn([called.text]);
}

function extended(path: string[], name: string): string[] {
  const longer = [...path, name];
  if (path.includes(name)) {
    refuse(`These tables call each other in a loop: ${longer.slice(path.indexOf(name)).join(' → ')}.`);
  }
  if (longer.length > MOST_NESTING) refuse(`Tables can nest at most ${MOST_NESTING} deep: ${longer.join(' → ')}.`);
  return longer;
}
