import { editHex, hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import { type HexLabel, neighbours } from '../geometry/hex';
import { takenFor } from '../hexes/astray';

export const LONGEST_TRAIL = 100;

/** Puts a hex and the land around it on the players' map. */
function lookAround(game: Game, label: HexLabel): void {
  editHex(game, label).seen = true;
  for (const next of neighbours(label, game.campaign.layout)) {
    const { terrain, seen } = hexAt(game, next);
    if (terrain && !seen) editHex(game, next).seen = true;
  }
}

/** Moves the party and leaves behind all that belonged to its last hex. A lost party adds nothing to its map. */
export function arrive(game: Game, hex: HexLabel, believed?: HexLabel): void {
  const { party } = game;
  Object.assign(party, { hex, believed, waiting: [], met: [] });
  party.crossing = party.site = party.byHand = party.lazybones.hex = undefined;
  party.trail = [...party.trail, { hex, believed }].slice(-LONGEST_TRAIL);
  if (!believed) lookAround(game, hex);
}

/** The players learn where they have really been. */
export function findTheWay(game: Game, party = game.party): void {
  for (const step of party.trail.filter(({ believed }) => believed)) {
    step.believed = undefined;
    lookAround(game, step.hex);
    const hex = editHex(game, step.hex);
    for (const known of [...hex.features, ...(hex.searches ?? [])]) known.astray = undefined;
  }
  party.believed = undefined;
  if (party.crossing) party.crossing.believedFrom = undefined;
}

/** No rolls, time or spotting, and an end to all that was under way. */
export function placeParty(game: Game, hex: HexLabel): void {
  findTheWay(game);
  game.party.activity = game.party.journey = undefined;
  arrive(game, hex);
}

/** Call this before a hex becomes home or is fortified, so that the players draw the base where they think it is. */
export function foundBase(game: Game, label: HexLabel): void {
  const isBase = hexAt(game, label).fortified || game.campaign.home === label;
  if (!isBase && takenFor(game, label)) editHex(game, label).baseAstray = true;
}
