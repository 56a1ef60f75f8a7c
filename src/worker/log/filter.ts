import { searchable } from '../../core/common/words';
import type { Reader } from '../../core/engine/world';
import type { HexLabel } from '../../core/geometry/hex';
import { labelIn, readLabel } from '../../core/geometry/label-style';
import { linksRestyled } from '../../core/hexes/restyled-links';
import { ONLY } from '../../core/records/kinds';
import type { LogEvent } from '../../core/records/log';
import { dateOf } from '../../core/time/calendar';
import { findDate, isOnDate } from '../../core/time/typed-dates';
import { withLabels } from '../../core/wording/labels';

/** What to show of the log. An event must pass every part that is given. */
export interface LogFilter {
  /** What was typed in the search box: words in any order, a day or a date, a watch, a hex's label or name. */
  words?: string | undefined;
  kinds?: LogEvent['kind'][] | undefined;
  party?: string | undefined;
  hex?: HexLabel | undefined;
}

export type EventTest = (event: LogEvent) => boolean;

const DAY_OR_WATCH = /\b(?:(?:on|in) )?(day|watch) ?(\d+)\b/g;
/** The word "hex" before a label, as in "in hex 0902". */
const BEFORE_A_LABEL = /\b(?:in )?hex(?: ?(?=-?\d)| (?=[a-z]{1,3}\d))/g;
/** Brackets, quotation marks and stops around a word. */
const AROUND_A_WORD = /^[("“[]+|[.:!?)"”\]]+$/g;

/** A long search asks about the same few days and hexes again and again. */
function memoised<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

/** Each word must be in the event's text, or be its hex's label, or be in the name of its hex or its month. */
function wordsTest(words: readonly string[], world: Reader): EventTest {
  const calendar = world.get('calendar', ONLY);
  const monthOf = memoised((day: number) => (calendar?.showDates ? searchable(dateOf(day, calendar).month) : ''));
  const { labelStyle } = world.campaign;
  const wordsLeftIn = memoised((hex: HexLabel) => {
    const [label, name] = [labelIn(world, hex).toLowerCase(), searchable(world.get('hex', hex)?.name ?? '')];
    return words.filter((word) => {
      // A whole label means that hex alone: B3 is not B30.
      const typed = readLabel(word, labelStyle);
      return !name.includes(word) && (typed ? typed !== hex : !(/\d/.test(word) && label.includes(word)));
    });
  });
  return (event) => {
    const left = wordsLeftIn(event.hex);
    if (left.length === 0) return true;
    const { day, title, working = '' } = withLabels(event, labelStyle);
    const text = linksRestyled(event.text ?? '', event, labelStyle);
    const [said, month] = [searchable(`${title} ${text} ${working}`), monthOf(day)];
    return left.every((word) => said.includes(word) || word === month);
  };
}

/** The tests that a search comes to, with the cheapest first. */
function searchTests(typed: string, world: Reader): EventTest[] {
  const tests: EventTest[] = [];
  let rest = searchable(typed).replace(/\s+/g, ' ');

  for (const [, unit, number] of rest.matchAll(DAY_OR_WATCH)) {
    tests.push((event) => (unit === 'day' ? event.day : event.watch) === Number(number));
  }
  rest = rest.replace(DAY_OR_WATCH, ' ').replace(BEFORE_A_LABEL, ' ');

  const calendar = world.get('calendar', ONLY);
  const found = calendar?.showDates && findDate(rest, calendar);
  if (found) {
    const isThatDay = memoised((day: number) => isOnDate(dateOf(day, calendar), found.date));
    tests.push(({ day }) => isThatDay(day));
    rest = found.rest;
  }

  const words = rest.split(/[\s,;·]+/).flatMap((word) => word.replace(AROUND_A_WORD, '') || []);
  return words.length > 0 ? [...tests, wordsTest(words, world)] : tests;
}

export function compileFilter({ words = '', kinds, party, hex }: LogFilter, world: Reader): EventTest {
  const tests = searchTests(words, world);
  return (event) =>
    (kinds?.includes(event.kind) ?? true) &&
    (party ?? event.party) === event.party &&
    (hex ?? event.hex) === event.hex &&
    tests.every((passes) => passes(event));
}
