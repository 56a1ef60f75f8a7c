import { dateOf } from './calendar';
import { dayOf } from './clock';
import { hexAt } from './features';
import type { Game } from './game';
import { ONLY } from './records/kinds';
import { Refusal } from './refusal';
import { rollCalled } from './tables';
import type { Reader } from './world';

/** The MP that today's weather adds to every hex. */
export function weatherMp(world: Reader): number {
  const { weather, clock } = world.party;
  return world.get('calendar', ONLY)?.weather && weather?.day === dayOf(clock, world.rules) ? weather.mp : 0;
}

/** A line of weather changes MP by saying so: "Sleet (+1 MP)". */
export function mpIn(text: string): number {
  const [, sign, mp = 0] = /([+\-−–])\s?(\d{1,2}(?:\.\d)?)\s?MP\b/i.exec(text) ?? [];
  return sign === undefined || sign === '+' ? Number(mp) : -Number(mp);
}

/** Rolls the day's weather, if the campaign has weather and this day has none yet. */
export function keepWeather(game: Game): void {
  const calendar = game.get('calendar', ONLY);
  const day = dayOf(game.party.clock, game.rules);
  if (!calendar?.weather || game.party.weather?.day === day) return;
  try {
    const { text, dice } = rollCalled(
      game,
      `local ${dateOf(day, calendar).season} weather`,
      hexAt(game, game.party.hex),
    );
    game.party.weather = { day, text, mp: mpIn(text) };
    game.log({ kind: 'weather', title: 'Weather', text, dice, players: `Weather: ${text}` });
  } catch (error) {
    // A broken table must not stop the clock.
    if (!(error instanceof Refusal)) throw error;
    game.party.weather = { day, text: '', mp: 0 };
    game.log({ kind: 'warning', title: 'No weather today', text: error.message });
  }
}
