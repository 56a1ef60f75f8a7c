import { refuse } from '../common/refusal';
import { type Detail, type EncounterPart, logEncounter, meet, reroll } from '../encounters/encounters';
import { contentFrom, editHex } from '../encounters/features';
import { drawOnHex } from '../encounters/specials';
import type { Game } from '../engine/game';
import type { Die } from '../records/log';
import type { Encounter } from '../records/party';
import { sayEncounter, secretOf } from '../wording/encounter';

function met({ party }: Game, id: string): Encounter {
  return party.met.find((encounter) => encounter.id === id) ?? refuse('The party has moved on from that encounter.');
}

function stopWaiting({ party }: Game, id: string): void {
  if (!party.waiting.some((waiting) => waiting.id === id)) refuse('That encounter is no longer waiting.');
  party.waiting = party.waiting.filter((waiting) => waiting.id !== id);
}

function correct(game: Game, encounter: Encounter, dice?: Die[]): void {
  game.keepCard(({ subject }) => subject !== encounter.id);
  logEncounter(game, encounter, dice);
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
    correct(game, encounter, reroll(game, encounter, part));
    return 'reroll';
  },

  editEncounter(game: Game, { id, part, text }: { id: string; part: 'who' | Detail; text: string }): string {
    const encounter = met(game, id);
    encounter[part] = text;
    if (part === 'who') {
      encounter.whoDice = encounter.unrolled = undefined;
      // A place that this encounter drew on the hex is rewritten with it.
      const { features } = editHex(game, game.party.hex);
      const place = encounter.placed === 'made' && features.find((feature) => feature.id === encounter.feature);
      if (place) Object.assign(place, { ...contentFrom(text, place.kind), notes: place.notes });
    }
    correct(game, encounter);
    return 'editing the encounter';
  },

  pinEncounter(game: Game, { id }: { id: string }): string {
    const encounter = met(game, id);
    if (encounter.feature) refuse('It is already on this hex.');
    const { name } = contentFrom(encounter.who, 'other');
    // What it is about is for the players to find out, as it is in the log.
    const description = sayEncounter({ ...encounter, about: undefined });
    const notes = [encounter.about && sayEncounter(encounter), secretOf(encounter)].filter(Boolean).join(' ');
    encounter.feature = drawOnHex(game, { name, kind: 'other', description, notes }).id;
    game.log({ kind: 'prep', title: `Pinned ${name} to the hex` });
    return 'pinning the encounter';
  },
};
