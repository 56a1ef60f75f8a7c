import { counted } from '../../../core/common/words';
import type { Party } from '../../../core/records/party';
import { DAY, formatDuration } from '../../../core/time/clock';
import { minutesLeft, portionOf } from '../../../core/time/supplies';

/** Of the supplies that go by the head, the one that runs out first, and the whole days that it will feed everyone. */
export function foodLeft(party: Party): { name: string; days: number } | undefined {
  const [first] = party.supplies
    .filter(({ perHead, inUse, burns }) => perHead && inUse && !burns)
    .sort((a, b) => minutesLeft(a, party) - minutesLeft(b, party));
  if (!first) return undefined;
  const days = Math.floor((Math.floor(first.amount / portionOf(first, party)) * first.everyMinutes) / DAY);
  return { name: first.name.toLowerCase() || 'supplies', days };
}

/** The timer that is due next, and how long is left: whole days, or the exact time within a day. */
export function nextDeadline({ timers, clock }: Party): { name: string; left: string } | undefined {
  const [next] = timers.toSorted((a, b) => a.due - b.due);
  if (!next) return undefined;
  const minutes = Math.max(0, next.due - clock);
  return {
    name: next.name || 'Timer',
    left: minutes < DAY ? formatDuration(minutes) : counted(Math.floor(minutes / DAY), 'day'),
  };
}
