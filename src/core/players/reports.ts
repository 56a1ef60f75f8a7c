import { withoutLinks } from '../common/link-syntax';
import { sentence } from '../common/words';
import { weatherOn } from '../procedures/days-weather';
import { ONLY } from '../records/kinds';
import type { LogEvent } from '../records/log';
import { shownDate } from '../time/calendar';
import { dayTeller, type KnownStep } from '../wording/report';
import { type Knowledge, knownSteps } from './known-steps';
import { knownName } from './player-view';

export interface KnownDay {
  /** "Day 3 (14 Thaw)" */
  title: string;
  /** The weather that the day began with, or nothing. */
  weather: string;
  paragraphs: string[];
}

/** One party's evening, as the story of its trip. */
export interface Report {
  /** "Evening 2: The Rent Party" */
  title: string;
  days: KnownDay[];
}

/** The cost that a line of weather ends with is for the table, and is no part of a story. */
const COST = / *\([^()]*\bMP\b[^()]*\)/g;

function groupedBy<T, K>(items: readonly T[], keyOf: (item: T) => K): [K, T[]][] {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups];
}

function daysOf(knowledge: Knowledge, events: readonly LogEvent[], party: string): KnownDay[] {
  const { world, known } = knowledge;
  const calendar = world.get('calendar', ONLY);
  const tell = dayTeller(party);
  const days = groupedBy(knownSteps(knowledge, events), ({ day }) => day).sort(([a], [b]) => a - b);
  return days.map(([day, dated]) => {
    const steps = dated.map(
      ({ step }): KnownStep => (step.kind === 'weather' ? { ...step, words: step.words.replace(COST, '') } : step),
    );
    const first = steps.find((step) => step.kind === 'weather');
    // An evening that begins in the middle of a day has no line for that day's weather.
    const kept = world.get('weather', String(day))?.own ? '' : known(weatherOn(world, day) ?? '').replace(COST, '');
    const weather = first && 'words' in first ? first.words : kept;
    const date = shownDate(day, calendar);
    return {
      title: `Day ${day}${date ? ` (${date.day} ${withoutLinks(known(date.month))})` : ''}`,
      weather: weather && sentence(weather),
      paragraphs: tell(steps.filter((step) => step !== first)),
    };
  });
}

/** A report for each party in each evening, oldest first. One evening by itself cannot be `numbered`. */
export function reportsOf(knowledge: Knowledge, events: readonly LogEvent[], numbered: boolean): Report[] {
  let evening = 1;
  return groupedBy(events, ({ kind }) => (kind === 'evening' ? evening++ : evening)).flatMap(([number, played]) =>
    groupedBy(played, ({ party }) => party).flatMap(([id, own]) => {
      const party = knowledge.world.get('party', id);
      const name = party ? withoutLinks(knowledge.known(knownName(party))) : 'A former party';
      const days = daysOf(knowledge, own, name);
      return days.some(({ paragraphs }) => paragraphs[0])
        ? { title: numbered ? `Evening ${number}: ${name}` : name, days }
        : [];
    }),
  );
}

/** A report with no markup, for a chat. */
export function reportText({ title, days }: Report): string {
  const blocks = days.flatMap((day) => [[day.title, day.weather].filter(Boolean).join('. '), ...day.paragraphs]);
  return withoutLinks([title, ...blocks].join('\n\n'));
}
