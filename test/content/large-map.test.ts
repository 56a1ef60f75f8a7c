import { expect, test } from 'vitest';
import { stockArea } from '../../src/core/encounters/stocking';
import { labelOf } from '../../src/core/geometry/hex';
import { tableTop } from '../core/table-top';
import { UNFINISHED } from './rolling';

const LABELS = Array.from({ length: 400 }, (_, index) => labelOf({ col: index % 20, row: Math.floor(index / 20) }));

// One terrain throughout is the worst case, since it has the fewest places to draw on.
test.each(['Woods', 'Water'])('400 hexes of %s each get a wonder and a site of their own', (terrain) => {
  const top = tableTop();
  for (const label of LABELS) top.setHex(label, { terrain, safe: false });
  top.setCampaign({ home: undefined });
  top.run((game) => stockArea(game, LABELS, 'westmarch'));

  const places = LABELS.flatMap((label) => top.hex(label).features);
  expect(new Set(places.map(({ name }) => name)).size).toBe(800);
  for (const { kind, name, description, notes } of places) {
    expect(name.length, name).toBeLessThanOrEqual(26);
    expect([description, notes].filter((text) => UNFINISHED.test(text))).toEqual([]);
    if (kind === 'adventure') expect(notes).toContain(' Hook: ');
  }
});
