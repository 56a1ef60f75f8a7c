import { refuse } from '../common/refusal';
import type { Activity, Party, TimeCategory } from '../records/party';
import type { Rules } from '../records/rules';

export const HOUR = 60;
export const DAY = 24 * HOUR;

function wrap(minutes: number): number {
  return ((minutes % DAY) + DAY) % DAY;
}

/** [H] A day runs from dawn to dawn. */
export function dayOf(time: number, rules: Rules): number {
  return Math.max(1, Math.floor((time - rules.dawn) / DAY) + 1);
}

/** The dawn that began this time's day. */
export function dawnOf(time: number, rules: Rules): number {
  return time - wrap(time - rules.dawn);
}

export function nextDawn(time: number, rules: Rules): number {
  return dawnOf(time, rules) + DAY;
}

export function nightfallOf(time: number, rules: Rules): number {
  return dawnOf(time, rules) + rules.nightfall - rules.dawn;
}

export function isNight(time: number, rules: Rules): boolean {
  return time >= nightfallOf(time, rules);
}

export function watchMinutes(rules: Rules): number {
  return rules.watchHours * HOUR;
}

export function watchOf(time: number, rules: Rules): number {
  return Math.floor(wrap(time - rules.dawn) / watchMinutes(rules)) + 1;
}

/** The small hours of a day come after its evening. */
export function timeAt(day: number, minuteOfDay: number, rules: Rules): number {
  return (day - 1) * DAY + rules.dawn + wrap(minuteOfDay - rules.dawn);
}

export const MOST_DAYS = 99_999;

/** `timeAt`, for a day and a time that were typed. */
export function checkedTime({ day, minute }: { day: number; minute: number }, rules: Rules): number {
  if (!(Number.isInteger(day) && day >= 1 && day <= MOST_DAYS))
    refuse('The day must be a whole number from 1 to 99,999.');
  if (!(Number.isInteger(minute) && minute >= 0 && minute < DAY)) refuse('Give a time of day, such as 14:30.');
  return timeAt(day, minute, rules);
}

export function formatTime(time: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  return `${pad(Math.floor(wrap(time) / HOUR))}:${pad(wrap(time) % HOUR)}`;
}

export function formatMoment(time: number, rules: Rules): string {
  return `Day ${dayOf(time, rules)}, ${formatTime(time)}`;
}

export function formatDuration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / HOUR), minutes % HOUR];
  if (rest === 0) return `${hours} h`;
  return hours === 0 ? `${rest} min` : `${hours} h ${rest} min`;
}

export function minutesToday(party: Party, doing: TimeCategory, rules: Rules): number {
  const dawn = dawnOf(party.clock, rules);
  const spans = party.spans.filter((span) => span.doing === doing && span.to > dawn);
  return spans.reduce((sum, span) => sum + span.to - Math.max(span.from, dawn), 0);
}

/** [H] A party can rest, or spend Lazybones' watch, inside a site. Anything else brings it out. */
export function staysAtSite({ kind }: Activity): boolean {
  return kind === 'rest' || kind === 'night' || kind === 'lazybones';
}

export function minutesAwake(party: Party): number {
  return party.clock - party.sleep.wokeAt;
}

/** The party's MP in a day of travel. */
export function paceOf(party: Party, rules: Rules): number {
  return (rules.paces[party.pace] ?? rules.paces[0])?.mp ?? 1;
}

export function travelMinutesLeft(party: Party, rules: Rules): number {
  return Math.max(0, rules.travelHours * HOUR - minutesToday(party, 'travel', rules));
}

/** [H] A day's MP are spread evenly over its hours of travel. */
export function crossingMinutes(mp: number, party: Party, rules: Rules): number {
  return Math.round((mp * rules.travelHours * HOUR) / paceOf(party, rules));
}

/** "14:30" as minutes since midnight. */
export function readTime(text: string): number | undefined {
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text.trim()) ?? [];
  return hours === undefined ? undefined : Number(hours) * HOUR + Number(minutes);
}
