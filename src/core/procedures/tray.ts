import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import type { Tray, TraySettings } from '../records/tray';

const UNTOUCHED: Readonly<Tray> = { plain: false, moving: false, spendsWatch: false };

/** The tray of the party at the table. A party has no tray record until it is first changed. */
export function trayOf(world: Reader): Readonly<Tray> {
  return world.get('tray', world.campaign.party) ?? UNTOUCHED;
}

export function editTray(game: Game): Tray {
  const { id } = game.party;
  if (!game.get('tray', id)) game.put('tray', id, { ...UNTOUCHED });
  return game.edit('tray', id);
}

export function trayPcs(world: Reader): number {
  return trayOf(world).pcs ?? world.party.pcs;
}

/** [H] A new number of PCs is shared out evenly among the search parties, so that nobody is left out. */
export function setTray(game: Game, settings: Partial<TraySettings>): void {
  const tray = Object.assign(editTray(game), settings);
  if (tray.pcs === game.party.pcs) tray.pcs = undefined;
  if (settings.pcs === undefined || !tray.split) return;
  const { pcs } = settings;
  const parties = Math.min(tray.split.length, pcs);
  tray.split = parties > 1 ? Array.from({ length: parties }, (_, at) => Math.ceil((pcs - at) / parties)) : undefined;
}
