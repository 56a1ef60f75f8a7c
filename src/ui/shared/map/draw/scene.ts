import type { HexLabel } from '../../../../core/geometry/hex';
import type { ChartParty } from '../../../../core/map/chart';
import type { Grid } from '../../../../core/records/fields';
import type { Region } from '../../../../core/records/map';
import type { Terrain } from '../../../../core/records/rules';
import type { Box, HexIndex } from './hex-index';

export type Lens = 'wildness' | 'region';

export interface Underlay extends Box {
  image: ImageBitmap;
  opacity: number;
}

export interface Route {
  /** From the party's own hex. */
  hexes: readonly HexLabel[];
  waypoints: readonly HexLabel[];
  camps: readonly HexLabel[];
}

/** A stroke still under the finger, or on its way to being saved. */
export interface WetPaint {
  hexes: HexLabel[];
  colour: string;
  line: boolean;
}

/** Everything that is drawn: the same for the screen, a PNG and paper. */
export interface Scene {
  hexIndex: HexIndex;
  /** Changes whenever the hexIndex does, as that is updated in place. */
  edition: unknown;
  dark: boolean;
  terrains: readonly Pick<Terrain, 'name' | 'like' | 'colour'>[];
  grid: Grid;
  parties: readonly ChartParty[];
  regions?: readonly Region[] | undefined;
  picture?: Underlay | undefined;
  /** While the picture is being lined up, the screen draws it, and the grid and its labels are bold. */
  liningUp?: boolean;
  /** Colours the hexes by this in place of their terrain. */
  lens?: Lens | undefined;
  reach?: readonly HexLabel[] | undefined;
  route?: Route | undefined;
  selected?: HexLabel | undefined;
  wet?: readonly WetPaint[];
}
