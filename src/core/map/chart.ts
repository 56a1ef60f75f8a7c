import type { Reader } from '../engine/world';
import type { HexLabel, Point } from '../geometry/hex';
import { groundOf } from '../hexes/terrain';
import type { PartyPlace } from '../players/player-view';
import type { FeatureKind, Wildness } from '../records/fields';
import type { Feature, Hex } from '../records/hex';
import type { Party } from '../records/party';

// A chart is the part of a campaign that the map draws. These types are what the worker sends the page for it.

export interface ChartFeature extends Point {
  name: string;
  kind?: FeatureKind;
  status: Feature['status'];
}

/** Ten thousand of these may be sent at once, so an empty field is left out. */
export interface ChartHex {
  label: HexLabel;
  terrain?: string | undefined;
  name?: string;
  seen?: true | undefined;
  visited?: true | undefined;
  wildness?: Wildness;
  region?: string;
  base?: 'home' | 'fortified' | undefined;
  searched?: number[];
  features?: ChartFeature[];
}

export interface ChartParty extends PartyPlace {
  believed?: HexLabel | undefined;
}

export function chartHex(hex: Hex, world: Reader): ChartHex {
  const { label, terrain, name, region, features } = hex;
  const charted: ChartHex = { label, terrain };
  const searched = hex.searches?.filter(({ grid }) => grid === world.rules.grid).map(({ subsection }) => subsection);
  if (terrain || hex.wildness) charted.wildness = groundOf(hex, world).wildness;
  if (name) charted.name = name;
  if (region) charted.region = region;
  if (hex.seen) charted.seen = true;
  if (hex.visited) charted.visited = true;
  if (world.campaign.home === label) charted.base = 'home';
  else if (hex.fortified) charted.base = 'fortified';
  if (searched?.length) charted.searched = [...new Set(searched)];
  if (features.length > 0) {
    charted.features = features.map(({ name, kind, status, point: { x, y } }) => ({ name, kind, status, x, y }));
  }
  return charted;
}

export function chartParty({ id, name, hex, believed, trail }: Party, world: Reader): ChartParty {
  return { name, hex, believed, trail: trail.map((step) => step.hex), atTable: id === world.campaign.party };
}
