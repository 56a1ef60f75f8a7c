import FlatQueue from 'flatqueue';
import { type HexLabel, neighbours } from '../geometry/hex';
import type { Layout } from '../records/campaign';

/** A hex, and the walk that led to it. */
export interface Visit {
  hex: HexLabel;
  cost: number;
  previous?: Visit;
}

/** Dijkstra's search. Of the visits that share a key, only the cheapest is given and followed. */
export function* cheapestFirst<V extends Visit>(
  starts: readonly V[],
  keyOf: (visit: V) => string,
  onwardFrom: (visit: V) => V[],
): Generator<V> {
  const queue = new FlatQueue<V>();
  const done = new Set<string>();
  for (const start of starts) queue.push(start, start.cost);
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    const key = keyOf(visit);
    if (done.has(key)) continue;
    done.add(key);
    yield visit;
    for (const next of onwardFrom(visit)) if (!done.has(keyOf(next))) queue.push(next, next.cost);
  }
}

/** The cheapest visit to each hex that costs no more than `limit`, cheapest first. A barred step has no cost. */
export function visitsWithin(
  limit: number,
  starts: readonly HexLabel[],
  layout: Layout,
  stepCost: (from: HexLabel, to: HexLabel) => number | undefined,
): Map<HexLabel, Visit> {
  const visits = cheapestFirst<Visit>(
    starts.map((hex) => ({ hex, cost: 0 })),
    ({ hex }) => hex,
    (previous) =>
      neighbours(previous.hex, layout).flatMap((hex) => {
        const cost = previous.cost + (stepCost(previous.hex, hex) ?? Infinity);
        return cost <= limit ? { hex, cost, previous } : [];
      }),
  );
  return new Map([...visits].map((visit) => [visit.hex, visit]));
}

/** The hexes entered on the way to a visit, in order. The start is not among them. */
export function hexesEntered(end: Visit): HexLabel[] {
  const hexes: HexLabel[] = [];
  for (let visit = end; visit.previous; visit = visit.previous) hexes.push(visit.hex);
  return hexes.reverse();
}
