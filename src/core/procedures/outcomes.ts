import { unlessRefused } from '../common/refusal';
import { sameName } from '../common/words';
import { parseNotation } from '../dice/notation';
import { rollNotation } from '../dice/roll';
import { rollWanderer } from '../encounters/encounters';
import {
  addFeature,
  anyConcealment,
  anyPoint,
  discover,
  editHex,
  generateAny,
  hexAt,
  hiddenIn,
} from '../encounters/features';
import type { Game } from '../engine/game';
import type { Feature, Hex } from '../records/hex';
import type { Die } from '../records/log';
import type { Outcome } from '../records/procedure';
import { MOST_CARRIED } from '../records/supplies';
import { orFault } from '../tables/or-fault';
import { rollTable } from '../tables/roll';
import { sayOutcome } from '../wording/checks';
import { sayNotRolled, sayRolled } from '../wording/preparation';
import type { ThrownCheck } from './checks';
import { changeWeather } from './weather';

/** An outcome's text with its dice and tables rolled, and the name of the check or activity that it came from. */
interface Told {
  source: string;
  text: string | undefined;
  dice: Die[];
}

function rollText(game: Game, source: string, written: string | undefined): Told {
  const dice: Die[] = [];
  if (!written?.trim()) return { source, text: undefined, dice };
  const table = { name: `The text of ${source}`, die: 'd1', rows: [{ low: 1, high: 1, text: written }] };
  const text = orFault(() => rollTable(game, table, hexAt(game, game.party.hex), dice).text);
  return { source, text, dice };
}

/** [H] The sign takes the place of any older one. A place that it points to is not on the map until it is met. */
function leaveSign(game: Game, { source, text, dice }: Told): void {
  const who = orFault(() => {
    game.party.sign = undefined;
    game.party.sign = rollWanderer(game, dice);
    return game.party.sign.text;
  });
  game.log(game.party.sign ? sayOutcome({ kind: 'sign', source, who }, text) : sayNotRolled('sign', who), dice);
}

/** Logs the feature that `add` rolls for a hex, if any. A broken table must not stop the clock, so it only warns. */
export function tryAdding(
  game: Game,
  what: 'obvious feature' | 'hidden feature',
  add: (dice: Die[]) => Feature | undefined,
): Feature | undefined {
  const dice: Die[] = [];
  return unlessRefused(
    () => {
      const feature = add(dice);
      game.log(sayRolled(feature?.name), dice);
      return feature;
    },
    (fault) => {
      game.log(sayNotRolled(what, fault));
      return undefined;
    },
  );
}

/** [H] An unprepared hex is given something to find, as it is by a search. The app throws all its dice. */
function prepare(game: Game, hex: Hex): Feature | undefined {
  if (hex.prepared) return undefined;
  return tryAdding(game, 'hidden feature', (dice) => {
    const content = generateAny(game, hex, 'Hidden feature', dice);
    return addFeature(game, hex, content, anyPoint(game, game.rules.grid, dice), anyConcealment(game, dice));
  });
}

/** [H] What is least well hidden is found first. */
function reveal(game: Game, most: number, { source }: Told): void {
  const hex = editHex(game, game.party.hex);
  const added = prepare(game, hex);
  const hidden = hiddenIn(hex).sort((a, b) => a.concealment - b.concealment);
  for (const feature of hidden.slice(0, most))
    discover(game, feature, { how: 'revealed', added: feature === added || undefined });
  if (hidden.length === 0) game.log(sayOutcome({ kind: 'nothingToFind', source }));
}

function gainRations(game: Game, notation: string, { source, text, dice }: Told): void {
  const rolled = rollNotation(parseNotation(notation), (sides, note) => game.roll('Rations', sides, note));
  const gained = Math.max(0, rolled.total);
  const supply = game.party.supplies.find(({ name }) => sameName(name, 'Rations'));
  if (supply) supply.amount = Math.min(MOST_CARRIED, supply.amount + gained);
  game.log(sayOutcome({ kind: 'rations', source, gained, carried: supply?.amount }, text), [...dice, ...rolled.dice]);
}

/**
 * Carries out a check's row or an activity's result, except that the caller sets any encounter waiting.
 * [H] Everything but rations stops the clock. An encounter does so when it comes.
 */
export function carryOut(game: Game, source: string, { does, text }: Outcome): void {
  const told = rollText(game, source, text);
  if (typeof does === 'object' && 'rations' in does) {
    gainRations(game, does.rations, told);
    return;
  }
  if (does === 'sign') leaveSign(game, told);
  else if (told.text) game.log(sayOutcome({ kind: 'happened', source }, told.text), told.dice);
  if (does === 'weather') changeWeather(game);
  if (typeof does === 'object') reveal(game, does.find, told);
  if (told.text || (does && does !== 'encounter')) game.halt();
}

export function carryOutChecks(game: Game, thrown: readonly ThrownCheck[]): void {
  for (const { facts, outcomes } of thrown) for (const outcome of outcomes) carryOut(game, facts.name, outcome);
}
