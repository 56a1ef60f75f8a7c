import { sameName } from '../common/words';
import type { HexLabel } from '../geometry/hex';
import { courseOf } from '../geometry/roads';
import type { Layout } from '../records/campaign';
import type { FeatureKind } from '../records/fields';
import type { Feature, Hex } from '../records/hex';
import type { Path } from '../records/map';

// What an import brings, and how it joins what the referee has already.

export interface IncomingFeature
  extends Pick<Feature, 'name' | 'kind' | 'description' | 'notes' | 'concealment' | 'status' | 'own'> {
  /** Only a symbol on a map, named for what it shows. */
  symbol?: true;
}
export type IncomingPath = Omit<Path, 'id'>;

export interface IncomingHex {
  label: HexLabel;
  terrain?: string | undefined;
  name: string;
  /** A paragraph each. */
  notes: string[];
  features: IncomingFeature[];
}

export interface IncomingPage {
  title: string;
  /** A paragraph each. */
  paragraphs: string[];
}

/** Which side wins where the campaign and the file both have something to say. */
export interface Merging {
  terrain: 'mine' | 'theirs';
  text: 'both' | 'mine' | 'theirs';
}

export const CAUTIOUS: Merging = { terrain: 'mine', text: 'both' };

export function terrainsClash(mine: Hex, theirs: IncomingHex): boolean {
  return Boolean(mine.terrain && theirs.terrain) && mine.terrain !== theirs.terrain;
}

export function namesClash(mine: Hex, theirs: IncomingHex): boolean {
  return mine.name.trim() !== '' && theirs.name !== '' && !sameName(mine.name, theirs.name);
}

export function notesClash(mine: Hex, theirs: IncomingHex): boolean {
  return mine.notes.trim() !== '' && theirs.notes.length > 0 && mine.notes.trim() !== withNotes('', theirs.notes);
}

export function mergedFields(
  mine: Hex,
  theirs: IncomingHex,
  merging: Merging,
): Pick<Hex, 'terrain' | 'name' | 'notes'> {
  const keepsTerrain = terrainsClash(mine, theirs) && merging.terrain === 'mine';
  const terrain = keepsTerrain ? mine.terrain : (theirs.terrain ?? mine.terrain);
  if (merging.text === 'theirs') {
    return { terrain, name: theirs.name || mine.name, notes: withNotes('', theirs.notes) || mine.notes };
  }
  const name = mine.name.trim() ? mine.name : theirs.name;
  if (merging.text === 'mine' && mine.notes.trim()) return { terrain, name, notes: mine.notes };
  const alias = merging.text === 'both' && namesClash(mine, theirs) ? [`Also: ${theirs.name}`] : [];
  return { terrain, name, notes: withNotes(mine.notes, [...alias, ...theirs.notes]) };
}

/** Adds the paragraphs that say something new, so that a file can be imported twice. */
export function withNotes(notes: string, paragraphs: readonly string[]): string {
  if (!notes) return [...new Set(paragraphs)].join('\n\n');
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const said = new Set(linesOf(notes));
  const kept = [notes];
  for (const paragraph of paragraphs) {
    const lines = linesOf(paragraph);
    if (lines.every((line) => !line || said.has(line))) continue;
    kept.push(paragraph);
    for (const line of lines) said.add(line);
  }
  return kept.join('\n\n');
}

/** A feature is known by its name or, without one, by its text. */
export function twinOf<T extends IncomingFeature>(features: readonly T[], other: IncomingFeature): T | undefined {
  const wordsOf = ({ name, description, notes }: IncomingFeature): string => name.trim() || `${description} ${notes}`;
  return features.find((feature) => sameName(wordsOf(feature), wordsOf(other)));
}

/** The sites that a map shows by a symbol, in Text Mapper's words. */
export const SITES = new Map<string, FeatureKind>([
  ['thorp', 'settlement'],
  ['village', 'settlement'],
  ['town', 'settlement'],
  ['large-town', 'settlement'],
  ['city', 'settlement'],
  ['house', 'settlement'],
  ['keep', 'settlement'],
  ['castle', 'settlement'],
  ['tower', 'landmark'],
  ['shrine', 'landmark'],
  ['pyramid', 'landmark'],
  ['cave', 'landmark'],
]);

/** It says no more than the symbol on a map did. */
export function isMapSymbol({ name, description, notes, concealment }: IncomingFeature): boolean {
  return SITES.has(name.toLowerCase().replace(' ', '-')) && !description && !notes && concealment === 0;
}

/** Whether a map's bare "Tower" stands for this feature, such as the "Leaning tower" that the key describes. */
export function standsFor(symbol: IncomingFeature, { name, kind, concealment }: IncomingFeature): boolean {
  const named = name.toLowerCase().includes(symbol.name.toLowerCase());
  return concealment === 0 && (named || (symbol.kind === 'settlement' && kind === 'settlement'));
}

/** Those that the hex lacks. */
export function newFeatures(mine: readonly IncomingFeature[], theirs: readonly IncomingFeature[]): IncomingFeature[] {
  return theirs.filter(
    (feature) => !twinOf(mine, feature) && !(feature.symbol && mine.some((it) => standsFor(feature, it))),
  );
}

/** The hex's own features of which the file says something else. */
export function clashingFeatures(mine: Hex, theirs: IncomingHex): Feature[] {
  return theirs.features.flatMap((feature) => {
    const twin = feature.symbol ? undefined : twinOf(mine.features, feature);
    const differs = (part: 'description' | 'notes'): boolean => feature[part].trim() !== twin?.[part].trim();
    return twin && (differs('description') || differs('notes') || feature.concealment !== twin.concealment) ? twin : [];
  });
}

/** Two paths are the same if they run through the same hexes, whichever of those are their waypoints. */
export function newPaths(mine: readonly Path[], theirs: readonly IncomingPath[], layout: Layout): IncomingPath[] {
  const keyOf = (path: IncomingPath): string => `${path.kind} ${courseOf({ id: '', ...path }, layout).join(' ')}`;
  const known = new Set(mine.map(keyOf));
  return theirs.filter((path) => !known.has(keyOf(path)));
}
