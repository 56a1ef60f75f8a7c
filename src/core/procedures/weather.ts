import { unlessRefused } from '../common/refusal';
import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import type { Calendar } from '../records/calendar';
import { ONLY } from '../records/kinds';
import type { Happening } from '../records/log';
import type { Weather } from '../records/weather';
import { rollTable } from '../tables/roll';
import { noTable, tableCalled } from '../tables/tables';
import { dateOf, weatherTable } from '../time/calendar';
import { mpIn } from '../time/weather';
import { sayNotRolled } from '../wording/preparation';
import { sayWeather } from '../wording/time';
import { today } from './days-weather';

function weatherId(world: Reader): string {
  return String(today(world));
}

/** Each party has one line of weather in the log for a day, so that a new roll corrects the last. */
export function weatherSubject(world: Reader, party = world.party.id): string {
  return `weather ${party} ${weatherId(world)}`;
}

type Words = Pick<Weather, 'text' | 'own'>;

function wordsOf({ text, own }: Words): Happening {
  return sayWeather({ kind: 'weather', mp: mpIn(text) }, text, own);
}

/** Sets today's weather, and corrects the lines that the log has for it. */
export function setWeather(game: Game, words: Words): void {
  const loggedFor = [...(game.get('weather', weatherId(game))?.loggedFor ?? [])];
  game.put('weather', weatherId(game), { ...words, loggedFor });
  for (const party of loggedFor) {
    game.log({ ...wordsOf(words), kind: 'prep', subject: weatherSubject(game, party), amends: true });
  }
}

function logForParty(game: Game, happening: Happening): void {
  const { loggedFor } = game.edit('weather', weatherId(game));
  if (!loggedFor.includes(game.party.id)) loggedFor.push(game.party.id);
  game.log({ ...happening, subject: weatherSubject(game) });
}

export function rollWeather(game: Game, calendar: Calendar): void {
  const { season } = dateOf(today(game), calendar);
  const [hex, name] = [hexAt(game, game.party.hex), weatherTable(season)];
  const table = tableCalled(game, `local ${name}`, hex) ?? noTable(name);
  const { text, own, dice } = rollTable(game, table, hex);
  if (game.get('weather', weatherId(game))) {
    // This party gets a new line, so only the others' lines are corrected.
    const weather = game.edit('weather', weatherId(game));
    weather.loggedFor = weather.loggedFor.filter((party) => party !== game.party.id);
  }
  setWeather(game, { text, own });
  logForParty(game, { ...wordsOf({ text, own }), dice });
}

/** [H] A day has one weather. The first party to reach the day rolls it, and it is kept for everyone. */
export function keepWeather(game: Game): void {
  const calendar = game.get('calendar', ONLY);
  if (!calendar?.weather) return;
  const weather = game.get('weather', weatherId(game));
  if (!weather) changeWeather(game);
  else if (weather.text !== '' && !weather.loggedFor.includes(game.party.id)) logForParty(game, wordsOf(weather));
}

/** Rolls today's weather, if the campaign has weather. */
export function changeWeather(game: Game): void {
  const calendar = game.get('calendar', ONLY);
  if (!calendar?.weather) return;
  // A broken table must not stop the clock.
  unlessRefused(
    () => rollWeather(game, calendar),
    (fault) => {
      setWeather(game, { text: '' });
      logForParty(game, sayNotRolled('weather today', fault));
    },
  );
}
