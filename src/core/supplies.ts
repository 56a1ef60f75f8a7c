import type { Game } from './game';
import { grouped } from './words';

export function useSupplies(game: Game, minutes: number): void {
  const { supplies, pcs, hirelings } = game.party;
  for (const supply of supplies.filter(({ inUse }) => inUse)) {
    const { name, amount: had, low } = supply;
    const periods = Math.floor((supply.elapsed + minutes) / supply.everyMinutes);
    supply.elapsed = (supply.elapsed + minutes) % supply.everyMinutes;
    supply.amount = Math.max(0, had - periods * supply.uses * (supply.perHead ? pcs + hirelings : 1));
    const title = supply.amount === 0 ? `${name}: none left` : `${name}: only ${grouped(supply.amount)} left`;
    if (supply.amount < had && (supply.amount === 0 || (supply.amount <= low && had > low))) {
      game.log({ kind: 'warning', title, players: title });
    }
  }
}

export function ringTimers(game: Game): void {
  const { party } = game;
  for (const { name } of party.timers.filter(({ due }) => due <= party.clock)) {
    game.log({ kind: 'timer', title: `Due: ${name || 'timer'}` });
  }
  party.timers = party.timers.filter(({ due }) => due > party.clock);
}
