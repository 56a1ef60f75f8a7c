import fc from 'fast-check';
import { expect, test } from 'vitest';
import { line, neighbours } from '../../../src/core/geometry/hex';
import { groundOf } from '../../../src/core/hexes/terrain';
import { planJourney } from '../../../src/core/map/itinerary';
import { reachOf } from '../../../src/core/map/reach';
import { formatMoment, travelMinutesLeft } from '../../../src/core/time/clock';
import { checksWithDice } from '../house-checks';
import { tableTop } from '../table-top';
import { listOf } from '../tables/written-tables';
import { anyLabel, LABELS, layOut, smallMap, southward } from './small-maps';

const MP = { Settled: 1, Plains: 1, Hills: 2, Woods: 2, Swamp: 3, Mountains: 3, Water: 1 };
const PACES = [3, 4, 6, 8];
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 9, numRuns });

/** Gives today weather of so many MP. The days after it are fair. */
function setWeather(top, mp) {
  top.play({ type: 'editCalendar', fields: { weather: true } });
  for (const season of ['Spring', 'Summer', 'Autumn', 'Winter']) top.setTable(listOf(`${season} weather`, ['Fair']));
  top.play({ type: 'editWeather', text: `Sleet (${mp < 0 ? '' : '+'}${mp} MP)` });
}

/** The MP of each step, straight from the rules' table. */
function stepCosts({ layout, terrains, roads }, dry) {
  const courses = roads.map(([from, to]) => line(from, to, layout));
  const paved = (a, b) => courses.some((course) => course.includes(a) && course.includes(b));
  const steps = (from) =>
    neighbours(from, layout).flatMap((to) => {
      const terrain = terrains[LABELS.indexOf(to)];
      if (!terrain || (dry && terrain === 'Water' && !paved(from, to))) return [];
      return [[to, paved(from, to) ? Math.max(1, MP[terrain] - 1) : MP[terrain]]];
    });
  return new Map(LABELS.map((from) => [from, steps(from)]));
}

test('a route is as quick as the best of every way there is', () => {
  check(200, smallMap, anyLabel, fc.boolean(), (map, goal, dry) => {
    fc.pre(goal !== map.start);
    const costs = stepCosts(map, dry);
    const best = (at, been) =>
      at === goal
        ? 0
        : Math.min(...costs.get(at).map(([to, mp]) => (been.includes(to) ? Infinity : mp + best(to, [...been, to]))));
    const least = best(map.start, [map.start]);
    const plan = planJourney(layOut(map).reader, [goal], dry);
    if (least === Infinity) return void expect(plan.problem).toMatch(`No route to ${goal}`);
    const walked = plan.route.map((to, index) => new Map(costs.get(plan.route[index - 1] ?? map.start)).get(to));
    expect(walked.reduce((sum, mp) => sum + mp)).toBe(least);
    expect([plan.route.at(-1), plan.mp, plan.minutes]).toEqual([goal, least, (least * 480) / PACES[map.pace]]);
  });
});

test('reach is every hex on some day’s walk from a base into a base', () => {
  check(120, smallMap, fc.uniqueArray(anyLabel, { minLength: 1, maxLength: 3 }), (map, bases) => {
    fc.pre(map.pace < 3 && bases.every((base) => map.terrains[LABELS.indexOf(base)]));
    const costs = stepCosts(map, false);
    const reached = new Set();
    function wander(walk, left) {
      if (bases.includes(walk.at(-1))) for (const hex of walk) reached.add(hex);
      for (const [to, mp] of costs.get(walk.at(-1))) if (mp <= left) wander([...walk, to], left - mp);
    }
    for (const base of bases) wander([base], PACES[map.pace]);
    const top = layOut(map);
    top.play({ type: 'setHome', hex: bases[0] });
    for (const hex of bases.slice(1)) top.play({ type: 'fortify', hex, fortified: true });
    expect(reachOf(top.reader, false).sort()).toEqual([...reached].sort());
  });
});

/** Follows a route as a referee would, through every stop, camping when the day's travel is used. */
function follow(top, route) {
  const camps = [];
  let order = { type: 'journey', route };
  while (order.route || top.party.journey || top.party.crossing) {
    if (travelMinutesLeft(top.party, top.reader.rules) === 0) {
      camps.push(top.party.hex);
      top.play({ type: 'rest', until: 'dawn' });
      while (top.party.activity) top.play({ type: 'continue' });
    }
    if (top.party.activity) top.play({ type: 'continue' });
    else top.play(order.route || top.party.journey ? order : { type: 'finishCrossing' });
    order = { type: 'journey' };
  }
  return camps;
}

test('the arrival time and the camps are those that following the route gives', () => {
  const state = fc.record({ hour: fc.nat(23), marched: fc.nat(9), owed: fc.nat(200), seed: fc.nat() });
  check(
    150,
    smallMap,
    fc.array(anyLabel, { minLength: 1, maxLength: 3 }),
    state,
    (map, stops, { hour, marched, owed, seed }) => {
      const top = layOut(map, seed);
      const clock = (30 + hour) * 60 + 20;
      const spans = [{ doing: 'travel', from: clock - marched * 60, to: clock }];
      top.setParty({ clock, spans, crossing: owed ? { spent: 0, owed } : undefined });
      const plan = planJourney(top.reader, stops, false);
      fc.pre(plan.route !== undefined);
      expect(follow(top, plan.route)).toEqual(plan.camps);
      expect([top.party.hex, top.party.clock]).toEqual([stops.at(-1), plan.arrival]);
    },
  );
});

test('woods, plains and woods take 5 MP and a night, with seven travel dice and a d10 against N 3', () => {
  const top = southward('Woods', 'Plains', 'Woods');
  const plan = planJourney(top.reader, ['0104'], false);
  expect(plan).toMatchObject({ route: ['0102', '0103', '0104'], mp: 5, minutes: 600, camps: ['0104'] });
  expect(formatMoment(plan.arrival, top.reader.rules)).toBe('Day 2, 08:00');
  expect(plan.onTheMarch).toBeCloseTo(1 - (5 / 6) ** 7, 12);
  expect(plan.inAll).toBeCloseTo(1 - (5 / 6) ** 7 * 0.7, 12);
});

test('the chance follows the house rules’ dice, taming, and hexes that make no checks', () => {
  const top = southward('Settled', 'Woods', 'Woods');
  top.setRules({ checks: checksWithDice(8, 12) });
  top.play({ type: 'fortify', hex: '0103', fortified: true });
  expect(planJourney(top.reader, ['0104'], false).inAll).toBeCloseTo(1 - (7 / 8) ** 5 * (9 / 12), 12);
  top.play({ type: 'fortify', hex: '0104', fortified: true });
  expect(planJourney(top.reader, ['0104'], false).inAll).toBeCloseTo(1 - (7 / 8) ** 4, 12);
});

test('today’s weather slows only the hexes entered today', () => {
  const top = southward('Plains', 'Plains', 'Plains');
  setWeather(top, 1);
  const plan = planJourney(top.reader, ['0104'], false);
  expect([plan.mp, formatMoment(plan.arrival, top.reader.rules)]).toEqual([5, 'Day 2, 08:00']);
});

test.each([
  [['Plains', undefined, 'Plains'], false, 'No route to 0104: blank hexes are in the way. Paint the land between.'],
  [['Plains', 'Plains', undefined], false, 'No route to 0104: it has no terrain yet. Paint it first.'],
  [['Plains', 'Water', 'Plains'], true, 'No route to 0104 without a boat.'],
])('across %j the referee is told why there is no route', (terrains, dry, problem) => {
  expect(planJourney(southward(...terrains).reader, ['0104'], dry)).toEqual({ problem });
});

test('fortifying tames a hex and widens the reach, and abandoning it restores both', () => {
  const top = southward('Woods', 'Woods', 'Plains', 'Plains');
  const state = () => {
    const { n, wildness } = groundOf(top.hex('0103'), top.reader);
    return [n, wildness, reachOf(top.reader, false).sort().join(' ')];
  };
  top.play({ type: 'setHome', hex: '0101' });
  expect(state()).toEqual([3, 'borderlands', '0101 0102']);
  top.play({ type: 'fortify', hex: '0103', fortified: true });
  expect(state()).toEqual([2, 'civilized', '0101 0102 0103 0104']);
  top.play({ type: 'fortify', hex: '0103', fortified: false });
  expect(state()).toEqual([3, 'borderlands', '0101 0102']);
});

test('in any weather, no walk through the stops is played out sooner than the planned route', () => {
  const state = fc.record({ weather: fc.constantFrom(-1, 2, 3, 4), marched: fc.nat(3), owed: fc.nat(3) });
  // Journeys from corner to corner at a good pace are those with a choice of hexes as the day ends.
  const anyStops = fc.array(anyLabel, { maxLength: 1 }).map((waypoints) => [...waypoints, LABELS.at(-1)]);
  const fromCorner = smallMap.map((map) => ({ ...map, start: LABELS[0], pace: Math.max(2, map.pace) }));
  check(250, fromCorner, anyStops, state, (map, stops, { weather, marched, owed }) => {
    const top = layOut(map);
    const clock = (6 + marched) * 60;
    const spans = [{ doing: 'travel', from: 6 * 60, to: clock }];
    top.setParty({ clock, spans, crossing: owed ? { spent: 0, owed: owed * 40 } : undefined });
    setWeather(top, weather);
    const plan = planJourney(top.reader, stops, false);
    fc.pre(plan.route !== undefined);

    const courses = map.roads.map(([from, to]) => line(from, to, map.layout));
    const steps = stepCosts(map, false);
    function after(minutes, from, to) {
      const road = courses.some((course) => course.includes(from) && course.includes(to));
      const mp = MP[map.terrains[LABELS.indexOf(to)]] - road + (minutes < (8 - marched) * 60 ? weather : 0);
      return minutes + (Math.max(1, mp) * 480) / PACES[map.pace];
    }
    const tried = new Set();
    function canBeatPlan(at, minutes, stopsLeft) {
      if (minutes >= plan.minutes) return false;
      if (stopsLeft[0] === at) return canBeatPlan(at, minutes, stopsLeft.slice(1));
      if (stopsLeft.length === 0) return true;
      const state = `${at} ${minutes} ${stopsLeft.length}`;
      if (tried.has(state)) return false;
      tried.add(state);
      return steps.get(at).some(([to]) => canBeatPlan(to, after(minutes, at, to), stopsLeft));
    }
    const from = (index) => plan.route[index - 1] ?? map.start;
    expect(plan.route.reduce((minutes, to, index) => after(minutes, from(index), to), owed * 40)).toBe(plan.minutes);
    expect(canBeatPlan(map.start, owed * 40, stops)).toBe(false);
    follow(top, plan.route);
    expect([top.party.hex, top.party.clock]).toEqual([stops.at(-1), plan.arrival]);
  });
});

test('a slower first hex is quicker, when it puts off the next until the sleet is over', () => {
  const top = tableTop();
  top.setCampaign({ layout: { tops: 'flat', shifted: 'even' } });
  // Both 0201 and 0102 lead from 0101 to 0202, and only that leads on to 0203.
  const land = { '0201': 'Plains', '0102': 'Hills', '0202': 'Hills', '0203': 'Plains' };
  for (const [label, terrain] of Object.entries(land)) top.setHex(label, { terrain });
  top.setParty({ pace: 3 });
  setWeather(top, 2);
  // A day is 8 MP. By Plains it is 3 + 4 + 3, all begun in the sleet. By Hills it is 4 + 4 today, and 1 tomorrow.
  for (const stops of [['0203'], ['0202', '0203']]) {
    expect(planJourney(top.reader, stops, false)).toMatchObject({ route: ['0102', '0202', '0203'], mp: 9 });
  }
});

test('a last hex of more than two days’ MP is reached when the plan says', () => {
  const top = southward('Settled');
  top.setHex('0102', { mp: 9, safe: true });
  const plan = planJourney(top.reader, ['0102'], false);
  // At 4 MP a day, the ninth takes the first two hours of Day 3.
  expect(formatMoment(plan.arrival, top.reader.rules)).toBe('Day 3, 08:00');
  expect(follow(top, plan.route)).toEqual(['0102', '0102']);
  expect(top.party.clock).toBe(plan.arrival);
});

test('a later day’s weather is charged, if it has been rolled already', () => {
  const top = southward('Woods', 'Woods', 'Plains');
  setWeather(top, 0);
  top.setParty({ clock: 30 * 60 });
  top.play({ type: 'editWeather', text: 'Sleet (+2 MP)' });
  top.setParty({ clock: 6 * 60 });
  const plan = planJourney(top.reader, ['0104'], false);
  expect([plan.mp, formatMoment(plan.arrival, top.reader.rules)]).toEqual([7, 'Day 2, 12:00']);
  follow(top, plan.route);
  expect(top.party.clock).toBe(plan.arrival);
});
