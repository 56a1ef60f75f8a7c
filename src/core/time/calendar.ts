import type { Calendar, Month } from '../records/calendar';
import type { Rules } from '../records/rules';
import { dayOf, formatTime } from './clock';

export interface CalendarDate {
  year: number;
  month: string;
  monthIndex: number;
  day: number;
  season: string;
}

export function daysIn(months: readonly Month[]): number {
  return months.reduce((sum, month) => sum + month.days, 0);
}

export function dateOf(campaignDay: number, { months, firstMonth = 0, firstDay, firstYear }: Calendar): CalendarDate {
  const yearLength = daysIn(months);
  const daysGone = daysIn(months.slice(0, firstMonth)) + firstDay + campaignDay - 2;
  const year = firstYear + Math.floor(daysGone / yearLength);
  let day = (daysGone % yearLength) + 1;
  for (const [monthIndex, { name, days, season }] of months.entries()) {
    if (day <= days) return { year, month: name, monthIndex, day, season };
    day -= days;
  }
  throw new RangeError('A year needs a month');
}

export function formatDate({ day, month, year }: CalendarDate): string {
  return `${day} ${month}, year ${year}`;
}

export function weatherTable(season: string): string {
  return `${season.trim()} weather`.trim();
}

/** The date of a campaign day, if the campaign shows dates. */
export function shownDate(day: number, calendar: Calendar | undefined): CalendarDate | undefined {
  return calendar?.showDates ? dateOf(day, calendar) : undefined;
}

/** "Day 12", or with dates on "Day 12 (2 Haytime)". */
export function formatDay(day: number, calendar: Calendar | undefined): string {
  const date = shownDate(day, calendar);
  return date ? `Day ${day} (${date.day} ${date.month})` : `Day ${day}`;
}

/** "Day 12, 14:00", or with dates on "Day 12 (2 Haytime), 14:00". */
export function formatDatedMoment(time: number, rules: Rules, calendar: Calendar | undefined): string {
  return `${formatDay(dayOf(time, rules), calendar)}, ${formatTime(time)}`;
}
