import type { Calendar } from '../../core/records/calendar';

const MONTHS = {
  Spring: ['Airing', 'Sweeping'],
  Summer: ['Haytithe', 'Longlight'],
  Autumn: ['Reckoning', 'Receipt'],
  Winter: ['Shutters', 'Scrape'],
};

/** The rent falls due on Day 13, the last of Reckoning. */
export const CALENDAR: Calendar = {
  showDates: true,
  weather: true,
  months: Object.entries(MONTHS).flatMap(([season, names]) => names.map((name) => ({ name, days: 45, season }))),
  firstDay: 213,
  firstYear: 100,
};
