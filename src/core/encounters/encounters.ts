import { Refusal, refuse } from '../common/refusal';
import { capitalised } from '../common/words';
import type { Game, Happening } from '../engine/game';
import type { Die } from '../records/log';
import type { Encounter } from '../records/party';
import { rollDiceIn } from '../tables/dice-in-text';
import { rollCalled, rollTable, type TableResult } from '../tables/roll';
import { tableCalled, tableId, wanderingTable } from '../tables/tables';
import { sayEncounter, smallPrint } from '../wording/encounter';
import { toldAs } from '../wording/players';
import { editHex, hexAt, markHidden } from './features';
import { unpin } from './pins';
import { turnUp } from './specials';

export type Detail = 'about' | 'reaction' | 'surprise' | 'distance';
export type EncounterPart = 'who' | 'number' | Detail;

/** The most that stay on Play at once. Older ones are still in the log. */
const MOST_MET = 20;

type Roll = (table: string) => TableResult;

const ANY_MOTIVE = 'local What it is about';

const DETAILS: Record<Detail, (roll: Roll, motives: string) => string> = {
  about: (roll, motives) => roll(motives).text,
  reaction(roll) {
    const { text, total } = roll('local Reaction');
    return `${capitalised(text)} (${total})`;
  },
  surprise(roll) {
    const [party, other] = [roll('local Surprise').text, roll('local Surprise').text];
    if (party === other) return party === 'not surprised' ? 'nobody surprised' : `both sides ${party}`;
    if (other === 'not surprised') return `party ${party}`;
    return party === 'not surprised' ? `they are ${other}` : `party ${party}, they are ${other}`;
  },
  distance: (roll) => roll('local Distance').text,
};

/** A broken table must not undo the day's travel: the card says what is wrong in place of a result. */
function orFault(roll: () => string): string {
  try {
    return roll();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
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
  const roll: Roll = (table) => {
    const result = rollCalled(game, table, hexAt(game, game.party.hex));
    dice.push(...result.dice);
    return result;
  };
  return orFault(() => DETAILS[detail](roll, motivesOf(game, encounter)));
}

/** Rolls who is met, and whichever details that calls for and the encounter lacks. */
function rollWho(game: Game, encounter: Encounter, dice: Die[]): void {
  const hex = hexAt(game, game.party.hex);
  encounter.whoDice = undefined;
  encounter.unrolled = true;
  encounter.who = orFault(() => {
    const result = rollTable(game, wanderingTable(game, hex) ?? refuse('This hex has no wandering table.'), hex);
    const special = result.calls.includes('special');
    dice.push(...result.dice);
    if (result.faction) editHex(game, hex.label).faction = result.faction;

    const motives = motivesOf(game, encounter);
    encounter.own = result.own || undefined;
    encounter.aboutTable = result.about;
    // A bear must not keep a pedlar's motive.
    if (motivesOf(game, encounter) !== motives) encounter.about = undefined;

    const place = turnUp(game, result, special, dice);
    if (place) Object.assign(encounter, { feature: place.feature, placed: place.placed });
    else if (result.textDice !== result.text) encounter.whoDice = result.textDice;

    for (const detail of ['about', 'reaction', 'surprise', 'distance'] as const) {
      const wanted = !place && (detail === 'about' ? !special : game.rules[detail]);
      encounter[detail] = wanted ? (encounter[detail] ?? rollDetail(game, encounter, detail, dice)) : undefined;
    }
    encounter.unrolled = undefined;
    return place?.text ?? result.text;
  });
}

/** The players are told who or what was met, and none of the details. */
function toldOf({ who, own, unrolled, feature, placed }: Encounter): Partial<Happening> {
  if (feature && placed !== 'pinned') return { players: placed ? 'Came upon' : 'Came back to', place: feature };
  return unrolled ? {} : toldAs('Met', who, own);
}

export function encounterEvent(encounter: Encounter, dice: Die[]): Happening {
  return {
    kind: 'encounter',
    title: 'Encounter',
    text: sayEncounter(encounter),
    working: smallPrint(encounter),
    dice,
    ...toldOf(encounter),
    subject: encounter.id,
    found: encounter.placed !== undefined && encounter.placed !== 'pinned',
  };
}

export function meet(game: Game, { id, by, early }: Pick<Encounter, 'id' | 'by' | 'early'>): void {
  const encounter: Encounter = { id, who: '', by, early };
  const dice: Die[] = [];
  rollWho(game, encounter, dice);
  game.party.met = [...game.party.met, encounter].slice(-MOST_MET);
  game.log(encounterEvent(encounter, dice));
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
  else if (encounter.placed === 'made') hex.features = hex.features.filter((other) => other !== feature);
  else if (encounter.placed && feature) {
    markHidden(feature);
    feature.moves = encounter.placed === 'caught';
  }
  encounter.feature = undefined;
  encounter.placed = undefined;
}
