import { expect, test } from 'vitest';
import { subsectionAt } from '../../src/core/geometry/subsections';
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
