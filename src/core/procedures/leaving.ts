import { openPart } from '../common/words';
import type { Game } from '../engine/game';
import { formatDuration } from '../time/clock';
import { putOutLights } from './supplies';
import { editTray, trayOf } from './tray';

/** Every way out of a site comes through here. [H] Lights are put out on leaving. */
export function leaveSite(game: Game): void {
  const { party } = game;
  if (!party.site) return;
  const title = `Out of ${party.site.name || 'the site'}`;
  const lights = putOutLights(party) ? ' Their lights are put out.' : '';
  const working = `After ${formatDuration(party.clock - party.site.since)}.${lights}`;
  const players = `Out of ${openPart(party.site.name) || 'the site'}`;
  party.site = undefined;
  game.log({ kind: 'site', title, working, players });
}

/** Leaves behind all that belongs to the hex that the party is in. */
export function leaveHex(game: Game): void {
  const { party } = game;
  leaveSite(game);
  party.waiting = party.waiting.filter(({ follows }) => follows);
  party.met = [];
  party.crossing = party.byHand = undefined;
  if (trayOf(game).hex) editTray(game).hex = undefined;
}
