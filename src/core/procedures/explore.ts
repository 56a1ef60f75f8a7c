import type { Game } from '../engine/game';
import type { Die } from '../records/log';
import type { TimeCategory, Underway } from '../records/party';
import { formatDuration, HOUR } from '../time/clock';
import { countOnHex, isDue, spend } from './advance-clock';
import { cameUp, expectEncounter, groundHere, hourlyCheck } from './checks';

/** Works through the time left, calling `check` as each hour completes, until something is due. */
export function hourByHour(game: Game, activity: { left: number }, doing: TimeCategory, check: () => void): void {
  while (activity.left > 0 && !isDue(game)) {
    const passed = spend(game, activity.left % HOUR || HOUR, doing);
    countOnHex(game, doing, passed);
    activity.left -= passed;
    if (activity.left % HOUR === 0) check();
  }
}

/** Tells whether the party has finished. */
export function explore(game: Game, activity: Underway<'explore'>): boolean {
  const { n } = groundHere(game);
  const { left } = activity;
  const dice: Die[] = [];
  hourByHour(game, activity, 'explore', () => {
    const check = hourlyCheck(game, 'Explore', n);
    dice.push(check);
    if (cameUp(check)) expectEncounter(game, { due: game.party.clock });
  });
  const title = `Explored ${formatDuration(left - activity.left)}`;
  const working = dice.some(cameUp) ? `${dice.at(-1)?.face} is N ${n} or less.` : `Over N ${n}: all quiet.`;
  if (activity.left < left) game.log({ kind: 'explore', title, working: dice[0] && working, dice, players: title });
  return activity.left === 0;
}
