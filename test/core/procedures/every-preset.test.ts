import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planJourney } from '../../../src/core/map/itinerary';
import { travelMinutesLeft } from '../../../src/core/time/clock';
import { explain } from '../../../src/core/wording/explain';
import { oddsQueries } from '../../../src/worker/queries/odds';
import { camp, doing, go, into, layRoad, PRESET_NAMES, south, stop, under } from '../presets';

const LANDS = ['Settled', 'Plains', 'Hills', 'Woods', 'Desert', 'Swamp', 'Jungle', 'Mountains'];

/** The odds suppose that the party keeps its way. */
function keepingTheWay(name, terrains, seed) {
  const top = under(name, terrains, seed);
  top.setRules({ lost: 'never' });
  return top;
}

/** Follows a route to its end, camping whenever the day's travel is spent. `resume` takes up an interrupted order. */
function follow(top, route, resume = () => top.play(go)) {
  const events = [];
  const isSpent = () => travelMinutesLeft(top.party, top.reader.rules) === 0;
  const isThere = () => top.party.hex === route.at(-1) && !top.party.crossing;
  for (let order = { type: 'journey', route }; !isThere(); order = { type: 'journey' }) {
    if (isSpent()) {
      events.push(...top.play(camp));
      while (top.party.activity) events.push(...resume(camp));
    }
    events.push(...top.play(order));
    while (top.party.activity && !isSpent()) events.push(...resume({ type: 'journey' }));
  }
  return events;
}

const checksIn = (events) => events.flatMap(({ facts }) => facts?.checks ?? []);
const rolledEncounter = (events) =>
  checksIn(events).some(({ throws }) => throws.some(({ brings }) => brings === 'encounter'));

/** The trial must come up as often as the chance says, within four standard deviations. */
function expectToHold(top, chance, trial, runs = 400) {
  const start = structuredClone(top.world.records);
  let times = 0;
  for (let run = 0; run < runs; run++) {
    for (const [kind, records] of Object.entries(start)) top.world.records[kind] = new Map(records);
    times += Number(trial());
  }
  expect(Math.abs(times - runs * chance)).toBeLessThanOrEqual(4 * Math.sqrt(runs * chance * (1 - chance)));
  for (const [kind, records] of Object.entries(start)) top.world.records[kind] = new Map(records);
}

const journeys = fc.record({
  terrains: fc.array(fc.constantFrom(...LANDS), { minLength: 2, maxLength: 7 }),
  road: fc.nat(3),
  minute: fc.nat(1439),
  pace: fc.nat(5),
  seed: fc.integer(),
});

function setOut(name, { terrains, road, minute, pace, seed }) {
  const top = keepingTheWay(name, terrains, seed);
  if (road > 0) layRoad(top, Math.min(road, terrains.length - 1));
  top.play({ type: 'setTime', day: 1, minute });
  top.setParty({ pace: pace % top.reader.rules.paces.length });
  return { top, plan: planJourney(top.reader, [south(terrains.length - 1)], false) };
}

describe.each(PRESET_NAMES)('under %s', (name) => {
  test('seeded journeys meet something as often as the plan says', () => {
    const top = keepingTheWay(name, ['Plains', 'Woods', 'Plains', 'Swamp'], 11);
    const { route, inAll } = planJourney(top.reader, [south(3)], false);
    expectToHold(top, inAll, () => rolledEncounter(follow(top, route)));
  });

  test('seeded play agrees with the odds of each thing that the party could do next', () => {
    const top = keepingTheWay(name, ['Woods', 'Swamp'], 12);
    const odds = oddsQueries.encounterOdds({ world: top.reader });
    const orders = [
      [camp, odds.night],
      [{ type: 'search' }, odds.search],
      [{ type: 'explore', hours: top.reader.rules.watchHours }, odds.watch],
      [into(1), odds.crossings[3].chances[0].chance],
      ...odds.activities.map((activity) => [doing(activity.name), activity.chance]),
    ];
    for (const [order, chance] of orders) {
      const trial = () => {
        const events = top.play(order);
        while (top.party.activity) events.push(...top.play(go));
        return rolledEncounter(events);
      };
      expectToHold(top, chance, trial, 200);
    }
  });

  test('a planned journey arrives when it said, and throws exactly the dice that its odds count', () => {
    const arrives = fc.property(journeys, (journey) => {
      const { top, plan } = setOut(name, journey);
      const checks = checksIn(follow(top, plan.route));
      expect(top.party.clock).toBe(plan.arrival);
      const quiet = checks.reduce((all, it) => all * (1 - it.encounterOn.length / it.sides) ** it.throws.length, 1);
      expect(plan.inAll).toBeCloseTo(1 - quiet, 12);
    });
    fc.assert(arrives, { seed: 13, numRuns: 40 });
  });

  test('stopping and restarting at random neither doubles nor dodges a check', () => {
    const thrown = (events) =>
      events.flatMap(({ time, hex, facts }) => (facts?.checks ?? []).map((check) => `${check.name} ${hex} ${time}`));
    let restarts = 0;
    const bells = fc.array(fc.integer({ min: 1, max: 2500 }), { minLength: 3, maxLength: 12 });
    const same = fc.property(journeys, bells, (journey, delays) => {
      const [steady, broken] = [setOut(name, journey), setOut(name, journey)];
      for (const minutes of delays) broken.top.play({ type: 'addTimer', name: 'Bell', when: { minutes } });
      const restart = (order) => {
        restarts++;
        broken.top.play(stop);
        return broken.top.play(order);
      };
      expect(thrown(follow(broken.top, broken.plan.route, restart))).toEqual(
        thrown(follow(steady.top, steady.plan.route)),
      );
    });
    fc.assert(same, { seed: 14, numRuns: 25 });
    expect(restarts).toBeGreaterThan(50);
  });

  test('the card has no jargon, and an explanation spells out any that it uses', () => {
    const top = under(name, ['Plains', 'Woods', 'Hills', 'Swamp'], 15);
    const orders = [into(1), { type: 'search' }, { type: 'lazybones' }, { type: 'explore', hours: 4 }, camp];
    top.setHex(south(1), { prepared: false, lost: 0 });
    top.setHex(south(0), { lost: 0 });
    const events = [...orders, ...top.reader.rules.activities.map((it) => doing(it.name))].flatMap((order) => {
      const played = top.play(order);
      while (top.party.activity) played.push(...top.play(go));
      return played.filter(({ kind }) => kind !== 'prep');
    });
    for (const event of events) {
      expect(event.facts).toBeDefined();
      expect([event.title, event.text, event.working].join(' ')).not.toMatch(/\b(N|MP|CS)\b|undefined|NaN/);
      const explanation = explain(event).join(' ');
      expect(explanation).not.toMatch(/undefined|NaN/);
      const bare = explanation.match(/\b(N|MP|CS)\b/g) ?? [];
      for (const short of bare) expect(explanation).toContain(`(${short})`);
    }
  });
});
