import { refuse } from '../common/refusal';
import type { Calendar, Month } from '../records/calendar';

const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'];
const USUAL_DAYS = 30;

const GREGORIAN = `January 31 Winter
February 28 Winter
March 31 Spring
April 30 Spring
May 31 Spring
June 30 Summer
July 31 Summer
August 31 Summer
September 30 Autumn
October 31 Autumn
November 30 Autumn
December 31 Winter`;

/** A bullet or a number in front of a line of a list. */
const LIST_MARK = /^(?:[-*•]|\d+[.)\t])\s*/;
/** "Frostfall, 28 days, Winter", with spaces, brackets or punctuation between the three. */
const WITH_DAYS = /^(.+?)[\s,;:|(]+(?:[-–—]\s+)?([-−]?\d[\d.]*)(?:\s*days?\b|(?![\p{L}\d]))[\s,;:|()–—-]*(.*?)\)?$/iu;

/** Fields between commas or tabs, so that a name may end in a number: "Moon 2, 28". */
const IN_COLUMNS = /^(.+?)\s*[,;|\t]\s*([-−]?\d[\d.]*)\s*(?:[,;|\t]\s*(.*))?$/;

/**
 * Reads a pasted list: one month to a line, with its days and season if wanted, or only names between commas. A month
 * with no season gets the one for its quarter of the list, starting with spring.
 */
export function readMonths(list: string): Month[] {
  const lines = list.trim().split(/\n/.test(list.trim()) || /,\s*[-−]?\d+\s*(,|$)/.test(list) ? '\n' : /[,;]/);
  const written = lines.map((line) => line.trim().replace(LIST_MARK, '')).filter(Boolean);
  if (written.length === 0) refuse('Give at least one month’s name.');
  return written.map((line, index) => {
    const [, name, days, season] = IN_COLUMNS.exec(line) ?? WITH_DAYS.exec(line) ?? [];
    const [onlyName = '', onlySeason] = line.split(/\s*[,;|\t]\s*/);
    return {
      name: name ?? onlyName,
      days: days ? Number(days) : USUAL_DAYS,
      season: (name ? season : onlySeason) || (SEASONS[Math.floor((index * SEASONS.length) / written.length)] ?? ''),
    };
  });
}

/** The Gregorian calendar without leap days. Day 1 is the first of April. */
export function defaultCalendar(): Calendar {
  return { showDates: false, weather: false, months: readMonths(GREGORIAN), firstMonth: 3, firstDay: 1, firstYear: 1 };
}
