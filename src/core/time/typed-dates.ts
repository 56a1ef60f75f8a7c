import { searchable, tidied } from '../common/words';
import type { Calendar } from '../records/calendar';
import { type CalendarDate, dateOf, daysIn } from './calendar';

/** As much of a date as was typed. The month is its name, in the form that `searchable` gives. */
export interface TypedDate {
  day: number;
  month?: string | undefined;
  year?: number | undefined;
}

/** Which day a date means when it leaves out its year or its month. */
export type Occurrence = 'next' | 'nearest';

const DAY_OF_MONTH = String.raw`(\d{1,3})(?:st|nd|rd|th)?`;
const WORD_START = String.raw`(?<![\p{L}\d])`;
const WORD_END = String.raw`(?![\p{L}\d])`;

const monthKey = (name: string): string => tidied(searchable(name));

/** Finds "2 Haytime", "2nd of Haytime, year 3" or "Haytime 2" among other words, and returns those words too. */
export function findDate(text: string, { months }: Calendar): { date: TypedDate; rest: string } | undefined {
  const words = monthKey(text);
  const names = months.map(({ name }) => monthKey(name)).filter((name) => name && words.includes(name));
  // The longest name goes first, so that "Moon 12" is not read as "Moon 1".
  for (const month of names.sort((a, b) => b.length - a.length)) {
    const name = month.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const dayAndMonth = `(?:${DAY_OF_MONTH} ?(?:of )?${name}|${name} (?:the )?${DAY_OF_MONTH})`;
    const match = new RegExp(`${WORD_START}${dayAndMonth}(?:,? year (-?\\d+))?${WORD_END}`, 'u').exec(words);
    if (!match) continue;
    const [whole, dayBefore, dayAfter, year] = match;
    const date = { day: Number(dayBefore ?? dayAfter), month, year: year === undefined ? undefined : Number(year) };
    return { date, rest: words.replace(whole, ' ') };
  }
  return undefined;
}

export function isOnDate({ day, month, year }: CalendarDate, typed: TypedDate): boolean {
  return day === typed.day && (typed.year ?? year) === year && (typed.month ?? monthKey(month)) === monthKey(month);
}

/** The campaign days on which a date falls, in the year typed or else in the years around today. */
function daysOn(typed: TypedDate, today: number, calendar: Calendar): number[] {
  const { months } = calendar;
  const start = dateOf(1, calendar);
  const daysBeforeStart = daysIn(months.slice(0, start.monthIndex)) + start.day - 1;
  const thisYear = dateOf(today, calendar).year;
  const years = typed.year === undefined ? [thisYear - 1, thisYear, thisYear + 1] : [typed.year];
  return years.flatMap((year) =>
    months.flatMap(({ name, days }, index) => {
      if (typed.day > days || !isOnDate({ ...start, year, month: name, day: typed.day }, typed)) return [];
      return (year - start.year) * daysIn(months) + daysIn(months.slice(0, index)) + typed.day - daysBeforeStart;
    }),
  );
}

/** A whole field as a date: one that `findDate` knows, with or without a bare year after it, or a day of the month. */
function readDate(text: string, calendar: Calendar): TypedDate | undefined {
  const [, day] = new RegExp(`^(?:the )?${DAY_OF_MONTH}$`).exec(text) ?? [];
  if (day) return { day: Number(day) };
  const found = findDate(text, calendar);
  const rest = found && /^(?:the)?[\s,.]*(-?\d+)?[\s.]*$/.exec(found.rest);
  return rest ? { ...found.date, year: rest[1] ? Number(rest[1]) : found.date.year } : undefined;
}

/**
 * The campaign day that was typed, or a message that says why there is none. "Day 12" is always that day. A bare
 * number is a day of the month while dates are shown, and a campaign day otherwise.
 */
export function readDay(
  typed: string,
  calendar: Calendar | undefined,
  today: number,
  occurrence: Occurrence,
): number | string {
  const text = monthKey(typed);
  const [, prefix, number] = /^(day ?)?(\d+|\d{1,2},\d{3})$/.exec(text) ?? [];
  if (number && (prefix || !calendar?.showDates)) return Number(number.replace(',', ''));
  if (!calendar?.showDates) return 'Give the day as a whole number, such as 12.';

  const date = readDate(text, calendar);
  const example = dateOf(today, calendar);
  if (!date) return `Give a date such as ${example.day} ${example.month}, or a day such as Day ${today}.`;
  const days = date.day > 0 ? daysOn(date, today, calendar) : [];
  if (days.length === 0) return `${date.month ? 'That month has no' : 'No month has a'} day ${date.day}.`;
  const possible = days.filter((day) => day >= 1);
  const next = occurrence === 'next' ? possible.find((day) => day >= today) : undefined;
  const [nearest] = possible.toSorted((a, b) => Math.abs(a - today) - Math.abs(b - today));
  return next ?? nearest ?? 'That date is before Day 1.';
}
