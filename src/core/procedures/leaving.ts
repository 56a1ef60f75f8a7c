import type { Game } from '../engine/game';
import { saySite } from '../wording/time';
import { putOutLights } from './supplies';
import { editTray, trayOf } from './tray';

/** Every way out of a site comes through here. [H] Lights are put out on leaving. */
export function leaveSite(game: Game): void {
  const { party } = game;
  if (!party.site) return;
  const { name, since } = party.site;
  party.site = undefined;
  game.log(saySite({ kind: 'leftSite', name, minutes: party.clock - since, lightsOut: putOutLights(party) }));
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
