import type { HexLabel } from '../../core/geometry/hex';
import { type IncomingHex, type IncomingPath, newFeatures } from '../../core/hexes/incoming';
import type { Layout } from '../../core/records/campaign';
import type { Terrain } from '../../core/records/rules';
import { checkHexCount, doubtful, quoted, type Remark } from '../text/remarks';
import { keyOf } from '../text/words';

export interface FoundHex extends IncomingHex {
  /** Where the file first speaks of it. */
  line: number;
  file?: string | undefined;
}

/** A map as a file gives it. Terrains are still in the file's own words. */
export interface FoundMap {
  hexes: FoundHex[];
  paths: IncomingPath[];
  /** A hex key does not say. */
  layout?: Layout | undefined;
  /** The terrains whose numbers the file gives, as our own exports do. */
  terrains?: Terrain[];
  remarks: Remark[];
}

export function emptyHex(label: HexLabel, line: number): FoundHex {
  return { label, line, name: '', notes: [], features: [] };
}

/** A hex's first terrain and name stand. Any other goes to its notes, and the remark says so. */
export function setOnce(hex: FoundHex, field: 'terrain' | 'name', text: string, line: number): Remark[] {
  const held = hex[field];
  if (!held) hex[field] = text;
  if (!held || keyOf(held) === keyOf(text)) return [];
  hex.notes.push(`${field === 'name' ? 'Also' : 'Also terrain'}: ${text}`);
  return [
    doubtful(line, `${hex.label} already has the ${field} ${quoted(held)}, so ${quoted(text)} goes to its notes.`),
  ];
}

/** One map from those of several files, or from entries that may speak of the same hex. */
export function joinMaps(maps: readonly FoundMap[]): FoundMap {
  const hexes = new Map<HexLabel, FoundHex>();
  const remarks = maps.flatMap((map) => map.remarks);
  for (const more of maps.flatMap((map) => map.hexes)) {
    const hex = hexes.get(more.label);
    if (!hex) {
      checkHexCount(hexes.set(more.label, { ...more, notes: [...more.notes] }).size);
      continue;
    }
    for (const field of ['terrain', 'name'] as const) {
      const clashes = more[field] ? setOnce(hex, field, more[field], more.line) : [];
      for (const clash of clashes) remarks.push({ ...clash, file: more.file });
    }
    for (const note of more.notes) hex.notes.push(note);
    const all = [...hex.features, ...more.features];
    const described = all.filter(({ symbol }) => !symbol);
    hex.features = [
      ...described,
      ...newFeatures(
        described,
        all.filter(({ symbol }) => symbol),
      ),
    ];
  }
  return {
    hexes: [...hexes.values()],
    paths: maps.flatMap((map) => map.paths),
    layout: maps.find((map) => map.layout)?.layout,
    terrains: maps.flatMap((map) => map.terrains ?? []),
    remarks,
  };
}
