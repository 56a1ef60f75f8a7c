import { searchable } from '../common/words';
import type { Reader } from '../engine/world';
import { type HexLabel, parseLabel } from '../geometry/hex';
import { blankHex, titleOf } from '../hexes/terrain';
import type { Hex } from '../records/hex';

export interface Match {
  label: HexLabel;
  title: string;
  /** The words around the match. */
  excerpt: string;
}

const EXCERPT = 70;

function passagesOf({ terrain = '', notes, features }: Hex): string[] {
  return [terrain, ...features.map(({ name }) => name), notes, ...features.flatMap((it) => [it.description, it.notes])];
}

/** Records are replaced and never changed, so a hex's folded words hold for as long as it does. */
const wordsOf = new WeakMap<Hex, string>();

function allWords(hex: Hex): string {
  const words = wordsOf.get(hex) ?? searchable([titleOf(hex), ...passagesOf(hex)].join('\n'));
  wordsOf.set(hex, words);
  return words;
}

/** The hexes that hold every word typed, whatever its case or accents: by label first, then by name, then the rest. */
export function findHexes(world: Reader, text: string, most: number): { matches: Match[]; count: number } {
  const words = searchable(text).split(/\s+/).filter(Boolean);
  if (words.length === 0) return { matches: [], count: 0 };
  const label = parseLabel(text);
  const holding = world
    .all('hex')
    .filter((hex) => hex.label !== label && words.every((word) => allWords(hex).includes(word)));
  const named = holding.filter(({ name }) => name && words.every((word) => searchable(name).includes(word)));
  const found = new Set([...(label ? [world.get('hex', label) ?? blankHex(label)] : []), ...named, ...holding]);
  return {
    count: found.size,
    matches: [...found]
      .slice(0, most)
      .map((hex) => ({ label: hex.label, title: titleOf(hex), excerpt: excerptOf(hex, words) })),
  };
}

function excerptOf(hex: Hex, words: string[]): string {
  for (const passage of passagesOf(hex)) {
    const at = words.map((word) => searchable(passage).indexOf(word)).find((index) => index >= 0);
    if (at === undefined) continue;
    const from = at > EXCERPT / 2 ? Math.max(passage.lastIndexOf(' ', at - 15) + 1, at - 35) : 0;
    return `${from > 0 ? '…' : ''}${passage.slice(from, from + EXCERPT)}${passage.length > from + EXCERPT ? '…' : ''}`;
  }
  return hex.terrain ?? 'Blank';
}
