import type { Party } from '../records/party';
import type { Supply } from '../records/supplies';

type Mouths = Pick<Party, 'pcs' | 'hirelings'>;

/** How many go at a time. */
export function portionOf({ uses, perHead }: Pick<Supply, 'uses' | 'perHead'>, { pcs, hirelings }: Mouths): number {
  return uses * (perHead ? pcs + hirelings : 1);
}

/** A period that is shortened owes one portion, not one for every time that it would have come round. */
export function elapsedOf({ elapsed, everyMinutes }: Supply): number {
  return Math.min(elapsed, everyMinutes - 1);
}

export function minutesToNext(supply: Supply): number {
  return supply.everyMinutes - elapsedOf(supply);
}

/** The minutes of use for which there are whole portions. */
export function minutesLeft(supply: Supply, mouths: Mouths): number {
  return Math.max(0, Math.floor(supply.amount / portionOf(supply, mouths)) * supply.everyMinutes - elapsedOf(supply));
}

export function isLow({ amount, low }: Supply): boolean {
  return amount <= low;
}

export function hasLight({ supplies }: Party): boolean {
  return supplies.some(({ burns, inUse, amount }) => burns && inUse && amount > 0);
}

/** [H] Not every site is dark, so one is taken to be only after a light has been burnt to its end there. */
export function isInTheDark(party: Party): boolean {
  return party.site?.burntOut === true && !hasLight(party);
}
