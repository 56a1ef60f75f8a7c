import { refuse } from '../common/refusal';
import type { Reader } from '../engine/world';
import { distance, type HexLabel, neighbour, neighbours } from '../geometry/hex';
import { writeLabel } from '../geometry/label-style';
import type { Party } from '../records/party';

// A party keeps to its route by where it believes it is, so one that is lost walks the same directions elsewhere.

/** A route planned from the party's true hex, as the party believes it to run. */
export function asBelieved(
  { party, campaign: { layout, labelStyle } }: Reader,
  route: readonly HexLabel[],
): HexLabel[] {
  let believed = party.believed ?? party.hex;
  return route.map((hex, index) => {
    const last = route[index - 1] ?? party.hex;
    const direction = neighbours(last, layout).indexOf(hex);
    if (direction < 0) refuse(`${writeLabel(hex, labelStyle)} is not next to ${writeLabel(last, labelStyle)}.`);
    believed = neighbour(believed, direction, layout);
    return believed;
  });
}

/** The route's hexes still to enter. [H] A party that finds itself off the route takes it up at its nearest hex. */
export function routeAhead({ party, campaign: { layout } }: Reader): HexLabel[] {
  const route = party.journey ?? [];
  const away = route.map((hex) => distance(party.believed ?? party.hex, hex, layout));
  if (away[0] === 1) return route;
  const nearest = Math.min(...away);
  return route.slice(nearest === 0 ? away.indexOf(0) + 1 : away.indexOf(nearest));
}

/** The true neighbour that the party makes for next, unless it believes that it has arrived. */
export function nextOnRoute(world: Reader): HexLabel | undefined {
  const {
    party,
    campaign: { layout },
  } = world;
  const [goal] = routeAhead(world);
  if (!goal) return undefined;
  const away = neighbours(party.believed ?? party.hex, layout).map((hex) => distance(hex, goal, layout));
  return neighbour(party.hex, away.indexOf(Math.min(...away)), layout);
}

/** What is left of a route after a step along it. A lost party keeps the last hex, to make for once it is set right. */
export function afterStep({ hex, believed }: Party, route: HexLabel[]): HexLabel[] | undefined {
  if (route[0] !== (believed ?? hex)) return route;
  if (route.length > 1) return route.slice(1);
  return believed ? route : undefined;
}
