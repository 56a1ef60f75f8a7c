import { createNoise2D } from 'simplex-noise';
import type { Picker } from '../../dice/dice';
import type { HexLabel, Point } from '../../geometry/hex';
import type { Land } from '../../records/rules';

export type Climate = 'temperate' | 'arid' | 'tropical';

/** A hex that is to be given a terrain, and its centre. */
export interface Position extends Point {
  label: HexLabel;
}

export interface Plot extends Position {
  /** From 0 for the lowest hex of all to 1 for the highest. */
  height: number;
  land: Land;
}

/** The lowlands of each climate, from driest to wettest, each with the running share of the lowlands at which it ends. */
const LOWLANDS: Record<Climate, [Land, number][]> = {
  temperate: [
    ['Plains', 0.46],
    ['Woods', 0.87],
    ['Swamp', 1],
  ],
  arid: [
    ['Desert', 0.6],
    ['Plains', 0.92],
    ['Woods', 1],
  ],
  tropical: [
    ['Plains', 0.24],
    ['Woods', 0.36],
    ['Jungle', 0.85],
    ['Swamp', 1],
  ],
};

const HILLS_FROM = 0.72;
const MOUNTAINS_FROM = 0.89;

/** Smooth noise with finer noise laid over it. `across` is the width of its largest shapes, in hex radii. */
function layeredNoise(picker: Picker, across: number): (point: Point) => number {
  const noise = createNoise2D(() => (picker.pick(65_536) - 1) / 65_536);
  // Simplex noise is always 0 at its origin, which would put the same ground in every map's corner.
  const at = ({ x, y }: Point, times: number): number =>
    noise((x * times) / across + 31.7, (y * times) / across + 17.3);
  return (point) => at(point, 1) + at(point, 2.3) / 2 + at(point, 5.1) / 4;
}

/** Scores are used by rank, so that every map has its share of each land however the noise falls. */
function ranked<T>(items: readonly T[], score: (item: T) => number): [T, number][] {
  const scored = items.map((item) => ({ item, score: score(item) })).sort((a, b) => a.score - b.score);
  return scored.map(({ item }, index) => [item, (index + 0.5) / items.length]);
}

/**
 * Gives each hex a height and a land. Mountain ranges run where the `ridges` noise is near zero. With a point `inland`,
 * the edge furthest from it slopes into the sea.
 */
export function layLand(
  picker: Picker,
  sites: readonly Position[],
  climate: Climate,
  inland: Point | undefined,
): Plot[] {
  const across = Math.min(34, 8 + Math.sqrt(sites.length) * 0.8);
  const [elevation, ridges, rain] = [
    layeredNoise(picker, across * 1.3),
    layeredNoise(picker, across * 1.6),
    layeredNoise(picker, across * 0.7),
  ];
  const bays = layeredNoise(picker, across * 0.8);
  const seaward = picker.pick(2) === 1 ? 'x' : 'y';
  const [least, most] = [
    Math.min(...sites.map((site) => site[seaward])),
    Math.max(...sites.map((site) => site[seaward])),
  ];
  function seawardDrop(site: Position): number {
    if (!inland) return 0;
    const along = (site[seaward] - least) / (most - least || 1) + bays(site) * 0.13;
    return 5 * (inland[seaward] - least > most - inland[seaward] ? 1 - along : along) ** 3;
  }

  const water = inland ? 0.2 : climate === 'arid' ? 0.015 : 0.045;
  const plots = ranked(sites, (site) => elevation(site) * 0.7 - Math.abs(ridges(site)) - seawardDrop(site)).map(
    ([site, height]): Plot => ({
      ...site,
      height,
      land: height < water ? 'Water' : height < HILLS_FROM ? 'Plains' : height < MOUNTAINS_FROM ? 'Hills' : 'Mountains',
    }),
  );
  const lowlands = plots.filter(({ land }) => land === 'Plains');
  for (const [plot, wetness] of ranked(lowlands, (plot) => rain(plot) - plot.height)) {
    plot.land = LOWLANDS[climate].find(([, share]) => wetness <= share)?.[0] ?? 'Plains';
  }
  return plots;
}
