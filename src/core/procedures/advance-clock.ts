import { meet } from '../encounters/encounters';
import { editHex } from '../encounters/features';
import type { Game } from '../engine/game';
import type { LogEvent } from '../records/log';
import type { Party, TimeCategory } from '../records/party';
import { DAY, HOUR, minutesAwake, minutesToday, nextDawn } from '../time/clock';
import { putOutLights, ringTimers, useSupplies } from './supplies';
import { keepWeather } from './weather';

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
  // [H] Nobody rests with a light burning.
  if (doing === 'rest' && start < end && putOutLights(party)) game.log({ kind: 'rest', title: 'Lights put out' });
  while (party.clock < end) {
    const from = party.clock;
    party.clock = Math.min(end, nextDawn(from, rules));
    const napped = party.sleep.restedMinutes;
    party.byHand = undefined;
    countSince(game, from, doing);
    warnIfTired(game, party.clock - from, doing, napped);
    useSupplies(game, party.clock - from);
    keepWeather(game);
  }
  return party.clock - start;
}

/** Counts the time since `from` towards the day's hours, the party's totals and its rest. */
export function countSince(game: Game, from: number, doing: TimeCategory): void {
  const { party, rules } = game;
  const { clock, sleep } = party;
  const last = party.spans.at(-1);
  if (last?.doing === doing && last.to === from) last.to = clock;
  else party.spans.push({ doing, from, to: clock });
  party.spans = party.spans.filter(({ to }) => to > clock - DAY);
  party.totals[doing] = (party.totals[doing] ?? 0) + clock - from;
  sleep.restedMinutes = doing === 'rest' ? sleep.restedMinutes + clock - from : 0;
  if (sleep.restedMinutes >= rules.restHours * HOUR) sleep.wokeAt = clock;
}

/** A hex keeps the time spent exploring and searching it. */
export function countOnHex(game: Game, doing: TimeCategory, minutes: number): void {
  if (doing !== 'explore' && doing !== 'search') return;
  const hex = editHex(game, game.party.hex);
  const kept = doing === 'explore' ? 'minutesExplored' : 'minutesSearched';
  hex[kept] = Math.max(0, (hex[kept] ?? 0) + minutes);
}

const TIRED = 'tired';

export function isTiredWarning({ kind, subject }: LogEvent): boolean {
  return kind === 'warning' && subject?.startsWith(TIRED) === true;
}

/** A limit that was passed during a short rest, of `napped` minutes, is told on waking. */
export function warnIfTired(game: Game, minutes: number, doing: TimeCategory, napped: number): void {
  const { party, rules } = game;
  const subject = (limit: string): string => `${TIRED} ${limit} ${party.id} ${party.clock}`;
  const passes = (now: number, hours: number, since = minutes): boolean =>
    now > hours * HOUR && now - since <= hours * HOUR;
  if (doing === 'travel' && passes(minutesToday(party, 'travel', rules), rules.travelHours)) {
    game.log({ kind: 'warning', title: `Over ${rules.travelHours} hours of travel today`, subject: subject('travel') });
  }
  if (doing !== 'rest' && passes(minutesAwake(party), rules.awakeHours, minutes + napped)) {
    game.log({ kind: 'warning', title: `Over ${rules.awakeHours} hours awake`, subject: subject('awake') });
  }
}
