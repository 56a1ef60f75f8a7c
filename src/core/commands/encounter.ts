import { refuse } from '../common/refusal';
import { type Detail, type EncounterPart, encounterEvent, meet, reroll } from '../encounters/encounters';
import { contentFrom, editHex, rewrite } from '../encounters/features';
import { pin, updatePin } from '../encounters/pins';
import type { Game } from '../engine/game';
import type { Die } from '../records/log';
import type { Encounter } from '../records/party';

function met({ party }: Game, id: string): Encounter {
  return party.met.find((encounter) => encounter.id === id) ?? refuse('The party has moved on from that encounter.');
}

function stopWaiting({ party }: Game, id: string): void {
  if (!party.waiting.some((waiting) => waiting.id === id)) refuse('That encounter is no longer waiting.');
  party.waiting = party.waiting.filter((waiting) => waiting.id !== id);
}

/** It is logged as an amendment, so that the encounter keeps its time and its evening. */
function correct(game: Game, before: Encounter, encounter: Encounter, dice: Die[] = []): void {
  updatePin(game, before, encounter);
  game.keepCard(({ subject }) => subject !== encounter.id);
  game.log({ ...encounterEvent(encounter, dice), amends: true });
}

export const encounterCommands = {
  /** A waiting encounter happens at once; or, with no `id`, a new one does. */
  meetNow(game: Game, { id }: { id?: string }): string {
    if (id) stopWaiting(game, id);
    meet(game, { id: id ?? game.newId() });
    return 'encounter';
  },

  cancelWaiting(game: Game, { id }: { id: string }): string {
    stopWaiting(game, id);
    game.log({ kind: 'prep', title: 'Cancelled a waiting encounter' });
    return 'cancelling the encounter';
  },

  rerollEncounter(game: Game, { id, part }: { id: string; part: EncounterPart }): string {
    const encounter = met(game, id);
    const before = { ...encounter };
    correct(game, before, encounter, reroll(game, encounter, part));
    return 'reroll';
  },

  editEncounter(game: Game, { id, part, text }: { id: string; part: 'who' | Detail; text: string }): string {
    const encounter = met(game, id);
    const before = { ...encounter };
    encounter[part] = text;
    if (part === 'who') {
      encounter.whoDice = encounter.unrolled = encounter.aboutTable = undefined;
      encounter.own = true;
      // A place that this encounter drew on the hex is rewritten with it.
      const { features } = editHex(game, game.party.hex);
      const place = encounter.placed === 'made' && features.find((feature) => feature.id === encounter.feature);
      if (place) rewrite(place, { ...contentFrom(text, place.kind), notes: place.notes, own: true });
    }
    correct(game, before, encounter);
    return 'editing the encounter';
  },

  pinEncounter(game: Game, { id }: { id: string }): string {
    const encounter = met(game, id);
    if (encounter.feature) refuse('It is already on this hex.');
    const dice: Die[] = [];
    game.log({ kind: 'prep', title: `Pinned ${pin(game, encounter, dice)} to the hex`, dice });
    return 'pinning the encounter';
  },
};
