import { PRESETS } from '../../src/core/campaign/presets';
import { formatMoment, formatTime } from '../../src/core/time/clock';
import { tableTop } from './table-top';

export const PRESET_NAMES = PRESETS.map(({ procedure }) => procedure.name);

/** The label of the hex so many steps south of the party's first. */
export const south = (steps) => `01${String(1 + steps).padStart(2, '0')}`;

/**
 * Four PCs on foot at dawn under a preset, in a column of prepared hexes that runs south from theirs. All that they can
 * meet is named for the terrain.
 */
export function under(name, terrains = ['Plains'], seed = 1) {
  const top = tableTop({ seed });
  top.play({ type: 'choosePreset', name });
  for (const [steps, terrain] of terrains.entries()) {
    top.setTable({ name: `In ${terrain}`, die: 'd2', rows: [{ low: 1, high: 2, text: `a ${terrain} beast` }] });
    top.setHex(south(steps), { terrain, prepared: true, table: `In ${terrain}` });
  }
  return top;
}

export const into = (steps) => ({ type: 'travel', to: south(steps) });
export const camp = { type: 'rest', until: 'dawn' };
export const go = { type: 'continue' };
export const stop = { type: 'stop' };
export const doing = (name) => ({ type: 'activity', name });
export const now = (top) => formatMoment(top.party.clock, top.reader.rules);

export function layRoad(top, steps) {
  const hexes = Array.from({ length: steps + 1 }, (_, at) => south(at));
  top.world.records.path.set('road', { id: 'road', kind: 'road', name: '', waypoints: hexes });
}

const TOLD = ['encounter', 'sign', 'happened', 'rations', 'found'];

/** What came of the dice, as "14:00 sign". */
export const told = (events) =>
  events
    .filter(({ facts }) => TOLD.includes(facts?.kind))
    .map(({ time, facts }) => `${formatTime(time)} ${facts.kind}`);

/** The dice that are the referee's to throw, as "Lost 4". */
export function refereeDice(events) {
  const fromTables = ['encounter', 'sign', 'happened', 'weather'];
  const thrown = events.filter(({ facts }) => facts && !fromTables.includes(facts.kind));
  return thrown.flatMap(({ dice }) => dice.map(({ purpose, face }) => `${purpose} ${face}`));
}
