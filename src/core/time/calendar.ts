import type { Calendar, Month } from '../records/calendar';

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
