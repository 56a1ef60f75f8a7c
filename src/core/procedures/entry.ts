import { Refusal, refuse } from '../common/refusal';
import { counted, listed, openPart, toTenths } from '../common/words';
import { oneOf } from '../dice/dice';
import { addFeature, anyPoint, appRoll, discover, editHex, generateAny, hexAt, hiddenIn } from '../encounters/features';
import type { Game } from '../engine/game';
import { type HexLabel, neighbour, neighbours } from '../geometry/hex';
import { roadsOf } from '../geometry/roads';
import { crossingMp, groundOf, terrainNamed, titleOf } from '../hexes/terrain';
import type { Hex } from '../records/hex';
import type { Die } from '../records/log';
import { crossingMinutes, formatDuration, formatTime, HOUR } from '../time/clock';
import { cameUp, expectEncounter, rollDelays, travelChecks } from './checks';
import { weatherMp } from './days-weather';
import { arrive, findTheWay } from './whereabouts';

export function directionTo(game: Game, to: HexLabel): number {
  const direction = neighbours(game.party.hex, game.campaign.layout).indexOf(to);
  return direction < 0 ? refuse(`${to} is not next to ${game.party.hex}.`) : direction;
}

export interface Entered {
  spotted: boolean;
  strayed: boolean;
}

/** Enters a neighbour, or the hex beside it if the party strays, and owes its crossing. */
export function enterHex(game: Game, chosen: HexLabel): Entered {
  const { party, rules } = game;
  const { layout } = game.campaign;
  const from = party.hex;
  const direction = directionTo(game, chosen);
  const onRoad = roadsOf(game.all('path'), layout);
  const { veer, dice } = onRoad(from, chosen) ? { veer: 0, dice: [] } : stray(game);

  const hex = editHex(game, neighbour(from, direction + veer, layout));
  hex.terrain ??= terrainFor(game, hex.label);
  const ground = groundOf(hex, game);
  const firstVisit = !hex.visited;
  // The hex being left may be one that the party was placed in.
  hex.visited = editHex(game, from).visited = true;
  const believed = neighbour(party.believed ?? from, direction, layout);
  // [H] A lost party that strays into the very hex where it thinks it is, is not lost.
  if (party.believed && believed === hex.label) findTheWay(game);
  const believedFrom = party.believed;
  arrive(game, hex.label, believed === hex.label ? undefined : believed);

  const checks = ground.checks ? travelChecks(game, ground.n) : [];
  const delays = rollDelays(game, checks.filter(cameUp).length);
  for (const { hours } of delays) expectEncounter(game, { due: party.clock + hours * HOUR });

  const road = onRoad(from, hex.label);
  const mp = crossingMp(ground.mp, { road, weatherMp: weatherMp(game) }, rules);
  party.crossing = { from, believedFrom, spent: 0, owed: crossingMinutes(mp, party, rules) };

  const due = listed(party.waiting.flatMap(({ due, follows }) => (follows ? [] : formatTime(due))));
  const danger = due ? `${counted(delays.length, 'encounter')}, due ${due}.` : 'All quiet.';
  game.log({
    kind: 'travel',
    from,
    title: veer && party.believed ? `Lost: into ${titleOf(hex)}` : `Into ${titleOf(hex)}`,
    working: `${hex.terrain}${road ? ' by road' : ''}, ${toTenths(mp)} MP: ${formatDuration(party.crossing.owed)}. ${
      checks.length > 0 ? danger : 'No checks.'
    }`,
    dice: [...dice, ...checks, ...delays.map(({ die }) => die)],
    players: `Entered ${party.believed ?? hex.label}, ${openPart(hex.terrain)}`,
  });

  if (firstVisit) enliven(game, hex);
  return { spotted: spot(game, hex), strayed: veer !== 0 };
}

/** It is the ground they set out from that leads them astray. A veer of −1 is to the left. */
function stray(game: Game): { veer: number; dice: Die[] } {
  const { lost } = groundOf(hexAt(game, game.party.hex), game);
  if (!game.rules.gettingLost || lost === 0) return { veer: 0, dice: [] };
  const check = { ...game.roll('Lost', 6), target: lost };
  if (!cameUp(check)) return { veer: 0, dice: [check] };
  const side = game.roll('Veer', 6);
  return { veer: side.face <= 3 ? -1 : 1, dice: [check, side] };
}

/** A rolled terrain is as likely as not to be the one being left, so that the land holds together. */
function terrainFor(game: Game, label: HexLabel): string {
  const answer = game.askTerrain(label);
  if (answer !== null) return terrainNamed(game.rules, answer).name;
  const here = hexAt(game, game.party.hex).terrain;
  return here && game.pick(2) === 1 ? here : oneOf(game, game.rules.terrains).name;
}

/** Gives unwritten land something to see. It does not prepare the hex. */
function enliven(game: Game, hex: Hex): void {
  const written = hex.name.trim() || hex.notes.trim() || hex.features.length > 0;
  if (hex.prepared || written) return;
  const dice: Die[] = [];
  try {
    const feature =
      appRoll(game, 'Obvious feature', 12, dice) <= game.rules.obviousTwelfths &&
      addFeature(game, hex, generateAny(game, hex, 'Obvious feature', dice), anyPoint(game, game.rules.grid, dice), 0);
    game.log({ kind: 'prep', title: feature ? `Rolled: ${feature.name}` : 'Nothing obvious', dice });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    game.log({ kind: 'warning', title: 'No obvious feature', text: error.message });
  }
}

/** The party spots every feature whose CS is no more than its number of PCs. */
function spot(game: Game, hex: Hex): boolean {
  const { pcs } = game.party;
  const spotted = hiddenIn(hex).filter(({ concealment }) => concealment <= pcs);
  if (hex.prepared) hex.looked = Math.max(hex.looked ?? 0, pcs);
  for (const feature of spotted) {
    const { concealment } = feature;
    discover(game, feature, 'Spotted', concealment > 0 ? `CS ${concealment} against ${counted(pcs, 'PC')}.` : '');
  }
  return spotted.length > 0;
}
