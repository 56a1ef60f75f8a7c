import { cached } from '../common/cached';
import { plainText } from '../common/markup';
import { capitalised, searchable } from '../common/words';
import { hexAt } from '../encounters/features';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { labelIn, readLabel } from '../geometry/label-style';
import { courseOf } from '../geometry/roads';
import type { Hex } from '../records/hex';

export interface Match {
  label: HexLabel;
  title: string;
  /** The words around the match. */
  excerpt: string;
}

const EXCERPT_LENGTH = 70;

/** The texts that a hex's own record holds, in the order in which they are tried for an excerpt. */
function passagesOf({ terrain = '', notes, features, faction = '', fortified }: Hex): string[] {
  return [
    terrain,
    ...features.map(({ name, kind }) => (kind === 'other' ? name : `${name} (${kind})`.trim())),
    notes,
    ...features.flatMap((feature) => [feature.description, feature.notes]),
    faction,
    fortified ? 'Fortified' : '',
  ];
}

const searchableTextOf = cached((hex: Hex) => searchable([hex.name, ...passagesOf(hex)].join('\n')));

/** For each hex, those names of its region, its roads and rivers, and home, that hold any of the words. */
function placeNamesHolding(world: Reader, words: string[]): Map<HexLabel, string[]> {
  const { home, layout } = world.campaign;
  const names = new Map<HexLabel, string[]>();
  function add(name: string, hexes: () => HexLabel[]): void {
    if (!words.some((word) => searchable(name).includes(word))) return;
    for (const label of hexes()) names.set(label, [...(names.get(label) ?? []), name]);
  }
  if (home) add('Home', () => [home]);
  for (const { id, name } of world.all('region')) {
    add(name, () => world.all('hex').flatMap(({ label, region }) => (region === id ? label : [])));
  }
  for (const path of world.all('path')) {
    add(path.name ? `${path.name} (${path.kind})` : capitalised(path.kind), () => courseOf(path, layout));
  }
  return names;
}

/** The hexes that hold every word typed, whatever its case or accents: by label first, then by name, then the rest. */
export function labelsHolding(world: Reader, text: string): HexLabel[] {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  const placeNames = placeNamesHolding(world, words);
  const namesAt = (label: HexLabel): string[] => placeNames.get(label) ?? [];
  // A river may run through hexes that have no record.
  const blanks = [...placeNames.keys()].flatMap((label) => (world.get('hex', label) ? [] : hexAt(world, label)));
  const inLabel = ({ label }: Hex, word: string): boolean =>
    /\d/.test(word) && labelIn(world, label).toLowerCase().includes(word);
  const holding = [...world.all('hex'), ...blanks].filter((hex) =>
    words.every(
      (word) =>
        searchableTextOf(hex).includes(word) ||
        inLabel(hex, word) ||
        namesAt(hex.label).some((it) => searchable(it).includes(word)),
    ),
  );
  const named = holding.filter(({ name }) => name && words.every((word) => searchable(name).includes(word)));
  const typed = readLabel(text, world.campaign.labelStyle);
  return [...new Set([typed ?? [], ...[...named, ...holding].map(({ label }) => label)].flat())];
}

export function findHexes(world: Reader, text: string, most: number): { matches: Match[]; count: number } {
  const words = wordsOf(text);
  const found = labelsHolding(world, text);
  const placeNames = placeNamesHolding(world, words);
  const matches = found.slice(0, most).map((label) => {
    const hex = hexAt(world, label);
    const excerpt = excerptOf([...passagesOf(hex), ...(placeNames.get(label) ?? [])], words) ?? hex.terrain ?? 'Blank';
    return { label, title: `${labelIn(world, label)} ${hex.name}`.trim(), excerpt };
  });
  return { matches, count: found.length };
}

export function wordsOf(text: string): string[] {
  return searchable(text).split(/\s+/).filter(Boolean);
}

/** The words around the first match, without their markup. */
export function excerptOf(passages: string[], words: string[]): string | undefined {
  for (const passage of passages.map(plainText)) {
    const at = words.map((word) => searchable(passage).indexOf(word)).find((index) => index >= 0);
    if (at === undefined) continue;
    const from = at > EXCERPT_LENGTH / 2 ? Math.max(passage.lastIndexOf(' ', at - 15) + 1, at - 35) : 0;
    const to = from + EXCERPT_LENGTH;
    return `${from > 0 ? '…' : ''}${passage.slice(from, to)}${passage.length > to ? '…' : ''}`;
  }
  return undefined;
}
