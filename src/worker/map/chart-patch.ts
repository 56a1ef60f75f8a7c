import type { Reader } from '../../core/engine/world';
import type { HexLabel } from '../../core/geometry/hex';
import { type Stretch, stretchesOf } from '../../core/geometry/roads';
import { type ChartHex, type ChartParty, chartHex, chartParty } from '../../core/map/chart';
import type { Hex } from '../../core/records/hex';
import { ONLY } from '../../core/records/kinds';
import type { Path, Picture, Region } from '../../core/records/map';
import { randomId } from '../campaign/random';

/** What the page needs to bring its map up to date. */
export interface ChartPatch {
  /** To be sent back as `since`. */
  token: string;
  /** Whether this is the whole map rather than what has changed. */
  whole: boolean;
  hexes: ChartHex[];
  gone: HexLabel[];
  /** Left out while the paths are as they were. */
  stretches: Stretch[] | undefined;
  regions: Region[];
  parties: ChartParty[];
  picture: Picture | undefined;
}

let sent: { token: string; basis: string; hexes: Map<HexLabel, Hex>; paths: Path[] } | undefined;

/** A record is replaced whenever it changes, so comparing ten thousand of them is comparing pointers. */
export function chartPatch(world: Reader, since: string | undefined): ChartPatch {
  const { layout, home } = world.campaign;
  const basis = JSON.stringify([layout, home, world.rules.grid, world.rules.terrains]);
  const before = sent?.token === since && sent?.basis === basis ? sent : undefined;
  const [all, paths] = [world.all('hex'), world.all('path')];
  const hexes = new Map(all.map((hex) => [hex.label, hex]));
  const samePaths = before?.paths.length === paths.length && paths.every((path, at) => path === before.paths[at]);
  sent = { token: randomId(), basis, hexes, paths };
  return {
    token: sent.token,
    whole: !before,
    hexes: all.filter((hex) => before?.hexes.get(hex.label) !== hex).map((hex) => chartHex(hex, world)),
    gone: [...(before?.hexes.keys() ?? [])].filter((label) => !hexes.has(label)),
    stretches: samePaths ? undefined : stretchesOf(paths, layout),
    regions: world.all('region'),
    parties: world.all('party').map((party) => chartParty(party, world)),
    picture: world.get('picture', ONLY),
  };
}
