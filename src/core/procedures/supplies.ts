import type { Game } from '../engine/game';
import type { Party } from '../records/party';
import { MOST_CARRIED } from '../records/supplies';
import { elapsedOf, hasLight, isLow, portionOf } from '../time/supplies';
import { saySupplies } from '../wording/supplies';

/** [H] Each light that burns down is announced. Anything else is announced only once it is low. */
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
    if (wanted === 0 || !(supply.burns || isLow(supply))) continue;
    const [left, used] = [supply.amount, had - supply.amount];
    game.log(
      saySupplies({ kind: 'supply', name, left, used, short: wanted - used, low: isLow(supply), burns: supply.burns }),
    );
  }
  if (party.site && hadLight && !hasLight(party)) {
    party.site.burntOut = true;
    game.log(saySupplies({ kind: 'inTheDark' }));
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
