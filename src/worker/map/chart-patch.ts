import type { Reader } from '../../core/engine/world';
import type { HexLabel } from '../../core/geometry/hex';
import { type Stretch, stretchesOf } from '../../core/geometry/roads';
import { type ChartHex, type ChartParty, chartHex, chartParty } from '../../core/map/chart';
import type { Hex } from '../../core/records/hex';
import { ONLY } from '../../core/records/kinds';
import type { Path, Picture, Region } from '../../core/records/map';
import { randomId } from '../campaign/random';

/** What the page needs to bring its copy of the map up to date. */
export interface ChartPatch {
  /** Names the state that this patch leads to. The page sends it back as `since`. */
  token: string;
  /** Whether this is the whole map rather than what has changed. */
  whole: boolean;
  hexes: ChartHex[];
  gone: HexLabel[];
  /** Left out while the paths are unchanged. */
  stretches: Stretch[] | undefined;
  regions: Region[];
  parties: ChartParty[];
  picture: Picture | undefined;
  /** Whether the page lacks this picture's image. */
  needsImage: boolean;
}

/** The records that a patch was made from. */
interface Snapshot {
  token: string;
  /** The settings that every hex is drawn by. If they change, the whole map is sent. */
  settings: string;
  hexes: Map<HexLabel, Hex>;
  paths: Path[];
  picture: Picture | undefined;
  otherRecords: unknown[];
}

/** The page may drop an answer that has been overtaken, so the state that it last named is kept beside the newest. */
let snapshots: Snapshot[] = [];

function areSame(a: readonly unknown[], b: readonly unknown[] | undefined): boolean {
  return a.length === b?.length && a.every((record, index) => record === b[index]);
}

/**
 * What has changed since a token, or nothing if the page is up to date. A record is replaced whenever it changes, so
 * comparing ten thousand of them only compares references.
 */
export function chartPatch(world: Reader, since: string | undefined): ChartPatch | undefined {
  const { layout, home, party } = world.campaign;
  const settings = JSON.stringify([layout, home, world.rules.grid, world.rules.terrains]);
  const named = snapshots.find(({ token }) => token === since);
  const before = named?.settings === settings ? named : undefined;
  const [all, paths, regions, parties] = [world.all('hex'), world.all('path'), world.all('region'), world.all('party')];
  const picture = world.get('picture', ONLY);
  const otherRecords = [party, picture, ...regions, ...parties];
  const changed = all.filter((hex) => before?.hexes.get(hex.label) !== hex);
  const samePaths = areSame(paths, before?.paths);
  const sameHexes = changed.length === 0 && all.length === before?.hexes.size;
  if (sameHexes && samePaths && areSame(otherRecords, before?.otherRecords)) return undefined;

  const hexes = new Map(all.map((hex) => [hex.label, hex]));
  const token = randomId();
  snapshots = [named ?? [], { token, settings, hexes, paths, picture, otherRecords }].flat();
  return {
    token,
    whole: !before,
    hexes: changed.map((hex) => chartHex(hex, world)),
    gone: [...(before?.hexes.keys() ?? [])].filter((label) => !hexes.has(label)),
    stretches: samePaths ? undefined : stretchesOf(paths, layout),
    regions,
    parties: parties.map((each) => chartParty(each, world)),
    picture,
    needsImage: picture !== undefined && picture.file !== named?.picture?.file,
  };
}
