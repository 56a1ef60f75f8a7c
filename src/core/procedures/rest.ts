import type { Game } from '../engine/game';
import type { Underway } from '../records/party';
import { formatDuration, formatTime, HOUR, nextDawn, nightfallOf } from '../time/clock';
import { spend } from './advance-clock';
import { cameUp, expectEncounter, groundHere, hourlyCheck, rollDelay } from './checks';

/** The night's one check, made as the party settles down. */
export function makeCamp(game: Game): Underway<'night'> {
  const { party, rules } = game;
  const { n, safe, base } = groundHere(game);
  const until = nextDawn(party.clock, rules);
  if (rules.restChecks && !safe && !base && !party.site) {
    const check = hourlyCheck(game, 'Night', n);
    const delay = cameUp(check) ? rollDelay(game) : undefined;
    const due = Math.min(until, Math.max(party.clock, nightfallOf(party.clock, rules)) + (delay?.hours ?? 0) * HOUR);
    if (delay) expectEncounter(game, due);
    game.log({
      kind: 'rest',
      title: 'Made camp',
      working: delay ? `N ${n} or less: something comes at ${formatTime(due)}.` : `Over N ${n}: a quiet night.`,
      dice: delay ? [check, delay.die] : [check],
    });
  }
  return { kind: 'night', until };
}

/** Tells whether the party has finished. */
export function rest(game: Game, activity: Underway<'rest' | 'night'>): boolean {
  const left = activity.kind === 'rest' ? activity.left : activity.until - game.party.clock;
  const passed = spend(game, left, 'rest');
  const title =
    passed < left
      ? `Rested ${formatDuration(passed)}`
      : activity.kind === 'night'
        ? 'Rested until dawn'
        : `Rested ${formatDuration(activity.minutes)}${passed < activity.minutes ? ' in all' : ''}`;
  if (activity.kind === 'rest') activity.left -= passed;
  if (passed > 0) game.log({ kind: 'rest', title, players: title });
  return passed >= left;
}
