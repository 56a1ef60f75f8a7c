import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import { groundOf } from '../hexes/terrain';
import type { Party, Underway } from '../records/party';
import { dayOf, formatDuration, formatTime, HOUR, nextDawn, nightfallOf } from '../time/clock';
import { spend } from './advance-clock';
import { cameUp, expectEncounter, groundHere, hourlyCheck, rollDelay } from './checks';

const NIGHT = 'Night';

/** Where and when the party settles down until dawn. */
export type Camp = Pick<Party, 'hex' | 'clock' | 'site'>;

/** [H] A night has one check. None is made in a base, a safe hex or a site, and there it stays owed. */
export function makesNightCheck(world: Reader, { hex, clock, site }: Camp): boolean {
  const { party, rules } = world;
  const { safe, base } = groundOf(hexAt(world, hex), world);
  return rules.restChecks && !safe && !base && !site && party.lastThrown?.[NIGHT] !== dayOf(clock, rules);
}

/** [H] The night's encounter comes 1d8−1 hours into the night, by dawn at the latest, wherever the party then is. */
export function makeCamp(game: Game): Underway<'night'> {
  const { party, rules } = game;
  const until = nextDawn(party.clock, rules);
  if (makesNightCheck(game, party)) {
    const { n } = groundHere(game);
    const check = hourlyCheck(game, NIGHT, n);
    party.lastThrown = { ...party.lastThrown, [NIGHT]: dayOf(party.clock, rules) };
    const delay = cameUp(check) ? rollDelay(game) : undefined;
    const due = Math.min(until, Math.max(party.clock, nightfallOf(party.clock, rules)) + (delay?.hours ?? 0) * HOUR);
    if (delay) expectEncounter(game, { due, follows: true });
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
  const { clock } = game.party;
  const left = activity.kind === 'rest' ? activity.left : Math.min(activity.until, nextDawn(clock, game.rules)) - clock;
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
