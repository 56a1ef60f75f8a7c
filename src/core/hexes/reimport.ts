import { titleKey } from '../common/link-syntax';
import type { Reader } from '../engine/world';
import type { Hex } from '../records/hex';
import type { ImportRecord } from '../records/import';
import type { Table } from '../records/table';
import type { IncomingFeature, IncomingHex, IncomingPath } from './incoming';

// Importing a file again replaces what it brought in before, but nothing that the referee has changed since.
// A piece is known to be unchanged by its hash, which the last import of that file saved.

export type Hashes = ImportRecord['hashes'];

/** FNV-1a. A hash is compared only with the few others of its hex, table or page, so 32 bits are enough. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

export const hashes = {
  terrain: (name = ''): string => hashOf(`terrain ${name}`),
  name: (name: string): string => hashOf(`name ${name}`),
  paragraph: (text: string): string => hashOf(`text ${text.trim()}`),
  feature: ({ name, kind, description, notes, concealment }: IncomingFeature): string =>
    hashOf(JSON.stringify([name, kind, description, notes, concealment])),
  path: ({ kind, name, waypoints }: IncomingPath): string => hashOf(JSON.stringify([kind, name, waypoints])),
  table: ({ die, rows, night, place }: Table): string =>
    hashOf(JSON.stringify([die, rows.map(({ low, high, text, about }) => [low, high, text, about]), night, place])),
};

/** What a page's hashes are kept under. A hex's are under its label. */
export function pageSubject(title: string): string {
  return `page ${titleKey(title)}`;
}

export function earlierHashes(world: Reader, source: string | undefined): Hashes {
  return (source && world.get('import', source)?.hashes) || {};
}

export function hashesOfText(texts: readonly string[]): string[] {
  return texts.flatMap((text) => text.split('\n\n')).map(hashes.paragraph);
}

export function hashesOfHex({ terrain, name, notes, features }: IncomingHex): string[] {
  return [
    ...(terrain ? [hashes.terrain(terrain)] : []),
    ...(name ? [hashes.name(name)] : []),
    ...hashesOfText(notes),
    ...features.map(hashes.feature),
  ];
}

/** The text without the paragraphs that the file has dropped. If all of it was the file's, none is kept. */
export function withoutOldText(text: string, earlier: readonly string[], paragraphs: readonly string[]): string {
  const [before, now] = [new Set(earlier), new Set(hashesOfText(paragraphs))];
  const mine = text.split('\n\n').map((words) => ({ words, hash: hashes.paragraph(words) }));
  if (mine.every(({ hash }) => before.has(hash))) return '';
  return mine.flatMap(({ words, hash }) => (before.has(hash) && !now.has(hash) ? [] : words)).join('\n\n');
}

/** The hex with its terrain, name and notes cleared where they are still as the last import left them. */
export function withoutOldFields(mine: Hex, earlier: readonly string[] | undefined, theirs: IncomingHex): Hex {
  if (!earlier) return mine;
  return {
    ...mine,
    terrain: theirs.terrain && earlier.includes(hashes.terrain(mine.terrain)) ? undefined : mine.terrain,
    name: earlier.includes(hashes.name(mine.name)) ? '' : mine.name,
    notes: withoutOldText(mine.notes, earlier, theirs.notes),
  };
}
