import { refuse } from '../common/refusal';
import { spots } from '../dice/concealment';
import { oneOf } from '../dice/dice';
import {
  addFeature,
  anyPoint,
  appRoll,
  discover,
  editHex,
  generateAny,
  hexAt,
  hiddenIn,
  knownHere,
} from '../encounters/features';
import type { Game } from '../engine/game';
import { type HexLabel, neighbour, neighbours } from '../geometry/hex';
import { labelIn } from '../geometry/label-style';
import { roadsOf } from '../geometry/roads';
import { checkedLabel } from '../hexes/checked-label';
import { crossingMp, groundOf, isKeyed, terrainNamed, titleOf } from '../hexes/terrain';
import type { FactsOf } from '../records/facts';
import type { Feature, Hex } from '../records/hex';
import type { Die } from '../records/log';
import { crossingMinutes, isNight } from '../time/clock';
import { sayRolled } from '../wording/preparation';
import { sayTravel } from '../wording/travel';
import { diceIn, factsOf, groundHere, throwChecks } from './checks';
import { today, weatherMp } from './days-weather';
import { carryOutChecks, tryAdding } from './outcomes';
import { checksOnEntry } from './schedule';
import { arrive, findTheWay } from './whereabouts';

export function directionTo(game: Game, to: HexLabel): number {
  const direction = neighbours(game.party.hex, game.campaign.layout).indexOf(to);
  return direction < 0
    ? refuse(`${labelIn(game, checkedLabel(to))} is not next to ${labelIn(game, game.party.hex)}.`)
    : direction;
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
  const { lost, dice } = onRoad(from, chosen) ? NO_ROLL : rollLost(game);
  const veer = lost?.veer ? { left: -1, right: 1 }[lost.veer] : 0;

  const hex = editHex(game, neighbour(from, direction + veer, layout));
  hex.terrain ??= terrainFor(game, hex.label);
  const ground = groundOf(hex, game);
  const firstVisit = !hex.visited;
  // The hex being left may be one that the party was placed in.
  hex.visited = editHex(game, from).visited = true;
  const knownFrom = party.believed ?? from;
  const believed = neighbour(knownFrom, direction, layout);
  // [H] A lost party that strays into the very hex where it thinks it is, is not lost.
  if (party.believed && believed === hex.label) findTheWay(game);
  const believedFrom = party.believed;
  arrive(game, hex.label, believed === hex.label ? undefined : believed);

  const thrown = throwChecks(game, checksOnEntry(party.clock, ground, rules));
  // [W] Crossing a hex costs its MP.
  const dark = rules.darkTimes > 1 && isNight(party.clock, rules);
  const going = { road: onRoad(from, hex.label), weatherMp: weatherMp(game), dark };
  const mp = crossingMp(ground.mp, going, rules);
  const minutes = crossingMinutes(mp, party, rules);
  party.crossing = { from, believedFrom, spent: 0, owed: minutes };

  const words = sayTravel({
    kind: 'entered',
    where: titleOf(hex),
    knownAs: party.believed ?? hex.label,
    knownFrom,
    terrain: hex.terrain,
    ...going,
    mp,
    minutes,
    lost,
    strayed: veer !== 0 && party.believed !== undefined,
    checks: factsOf(thrown),
    known: knownHere(game),
  });
  game.log({ ...words, from }, [...dice, ...diceIn(thrown)]);

  const spotted = spot(game, hex, firstVisit ? rollObviousFeature(game, hex) : undefined);
  carryOutChecks(game, thrown);
  return { spotted, strayed: veer !== 0 };
}

interface LostRoll {
  lost?: FactsOf<'entered'>['lost'];
  dice: Die[];
}

const NO_ROLL: LostRoll = { dice: [] };

/** [H] Off the road, a d6 against the hex being left leads the party astray. A second d6 is left on 1–3, or else right. */
function rollLost(game: Game): LostRoll {
  const { party, rules } = game;
  const chance = groundHere(game).lost;
  if (rules.lost === 'never' || chance === 0) return NO_ROLL;
  if (rules.lost === 'day') {
    if (party.lostRolledOn === today(game)) return NO_ROLL;
    party.lostRolledOn = today(game);
  }
  const die = { ...game.roll('Lost', 6), target: chance };
  if (die.face > chance) return { lost: { face: die.face, chance }, dice: [die] };
  const side = game.roll('Veer', 6);
  return { lost: { face: die.face, chance, veer: side.face <= 3 ? 'left' : 'right' }, dice: [die, side] };
}

/** [H] A rolled terrain is as likely as not to be the one being left, so that the land holds together. */
function terrainFor(game: Game, label: HexLabel): string {
  const answer = game.askTerrain(label);
  if (answer !== null) return terrainNamed(game.rules, answer).name;
  const here = hexAt(game, game.party.hex).terrain;
  const { terrains } = game.rules;
  const dice: Die[] = [];
  const isSame = here && appRoll(game, 'Same terrain', 2, dice) === 1;
  const name = isSame ? here : oneOf({ pick: (sides) => appRoll(game, 'Terrain', sides, dice) }, terrains).name;
  game.log({ ...sayRolled(name), hex: label, believed: undefined }, dice);
  return name;
}

/** [R] A third of hexes have something obvious. [H] Unwritten land rolls for it when first entered, and stays unprepared. */
function rollObviousFeature(game: Game, hex: Hex): Feature | undefined {
  if (hex.prepared || isKeyed(hex)) return undefined;
  return tryAdding(game, 'obvious feature', (dice) => {
    if (appRoll(game, 'Obvious feature', 12, dice) > game.rules.obviousTwelfths) return undefined;
    const content = generateAny(game, hex, 'Obvious feature', dice);
    return addFeature(game, hex, content, anyPoint(game, game.rules.grid, dice), 0);
  });
}

/** Tells whether the party has spotted anything. */
function spot(game: Game, hex: Hex, added: Feature | undefined): boolean {
  const { pcs } = game.party;
  const spotted = hiddenIn(hex).filter(({ concealment }) => spots(pcs, concealment));
  if (hex.prepared) hex.looked = Math.max(hex.looked ?? 0, pcs);
  for (const feature of spotted) discover(game, feature, { how: 'spotted', added: feature === added || undefined });
  return spotted.length > 0;
}
