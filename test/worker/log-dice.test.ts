import { expect, test } from 'vitest';
import { subsectionAt } from '../../src/core/geometry/subsections';
import { tableQueries } from '../../src/worker/queries/table';
import { tableTop } from '../core/table-top';

test('the d30 that places a Special is logged, and the place is where it says', () => {
  const placings = Array.from({ length: 200 }, (_, seed) => {
    const top = tableTop({ seed });
    top.setHex(top.party.hex, { terrain: 'Woods', features: [], prepared: true });
    const [{ dice, found }] = top.play({ type: 'meetNow' });
    return found ? [{ dice, feature: top.hex().features[0] }] : [];
  }).flat();
  expect(placings.length).toBeGreaterThan(0);
  for (const { dice, feature } of placings) {
    expect(dice).toContainEqual({ purpose: 'Place', sides: 30, face: subsectionAt(feature.point, 30) });
  }
});

test('a generated place is logged with the dice that gave it, and then the d30 that places it', () => {
  const top = tableTop();
  top.setTable({ name: 'Landmark', die: 'd2', rows: [1, 2].map((low) => ({ low, high: low, text: `Cairn ${low}` })) });
  const place = tableQueries.generatePlace({ current: top }, { kind: 'landmark', terrain: 'Woods' });
  const [{ dice }] = top.play({ type: 'addGenerated', ...place });
  const [{ name, point }] = top.hex().features;
  expect(dice).toEqual([
    { purpose: 'Landmark', sides: 2, face: Number(name.at(-1)) },
    { purpose: 'Place', sides: 30, face: subsectionAt(point, 30) },
  ]);
});

test('a rolled terrain is logged in its hex, with the dice that chose it', () => {
  const counts = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    const top = tableTop({ seed });
    const [{ hex, title, dice }] = top.play({ type: 'travel', to: '0100' }, undefined, { '0100': null });
    const [same, any] = dice;
    const terrain = same.face === 1 ? 'Plains' : top.reader.rules.terrains[any.face - 1].name;
    expect([hex, title, top.hex('0100').terrain]).toEqual(['0100', `Rolled: ${terrain}`, terrain]);
    expect(dice.map(({ sides }) => sides)).toEqual(same.face === 1 ? [2] : [2, 9]);
    counts.add(dice.length);
  }
  expect(counts.size).toBe(2);
});
