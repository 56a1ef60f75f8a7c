import type { Party, TimeCategory } from '../records/party';
import type { Rules } from '../records/rules';
import { DAY, dayOf, isNight, nightfallOf } from '../time/clock';

const ALL_AWAKE: TimeCategory[] = ['travel', 'explore', 'search'];

/**
 * [H] The named PCs share the night equally, in their order, and each night the next of them goes first. No die is
 * thrown. Nobody is on watch by day, or while the party is on the move.
 */
export function whoIsOnWatch({ names, pcs, clock, spans, activity }: Party, rules: Rules): string | undefined {
  const named = names.slice(0, pcs).flatMap((name) => name.trim() || []);
  const latest = spans.at(-1);
  const justDone = latest?.to === clock ? latest.doing : undefined;
  const inCamp = activity?.kind === 'night' || activity?.kind === 'rest';
  // What comes on the stroke of dawn belongs to the night's last watch.
  const time = justDone === 'rest' && !isNight(clock, rules) ? clock - 1 : clock;
  const onTheMove = activity !== undefined || (justDone !== undefined && ALL_AWAKE.includes(justDone));
  if (!isNight(time, rules) || (onTheMove && !inCamp)) return undefined;
  const night = DAY - (rules.nightfall - rules.dawn);
  const turn = Math.floor(((time - nightfallOf(time, rules)) * named.length) / night);
  return named[(turn + dayOf(time, rules) - 1) % named.length];
}
