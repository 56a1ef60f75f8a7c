import { Refusal } from '../common/refusal';
import { splitSecret } from '../common/words';
import { hexAt } from '../encounters/features';
import type { Game, Happening } from '../engine/game';
import type { Reader } from '../engine/world';
import type { Calendar } from '../records/calendar';
import { ONLY } from '../records/kinds';
import { noTable, rollTable, tableCalled } from '../tables/tables';
import { dateOf, weatherTable } from '../time/calendar';
import { dayOf } from '../time/clock';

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

/** One subject to a party's day, so that a new roll corrects the last in the log. */
export function weatherSubject({ party, rules }: Reader): string {
  return `weather ${party.id} ${dayOf(party.clock, rules)}`;
}

/** Returns the words for the log. */
export function setWeather({ party, rules }: Game, text: string): Omit<Happening, 'kind'> {
  party.weather = { day: dayOf(party.clock, rules), text, mp: mpIn(text) };
  return { title: 'Weather', text, players: `Weather: ${splitSecret(text).seen}` };
}

export function rollWeather(game: Game, calendar: Calendar): void {
  const { season } = dateOf(dayOf(game.party.clock, game.rules), calendar);
  const [hex, name] = [hexAt(game, game.party.hex), weatherTable(season)];
  const table = tableCalled(game, `local ${name}`, hex) ?? noTable(name);
  const { text, dice } = rollTable(game, table, hex);
  game.log({ kind: 'weather', ...setWeather(game, text), dice, subject: weatherSubject(game) });
}

/** Rolls the day's weather, if the campaign has weather and this day has none yet. */
export function keepWeather(game: Game): void {
  const calendar = game.get('calendar', ONLY);
  const day = dayOf(game.party.clock, game.rules);
  if (!calendar?.weather || game.party.weather?.day === day) return;
  const subject = weatherSubject(game);
  // Parties that are out on the same day are under the same sky.
  const shared = game.all('party').find(({ weather }) => weather?.day === day && weather.text)?.weather;
  try {
    if (shared) game.log({ kind: 'weather', ...setWeather(game, shared.text), subject });
    else rollWeather(game, calendar);
  } catch (error) {
    // A broken table must not stop the clock.
    if (!(error instanceof Refusal)) throw error;
    setWeather(game, '');
    game.log({ kind: 'warning', title: 'No weather today', text: error.message, subject });
  }
}
