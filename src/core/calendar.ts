import type { Calendar } from './records/calendar';

export interface CalendarDate {
  year: number;
  month: string;
  day: number;
  season: string;
}

export function dateOf(campaignDay: number, { months, firstDay, firstYear }: Calendar): CalendarDate {
  const yearLength = months.reduce((sum, month) => sum + month.days, 0);
  const daysGone = firstDay + campaignDay - 2;
  const year = firstYear + Math.floor(daysGone / yearLength);
  let day = (daysGone % yearLength) + 1;
  for (const { name, days, season } of months) {
    if (day <= days) return { year, month: name, day, season };
    day -= days;
  }
  throw new RangeError('A year needs a month');
}
