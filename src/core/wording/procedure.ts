import { capitalised, counted, listed, sentence } from '../common/words';
import { saySpan } from '../dice/spans';
import type { Check, Outcome, OwnActivity, Procedure } from '../records/procedure';
import { HOUR } from '../time/clock';
import { BROUGHT } from './checks';
import { sayDuration } from './time';

// A procedure's data as sentences, for House rules and the cheat sheet.

type WatchNames = Pick<Procedure, 'watchNames'>;

const DOINGS = new Map([
  ['explore', 'exploring'],
  ['search', 'searching'],
  ['site', 'time at a site'],
]);

/** What a check's `during` names: "travel", "exploring", "Hunt". */
export function sayDoing(activity: string): string {
  return DOINGS.get(activity) ?? activity;
}

/** "Every watch of travel", "Once a day", "On entering a hex" */
function sayWhen({ when, during, watches }: Check, { watchNames }: WatchNames): string {
  const named = watches?.map((watch) =>
    watchNames[watch - 1] ? `the ${watchNames[watch - 1]} watch` : `watch ${watch}`,
  );
  const inWatches = named ? ` in ${listed(named)}` : '';
  if (when === 'enter') return `On entering a hex${inWatches}`;
  if (when === 'camp') return `On making camp${inWatches}`;
  const doing = during && listed(during.map(sayDoing), 'or');
  if ('once' in when) {
    const often =
      when.once === 'watch' && named ? listed(named.map((it) => `once in ${it}`)) : `once a ${when.once}${inWatches}`;
    return capitalised(doing ? `${often}, during ${doing}` : often);
  }
  const period = when.every === 'watch' ? 'watch' : when.every === HOUR ? 'hour' : sayDuration(when.every);
  return `Every ${period}${doing ? ` of ${doing}` : ''}${inWatches}`;
}

/** "an encounter", "1d6 rations", or its text in quotation marks. */
function sayResult({ does, text }: Outcome): string {
  if (does === undefined) return text?.trim() ? `“${text.trim().replace(/\.$/, '')}”` : 'nothing';
  if (typeof does === 'string') return BROUGHT[does];
  if ('rations' in does) return `${does.rations} rations`;
  return `they find ${does.find >= 99 ? 'every hidden feature' : counted(does.find, 'hidden feature')}`;
}

/** "on 1–2, an encounter", for each row. */
function sayRows({ rows, delay }: Check): string[] {
  return rows.map((row, index) => {
    const before = rows[index - 1]?.upTo ?? 0;
    const { upTo } = row;
    const faces =
      upTo === 'N' || before === 'N'
        ? `${index > 0 ? 'any other ' : ''}${upTo} or less`
        : saySpan({ low: before + 1, high: upTo });
    return `on ${faces}, ${sayResult(row)}${delay && row.does === 'encounter' ? ` after 1d${delay}−1 hours` : ''}`;
  });
}

/** "d6", "2d6", "N d6" */
function sayDice({ count = 1, sides }: Check): string {
  return `${count === 'N' ? 'N ' : count > 1 ? count : ''}d${sides}`;
}

/** "Every watch of travel, roll d6; on 1–2, an encounter." */
export function sayCheck(check: Check, procedure: WatchNames): string {
  const each = (check.count ?? 1) === 1 ? '' : ', reading each die alone';
  return `${sayWhen(check, procedure)}, roll ${sayDice(check)}${each}; ${sayRows(check).join('; ')}.`;
}

/** "Forage takes a watch. Then: 1d3 rations." */
export function sayOwnActivity(activity: OwnActivity): string {
  const { name, length, does, text } = activity;
  const lengths = { watch: 'a watch', hex: 'as long as crossing the hex, out of the day’s travel' };
  const takes = `${capitalised(name)} takes ${typeof length === 'number' ? sayDuration(length) : lengths[length]}.`;
  return does || text?.trim() ? `${takes} Result: ${sentence(sayResult(activity))}` : takes;
}

/** Nothing, if roads make no difference to the cost. */
export function sayRoad({ road: { times, less, least } }: Pick<Procedure, 'road'>): string | undefined {
  const savings = [times < 1 && `${Math.round((1 - times) * 100)}% of the cost`, less > 0 && `${less} MP`];
  const saved = savings.flatMap((saving) => saving || []);
  return saved.length > 0 ? `A road saves ${saved.join(' and then ')}, down to ${least} MP.` : undefined;
}

export function sayDark({ darkTimes }: Pick<Procedure, 'darkTimes'>): string | undefined {
  return darkTimes > 1 ? `A crossing begun at night takes ${darkTimes} times as long.` : undefined;
}

export function sayLost({ lost }: Pick<Procedure, 'lost'>): string | undefined {
  if (lost === 'never') return undefined;
  const when = lost === 'day' ? 'At the day’s first step off the road' : 'At each step off the road';
  return `${when}, a d6 within the last hex’s Lost sends them astray: left on 1–3 of another d6, or else right.`;
}
