import type { Calendar } from '../../../core/records/calendar';
import type { Rules } from '../../../core/records/rules';
import { formatDatedMoment } from '../../../core/time/calendar';
import { MOST_DAYS, timeAt } from '../../../core/time/clock';
import { formatSpan } from './span';

/**
 * Says which moment a typed day and time are, and how far it is from the clock. Times before dawn get a reminder,
 * because 05:00 on Day 1 is 23 hours after 06:00 on Day 1.
 */
export function describeMoment(
  day: number | string,
  minute: number | undefined,
  clock: number,
  rules: Rules,
  calendar: Calendar | undefined,
): string {
  if (typeof day === 'string' || day < 1 || day > MOST_DAYS || minute === undefined) return '';
  const time = timeAt(day, minute, rules);
  if (time === clock) return '';
  const distance = `${formatSpan(Math.abs(time - clock))} ${time > clock ? 'ahead' : 'back'}`;
  const reminder = minute < rules.dawn ? ' A day runs from dawn to dawn, so this is the night at its end.' : '';
  return `${formatDatedMoment(time, rules, calendar)} is ${distance}.${reminder}`;
}
