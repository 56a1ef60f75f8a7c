import { refuse } from '../common/refusal';
import { type Detail, type EncounterPart, encounterEvent, meet, reroll } from '../encounters/encounters';
import { contentFrom, editHex, lastWords, rewrite } from '../encounters/features';
import { pin, updatePin } from '../encounters/pins';
import type { Game } from '../engine/game';
import { placeAdded } from '../records/facts';
import type { Die, LogEvent } from '../records/log';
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
  game.log({ ...encounterEvent(game, encounter), amends: true }, dice);
}

function withoutPlace(event: LogEvent, id: string): LogEvent[] {
  const { facts } = event;
  if (placeAdded(facts)?.id !== id) return [event];
  return facts?.kind === 'searched' ? [{ ...event, facts: { ...facts, added: undefined } }] : [];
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

  /** Takes a place that the card has just added off the hex again. An encounter with it still stands. */
  leaveOff(game: Game, { id }: { id: string }): string {
    const { party } = game;
    const events = game.get('card', party.id)?.events ?? [];
    const event =
      events.find(({ facts }) => placeAdded(facts)?.id === id) ?? refuse('The card has not added that place.');
    const name = placeAdded(event.facts)?.name;
    const hex = editHex(game, event.hex);
    const place = hex.features.find((feature) => feature.id === id);
    const text = place && lastWords(place);
    hex.features = hex.features.filter((feature) => feature !== place);
    game.log({ kind: 'prep', title: `Left ${name} off the hex`, text, hex: hex.label, believed: event.believed });

    const encounter = party.met.find(({ feature }) => feature === id);
    if (encounter) {
      encounter.feature = encounter.placed = undefined;
      correct(game, encounter, encounter);
    } else game.put('card', party.id, { events: events.flatMap((each) => withoutPlace(each, id)) });
    return `leaving off ${name}`;
  },

  pinEncounter(game: Game, { id }: { id: string }): string {
    const encounter = met(game, id);
    if (encounter.feature) refuse('It is already on this hex.');
    const dice: Die[] = [];
    game.log({ kind: 'prep', title: `Pinned ${pin(game, encounter, dice)} to the hex`, dice });
    return 'pinning the encounter';
  },
};
