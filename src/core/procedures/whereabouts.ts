import { editHex, hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { takenFor } from '../hexes/astray';
import { inSight } from '../hexes/sight';
import { leaveHex } from './leaving';

export const LONGEST_TRAIL = 100;

/** [H] Puts a hex, and the land in sight of it, on the players' map. */
export function lookAround(game: Game, label: HexLabel): void {
  editHex(game, label).seen = true;
  for (const next of inSight(label, game.rules.sight, game.campaign.layout)) {
    const { terrain, seen } = hexAt(game, next);
    if (terrain && !seen) editHex(game, next).seen = true;
  }
}

/** Moves the party and leaves behind all that belonged to its last hex. A lost party marks no hex as seen. */
export function arrive(game: Game, hex: HexLabel, believed?: HexLabel): void {
  const { party } = game;
  leaveHex(game);
  Object.assign(party, { hex, believed });
  // Every step taken while lost is kept, as the players' map is drawn from those until they are set right.
  party.trail = [...party.trail, { hex, believed }].filter(
    (step, index, { length }) => step.believed || index >= length - LONGEST_TRAIL,
  );
  if (!believed) lookAround(game, hex);
}

/** The players learn where they have really been. */
export function findTheWay(game: Game, party = game.party): void {
  for (const step of party.trail.filter(({ believed }) => believed)) {
    step.believed = undefined;
    lookAround(game, step.hex);
    const hex = editHex(game, step.hex);
    hex.baseAstray = undefined;
    for (const feature of hex.features) feature.astray = feature.believed = undefined;
    for (const search of hex.searches ?? []) search.astray = undefined;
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
