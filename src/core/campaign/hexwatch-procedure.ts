import type { Procedure } from '../records/procedure';
import { HOUR } from '../time/clock';

/** Hexwatch's own procedure, but for its terrains, which are `BUILT_IN_TERRAINS`. Whatever has no mark is [H]. */
export function hexwatchRules(): Omit<Procedure, 'name' | 'terrains'> {
  return {
    dawn: 6 * HOUR,
    nightfall: 18 * HOUR,
    // [R] Six watches make a day.
    watchHours: 4,
    watchNames: [],
    travelHours: 8,
    awakeHours: 16,
    restHours: 8,
    // [W] A hex is 6 miles across.
    hexAcross: 6,
    hexUnit: 'miles',
    paces: [
      { name: 'Laden', mp: 3 },
      { name: 'On foot', mp: 4 },
      { name: 'Riding', mp: 6 },
      { name: 'Fast', mp: 8 },
    ],
    road: { times: 1, less: 1, least: 1 },
    darkTimes: 1,
    lost: 'never',
    checks: [
      // [W] On entering a hex, throw N d6. Each 1 is an encounter, 1d8−1 hours later.
      { name: 'Travel', when: 'enter', count: 'N', sides: 6, rows: [{ upTo: 1, does: 'encounter' }], delay: 8 },
      // [W] For each hour of exploring, throw a d10. N or less is an encounter.
      {
        name: 'Explore',
        when: { every: HOUR },
        during: ['explore'],
        sides: 10,
        rows: [{ upTo: 'N', does: 'encounter' }],
        afresh: true,
        anywhere: true,
      },
      // [H] A watch of searching throws the same die once.
      {
        name: 'Check',
        when: { every: 'watch' },
        during: ['search'],
        sides: 10,
        rows: [{ upTo: 'N', does: 'encounter' }],
        afresh: true,
        anywhere: true,
      },
      // [H] So does a night in camp, and its encounter comes 1d8−1 hours after dark.
      { name: 'Night', when: 'camp', sides: 10, rows: [{ upTo: 'N', does: 'encounter' }], delay: 8 },
    ],
    activities: [],
  };
}
