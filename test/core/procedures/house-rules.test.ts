import { expect, test } from 'vitest';
import { groundHere } from '../../../src/core/procedures/checks';
import { checksWith } from '../house-checks';
import { inWoods, kinds, NORTH } from '../scenes';

function under(fields, hex) {
  const top = inWoods(hex);
  top.play({ type: 'editRules', fields });
  return top;
}

test.each([
  [2, 4, 2],
  [5, 4, 1],
  [0, 4, 4],
  [2, 0, 0],
])('fortifying by %i takes N %i to %i', (tamingN, n, tamed) => {
  expect(groundHere(under({ tamingN }, { n, fortified: true }).reader).n).toBe(tamed);
});

test.each([
  [7, 7, 0],
  [1, 7, 1],
  [1, 1, 2],
])('sparse stocking with one hidden from %i and two from %i adds %i', (oneHiddenFrom, twoHiddenFrom, added) => {
  const top = under({ oneHiddenFrom, twoHiddenFrom, obviousTwelfths: 0 });
  top.play({ type: 'stock', hexes: [top.party.hex], style: 'sparse' });
  expect(top.hex().features).toHaveLength(added);
});

test('the procedures ask for the house’s dice', () => {
  const top = under({
    concealmentDie: 10,
    searchDie: 12,
    concealmentBonus: 0,
  });
  top.setRules({ checks: checksWith({ Travel: { sides: 8, delay: 4 }, Explore: { sides: 20 } }) });
  const sides = (events) => events[0].dice.map((die) => die.sides);
  const lazybones = top.play({ type: 'lazybones' }, [1, 1, 10, 6]);
  expect([sides(lazybones), lazybones[0].title]).toEqual([[6, 6, 10, 12], 'Found']);
  expect(sides(top.play({ type: 'explore', hours: 1 }, [20]))).toEqual([20]);
  expect(sides(top.play({ type: 'travel', to: NORTH }, [1, 4], { [NORTH]: 'Plains' }))).toEqual([8, 4]);
});

test('the night check can be turned off', () => {
  const top = inWoods();
  top.play({ type: 'setCheck', index: 3, check: { ...top.reader.rules.checks[3], off: true } });
  expect(kinds(top.play({ type: 'rest', until: 'dawn' }, []))).toEqual(['rest']);
});

test('nightfall before dawn is refused', () => {
  expect(inWoods().try({ type: 'editRules', fields: { nightfall: 60 } }).message).toBe(
    'Nightfall must come after dawn.',
  );
});
