import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import { type Ground, groundOf } from '../hexes/terrain';
import type { Die } from '../records/log';
import type { Waiting } from '../records/party';

interface Delay {
  die: Die;
  hours: number;
}

export function groundHere(world: Reader): Ground {
  return groundOf(hexAt(world, world.party.hex), world);
}

export function cameUp({ face, target = 0 }: Die): boolean {
  return face <= target;
}

/** Tells the referee which die of a run is wanted: "2 of 3". */
export function placeInRun(index: number, count: number): string | undefined {
  return count > 1 ? `${index + 1} of ${count}.` : undefined;
}

/** [W] N d6: each 1 is an encounter. */
export function travelChecks(game: Game, n: number): Die[] {
  return Array.from({ length: n }, (_, index) => ({
    ...game.roll('Travel', game.rules.travelDie, placeInRun(index, n)),
    target: 1,
  }));
}

/** [W] A d10: N or less is an encounter. */
export function hourlyCheck(game: Game, purpose: string, n: number): Die {
  return { ...game.roll(purpose, game.rules.exploreDie), target: n };
}

/** [W] 1d8−1 hours. */
export function rollDelay(game: Game, note?: string): Delay {
  const die = game.roll('Delay', game.rules.delayDie, note);
  return { die, hours: die.face - 1 };
}

export function rollDelays(game: Game, count: number): Delay[] {
  return Array.from({ length: count }, (_, index) => rollDelay(game, placeInRun(index, count)));
}

export function expectEncounter(game: Game, waiting: Omit<Waiting, 'id'>): void {
  game.party.waiting.push({ id: game.newId(), ...waiting });
  game.party.waiting.sort((a, b) => a.due - b.due);
}
