import { describe, expect, test } from 'vitest';
import { allCommands } from '../../../src/core/commands';
import { step } from '../../../src/core/step';
import { minutesToday } from '../../../src/core/time/clock';
import { NORTH, titles } from '../scenes';
import { tableTop } from '../table-top';

const roll = { type: 'lazybones' };
const D6 = [1, 2, 3, 4, 5, 6];
const EVERY_ROLL = D6.flatMap((a) => D6.flatMap((b) => D6.flatMap((c) => D6.map((d) => [a, b, c, d]))));

function tally(fields) {
  const top = tableTop();
  top.play({ type: 'setLazybones', fields });
  const verdicts = { Found: 0, 'Stays hidden': 0, 'Wrong spot': 0 };
  for (const faces of EVERY_ROLL) {
    const left = [...faces];
    verdicts[step(allCommands, top.world, roll, () => left.shift()).events[0].title]++;
  }
  return verdicts;
}

describe('all 1,296 rolls', () => {
  // The chance that a search of the right subsection beats CS 1d6+3. A first roll finds with a sixth of it.
  test.each([
    [1, 5, 18],
    [2, 5, 12],
    [3, 7, 12],
    [4, 13, 18],
    [5, 5, 6],
    [6, 11, 12],
    [7, 35, 36],
    [8, 1, 1],
  ])('%i PCs find with a sixth of %i/%i', (pcs, above, below) => {
    const found = (216 * above) / below;
    expect(tally({ pcs })).toEqual({ Found: found, 'Stays hidden': 216 - found, 'Wrong spot': 1080 });
  });

  test('plain dice find with 7/72', () => {
    expect(tally({ plain: true }).Found).toBe((1296 * 7) / 72);
  });
});

describe('further searches', () => {
  test('keep dice 1 and 3, and roll again for a subsection already tried', () => {
    const top = tableTop();
    top.play(roll, [3, 5, 2, 6]);
    const [second] = top.play(roll, [5, 5, 3, 1]);
    expect(second).toMatchObject({ title: 'Found', facts: { attempt: 2, tried: [3, 5] } });
    expect(second.dice.map(({ face }) => face)).toEqual([3, 3, 2, 1]);
  });

  test('cover every subsection before any is tried twice', () => {
    const top = tableTop();
    top.play({ type: 'setLazybones', fields: { pcs: 1 } });
    top.play(roll, [1, 1, 6, 1]);
    for (let search = 2; search <= 6; search++) top.play(roll);
    expect(top.reader.get('tray', top.party.id).hex.tried).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test('roll die 1 again when the content is moving', () => {
    const top = tableTop();
    top.play({ type: 'setLazybones', fields: { moving: true } });
    top.play(roll, [3, 5, 6, 6]);
    expect(top.play(roll, [2, 2, 5])).toMatchObject([{ title: 'Found', working: 'Rolled 5 + 4 PCs = 9, needing 9' }]);
  });

  test.each([
    ['a find', (top) => top.play(roll, [3, 6])],
    ['travel', (top) => top.play({ type: 'travel', to: NORTH }, [], { [NORTH]: 'Settled' })],
    ['a change of grid', (top) => top.setRules({ grid: 12 })],
  ])('start afresh after %s', (_, happen) => {
    const top = tableTop();
    top.play(roll, [3, 5, 2, 6]);
    happen(top);
    expect(top.play(roll, [1, 2, 3, 4])[0].facts).toMatchObject({ attempt: 1, tried: [2] });
  });
});

test('a split party shares dice 1 and 3', () => {
  const [split] = tableTop().play({ ...roll, parties: [{ pcs: 3 }, { pcs: 1 }] }, [4, 2, 2, 4, 2, 6, 4]);
  expect(split).toMatchObject({ title: 'Found', working: 'Rolled 4 + 1 PC = 5, needing 5' });
  expect(split.dice.map(({ purpose }) => purpose).join()).toBe('Content,Searched,Searched,Concealment,Search,Search');
});

test('dice 1 and 2 are the grid’s die', () => {
  const top = tableTop();
  top.setRules({ grid: 30 });
  expect(top.play(roll, [29, 29, 1, 1])[0].dice.map(({ sides }) => sides)).toEqual([30, 30, 6, 6]);
});

test('it changes no hex and passes no time, until the watch is spent', () => {
  const top = tableTop();
  expect(top.try(roll, [3, 5, 2, 6]).changes.map(({ kind }) => kind)).toEqual(['card', 'tray']);
  expect(top.time).toBe('06:00');
  top.play({ type: 'spendWatch' }, []);
  expect(minutesToday(top.party, 'search', top.reader.rules)).toBe(240);
  expect(titles(top.reader.get('card', top.party.id).events)).toEqual(['Wrong spot', 'Watch spent']);
  top.play({ type: 'lazybonesWithWatch' }, [1, 1]);
  expect(top.time).toBe('14:00');
});

test('it asks for the first face it lacks, and changes nothing meanwhile', () => {
  const asked = tableTop().try(roll, [3, 5]);
  expect(asked).toMatchObject({ status: 'asking', question: { die: { purpose: 'Concealment', sides: 6 } } });
});

test.each([
  [{ type: 'setLazybones', fields: { pcs: 0 } }, 'PCs must be a whole number from 1 to 99'],
  [{ type: 'editParty', fields: { pcs: 0 } }, 'PCs must be a whole number from 1 to 99'],
  [{ ...roll, parties: [{ pcs: 3 }, { pcs: 2 }] }, 'have 5 PCs, but the party has only 4 PCs'],
  [{ type: 'search', parties: [{ pcs: 5 }] }, 'have 5 PCs, but the party has only 4 PCs'],
  [{ type: 'search', parties: [{ pcs: 0 }] }, 'at least 1 PC'],
  [{ type: 'search', parties: [{ pcs: 4, subsection: 7 }] }, 'no subsection 7'],
  [{ type: 'roll', notation: '1001d6' }, 'at most 1,000 dice'],
  [{ type: 'roll', notation: '2d' }, 'not dice notation'],
  [{ type: 'check', activity: 'travel', n: 11 }, 'from 0 to 10'],
])('%j is refused', (command, message) => {
  expect(tableTop().try(command)).toEqual({ status: 'refused', message: expect.stringContaining(message) });
});

describe('its watch', () => {
  test.each([false, true])('marks no hex, when each roll spends one is %s', (spendsWatch) => {
    const top = tableTop();
    const before = top.hex();
    top.play(spendsWatch ? { type: 'lazybonesWithWatch' } : roll, [3, 5, 2, 6]);
    if (!spendsWatch) top.play({ type: 'spendWatch' }, []);
    expect([top.time, top.hex()]).toEqual(['10:00', before]);
  });

  test('can be continued after an encounter', () => {
    const top = tableTop();
    top.setHex(NORTH, { terrain: 'Plains', prepared: true });
    top.play({ type: 'travel', to: NORTH }, [1, 4]);
    top.play(roll, [3, 5, 2, 6]);
    top.play({ type: 'spendWatch' }, []);
    expect(top.time).toBe('09:00');
    top.play({ type: 'continue' }, []);
    expect([top.time, top.party.totals.search, top.party.activity]).toEqual(['12:00', 240, undefined]);
    expect(titles(top.reader.get('card', top.party.id).events)).toEqual(['Wrong spot', 'Watch spent']);
  });

  test('does not bring the party out of a site', () => {
    const top = tableTop();
    top.play({ type: 'enterSite', name: 'Crypt' });
    top.play({ type: 'spendWatch' }, []);
    expect(top.party.site.name).toBe('Crypt');
  });
});

describe('a saved split', () => {
  function splitTwoAndOne() {
    const top = tableTop();
    top.play({ type: 'setLazybones', fields: { pcs: 3 } });
    top.play({ type: 'setLazybones', fields: { split: [2, 1] } });
    return top;
  }

  test('is used by every roll', () => {
    expect(splitTwoAndOne().play(roll, [4, 2, 4, 2, 6, 4])[0].working).toBe('Rolled 4 + 1 PC = 5, needing 5');
  });

  test.each([
    ['setLazybones', 6, [3, 3]],
    ['setLazybones', 2, [1, 1]],
    ['setLazybones', 1, undefined],
    ['editParty', 5, [3, 2]],
  ])('after %s makes it %i PCs, is %j', (type, pcs, split) => {
    const top = splitTwoAndOne();
    top.play({ type, fields: { pcs } });
    expect(top.reader.get('tray', top.party.id).split).toEqual(split);
  });
});
