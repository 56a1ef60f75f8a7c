import fc from 'fast-check';
import { labelOf } from '../../../src/core/geometry/hex';
import { tableTop } from '../table-top';

const TERRAINS = ['Settled', 'Plains', 'Plains', 'Hills', 'Woods', 'Swamp', 'Mountains', 'Water', undefined];

/** Twelve hexes, some with negative labels. */
export const LABELS = [-1, 0, 1, 2].flatMap((col) => [-1, 0, 1].map((row) => labelOf({ col, row })));
export const anyLabel = fc.constantFrom(...LABELS);

export const smallMap = fc.record({
  layout: fc.record({ tops: fc.constantFrom('flat', 'pointy'), shifted: fc.constantFrom('even', 'odd') }),
  terrains: fc.array(fc.constantFrom(...TERRAINS), { minLength: LABELS.length, maxLength: LABELS.length }),
  roads: fc.array(fc.tuple(anyLabel, anyLabel), { maxLength: 2 }),
  pace: fc.integer({ min: 0, max: 3 }),
  start: anyLabel,
});

export function layOut({ layout, terrains, roads, pace, start }, seed = 1) {
  const top = tableTop({ seed });
  top.world.records.hex.clear();
  top.setCampaign({ layout: { ...layout } });
  for (const [index, terrain] of terrains.entries()) top.setHex(LABELS[index], { terrain, prepared: true });
  for (const [id, waypoints] of roads.entries())
    top.world.records.path.set(`${id}`, { id: `${id}`, kind: 'road', name: '', waypoints });
  top.setParty({ pace, hex: start });
  return top;
}

/** A column of hexes running south from the party in 0101. */
export function southward(...terrains) {
  const top = tableTop();
  for (const [index, terrain] of terrains.entries())
    top.setHex(labelOf({ col: 1, row: index + 2 }), { terrain, prepared: true });
  return top;
}
