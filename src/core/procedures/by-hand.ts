import { refuse } from '../common/refusal';
import { everyParty, type Game } from '../engine/game';
import type { Party, TimeCategory } from '../records/party';
import type { Rules } from '../records/rules';
import { dawnOf, nextDawn } from '../time/clock';
import { sayPassed } from '../wording/time';
import { countOnHex, countSince, fireDue, spend, warnIfTired } from './advance-clock';
import { keepWeather } from './weather';

function forgetAfter(party: Party, time: number): void {
  party.spans = party.spans.filter(({ from }) => from < time).map((span) => ({ ...span, to: Math.min(span.to, time) }));
}

/** [H] A rest until dawn belongs to one night, and is over once the clock is in any other. */
function endNightIfOver(party: Party, rules: Rules): void {
  if (party.activity?.kind === 'night' && party.activity.until !== nextDawn(party.clock, rules))
    party.activity = undefined;
}

/**
 * [H] Time with no checks, except those of a site. It stops at whatever falls due, and leaves an interrupted activity to
 * be continued.
 */
export function passByHand(game: Game, minutes: number, by: 'turn' | 'hour' | 'watch'): void {
  const { party } = game;
  const doing = party.site ? 'site' : party.countAs;
  const byHand = { from: party.clock, doing, sleep: { ...party.sleep } };
  const passed = spend(game, minutes, doing, party.site && { activity: 'site' });
  countOnHex(game, doing, passed);
  party.byHand = byHand;
  endNightIfOver(party, game.rules);
  const cutShort = passed < minutes || undefined;
  game.log(sayPassed({ kind: 'passed', by, from: byHand.from, minutes: passed, countedAs: doing, cutShort }));
  fireDue(game);
}

/** Counts the time just passed by hand as something else. */
export function recount(game: Game, doing: TimeCategory): void {
  const { party } = game;
  const byHand = party.byHand ?? refuse('The party has moved on since that time passed.');
  const minutes = party.clock - byHand.from;
  party.totals[byHand.doing] = (party.totals[byHand.doing] ?? 0) - minutes;
  countOnHex(game, byHand.doing, -minutes);
  forgetAfter(party, byHand.from);
  party.sleep = { ...byHand.sleep };
  if (minutes > 0) countSince(game, byHand.from, doing);
  countOnHex(game, doing, minutes);
  byHand.doing = doing;
  game.log(sayPassed({ kind: 'recounted', from: byHand.from, minutes, countedAs: doing }));
  warnIfTired(game, minutes, doing, byHand.sleep.restedMinutes);
}

/** [H] No time passes: nothing is eaten and nobody tires. Timers, and encounters that follow, keep their hours. */
function moveClock(party: Party, time: number, rules: Rules): void {
  const shift = time - party.clock;
  party.clock = time;
  party.byHand = undefined;
  party.sleep.wokeAt += shift;
  for (const waiting of party.waiting) if (!waiting.follows) waiting.due += shift;
  party.waiting.sort((a, b) => a.due - b.due);
  if (party.site) party.site.since += shift;
  endNightIfOver(party, rules);
  forgetAfter(party, time);
}

export function setClock(game: Game, time: number): void {
  moveClock(game.party, time, game.rules);
  keepWeather(game);
}

/**
 * [H] After a change of rules, a party that has not set out stays at dawn, and a rest until dawn ends at the new one.
 * No other clock moves, unless it would be left before Day 1.
 */
export function followDawn(game: Game, before: Rules): void {
  const { rules } = game;
  const shift = rules.dawn - before.dawn;
  if (shift === 0) return;
  for (const party of everyParty(game)) {
    if (party.activity?.kind === 'night') party.activity.until += shift;
    const waitsAtDawn = Object.keys(party.totals).length === 0 && party.clock === dawnOf(party.clock, before);
    const time = waitsAtDawn ? party.clock + shift : Math.max(party.clock, rules.dawn);
    if (time !== party.clock) moveClock(party, time, rules);
    endNightIfOver(party, rules);
  }
}
