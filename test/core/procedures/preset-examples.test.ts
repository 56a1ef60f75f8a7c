import { describe, expect, test } from 'vitest';
import { planJourney } from '../../../src/core/map/itinerary';
import { formatMoment } from '../../../src/core/time/clock';
import { camp, doing, go, into, layRoad, now, refereeDice, south, stop, told, under } from '../presets';
import { feature } from '../scenes';

const enterSite = { type: 'enterSite', name: 'The barrow' };
const by = (length) => ({ type: 'passTime', by: length });
const textOf = (events) => events.find(({ facts }) => facts?.kind === 'happened').text;
const encounterIn = (events) => events.find(({ kind }) => kind === 'encounter');

/** Plays a command with exactly these dice, such as "Lost 4", and checks what comes of it and when the clock stops. */
function step(top, command, dice, time, happenings = []) {
  const events = top.play(
    command,
    dice.map((die) => Number(die.split(' ').at(-1))),
  );
  expect(refereeDice(events)).toEqual(dice);
  expect(told(events)).toEqual(happenings);
  expect(time.startsWith('Day') ? now(top) : top.time).toBe(time);
  return events;
}

function withRations(top) {
  top.play({ type: 'addSupply', preset: 'rations' });
  return () => top.party.supplies[0].amount - 28;
}

describe('Hexwatch', () => {
  test('into Woods, Continue, and on to the next hex', () => {
    const top = under('Hexwatch', ['Plains', 'Woods', 'Plains']);
    step(top, into(1), ['Travel 1', 'Travel 5', 'Travel 1', 'Delay 3', 'Delay 8'], '08:00', ['08:00 encounter']);
    step(top, go, [], '10:00');
    expect(encounterIn(step(top, into(2), [], '10:00', ['10:00 encounter'])).hex).toBe(south(1));
  });

  test('exploring Woods, then camp', () => {
    const top = under('Hexwatch', ['Woods']);
    step(top, { type: 'explore', hours: 4 }, ['Explore 7', 'Explore 3'], '08:00', ['08:00 encounter']);
    top.play(stop);
    step(top, camp, ['Night 3', 'Delay 5'], '22:00', ['22:00 encounter']);
  });
});

describe('B/X', () => {
  test('into Woods and Swamp', () => {
    const top = under('B/X', ['Plains', 'Woods', 'Swamp']);
    const gained = withRations(top);
    step(top, into(1), ['Lost 4', 'Wandering 2', 'Delay 6', 'Forage 1', 'Rations 3'], '09:00', ['06:00 rations']);
    expect(gained()).toBe(3);
    expect(encounterIn(step(top, into(2), [], '11:00', ['11:00 encounter'])).text).toContain('Swamp beast');
    step(top, go, [], '13:00');
  });

  test('a hunt, then a site', () => {
    const top = under('B/X', ['Woods']);
    expect(textOf(step(top, doing('Hunt'), ['Wandering 3', 'Game 1'], '14:00', ['14:00 happened']))).toContain('game');
    expect(top.party.activity).toBeUndefined();
    top.play(enterSite);
    step(top, by('turn'), [], '14:10');
    expect(textOf(step(top, by('turn'), ['Site 1'], '14:20', ['14:20 happened']))).toContain('monster');
  });
});

describe('Cairn', () => {
  test('by road into Woods, then Plains, Hills and camp', () => {
    const top = under('Cairn 2e', ['Plains', 'Woods', 'Plains', 'Hills']);
    layRoad(top, 1);
    step(top, into(1), [], '10:00');
    step(top, into(2), ['Lost 4', 'Event 2'], '14:00', ['14:00 sign']);
    const met = encounterIn(step(top, into(3), ['Event 1'], '22:00', ['22:00 encounter']));
    expect([met.text, met.facts.signed, top.party.crossing]).toEqual([
      expect.stringContaining('Plains beast'),
      true,
      undefined,
    ]);
    expect(textOf(step(top, camp, ['Event 6'], 'Day 2, 06:00', ['06:00 happened']))).toContain('useful find');
  });

  test('Supply, then a Swamp by night', () => {
    const top = under('Cairn 2e', ['Plains', 'Swamp']);
    const gained = withRations(top);
    const supplied = step(top, doing('Supply'), ['Event 4', 'Rations 3'], '14:00', ['14:00 happened', '14:00 rations']);
    expect([textOf(supplied), gained()]).toEqual([expect.stringContaining('loss'), 9]);
    expect(textOf(step(top, into(1), ['Event 5'], '22:00', ['22:00 happened']))).toContain('Fatigue');
    const night = step(top, go, ['Event 3', 'Night event 1'], 'Day 2, 06:00', ['06:00 happened', '06:00 encounter']);
    expect([textOf(night), top.party.crossing]).toEqual(['The weather changes.', undefined]);
  });
});

describe('Mausritter', () => {
  test('into Plains and Hills', () => {
    const top = under('Mausritter', ['Plains', 'Plains', 'Hills']);
    step(top, into(1), ['Encounter 1', 'Delay 9'], '12:00');
    expect(encounterIn(step(top, into(2), [], '14:00', ['14:00 encounter'])).text).toContain('Hills beast');
    step(top, go, ['Encounter 2'], '18:00', ['18:00 sign']);
    step(top, go, [], '00:00');
    expect(top.party.crossing).toBeUndefined();
  });

  test('Forage, then an hour at a site', () => {
    const top = under('Mausritter');
    const gained = withRations(top);
    step(top, doing('Forage'), ['Encounter 5', 'Rations 2'], '12:00', ['12:00 rations']);
    expect(gained()).toBe(2);
    top.play(enterSite);
    const events = step(top, by('hour'), ['Site 1'], '12:30', ['12:30 happened']);
    expect([textOf(events), events.at(-1).facts.cutShort]).toEqual([expect.stringContaining('monster'), true]);
  });
});

describe('Knave', () => {
  test('into Plains and Swamp, with a Stop on the way', () => {
    const top = under('Knave 2e', ['Plains', 'Plains', 'Swamp']);
    step(top, into(1), ['Hazard 5'], '10:00', ['10:00 sign']);
    const met = encounterIn(step(top, into(2), ['Hazard 1'], '14:00', ['14:00 encounter']));
    expect([met.hex, met.text]).toEqual([south(2), expect.stringContaining('Plains beast')]);
    top.play(stop);
    step(top, { type: 'finishCrossing' }, ['Hazard 6'], '18:00');
  });

  test('riding, with an hour passed by hand', () => {
    const top = under('Knave 2e', ['Plains', 'Plains', 'Plains', 'Plains']);
    top.play({ type: 'editParty', fields: { pace: 1 } });
    step(top, into(1), [], '08:00');
    step(top, by('hour'), [], '09:00');
    expect(textOf(step(top, into(2), ['Hazard 3'], '11:00', ['11:00 happened']))).toContain('spoil');
    step(top, into(3), [], '13:00');
  });
});

describe('Dolmenwood', () => {
  test('into Woods, Search and camp', () => {
    const top = under('Dolmenwood', ['Plains', 'Woods']);
    top.setHex(south(1), { features: [feature('Well', 1, 9), feature('Den', 4, 20)] });
    step(top, into(1), ['Lost 2', 'Day 2', 'Delay 5'], '09:00');
    step(top, doing('Search'), [], '10:00', ['10:00 encounter']);
    step(top, go, [], '12:00', ['12:00 found', '12:00 found']);
    expect(top.party.totals).toEqual({ travel: 360 });
    step(top, camp, ['Night 3'], 'Day 2, 06:00');
  });

  test('by road into Swamp, and camp twice', () => {
    const top = under('Dolmenwood', ['Plains', 'Swamp']);
    layRoad(top, 1);
    step(top, into(1), ['Day 4'], '08:00');
    step(top, camp, ['Night 3', 'Delay 3'], '20:00', ['20:00 encounter']);
    top.play(stop);
    step(top, camp, [], 'Day 2, 06:00');
  });
});

test.each([
  ['Hexwatch', ['Plains', 'Woods', 'Hills'], 'Day 2, 08:00', 8539 / 11664],
  ['B/X', ['Woods', 'Plains', 'Woods', 'Swamp'], 'Day 2, 10:00', 2 / 3],
  ['Cairn 2e', ['Plains', 'Woods', 'Swamp'], 'Day 2, 18:00', 671 / 1296],
  ['Mausritter', ['Plains', 'Hills', 'Woods'], 'Day 2, 12:00', 91 / 216],
  ['Knave 2e', ['Plains', 'Swamp'], 'Day 1, 18:00', 91 / 216],
  ['Dolmenwood', ['Plains', 'Woods', 'Swamp'], 'Day 2, 07:00', 19 / 24],
])('under %s, a journey through %j arrives on %s with the odds that its dice give', (name, terrains, arrival, odds) => {
  const top = under(name, ['Plains', ...terrains]);
  const plan = planJourney(top.reader, [south(terrains.length)], false);
  expect(formatMoment(plan.arrival, top.reader.rules)).toBe(arrival);
  expect(plan.inAll).toBeCloseTo(odds, 12);
});
