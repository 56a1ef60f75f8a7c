import type { HexLabel } from '../../core/geometry/hex';
import type { IncomingHex, IncomingPath } from '../../core/hexes/incoming';
import type { Layout } from '../../core/records/campaign';
import type { Land } from '../../core/records/rules';
import type { Remark } from '../text/remarks';

export interface FoundHex extends IncomingHex {
  /** Where the file first speaks of it. */
  line: number;
}

/** A map as a file gives it. Terrains are still in the file's own words. */
export interface FoundMap {
  hexes: FoundHex[];
  paths: IncomingPath[];
  /** A hex key does not say. */
  layout?: Layout;
  /** The built-in terrain behind a name, where the file tells. */
  likes?: Map<string, Land>;
  remarks: Remark[];
}

export function emptyHex(label: HexLabel, line: number): FoundHex {
  return { label, line, name: '', notes: [], features: [] };
}
