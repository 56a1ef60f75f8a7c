import type { Reader } from '../engine/world';
import { type Cell, cellOf, compareCells, type HexLabel, inKeyOrder, labelOf } from '../geometry/hex';
import { isKeyed } from '../hexes/terrain';
import type { Hex } from '../records/hex';
import { labelsHolding } from './hex-search';

export interface KeyView {
  show: 'all' | 'unkeyed' | 'hidden';
  /** A region's id. */
  region?: string | undefined;
  text: string;
  sort: 'label' | 'name' | 'terrain' | 'region';
}

const SHOWS: Record<KeyView['show'], (hex: Hex) => boolean> = {
  all: () => true,
  unkeyed: (hex) => !isKeyed(hex),
  hidden: ({ features }) => features.some(({ status, concealment }) => status === 'hidden' && concealment > 0),
};

const ALPHABET = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** The hexes that Key lists. Ties go by label, and hexes that lack what they are sorted by come last. */
export function hexKey(world: Reader, { show, region, text, sort }: KeyView): HexLabel[] {
  const holding = text.trim() && new Set(labelsHolding(world, text));
  const listed = world
    .all('hex')
    .filter((hex) => SHOWS[show](hex) && (!region || hex.region === region) && (!holding || holding.has(hex.label)));
  const wordsOf = {
    label: () => '',
    name: (hex: Hex) => hex.name.trim().replace(/^the\s+/i, ''),
    terrain: (hex: Hex) => hex.terrain ?? '',
    region: (hex: Hex) => (hex.region && world.get('region', hex.region)?.name) ?? '',
  }[sort];
  return inKeyOrder(listed)
    .map((hex) => ({ label: hex.label, words: wordsOf(hex) }))
    .sort((a, b) => (a.words && b.words ? ALPHABET.compare(a.words, b.words) : Number(!a.words) - Number(!b.words)))
    .map(({ label }) => label);
}

/** The map's hexes before and after this one, by label. Past either end the column goes on, into blank hexes. */
export function hexesBeside(world: Reader, label: HexLabel): { previous: HexLabel; next: HexLabel } {
  const here = cellOf(label);
  let before: Cell | undefined;
  let after: Cell | undefined;
  for (const hex of world.all('hex')) {
    const cell = cellOf(hex.label);
    const order = compareCells(cell, here);
    if (order < 0 && (!before || compareCells(cell, before) > 0)) before = cell;
    if (order > 0 && (!after || compareCells(cell, after) < 0)) after = cell;
  }
  return {
    previous: labelOf(before ?? { ...here, row: here.row - 1 }),
    next: labelOf(after ?? { ...here, row: here.row + 1 }),
  };
}
