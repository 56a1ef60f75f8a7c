import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import { ONLY } from '../records/kinds';
import type { Die } from '../records/log';
import type { Timer } from '../records/supplies';
import { orFault } from '../tables/or-fault';
import { rollCalled } from '../tables/roll';
import { formatDatedMoment } from '../time/calendar';
import { sayTimer } from '../wording/time';

/** [H] A timer that repeats keeps its rhythm. If the clock was set past several of its times, it rings once. */
function nextTime({ due, every }: Timer, clock: number): number | undefined {
  return every && due + every * (Math.floor((clock - due) / every) + 1);
}

function ring(game: Game, { name, table }: Timer, next: number | undefined): void {
  const dice: Die[] = [];
  const rolled = table && orFault(() => rollCalled(game, table, hexAt(game, game.party.hex), dice).text);
  const moment = next === undefined ? undefined : formatDatedMoment(next, game.rules, game.get('calendar', ONLY));
  game.log(sayTimer({ kind: 'timer', name, next, table }, rolled, moment), dice);
}

export function ringTimers(game: Game): void {
  const { party } = game;
  party.timers = party.timers.flatMap((timer) => {
    if (timer.due > party.clock) return timer;
    const next = nextTime(timer, party.clock);
    ring(game, timer, next);
    return next === undefined ? [] : { ...timer, due: next };
  });
  party.timers.sort((a, b) => a.due - b.due);
}
