import type { HexLabel } from '../../../../core/geometry/hex';
import type { LabelStyle } from '../../../../core/geometry/label-style';
import type { ChartParty } from '../../../../core/map/chart';
import type { Grid } from '../../../../core/records/fields';
import type { Region } from '../../../../core/records/map';
import type { Terrain } from '../../../../core/records/rules';
import type { Box, HexIndex } from './hex-index';

/** What the hexes are coloured by, in place of their terrain. */
export type Lens = 'wildness' | 'region';

export interface MapPicture extends Box {
  image: ImageBitmap;
  opacity: number;
}

export interface Route {
  /** The first is the hex that the party sets out from. */
  hexes: readonly HexLabel[];
  waypoints: readonly HexLabel[];
  camps: readonly HexLabel[];
}

/** A stroke still under the finger, or on its way to being saved. */
export interface PendingStroke {
  hexes: HexLabel[];
  colour: string;
  line: boolean;
}

/** Everything that is drawn: the same for the screen, a PNG and paper. */
export interface Scene {
  hexes: HexIndex;
  /** `hexes` is updated in place, so this changes whenever it does. */
  edition: unknown;
  /** The hexes that differ from an earlier edition, when nothing else in `hexes` does. */
  changed?: { since: unknown; hexes: readonly HexLabel[] } | undefined;
  dark: boolean;
  terrains: readonly Pick<Terrain, 'name' | 'like' | 'colour'>[];
  grid: Grid;
  labelStyle?: LabelStyle | undefined;
  parties: readonly ChartParty[];
  regions?: readonly Region[] | undefined;
  picture?: MapPicture | undefined;
  /** While the picture is being lined up, the screen draws it, and the grid and its labels are bold. */
  liningUp?: boolean;
  lens?: Lens | undefined;
  reach?: readonly HexLabel[] | undefined;
  route?: Route | undefined;
  selected?: HexLabel | undefined;
  pending?: readonly PendingStroke[];
}
