import { refuse } from '../common/refusal';
import type { Game } from '../engine/game';
import type { Die, Happening } from '../records/log';
import type { Encounter, Wanderer } from '../records/party';
import { rollDiceIn } from '../tables/dice-in-text';
import { orFault } from '../tables/or-fault';
import { rollCalled, rollTable, type TableResult } from '../tables/roll';
import { tableCalled, tableId, wanderingTable } from '../tables/tables';
import { sayMeeting, sayReaction, saySurprise } from '../wording/encounter';
import { editHex, hexAt, lastWords, markHidden, named } from './features';
import { whoIsOnWatch } from './on-watch';
import { unpin } from './pins';
import { turnUp } from './specials';

export type Detail = 'about' | 'reaction' | 'surprise' | 'distance';
export type EncounterPart = 'who' | 'number' | Detail;

/** The most that stay on Play at once. Older ones are still in the log. */
const MOST_MET = 20;

type Roll = (table: string) => TableResult;

const ANY_MOTIVE = 'local What it is about';

/** [W] What it is about. [H] Reaction, surprise for each side, and distance. */
function detailOf(game: Game, encounter: Encounter, detail: Detail, roll: Roll): string {
  switch (detail) {
    case 'about':
      return roll(motivesOf(game, encounter)).text;
    case 'reaction':
      return sayReaction(roll('local Reaction'));
    case 'surprise': {
      // The built-in table's last row is the one in which a side is not surprised.
      const ready = game.builtInTables.get(tableId('Surprise'))?.rows.at(-1)?.text;
      const [party, others] = [roll('local Surprise').text, roll('local Surprise').text];
      return saySurprise(party === ready ? undefined : party, others === ready ? undefined : others);
    }
    case 'distance':
      return roll('local Distance').text;
  }
}

/** [H] A row may name the motives that suit it, but the referee's own "What it is about" rules every encounter. */
function motivesOf(game: Game, { aboutTable }: Encounter): string {
  const hex = hexAt(game, game.party.hex);
  const general = tableCalled(game, ANY_MOTIVE, hex);
  if (!aboutTable || (general && game.get('table', tableId(general.name)))) return ANY_MOTIVE;
  return tableCalled(game, `local ${aboutTable}`, hex) ? `local ${aboutTable}` : ANY_MOTIVE;
}

function rollDetail(game: Game, encounter: Encounter, detail: Detail, dice: Die[]): string {
  const roll: Roll = (table) => rollCalled(game, table, hexAt(game, game.party.hex), dice);
  return orFault(() => detailOf(game, encounter, detail, roll));
}

/** Rolls the wandering table of the party's hex. [H] A hex that has no faction keeps the one that is rolled for it. */
export function rollWanderer(game: Game, dice: Die[]): Wanderer {
  const hex = hexAt(game, game.party.hex);
  const result = rollTable(game, wanderingTable(game, hex) ?? refuse('This hex has no wandering table.'), hex, dice);
  const { text, textDice, own, place, about, faction, calls } = result;
  if (faction) editHex(game, hex.label).faction = faction;
  return { text, textDice, own, place, about, special: calls.includes('special') };
}

/** Settles who is met, and rolls whichever details that calls for and the encounter lacks. */
function rollWho(game: Game, encounter: Encounter, dice: Die[], sign?: Wanderer): void {
  encounter.whoDice = undefined;
  encounter.unrolled = true;
  encounter.signed = sign && true;
  encounter.who = orFault(() => {
    const result = sign ?? rollWanderer(game, dice);
    const motives = motivesOf(game, encounter);

    encounter.aboutTable = result.about;
    // A bear must not keep a pedlar's motive.
    if (motivesOf(game, encounter) !== motives) encounter.about = undefined;

    const place = turnUp(game, result, dice);
    // A place may have come from another table than the one that was rolled.
    encounter.own = result.own || place?.own;
    if (place) Object.assign(encounter, { feature: place.feature, placed: place.placed });
    else if (result.textDice !== result.text) encounter.whoDice = result.textDice;

    for (const detail of ['about', 'reaction', 'surprise', 'distance'] as const) {
      const wanted = !place && (detail === 'about' ? !result.special : game.rules[detail]);
      encounter[detail] = wanted ? (encounter[detail] ?? rollDetail(game, encounter, detail, dice)) : undefined;
    }
    encounter.unrolled = undefined;
    return place?.text ?? result.text;
  });
}

export function encounterEvent(game: Game, encounter: Encounter): Happening {
  const { onWatch, signed, early, placed, feature } = encounter;
  const made = placed === 'made' ? hexAt(game, game.party.hex).features.find(({ id }) => id === feature) : undefined;
  return sayMeeting({ kind: 'encounter', onWatch, signed, early, added: made && named(made) }, encounter);
}

/** [H] If the party has seen a sign, it meets whatever left it. Knave has that rule, and we use it everywhere. */
export function meet(game: Game, { id, by, early }: Pick<Encounter, 'id' | 'by' | 'early'>): void {
  const { party } = game;
  const encounter: Encounter = { id, who: '', by, early, onWatch: whoIsOnWatch(party, game.rules) };
  const dice: Die[] = [];
  rollWho(game, encounter, dice, party.sign);
  party.sign = undefined;
  party.met = [...party.met, encounter].slice(-MOST_MET);
  game.log(encounterEvent(game, encounter), dice);
}

/** Returns the dice thrown. */
export function reroll(game: Game, encounter: Encounter, part: EncounterPart): Die[] {
  const dice: Die[] = [];
  if (part === 'who') {
    takeBackPlace(game, encounter);
    rollWho(game, encounter, dice);
  } else if (part === 'number') {
    const rolled = rollDiceIn(game, encounter.whoDice ?? refuse('There is no number to roll.'));
    encounter.who = rolled.text;
    dice.push(...rolled.dice);
  } else encounter[part] = rollDetail(game, encounter, part, dice);
  return dice;
}

function takeBackPlace(game: Game, encounter: Encounter): void {
  const hex = editHex(game, game.party.hex);
  const feature = hex.features.find(({ id }) => id === encounter.feature);
  if (encounter.placed === 'pinned') unpin(hex, encounter);
  else if (encounter.placed === 'made' && feature) {
    hex.features = hex.features.filter((other) => other !== feature);
    game.log({ kind: 'prep', title: `Rerolled: ${named(feature).name}`, text: lastWords(feature) });
  } else if (encounter.placed && feature) {
    markHidden(feature);
    feature.moves = encounter.placed === 'caught';
  }
  encounter.feature = undefined;
  encounter.placed = undefined;
}
