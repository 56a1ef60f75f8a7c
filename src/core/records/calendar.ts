import * as v from 'valibot';
import * as field from './fields';

const monthSchema = v.object({
  name: field.text,
  days: field.whole('A month’s days', 1, 999),
  /** Its weather comes from the table "<season> weather". */
  season: field.text,
});

/** A campaign has no calendar record until the referee turns on dates or weather. */
export const calendarSchema = v.object({
  showDates: v.boolean(),
  weather: v.boolean(),
  months: v.pipe(v.array(monthSchema), v.minLength(1, 'A year needs a month.')),
  /** Day 1 falls on this day of this year, both counted from 1. */
  firstDay: field.whole('The day of the year', 1, 99_999),
  firstYear: field.whole('The year', -99_999, 99_999),
});

export type Calendar = v.InferOutput<typeof calendarSchema>;
