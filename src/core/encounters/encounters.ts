import { Refusal, refuse } from '../common/refusal';
import { capitalised, splitSecret } from '../common/words';
import type { Game } from '../engine/game';
import type { Die } from '../records/log';
import type { Encounter } from '../records/party';
import { rollDiceIn } from '../tables/dice-in-text';
import { rollCalled, rollTable, type TableResult, wanderingTable } from '../tables/tables';
import { sayEncounter, smallPrint } from '../wording/encounter';
import { editHex, hexAt } from './features';
import { turnUp } from './specials';

export type Detail = 'about' | 'reaction' | 'surprise' | 'distance';
export type EncounterPart = 'who' | 'number' | Detail;

/** The most that stay on Play at once. Older ones are still in the log. */
const MOST_MET = 20;

type Roll = (table: string) => TableResult;

const DETAILS: Record<Detail, (roll: Roll) => string> = {
  about: (roll) => roll('local What it is about').text,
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

function rollDetail(game: Game, detail: Detail, dice: Die[]): string {
  return orFault(() =>
    DETAILS[detail]((table) => {
      const result = rollCalled(game, table, hexAt(game, game.party.hex));
      dice.push(...result.dice);
      return result;
    }),
  );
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

    const place = turnUp(game, result, special);
    if (place) Object.assign(encounter, { feature: place.feature, placed: place.placed });
    else if (result.textDice !== result.text) encounter.whoDice = result.textDice;

    for (const detail of ['about', 'reaction', 'surprise', 'distance'] as const) {
      const wanted = !place && (detail === 'about' ? !special : game.rules[detail]);
      encounter[detail] = wanted ? (encounter[detail] ?? rollDetail(game, detail, dice)) : undefined;
    }
    encounter.unrolled = undefined;
    return place?.text ?? result.text;
  });
}

export function logEncounter(game: Game, encounter: Encounter, dice: Die[] = []): void {
  game.log({
    kind: 'encounter',
    title: 'Encounter',
    text: sayEncounter(encounter),
    working: smallPrint(encounter),
    dice,
    players: encounter.unrolled ? undefined : `Met: ${splitSecret(encounter.who).seen}`,
    subject: encounter.id,
    found: encounter.placed !== undefined,
  });
}

export function meet(game: Game, { id, by, early }: Pick<Encounter, 'id' | 'by' | 'early'>): void {
  const encounter: Encounter = { id, who: '', by, early };
  const dice: Die[] = [];
  rollWho(game, encounter, dice);
  game.party.met = [...game.party.met, encounter].slice(-MOST_MET);
  logEncounter(game, encounter, dice);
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
  } else encounter[part] = rollDetail(game, part, dice);
  return dice;
}

function takeBackPlace(game: Game, encounter: Encounter): void {
  const hex = editHex(game, game.party.hex);
  const feature = hex.features.find(({ id }) => id === encounter.feature);
  if (encounter.placed === 'made') hex.features = hex.features.filter((other) => other !== feature);
  else if (encounter.placed && feature) {
    feature.status = 'hidden';
    feature.moves = encounter.placed === 'caught';
    feature.astray = undefined;
  }
  encounter.feature = undefined;
  encounter.placed = undefined;
}
