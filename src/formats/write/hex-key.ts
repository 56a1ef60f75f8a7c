import { inKeyOrder } from '../../core/geometry/hex';
import type { Feature, Hex } from '../../core/records/hex';
import { writeSheet } from '../text/sheet';

const HEX_HEADERS = ['Hex', 'Terrain', 'Name', 'Description'];
const FEATURE_HEADERS = ['name', 'kind', 'CS', 'status', 'description', 'notes'].map((part) => `Feature ${part}`);

/** A row to a hex, and one more for each feature after its first. */
export function writeHexKey(hexes: readonly Hex[]): string {
  const wide = hexes.some(({ features }) => features.length > 0);
  const rows = inKeyOrder(hexes).flatMap(({ label, terrain = '', name, notes, features: [first, ...others] }) => [
    [label, terrain, name, notes, ...(wide ? featureCells(first) : [])],
    ...others.map((feature) => [label, '', '', '', ...featureCells(feature)]),
  ]);
  return writeSheet([wide ? [...HEX_HEADERS, ...FEATURE_HEADERS] : HEX_HEADERS, ...rows]);
}

function featureCells(feature: Feature | undefined): string[] {
  if (!feature) return FEATURE_HEADERS.map(() => '');
  const { name, kind, concealment, status, description, notes } = feature;
  return [name, kind, String(concealment), status, description, notes];
}
