import FlatQueue from 'flatqueue';
import { type HexLabel, neighbours } from '../../geometry/hex';
import type { Layout } from '../../records/campaign';
import type { Plot } from './lands';

/** How many hexes must drain through one before it has a river. */
const CATCHMENT = 11;
/** A river may run off the edge of the map, but only if the way to water is this much higher. */
const EDGE_PENALTY = 0.3;

/**
 * Floods the land from its water upward, so that every hex drains by the lowest way out and no river ends in a
 * hollow. Gives each river from source to mouth; a tributary ends where it joins.
 */
export function riversOf(plots: ReadonlyMap<HexLabel, Plot>, layout: Layout, arid: boolean): HexLabel[][] {
  const drainsTo = new Map<Plot, Plot | undefined>();
  const queue = new FlatQueue<Plot>();
  for (const plot of plots.values()) {
    const water = plot.land === 'Water';
    if (!water && neighbours(plot.label, layout).every((label) => plots.has(label))) continue;
    drainsTo.set(plot, undefined);
    queue.push(plot, plot.height + (water ? 0 : EDGE_PENALTY));
  }
  for (let plot = queue.pop(); plot; plot = queue.pop()) {
    for (const above of neighbours(plot.label, layout).map((label) => plots.get(label))) {
      if (!above || drainsTo.has(above)) continue;
      drainsTo.set(above, plot);
      queue.push(above, above.height);
    }
  }

  const flow = new Map<Plot, number>();
  const mainFeeder = new Map<Plot, Plot>();
  const flowIn = (plot: Plot | undefined): number => (plot ? (flow.get(plot) ?? 1) : 0);
  for (const [plot, below] of [...drainsTo].reverse()) {
    if (!below) continue;
    flow.set(below, flowIn(below) + flowIn(plot));
    if (flowIn(plot) > flowIn(mainFeeder.get(below))) mainFeeder.set(below, plot);
  }

  const least = Math.min(40, Math.max(CATCHMENT, Math.sqrt(plots.size) * 0.9)) * (arid ? 3 : 1);
  return [...drainsTo].flatMap(([last, mouth]) => {
    if (!mouth || flowIn(last) < least || (drainsTo.get(mouth) && mainFeeder.get(mouth) === last)) return [];
    const course = [mouth.label];
    for (let plot: Plot | undefined = last; plot && flowIn(plot) > 1; plot = mainFeeder.get(plot))
      course.push(plot.label);
    return course.length > 3 ? [course.reverse()] : [];
  });
}
