import { capitalised, openPart, sentence } from '../common/words';
import type { Game } from '../engine/game';
import type { Hex } from '../records/hex';
import type { Die } from '../records/log';
import type { Encounter } from '../records/party';
import { secretOf } from '../wording/encounter';
import { type Content, contentFrom, editHex } from './features';
import { drawOnHex } from './specials';

const TEXTS = ['name', 'description', 'notes'] as const;

/** What it is about is for the players to find out, so it goes with the referee's notes. */
function contentOf(encounter: Encounter): Content {
  const about = openPart(encounter.about ?? '');
  const notes = [about && sentence(capitalised(about)), secretOf(encounter)].filter(Boolean).join(' ');
  return { ...contentFrom(encounter.who, 'other'), notes, own: encounter.own || encounter.unrolled };
}

/** Draws the encounter on the party's hex as a found feature, and returns its name. */
export function pin(game: Game, encounter: Encounter, dice: Die[]): string {
  const { id, name } = drawOnHex(game, contentOf(encounter), dice);
  encounter.feature = id;
  encounter.placed = 'pinned';
  return name;
}

/** A pinned feature follows its encounter, except in any text that the referee has rewritten on the worksheet. */
export function updatePin(game: Game, before: Encounter, encounter: Encounter): void {
  if (encounter.placed !== 'pinned') return;
  const feature = editHex(game, game.party.hex).features.find(({ id }) => id === encounter.feature);
  if (!feature) return;
  const [was, now] = [contentOf(before), contentOf(encounter)];
  for (const text of TEXTS.filter((text) => feature[text] === was[text] && now[text] !== was[text])) {
    feature[text] = now[text];
    if (text !== 'notes' && now.own) Object.assign(feature, { own: true, ticked: undefined });
  }
}

/** Takes the pinned feature off the hex, unless the referee has written on it. */
export function unpin(hex: Hex, encounter: Encounter): void {
  const pinned = contentOf(encounter);
  hex.features = hex.features.filter(
    (feature) => feature.id !== encounter.feature || TEXTS.some((text) => feature[text] !== pinned[text]),
  );
}
