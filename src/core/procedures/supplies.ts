import { grouped } from '../common/words';
import type { Game } from '../engine/game';
import type { Party } from '../records/party';
import type { Supply } from '../records/supplies';
import { elapsedOf, portionOf } from '../time/supplies';

function warningOf(supply: Supply, had: number, wanted: number): string | undefined {
  const { amount, low, burns } = supply;
  if (amount === 0) return burns || wanted === had ? 'none left' : `none left, ${grouped(wanted - had)} short`;
  if (burns) return `${grouped(wanted)} used up, ${amount <= low ? 'only ' : ''}${grouped(amount)} left`;
  return amount <= low ? `only ${grouped(amount)} left` : undefined;
}

export function useSupplies(game: Game, minutes: number): void {
  for (const supply of game.party.supplies.filter(({ inUse }) => inUse)) {
    const { name, amount: had, everyMinutes } = supply;
    const elapsed = elapsedOf(supply) + minutes;
    const wanted = Math.floor(elapsed / everyMinutes) * portionOf(supply, game.party);
    supply.elapsed = elapsed % everyMinutes;
    supply.amount = Math.max(0, had - wanted);
    // The last light goes out, so that fresh ones do not start burning in the pack.
    if (supply.burns && supply.amount === 0) Object.assign(supply, { inUse: false, elapsed: 0 });
    const warning = wanted > 0 && warningOf(supply, had, wanted);
    const title = `${name || 'Supply'}: ${warning}`;
    if (warning) game.log({ kind: 'warning', title, players: title });
  }
}

/** Tells whether any was lit. */
export function putOutLights({ supplies }: Party): boolean {
  const lit = supplies.filter(({ burns, inUse }) => burns && inUse);
  for (const light of lit) light.inUse = false;
  return lit.length > 0;
}

export function ringTimers(game: Game): void {
  const { party } = game;
  for (const { name } of party.timers.filter(({ due }) => due <= party.clock)) {
    game.log({ kind: 'timer', title: `Due: ${name || 'timer'}` });
  }
  party.timers = party.timers.filter(({ due }) => due > party.clock);
}
