import { listed } from '../common/words';
import type { Reader } from '../engine/world';
import { blankHex, WILDNESS } from '../hexes/terrain';
import type { Hex } from '../records/hex';
import type { Table } from '../records/table';
import { type Called, callsOf, enter, follow, isBroken, onwardCalls, type Setting } from './calls';
import { orFault } from './or-fault';

export interface CallFaults {
  /** Calls in the table's own rows that find no table: in the `terrains` listed or, if none is, everywhere. */
  broken: { call: string; terrains: string[] }[];
  /** The first loop or over-deep nesting that a roll could meet, in words. */
  loop: string | undefined;
}

/** A blank hex for every terrain and wildness, which are all that `{local …}` and `{Special}` go by. */
export function hexOfEachKind({ rules }: Reader): Hex[] {
  return rules.terrains.flatMap(({ name }) =>
    WILDNESS.map((wildness) => ({ ...blankHex('0000'), terrain: name, wildness })),
  );
}

/** Follows every call as a roll would, in each kind of hex, by day and by night. */
export function callFaults(world: Reader, table: Table): CallFaults {
  const kinds = hexOfEachKind(world);
  const broken = callsOf(table).flatMap((call) => {
    const lacking = kinds.filter((hex) => isBroken(world, call, hex));
    const terrains = lacking.length === kinds.length ? [] : [...new Set(lacking.map(({ terrain = '' }) => terrain))];
    return lacking.length > 0 ? [{ call, terrains }] : [];
  });

  const factions = new Set([...world.all('region'), ...world.all('hex')].map(({ faction }) => faction));
  const calling = [...factions].filter((faction) => faction?.includes('{'));
  const hexes = [...kinds, ...calling.map((faction) => ({ ...blankHex('0000'), ...kinds[0], faction }))];
  for (const night of [false, true]) {
    for (const hex of hexes) {
      const loop = loopFrom(world, table, { hex, night });
      if (loop) return { broken, loop: night ? `At night, ${loop.charAt(0).toLowerCase()}${loop.slice(1)}` : loop };
    }
  }
  return { broken, loop: undefined };
}

/** The refusal that a roll could meet. It is empty if there is none. */
function loopFrom(world: Reader, first: Table, setting: Setting): string {
  // A table that is sound at one depth is sound at any lesser depth, so it need not be checked there again.
  const soundAtDepth = new Map<string | undefined, number>();

  function check(called: Called | undefined): void {
    if (!called || (soundAtDepth.get(called.path.at(-1)) ?? 0) >= called.path.length) return;
    for (const call of onwardCalls(called)) check(follow(world, call, setting, called.path));
    soundAtDepth.set(called.path.at(-1), called.path.length);
  }

  return orFault(() => {
    check(enter(world, first, setting));
    return '';
  });
}

export function sayBroken({ call, terrains }: CallFaults['broken'][number]): string {
  return terrains.length > 0 ? `{${call}} finds no table in ${listed(terrains)}.` : `{${call}} names no table.`;
}
