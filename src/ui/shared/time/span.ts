import { counted } from '../../../core/common/words';
import { DAY, formatDuration, HOUR } from '../../../core/time/clock';

/** "3 days 4 h". Past a day, odd minutes are left off. */
export function formatSpan(minutes: number): string {
  if (minutes < DAY) return formatDuration(minutes);
  const hours = Math.floor((minutes % DAY) / HOUR);
  return `${counted(Math.floor(minutes / DAY), 'day')}${hours > 0 ? ` ${hours} h` : ''}`;
}

export const UNITS = [
  { value: 1, label: 'minutes' },
  { value: HOUR, label: 'hours' },
  { value: DAY, label: 'days' },
];

/** The largest unit that the time is a whole number of. */
export function unitOf(minutes: number): number {
  return UNITS.findLast(({ value }) => minutes % value === 0)?.value ?? 1;
}
