import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import { type Ground, groundOf } from '../hexes/terrain';
import type { CheckFacts, OutcomeKind } from '../records/facts';
import type { Die } from '../records/log';
import type { Waiting } from '../records/party';
import { type Check, diceOf, encounterFaces, type Outcome, rowOf } from '../records/procedure';
import { HOUR, nextDawn, nightfallOf } from '../time/clock';
import type { CheckPlace } from './schedule';

export interface ThrownCheck {
  facts: CheckFacts;
  dice: Die[];
  /** The rows that came up. */
  outcomes: Outcome[];
}

export function groundHere(world: Reader): Ground {
  return groundOf(hexAt(world, world.party.hex), world);
}

export function checkPlace(world: Reader): CheckPlace {
  return { ground: groundHere(world), atSite: world.party.site !== undefined };
}

export function factsOf(thrown: readonly ThrownCheck[]): CheckFacts[] {
  return thrown.map(({ facts }) => facts);
}

export function diceIn(thrown: readonly ThrownCheck[]): Die[] {
  return thrown.flatMap(({ dice }) => dice);
}

/** Tells the referee which die of a run is wanted: "2 of 3". */
function placeInRun(index: number, count: number): string | undefined {
  return count > 1 ? `${index + 1} of ${count}.` : undefined;
}

function kindOf({ does, text }: Outcome): OutcomeKind | undefined {
  if (typeof does === 'object') return 'find' in does ? 'find' : 'rations';
  return does ?? (text?.trim() ? 'text' : undefined);
}

/** Throws all of a check's dice, and then a delay for each encounter. Nothing else happens. */
export function throwCheck(game: Game, check: Check, n: number): ThrownCheck {
  const { name, sides, rows, count } = check;
  const target = rows[0]?.upTo === 'N' ? n : rows[0]?.upTo;
  const length = diceOf(check, n);
  const dice: Die[] = Array.from({ length }, (_, at) => ({
    ...game.roll(name, sides, placeInRun(at, length)),
    target,
  }));
  const outcomes = dice.flatMap(({ face }) => rowOf(check, face, n) ?? []);
  const throws: CheckFacts['throws'] = dice.map(({ face }) => ({ face, brings: kindOf(rowOf(check, face, n) ?? {}) }));

  const encounters = throws.filter(({ brings }) => brings === 'encounter');
  for (const [at, encounter] of encounters.entries()) {
    if (!check.delay) break;
    const die = game.roll('Delay', check.delay, placeInRun(at, encounters.length));
    encounter.delay = die.face;
    dice.push(die);
  }

  const dicePerN = count === 'N' || undefined;
  const usesN = dicePerN || rows.some(({ upTo }) => upTo === 'N');
  const facts = { name, sides, n: usesN ? n : undefined, dicePerN, encounterOn: encounterFaces(check, n), throws };
  return { facts, dice, outcomes };
}

/** [W] An encounter comes after its delay die, less 1, in hours. [H] In camp that runs from nightfall, up to dawn. */
function dueTime({ party: { clock }, rules }: Game, check: Check, delay = 1): number {
  const minutes = (delay - 1) * HOUR;
  if (check.when !== 'camp') return clock + minutes;
  return Math.min(Math.max(clock, nightfallOf(clock, rules)) + minutes, nextDawn(clock, rules));
}

/**
 * Throws checks in the party's hex, and sets their encounters waiting. `metBy` names the search party that meets one.
 * [W] An encounter rolled on entry belongs to that hex. [H] Any other follows the party.
 */
export function throwChecks(game: Game, checks: readonly Check[], metBy?: () => string | undefined): ThrownCheck[] {
  return checks.map((check) => {
    const thrown = throwCheck(game, check, groundHere(game).n);
    for (const each of thrown.facts.throws.filter(({ brings }) => brings === 'encounter')) {
      each.due = dueTime(game, check, each.delay);
      expectEncounter(game, { due: each.due, by: metBy?.(), follows: check.when !== 'enter' || undefined });
    }
    return thrown;
  });
}

export function expectEncounter(game: Game, waiting: Omit<Waiting, 'id'>): void {
  game.party.waiting.push({ id: game.newId(), ...waiting });
  game.party.waiting.sort((a, b) => a.due - b.due);
}
