import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import { type Ground, groundOf } from '../hexes/terrain';
import type { Die } from '../records/log';
import type { Waiting } from '../records/party';

export function groundHere(world: Reader): Ground {
  return groundOf(hexAt(world, world.party.hex), world);
}

export function cameUp({ face, target = 0 }: Die): boolean {
  return face <= target;
}

/** N d6: each 1 is an encounter. */
export function travelChecks(game: Game, n: number): Die[] {
  return Array.from({ length: n }, () => ({ ...game.roll('Travel', game.rules.travelDie), target: 1 }));
}

/** A d10: N or less is an encounter. */
export function hourlyCheck(game: Game, purpose: string, n: number): Die {
  return { ...game.roll(purpose, game.rules.exploreDie), target: n };
}

/** 1d8−1 hours. */
export function rollDelay(game: Game): { die: Die; hours: number } {
  const die = game.roll('Delay', game.rules.delayDie);
  return { die, hours: die.face - 1 };
}

export function expectEncounter(game: Game, waiting: Omit<Waiting, 'id'>): void {
  game.party.waiting.push({ id: game.newId(), ...waiting });
  game.party.waiting.sort((a, b) => a.due - b.due);
}
