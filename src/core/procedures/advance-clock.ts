import { refuse } from '../common/refusal';
import { meet } from '../encounters/encounters';
import { editHex } from '../encounters/features';
import type { Game } from '../engine/game';
import type { Party, TimeCategory } from '../records/party';
import { DAY, formatTime, HOUR, minutesAwake, minutesToday, nextDawn } from '../time/clock';
import { ringTimers, useSupplies } from './supplies';
import { keepWeather } from './weather';

const COUNTED_AS: Record<TimeCategory, string> = {
  travel: ', counted as travel',
  explore: ', counted as exploring',
  search: ', counted as searching',
  rest: ', counted as rest',
  site: ', at the site',
  other: '',
};

/** Waiting encounters hold while the party is at a site. */
function nextDue({ waiting, timers, site }: Party): number {
  return Math.min(...[...(site ? [] : waiting), ...timers].map(({ due }) => due));
}

export function isDue({ party }: Game): boolean {
  return nextDue(party) <= party.clock;
}

/** Fires, together, every encounter and timer whose time has come. */
export function fireDue(game: Game): void {
  const { party } = game;
  ringTimers(game);
  if (party.site) return;
  const due = party.waiting.filter((waiting) => waiting.due <= party.clock);
  party.waiting = party.waiting.filter((waiting) => !due.includes(waiting));
  for (const waiting of due) meet(game, waiting);
}

/** Runs the clock for so long, or until something is due. Returns the minutes that passed. */
export function spend(game: Game, minutes: number, doing: TimeCategory): number {
  const { party, rules } = game;
  const start = party.clock;
  const end = Math.min(start + minutes, nextDue(party));
  while (party.clock < end) {
    const from = party.clock;
    party.clock = Math.min(end, nextDawn(from, rules));
    const napped = party.sleep.restedMinutes;
    party.byHand = undefined;
    count(game, from, doing);
    warn(game, party.clock - from, doing, napped);
    useSupplies(game, party.clock - from);
    keepWeather(game);
  }
  return party.clock - start;
}

function count(game: Game, from: number, doing: TimeCategory): void {
  const { party, rules } = game;
  const { clock, sleep } = party;
  const last = party.spans.at(-1);
  if (last?.doing === doing && last.to === from) last.to = clock;
  else party.spans.push({ doing, from, to: clock });
  party.spans = party.spans.filter(({ to }) => to > clock - DAY);
  tally(game, doing, clock - from);
  sleep.restedMinutes = doing === 'rest' ? sleep.restedMinutes + clock - from : 0;
  if (sleep.restedMinutes >= rules.restHours * HOUR) sleep.wokeAt = clock;
}

function tally(game: Game, doing: TimeCategory, minutes: number): void {
  const { totals, hex: label } = game.party;
  totals[doing] = (totals[doing] ?? 0) + minutes;
  if (doing !== 'explore' && doing !== 'search') return;
  const hex = editHex(game, label);
  const kept = doing === 'explore' ? 'minutesExplored' : 'minutesSearched';
  hex[kept] = Math.max(0, (hex[kept] ?? 0) + minutes);
}

/** A limit that was passed during a short rest, of `napped` minutes, is told on waking. */
function warn(game: Game, minutes: number, doing: TimeCategory, napped: number): void {
  const { party, rules } = game;
  const passes = (now: number, hours: number, since = minutes): boolean =>
    now > hours * HOUR && now - since <= hours * HOUR;
  if (doing === 'travel' && passes(minutesToday(party, 'travel', rules), rules.travelHours)) {
    game.log({ kind: 'warning', title: `Over ${rules.travelHours} hours of travel today` });
  }
  if (doing !== 'rest' && passes(minutesAwake(party), rules.awakeHours, minutes + napped)) {
    game.log({ kind: 'warning', title: `Over ${rules.awakeHours} hours awake` });
  }
}

function forgetAfter(party: Party, time: number): void {
  party.spans = party.spans.filter(({ from }) => from < time).map((span) => ({ ...span, to: Math.min(span.to, time) }));
}

function logPassed(game: Game, title: string, from: number, doing: TimeCategory): void {
  const working = `${formatTime(from)} to ${formatTime(game.party.clock)}${COUNTED_AS[doing]}.`;
  game.log({ kind: 'passed', title, working });
}

/** Time with no checks. It stops at whatever falls due, and leaves an interrupted activity to be continued. */
export function passByHand(game: Game, minutes: number, doing: TimeCategory, title: string): void {
  const { party } = game;
  const byHand = { from: party.clock, doing, sleep: { ...party.sleep } };
  const passed = spend(game, minutes, doing);
  party.byHand = byHand;
  if (party.activity?.kind === 'night' && party.activity.until <= party.clock) party.activity = undefined;
  logPassed(game, passed < minutes ? `${title}, cut short` : title, byHand.from, doing);
  fireDue(game);
}

/** Counts the time just passed by hand as something else. */
export function recount(game: Game, doing: TimeCategory): void {
  const { party } = game;
  const byHand = party.byHand ?? refuse('The party has moved on since that time passed.');
  tally(game, byHand.doing, byHand.from - party.clock);
  forgetAfter(party, byHand.from);
  party.sleep = { ...byHand.sleep };
  if (party.clock > byHand.from) count(game, byHand.from, doing);
  byHand.doing = doing;
  logPassed(game, 'Time counted', byHand.from, doing);
  warn(game, party.clock - byHand.from, doing, byHand.sleep.restedMinutes);
}

/** No time passes: nothing is eaten and nobody tires. Timers keep their dates. */
export function setClock(game: Game, time: number): void {
  const { party, rules } = game;
  const shift = time - party.clock;
  party.clock = time;
  party.byHand = undefined;
  party.sleep.wokeAt += shift;
  for (const waiting of party.waiting) waiting.due += shift;
  if (party.site) party.site.since += shift;
  if (party.activity?.kind === 'night') party.activity.until = nextDawn(time, rules);
  forgetAfter(party, time);
  keepWeather(game);
}
