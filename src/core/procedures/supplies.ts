import { grouped, openPart } from '../common/words';
import type { Game } from '../engine/game';
import type { Party } from '../records/party';
import { MOST_CARRIED, type Supply } from '../records/supplies';
import { elapsedOf, hasLight, portionOf } from '../time/supplies';

function warningOf(supply: Supply, had: number, wanted: number): string | undefined {
  const { amount, low, burns } = supply;
  if (amount === 0) return burns || wanted === had ? 'none left' : `none left, ${grouped(wanted - had)} short`;
  if (burns) return `${grouped(wanted)} used up, ${amount <= low ? 'only ' : ''}${grouped(amount)} left`;
  return amount <= low ? `only ${grouped(amount)} left` : undefined;
}

export function useSupplies(game: Game, minutes: number): void {
  const { party } = game;
  const hadLight = hasLight(party);
  for (const supply of party.supplies.filter(({ inUse }) => inUse)) {
    const { name, amount: had, everyMinutes } = supply;
    const elapsed = elapsedOf(supply) + minutes;
    const wanted = Math.floor(elapsed / everyMinutes) * portionOf(supply, party);
    supply.elapsed = elapsed % everyMinutes;
    supply.amount = Math.max(0, had - wanted);
    // The last light goes out, so that fresh ones do not start burning in the pack.
    if (supply.burns && supply.amount === 0) Object.assign(supply, { inUse: false, elapsed: 0 });
    const warning = wanted > 0 && warningOf(supply, had, wanted);
    if (!warning) continue;
    game.log({
      kind: 'warning',
      title: `${name || 'Supply'}: ${warning}`,
      players: `${openPart(name) || 'Supply'}: ${warning}`,
    });
  }
  if (party.site && hadLight && !hasLight(party)) {
    party.site.burntOut = true;
    game.log({ kind: 'warning', title: 'The party is in the dark', players: 'Left in the dark' });
  }
}

/** [H] When heads come or go, the warning for what each of them uses still comes as many days ahead. */
export function keepWarningLevels(party: Party, before: Party): void {
  for (const supply of party.supplies) {
    supply.low = Math.min(
      MOST_CARRIED,
      Math.round((supply.low * portionOf(supply, party)) / portionOf(supply, before)),
    );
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
