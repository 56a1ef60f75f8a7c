import { BUILT_IN_TERRAINS } from '../hexes/terrain';
import type { Check, Procedure } from '../records/procedure';
import type { Land } from '../records/rules';
import { HOUR } from '../time/clock';
import { hexwatchRules } from './hexwatch-procedure';

// Each game's numbers are its own, except those marked [H] and those that it takes from Hexwatch's procedure for want of
// any. The words are ours. docs/procedures.md lists the sources.

export interface Preset {
  procedure: Procedure;
  /** What will be rolled. */
  summary: string;
  leftToReferee: string;
  credit: string;
}

type Numbers = [mp: number, n?: number | undefined, lost?: number];

/** Any number that a game does not use stays as Hexwatch has it. */
function terrains(numbers: Partial<Record<Land, Numbers>>): Procedure['terrains'] {
  function of(land: Land): Procedure['terrains'][Land] {
    const ours = BUILT_IN_TERRAINS.find(({ like }) => like === land);
    const [mp = ours?.mp ?? 1, n = ours?.n ?? 1, lost = ours?.lost ?? 0] = numbers[land] ?? [];
    return { mp, n, lost };
  }
  return {
    Settled: of('Settled'),
    Plains: of('Plains'),
    Hills: of('Hills'),
    Woods: of('Woods'),
    Desert: of('Desert'),
    Swamp: of('Swamp'),
    Jungle: of('Jungle'),
    Mountains: of('Mountains'),
    Water: of('Water'),
  };
}

function paces(mpByName: Record<string, number>): Procedure['paces'] {
  return Object.entries(mpByName).map(([name, mp]) => ({ name, mp }));
}

function siteCheck(minutes: number, ...texts: string[]): Check {
  const rows = texts.map((text, index) => ({ upTo: index + 1, text }));
  return { name: 'Site', when: { every: minutes }, during: ['site'], sides: 6, rows };
}

const MONSTER = 'A wandering monster. Roll on the site’s own table.';
const NEW_WEATHER = 'The weather changes.';
const NO_ROADS = { times: 1, less: 0, least: 1 };
const UNENDORSED = 'Hexwatch is independent, and is not endorsed by the game’s makers.';

const HEXWATCH: Preset = {
  procedure: { name: 'Hexwatch', ...hexwatchRules(), terrains: terrains({}) },
  summary:
    'Entering a hex throws a few d6, more in wilder land, and each 1 is an encounter. A d10 is thrown for each hour of exploring, each watch of searching and each night in camp.',
  leftToReferee: 'Foraging, forced marches, and wandering monsters inside a site.',
  credit: 'Travel and exploring follow the henchmenmolotovs blog, and searching follows The Retired Adventurer.',
};

const BX: Preset = {
  procedure: {
    name: 'B/X',
    ...hexwatchRules(),
    paces: paces({ Overloaded: 1, Heavy: 2, Laden: 3, 'On foot': 4, Riding: 8 }),
    // [H] Road and terrain multiply.
    road: { times: 2 / 3, less: 0, least: 0.5 },
    lost: 'day',
    // [H] Settled land, and the cost of water.
    terrains: terrains({
      Settled: [1, 1, 0],
      Plains: [1, 1, 1],
      Hills: [1.5, 2, 2],
      Woods: [1.5, 2, 2],
      Desert: [1.5, 2, 3],
      Swamp: [2, 3, 3],
      Jungle: [2, 3, 3],
      Mountains: [2, 3, 2],
      Water: [1, 2, 2],
    }),
    // [H] The delay, foraging on every day of travel, and eight hours for a hunt.
    checks: [
      { name: 'Wandering', when: { once: 'day' }, sides: 6, rows: [{ upTo: 'N', does: 'encounter' }], delay: 12 },
      {
        name: 'Forage',
        when: { once: 'day' },
        during: ['travel'],
        sides: 6,
        rows: [{ upTo: 1, does: { rations: '1d6' } }],
        anywhere: true,
      },
      {
        name: 'Game',
        when: { every: 8 * HOUR },
        during: ['Hunt'],
        sides: 6,
        rows: [{ upTo: 1, text: 'The hunters come upon game, which has still to be caught.' }],
        anywhere: true,
      },
      siteCheck(20, MONSTER),
    ],
    activities: [{ name: 'Hunt', length: 8 * HOUR }],
  },
  summary:
    'Each day has one d6 for wandering monsters and, on the march, one for getting lost and one for food found on the way. A day can be spent hunting. Inside a site, a d6 is thrown every second turn.',
  leftToReferee: 'Rest days, forced marches, guides, extra daily checks, ships, and how long a party stays off course.',
  credit: `The numbers are those of Old-School Essentials by Necrotic Gnome (OGL 1.0a), taken from two fan translations of its reference document. ${UNENDORSED}`,
};

/** [H] Where a face offers a choice, 2 is taken as a sign and 3 as weather. */
const CAIRN_EVENTS: Check['rows'] = [
  { upTo: 1, does: 'encounter' },
  { upTo: 2, does: 'sign' },
  { upTo: 3, does: 'weather', text: NEW_WEATHER },
  { upTo: 4, text: 'A loss: the party must give up goods or time.' },
  { upTo: 5, text: 'Hard going: they take Fatigue, or accept a delay.' },
  { upTo: 6, text: 'They make a useful find.' },
];

const CAIRN: Preset = {
  procedure: {
    name: 'Cairn 2e',
    ...hexwatchRules(),
    nightfall: 22 * HOUR,
    watchHours: 8,
    watchNames: ['Morning', 'Afternoon', 'Night'],
    travelHours: 16,
    paces: paces({ 'On foot': 4 }),
    // [H] A road halves the cost.
    road: { times: 0.5, less: 0, least: 1 },
    lost: 'hex',
    // A watch crosses two easy hexes, one tough one, or half of a perilous one. [H] Water is easy.
    terrains: terrains({
      Settled: [1, undefined, 0],
      Plains: [1, undefined, 0],
      Hills: [2, undefined, 2],
      Woods: [2, undefined, 2],
      Desert: [2, undefined, 2],
      Swamp: [4, undefined, 3],
      Jungle: [4, undefined, 3],
      Mountains: [4, undefined, 3],
      Water: [1, undefined, 0],
    }),
    checks: [
      { name: 'Event', when: { every: 'watch' }, sides: 6, rows: CAIRN_EVENTS },
      { name: 'Night event', when: { every: 'watch' }, during: ['travel'], watches: [3], sides: 6, rows: CAIRN_EVENTS },
    ],
    activities: [
      { name: 'Explore', length: 'watch', does: { find: 1 } },
      // One gatherer brings in 1d4 rations of three uses each. [H] A use is a day's food.
      { name: 'Supply', length: 'watch', does: { rations: '1d4x3' } },
    ],
  },
  summary:
    'A day has three watches. Each ends with a d6 for an event, and marching through the night throws a second. Leaving rough land off the road risks getting lost. A watch of Explore finds one hidden feature, and a watch of Supply gathers food.',
  leftToReferee: 'Fatigue, trails, mounts, penalties for weather, more than one gatherer, and dungeon events.',
  credit: `The numbers are those of Cairn, second edition, by Yochai Gal (CC BY-SA 4.0). ${UNENDORSED}`,
};

const MAUSRITTER: Preset = {
  procedure: {
    name: 'Mausritter',
    ...hexwatchRules(),
    watchHours: 6,
    // [H] The names of the second and the fourth.
    watchNames: ['Morning', 'Afternoon', 'Evening', 'Night'],
    travelHours: 18,
    awakeHours: 18,
    restHours: 6,
    hexAcross: 1,
    paces: paces({ 'On foot': 3 }),
    road: NO_ROADS,
    // Hills and water take twice as long. [H] So do swamp, jungle and mountains.
    terrains: terrains({ Hills: [2], Woods: [1], Desert: [1], Swamp: [2], Jungle: [2], Mountains: [2], Water: [2] }),
    checks: [
      {
        name: 'Encounter',
        when: { once: 'watch' },
        watches: [1, 3],
        sides: 6,
        // [H] An omen is taken as a sign.
        rows: [
          { upTo: 1, does: 'encounter' },
          { upTo: 2, does: 'sign' },
        ],
        delay: 12,
      },
      siteCheck(30, MONSTER, 'An omen of something that lives here.'),
    ],
    // One mouse gathers 1d3 uses. [H] A use is a day's food.
    activities: [{ name: 'Forage', length: 'watch', does: { rations: '1d3' } }],
  },
  summary:
    'A hex is a mile, and takes a six-hour watch, or two if it is hard going. A d6 at the start of the morning and of the evening may bring an encounter or a sign. A watch can be spent foraging. Inside a site, a d6 is thrown every third turn.',
  leftToReferee: 'Conditions, saves in bad weather, noise at a site, and human roads, which slow mice down.',
  credit: `The numbers are those of Mausritter by Isaac Williams, of Losing Games (CC BY 4.0). ${UNENDORSED}`,
};

const KNAVE: Preset = {
  procedure: {
    name: 'Knave 2e',
    ...hexwatchRules(),
    travelHours: 12,
    paces: paces({ 'On foot': 3, Riding: 6 }),
    road: NO_ROADS,
    darkTimes: 2,
    // Hard ground halves speed. [H] Which ground is hard.
    terrains: terrains({ Hills: [1], Woods: [1], Desert: [1], Swamp: [2], Jungle: [2], Mountains: [2] }),
    checks: [
      {
        name: 'Hazard',
        when: { every: 'watch' },
        sides: 6,
        rows: [
          { upTo: 1, does: 'encounter' },
          { upTo: 2, text: 'They tire, unless they are in camp: each PC rests for a watch or takes 1 damage.' },
          { upTo: 3, text: 'Each perishable thing has a 1 in 6 chance to spoil.' },
          // [H] A local change is taken as weather.
          { upTo: 4, does: 'weather', text: NEW_WEATHER },
          { upTo: 5, does: 'sign' },
        ],
      },
      siteCheck(
        10,
        MONSTER,
        'They tire: each PC rests for a turn or takes 1 damage.',
        'Any lit torches are spent.',
        'Something about the place changes.',
        'A sign of the next monster that they will meet here.',
      ),
    ],
    activities: [
      { name: 'Explore', length: 'watch', does: { find: 99 } },
      { name: 'Forage', length: 'watch', text: 'Each PC who passes a WIS check rolls a six-sided die for rations.' },
    ],
  },
  summary:
    'A hex takes a four-hour watch, or two on hard ground, and twice as long in the dark. Every watch ends with a hazard d6, and so does every turn inside a site. A watch of Explore finds all that is hidden in the hex.',
  leftToReferee:
    'Checks for navigation and forced marches, damage, spoilage, storms, and secrets that exploring cannot find.',
  credit: `Knave, second edition, is by Ben Milton. The numbers come from a fan’s reference, and have not been checked against the book. ${UNENDORSED}`,
};

const DOLMENWOOD: Preset = {
  procedure: {
    name: 'Dolmenwood',
    ...hexwatchRules(),
    paces: paces({ Overloaded: 2, Heavy: 4, Laden: 6, Cart: 6, 'On foot': 8, Riding: 8 }),
    road: { times: 1, less: 2, least: 2 },
    lost: 'day',
    // Settled is farmland and Plains meadow. [H] Woods is tangled forest, Jungle thorny and Mountains craggy; and the
    // numbers of Desert and Water.
    terrains: terrains({
      Settled: [2, 1, 1],
      Plains: [2, 1, 1],
      Hills: [2, 1, 1],
      Woods: [3, 2, 2],
      Desert: [3, 2, 2],
      Swamp: [4, 3, 3],
      Jungle: [4, 3, 3],
      Mountains: [4, 3, 3],
      Water: [2, 2, 0],
    }),
    // [H] The delays, what the day's check watches, and eight hours for finding food.
    checks: [
      {
        name: 'Day',
        when: { once: 'day' },
        during: ['travel', 'explore', 'search', 'Search', 'Find food'],
        sides: 6,
        rows: [{ upTo: 'N', does: 'encounter' }],
        delay: 12,
      },
      { name: 'Night', when: 'camp', sides: 6, rows: [{ upTo: 'N', does: 'encounter' }], delay: 8 },
      siteCheck(20, MONSTER),
    ],
    activities: [
      { name: 'Search', length: 'hex', does: { find: 99 } },
      {
        name: 'Find food',
        length: 8 * HOUR,
        text: 'Make a Survival check at +2. If it succeeds, foragers roll a six-sided die for rations (four-sided in winter, eight-sided in autumn), fishers roll two, and hunters come upon game.',
      },
    ],
  },
  summary:
    'A day’s travel is 8 points on foot, and a hex costs 2 to 4. One d6 a day is for getting lost, one for a meeting by day and one for the night. Search costs as much as crossing the hex, and finds all that is hidden. Inside a site, a d6 is thrown every second turn.',
  leftToReferee:
    'Tracks, the greater risk of getting lost in fog or darkness, what befalls the lost, foul weather, where mounts cannot go, food on the march, and sleep.',
  credit: `Dolmenwood is by Gavin Norman, of Necrotic Gnome. The numbers for terrain, roads, searching and food come from a fan’s program, and have not been checked against the books. ${UNENDORSED}`,
};

export const PRESETS: readonly Preset[] = [HEXWATCH, BX, CAIRN, MAUSRITTER, KNAVE, DOLMENWOOD];

export function presetNamed(name: string): Preset | undefined {
  return PRESETS.find(({ procedure }) => procedure.name === name);
}
