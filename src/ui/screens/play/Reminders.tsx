import type { JSX } from 'preact';
import type { Party } from '../../../core/records/party';
import { DAY, formatDuration } from '../../../core/time/clock';
import { isLow, minutesToNext } from '../../../core/time/supplies';
import { href } from '../../kit/route';
import { view } from '../../shared/session/view';
import './reminders.css';

function remindersOf({ supplies, timers, clock }: Party): string[] {
  return [
    ...timers
      .filter(({ due }) => due - clock < DAY / 2)
      .map(({ name, due }) => `${name || 'Timer'} in ${formatDuration(due - clock)}`),
    ...supplies.flatMap((supply) => {
      const name = supply.name || 'Supply';
      const { inUse, burns, amount } = supply;
      const facts = [
        (inUse || burns) && isLow(supply) && `${amount || 'none'} left`,
        inUse && burns && amount > 0 && `this one has ${formatDuration(minutesToNext(supply))}`,
      ].filter(Boolean);
      return facts.length > 0 ? `${name}: ${facts.join(', ')}` : [];
    }),
  ];
}

/** One quiet line, and only when something is soon due, lit or running low. */
export function Reminders(): JSX.Element | null {
  const reminders = remindersOf(view.party.value);
  return reminders.length > 0 ? (
    <a class="reminders" href={href('supplies')}>
      <span class="unseen">Supplies and timers: </span>
      <span>{reminders.join(' · ')}</span>
    </a>
  ) : null;
}
