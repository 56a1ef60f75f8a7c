import { sameName } from '../common/words';
import type { HexLabel } from '../geometry/hex';
import type { Feature, Hex } from '../records/hex';
import type { Path } from '../records/map';

// What an import brings, and how it joins what the referee has already.

export interface IncomingFeature
  extends Pick<Feature, 'name' | 'kind' | 'description' | 'notes' | 'concealment' | 'status'> {
  /** Only a symbol on a map, named for what it shows. */
  tile?: true;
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

/** Which side wins where the campaign and the file both have something to say. */
export interface Merging {
  terrain: 'mine' | 'theirs';
  text: 'both' | 'mine' | 'theirs';
}

export const CAUTIOUS: Merging = { terrain: 'mine', text: 'both' };

/** A new campaign's one hex is Plains by nobody's choice. */
function isUntouchedStart({ label, terrain, name, notes, prepared, visited }: Hex): boolean {
  return label === '0101' && terrain === 'Plains' && visited === true && !name && !notes && !prepared;
}

export function terrainsClash(mine: Hex, theirs: IncomingHex): boolean {
  return Boolean(mine.terrain && theirs.terrain) && mine.terrain !== theirs.terrain && !isUntouchedStart(mine);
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
function withNotes(notes: string, paragraphs: readonly string[]): string {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const said = new Set(linesOf(notes));
  const kept = notes ? [notes] : [];
  for (const paragraph of paragraphs) {
    const lines = linesOf(paragraph);
    if (lines.every((line) => !line || said.has(line))) continue;
    kept.push(paragraph);
    for (const line of lines) said.add(line);
  }
  return kept.join('\n\n');
}

/** A feature is known by its name or, without one, by its text. */
function twinOf({ features }: Hex, theirs: IncomingFeature): Feature | undefined {
  const wordsOf = ({ name, description, notes }: IncomingFeature): string => name.trim() || `${description} ${notes}`;
  return features.find((mine) => sameName(wordsOf(mine), wordsOf(theirs)));
}

/** One that the hex has already is left as play has made it. */
export function newFeatures(mine: Hex, theirs: IncomingHex): IncomingFeature[] {
  const obvious = mine.features.filter(({ concealment }) => concealment === 0);
  // A map's bare "Tower" is the "Leaning tower" that the key describes.
  const isDescribed = ({ name, kind }: IncomingFeature): boolean =>
    obvious.some(
      (it) => it.name.toLowerCase().includes(name.toLowerCase()) || (kind === 'settlement' && it.kind === kind),
    );
  return theirs.features.filter((feature) => !twinOf(mine, feature) && !(feature.tile && isDescribed(feature)));
}

/** Those that the hex has already, but of which the file says something else. */
export function clashingFeatures(mine: Hex, theirs: IncomingHex): IncomingFeature[] {
  return theirs.features.filter((feature) => {
    const twin = feature.tile ? undefined : twinOf(mine, feature);
    const differs = (part: 'description' | 'notes'): boolean => feature[part].trim() !== twin?.[part].trim();
    return twin && (differs('description') || differs('notes') || feature.concealment !== twin.concealment);
  });
}

export function newPaths(mine: readonly Path[], theirs: readonly IncomingPath[]): IncomingPath[] {
  const keyOf = ({ kind, waypoints }: IncomingPath): string => `${kind} ${waypoints.join(' ')}`;
  const known = new Set(mine.map(keyOf));
  return theirs.filter((path) => !known.has(keyOf(path)));
}
