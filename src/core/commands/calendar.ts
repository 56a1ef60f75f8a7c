import { refuse } from '../common/refusal';
import { sameName } from '../common/words';
import type { Game } from '../engine/game';
import { keepWeather, rollWeather, setWeather, weatherSubject } from '../procedures/weather';
import type { Calendar, Month } from '../records/calendar';
import { ONLY } from '../records/kinds';
import { dateOf } from '../time/calendar';
import { defaultCalendar, readMonths } from '../time/months';

/** With Day 1 counted from its own month, so that it keeps its date when an earlier month changes. */
function editCalendar(game: Game): Calendar & { firstMonth: number } {
  if (!game.get('calendar', ONLY)) game.put('calendar', ONLY, defaultCalendar());
  const calendar = game.edit('calendar');
  if (calendar.firstMonth !== undefined) return Object.assign(calendar, { firstMonth: calendar.firstMonth });
  const { year, monthIndex, day } = dateOf(1, calendar);
  return Object.assign(calendar, { firstYear: year, firstMonth: monthIndex, firstDay: day });
}

function monthAt({ months }: Calendar, index: number): Month {
  return months[index] ?? refuse('There is no such month.');
}

function startIn(calendar: Calendar, index: number): void {
  calendar.firstMonth = index;
  calendar.firstDay = Math.min(calendar.firstDay, Math.max(1, monthAt(calendar, index).days));
}

function withWeather(game: Game): Calendar {
  const calendar = game.get('calendar', ONLY);
  return calendar?.weather ? calendar : refuse('Daily weather is turned off.');
}

export const calendarCommands = {
  editCalendar(
    game: Game,
    { fields }: { fields: Partial<Pick<Calendar, 'showDates' | 'weather' | 'firstYear'>> },
  ): string {
    Object.assign(editCalendar(game), fields);
    if (!fields.weather) return 'editing the calendar';
    game.keepCard(() => true);
    keepWeather(game);
    return 'turning on the weather';
  },

  setFirstDate(game: Game, { month, day }: { month?: number; day?: number }): string {
    const calendar = editCalendar(game);
    startIn(calendar, month ?? calendar.firstMonth);
    const { days } = monthAt(calendar, calendar.firstMonth);
    if (day !== undefined && !(Number.isInteger(day) && day >= 1 && day <= days)) {
      refuse(`The day must be a whole number from 1 to ${days}.`);
    }
    calendar.firstDay = day ?? calendar.firstDay;
    return 'dating Day 1';
  },

  setMonths(game: Game, { list }: { list: string }): string {
    const calendar = editCalendar(game);
    const { name } = monthAt(calendar, calendar.firstMonth);
    calendar.months = readMonths(list);
    calendar.showDates = true;
    // Day 1 keeps its date if its month is still there, and otherwise begins the year.
    const kept = calendar.months.findIndex((month) => sameName(month.name, name));
    if (kept < 0) calendar.firstDay = 1;
    startIn(calendar, Math.max(0, kept));
    return 'replacing the months';
  },

  editMonth(game: Game, { index, fields }: { index: number; fields: Partial<Month> }): string {
    Object.assign(monthAt(editCalendar(game), index), fields);
    return 'editing a month';
  },

  addMonth(game: Game): string {
    const calendar = editCalendar(game);
    const { length } = calendar.months;
    calendar.months.push({ ...monthAt(calendar, length - 1), name: `Month ${length + 1}` });
    return 'adding a month';
  },

  removeMonth(game: Game, { index }: { index: number }): string {
    const calendar = editCalendar(game);
    const { months, firstMonth } = calendar;
    if (months.length === 1) refuse('A year needs a month.');
    months.splice(index, 1);
    startIn(calendar, Math.min(index < firstMonth ? firstMonth - 1 : firstMonth, months.length - 1));
    return 'removing a month';
  },

  rerollWeather(game: Game): string {
    game.keepCard(({ subject }) => subject !== weatherSubject(game));
    rollWeather(game, withWeather(game));
    return 'rolling the weather';
  },

  /** It is an amendment, and so brings up no card while the referee types. */
  editWeather(game: Game, { text }: { text: string }): string {
    withWeather(game);
    setWeather(game, { text, own: true });
    return 'editing the weather';
  },
};
