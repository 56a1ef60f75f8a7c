import { meet } from '../encounters/encounters';
import { editHex } from '../encounters/features';
import type { Game } from '../engine/game';
import type { Party, TimeCategory } from '../records/party';
import type { Check } from '../records/procedure';
import { DAY, HOUR, minutesAwake, minutesToday, nextDawn } from '../time/clock';
import { sayChecked } from '../wording/checks';
import { saySupplies } from '../wording/supplies';
import { sayTired } from '../wording/time';
import { checkPlace, diceIn, factsOf, type ThrownCheck, throwChecks } from './checks';
import { carryOutChecks } from './outcomes';
import { checksAfter, checksBefore, checksWatching, minutesUnchecked } from './schedule';
import { putOutLights, useSupplies } from './supplies';
import { ringTimers } from './timers';
import { keepWeather } from './weather';

/** What the party is doing with its time, for the procedure's checks. */
export interface Watched {
  /** As a check's `during` names it. */
  activity: string;
  /** In place of the procedure's. */
  checks?: readonly Check[];
  /** The `every` checks are added here, for the caller's own event. Without this, they are logged as they come. */
  thrown?: ThrownCheck[];
  metBy?: () => string | undefined;
}

/** [H] Waiting encounters hold while the party is at a site. */
function nextDue({ waiting, timers, site }: Party): number {
  return Math.min(...[...(site ? [] : waiting), ...timers].map(({ due }) => due));
}

/** [H] The clock stops for an encounter, a timer, or anything else that the referee has to deal with. */
export function mustStop(game: Game): boolean {
  return game.isHalted() || nextDue(game.party) <= game.party.clock;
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

function makeChecks(game: Game, checks: readonly Check[], metBy: Watched['metBy'], into?: ThrownCheck[]): void {
  if (checks.length === 0) return;
  const thrown = throwChecks(game, checks, metBy);
  if (into) into.push(...thrown);
  else game.log(sayChecked({ kind: 'checked', checks: factsOf(thrown) }), diceIn(thrown));
  carryOutChecks(game, thrown);
}

/**
 * Runs the clock for so long, or until it must stop. Returns the minutes that passed. Time that is not `watched` throws
 * and counts towards no check.
 */
export function spend(game: Game, minutes: number, doing: TimeCategory, watched?: Watched): number {
  const { party, rules } = game;
  const start = party.clock;
  const end = start + minutes;
  const watching = watched ? checksWatching(watched.activity, checkPlace(game), watched.checks ?? rules.checks) : [];
  while (party.clock < end && !mustStop(game)) {
    makeChecks(game, checksBefore(party, watching, rules), watched?.metBy);
    if (mustStop(game)) break;
    // [H] Nobody rests with a light burning.
    if (doing === 'rest' && putOutLights(party)) game.log(saySupplies({ kind: 'lightsOut' }));

    const from = party.clock;
    party.clock = Math.min(end, nextDue(party), nextDawn(from, rules), from + minutesUnchecked(party, watching, rules));
    const napped = party.sleep.restedMinutes;
    party.byHand = undefined;
    countSince(game, from, doing);
    warnIfTired(game, party.clock - from, doing, napped);
    useSupplies(game, party.clock - from);
    keepWeather(game);
    makeChecks(game, checksAfter(party, from, watching, rules), watched?.metBy, watched?.thrown);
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

/** [H] Tiredness is a warning, never a bar. A limit passed during a short rest, of `napped` minutes, is told on waking. */
export function warnIfTired(game: Game, minutes: number, doing: TimeCategory, napped: number): void {
  const { party, rules } = game;
  function warn(of: 'travel' | 'awake', hours: number, total: number, added: number): void {
    if (total <= hours * HOUR || total - added > hours * HOUR) return;
    // The subject lets a recount of the same time supersede this line in the log.
    game.log({ ...sayTired({ kind: 'tired', of, hours }), subject: `tired ${of} ${party.id} ${party.clock}` });
  }
  if (doing === 'travel') warn('travel', rules.travelHours, minutesToday(party, 'travel', rules), minutes);
  if (doing !== 'rest') warn('awake', rules.awakeHours, minutesAwake(party), minutes + napped);
}
