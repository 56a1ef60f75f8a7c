import { refuse } from '../common/refusal';
import type { Game } from '../engine/game';
import { ONLY } from '../records/kinds';
import type { Supply, Timer } from '../records/supplies';
import { tableNamed } from '../tables/tables';
import { formatDatedMoment } from '../time/calendar';
import { checkedTime, DAY, HOUR, MOST_DAYS } from '../time/clock';
import { portionOf } from '../time/supplies';

const MOST_KEPT = 50;

/** A party starts with `portions` of the supply, and is warned when it has `lowPortions` left. */
const PRESETS = {
  rations: { name: 'Rations', perHead: true, everyMinutes: DAY, inUse: true, portions: 7, lowPortions: 2 },
  water: { name: 'Water', perHead: true, everyMinutes: DAY, inUse: true, portions: 3, lowPortions: 1 },
  torches: { name: 'Torches', burns: true, everyMinutes: HOUR, inUse: false, portions: 6, lowPortions: 2 },
  oil: { name: 'Oil', burns: true, everyMinutes: 4 * HOUR, inUse: false, portions: 3, lowPortions: 1 },
  custom: { name: '', everyMinutes: DAY, inUse: true, portions: 10, lowPortions: 2 },
};

export type Preset = keyof typeof PRESETS;

/** A timer falls due after so many minutes, or on a campaign day at so many minutes past midnight. */
export type When = { minutes: number } | { day: number; minute: number };

/** A timer may come round again `every` so many minutes, and may roll a `table` each time. */
export type TimerOrders = Pick<Timer, 'name' | 'every' | 'table'> & { when: When };

function carried({ party }: Game, id: string): Supply {
  return party.supplies.find((supply) => supply.id === id) ?? refuse('The party no longer carries that.');
}

function dueTime(game: Game, when: When): number {
  const { party, rules } = game;
  if ('minutes' in when) {
    if (!(when.minutes >= 1 && when.minutes <= MOST_DAYS * DAY)) refuse('A timer runs for 1 minute to 99,999 days.');
    return party.clock + Math.round(when.minutes);
  }
  const due = checkedTime(when, rules);
  if (due > party.clock) return due;
  return refuse(
    `That time has come already: it is ${formatDatedMoment(party.clock, rules, game.get('calendar', ONLY))}.`,
  );
}

function timerFrom(game: Game, { name, when, every, table }: TimerOrders): Omit<Timer, 'id'> {
  return {
    name: name.trim(),
    due: dueTime(game, when),
    every,
    table: table ? tableNamed(game, table).name : undefined,
  };
}

export const supplyCommands = {
  addSupply(game: Game, { preset }: { preset: Preset }): string {
    const { party } = game;
    if (party.supplies.length >= MOST_KEPT) refuse(`A party can carry at most ${MOST_KEPT} kinds of supply.`);
    const { portions, lowPortions, ...fields } = PRESETS[preset];
    const supply = { id: game.newId(), uses: 1, elapsed: 0, perHead: false, ...fields };
    const portion = portionOf(supply, party);
    party.supplies.push({ ...supply, amount: portions * portion, low: lowPortions * portion });
    return 'adding a supply';
  },

  editSupply(game: Game, { id, fields }: { id: string; fields: Partial<Omit<Supply, 'id' | 'elapsed'>> }): string {
    const supply = Object.assign(carried(game, id), fields);
    if (fields.inUse === undefined || !supply.burns) return 'editing a supply';
    return fields.inUse ? 'lighting a light' : 'putting out a light';
  },

  removeSupply({ party }: Game, { id }: { id: string }): string {
    party.supplies = party.supplies.filter((supply) => supply.id !== id);
    return 'removing a supply';
  },

  addTimer(game: Game, orders: TimerOrders): string {
    const { timers } = game.party;
    if (timers.length >= MOST_KEPT) refuse(`A party can have at most ${MOST_KEPT} timers.`);
    timers.push({ id: game.newId(), ...timerFrom(game, orders) });
    timers.sort((a, b) => a.due - b.due);
    return 'setting a timer';
  },

  editTimer(game: Game, { id, ...orders }: TimerOrders & { id: string }): string {
    const { timers } = game.party;
    const timer = timers.find((it) => it.id === id) ?? refuse('That timer is no longer running.');
    Object.assign(timer, timerFrom(game, orders));
    timers.sort((a, b) => a.due - b.due);
    return 'changing a timer';
  },

  removeTimer({ party }: Game, { id }: { id: string }): string {
    party.timers = party.timers.filter((timer) => timer.id !== id);
    return 'removing a timer';
  },
};
