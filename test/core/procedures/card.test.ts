import { describe, expect, test } from 'vitest';
import { placeAdded } from '../../../src/core/records/facts';
import { explain } from '../../../src/core/wording/explain';
import { camp, go, into, layRoad, south, under } from '../presets';
import { feature, inWoods } from '../scenes';

const card = (top) => top.reader.get('card', top.party.id).events;
const addedOn = (top) => card(top).flatMap(({ facts }) => placeAdded(facts) ?? []);

test('arriving has one quiet line, an explanation, and what was found on earlier visits', () => {
  const top = under('Hexwatch', ['Plains', 'Hills']);
  layRoad(top, 1);
  top.setHex(south(1), { features: [feature('Mill', 1, 0, { status: 'found' }), feature('Den', 2, 9)] });
  const [entered] = top.play(into(1), [4, 2]);
  expect(entered).toMatchObject({ working: '2 hours by road, no encounter', facts: { known: [{ name: 'Mill' }] } });
  expect(explain(entered)).toEqual([
    'Crossing this hex of Hills costs 1 movement point (MP), allowing for the road. At the party’s pace that is 2 hours.',
    'This hex’s encounter number (N) is 2. The Travel roll is that many d6, with an encounter on 1. It came up 4 and 2. Nothing comes of it.',
  ]);
});

test('an event saved without facts is explained by its own words', () => {
  expect(explain({ kind: 'travel', title: 'Into 0102', working: 'Plains, 1 MP: 2 h.', dice: [] })).toEqual([
    'Plains, 1 MP: 2 h.',
  ]);
});

describe('Lazybones', () => {
  test('gives two pairs: where, and how well', () => {
    expect(inWoods().play({ type: 'lazybones' }, [5, 5, 5, 6])[0].facts).toMatchObject({
      outcome: 'found',
      content: 5,
      concealment: { face: 5, score: 8 },
      searches: [{ subsection: 5, face: 6, pcs: 4, total: 10 }],
    });
  });

  test('says what it is only after Found, and draws it on the hex only when asked', () => {
    const top = inWoods();
    top.play({ type: 'lazybones' }, [1, 2, 5, 6]);
    expect(top.try({ type: 'whatIsIt' }).status).toBe('refused');
    top.play({ type: 'lazybones' }, [1, 6]);
    top.play({ type: 'whatIsIt' }, []);
    const [{ facts }] = top.play({ type: 'whatIsIt' }, []);
    expect([card(top).map((event) => event.facts.kind), top.hex().features]).toEqual([['lazybones', 'identified'], []]);
    top.play({ type: 'drawFind' });
    expect(top.hex().features).toMatchObject([{ name: facts.name, status: 'found' }]);
    expect(top.try({ type: 'drawFind' }).status).toBe('refused');
  });
});

describe('a place that a card adds can be left off', () => {
  function meetingALandmark() {
    const top = inWoods();
    top.setTable({ name: 'Hares', die: 'd2', rows: [{ low: 1, high: 2, text: '{Landmark}' }] });
    top.play({ type: 'meetNow' });
    return top;
  }
  function searching(faces) {
    const top = inWoods({ prepared: false });
    top.play({ type: 'search' }, faces);
    return top;
  }
  function entering() {
    const top = under('Hexwatch');
    top.setRules({ obviousTwelfths: 6 });
    for (let steps = 1; top.hex().features.length === 0; steps++)
      top.play(into(steps), [], { [south(steps)]: 'Settled' });
    return top;
  }

  test.each([
    ['an encounter', meetingALandmark],
    ['a search that finds it', () => searching([2, 2, 3, 10, 6])],
    ['a search that misses it', () => searching([2, 3, 3, 10, 6])],
    ['a first visit', entering],
  ])('after %s', (_, arrange) => {
    const top = arrange();
    const [{ id, name }] = top.hex().features;
    expect(addedOn(top)).toEqual([{ id, name }]);
    top.play({ type: 'leaveOff', id });
    expect([top.hex().features, addedOn(top)]).toEqual([[], []]);
    expect(card(top)).not.toEqual([]);
  });

  test('but not one that was prepared', () => {
    const top = inWoods({ features: [feature('Den', 2, 5)] });
    top.play({ type: 'search' }, [2, 10, 6]);
    expect(top.try({ type: 'leaveOff', id: 'Den' }).status).toBe('refused');
  });
});

describe('who is on watch', () => {
  function named() {
    const top = inWoods();
    top.setParty({ names: ['Ash', 'Bryn', '', 'Maud'] });
    return top;
  }
  const onWatch = (events) => events.find(({ kind }) => kind === 'encounter').facts.onWatch;

  test.each([
    [1, 'Ash'],
    [4, 'Ash'],
    [5, 'Bryn'],
  ])('three named PCs take four hours each, so a delay die of %i wakes %s', (delay, name) => {
    expect(onWatch(named().play(camp, [1, delay]))).toBe(name);
  });

  test('the next PC goes first on the next night', () => {
    const top = named();
    top.play(camp, [1, 1]);
    top.play(go, []);
    expect(onWatch(top.play(camp, [1, 1]))).toBe('Bryn');
  });

  test('nobody is, by day, on the move or without names', () => {
    const top = named();
    expect(onWatch(top.play({ type: 'meetNow' }))).toBeUndefined();
    top.play({ type: 'setTime', day: 1, minute: 22 * 60 });
    expect(onWatch(top.play({ type: 'explore', hours: 1 }, [1]))).toBeUndefined();
    expect(onWatch(inWoods().play(camp, [1, 5]))).toBeUndefined();
  });
});
