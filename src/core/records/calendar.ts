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
  months: v.pipe(
    v.array(monthSchema),
    v.minLength(1, 'A year needs a month.'),
    v.maxLength(100, 'A year has at most 100 months.'),
  ),
  /** Day 1 is day `firstDay`, counting from the start of the month with this index, or of the year. */
  firstMonth: v.optional(field.count),
  firstDay: field.whole('The day', 1, 99_999),
  firstYear: field.whole('The year', -99_999, 99_999),
});

export type Month = v.InferOutput<typeof monthSchema>;
export type Calendar = v.InferOutput<typeof calendarSchema>;
