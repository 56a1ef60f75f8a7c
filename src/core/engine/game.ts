import { Refusal, refuse } from '../common/refusal';
import type { Dice, DieRequest } from '../dice/dice';
import type { HexLabel } from '../geometry/hex';
import { faultIn, KINDS, type Kind, ONLY, type Records } from '../records/kinds';
import type { Die, Happening, LogEvent } from '../records/log';
import type { Party } from '../records/party';
import { dayOf, watchOf } from '../time/clock';
import { type Change, emptyRecords, type Reader, required, type World } from './world';

/** The terrain that the referee has named for each blank hex asked about; `null` rolls it. */
export type TerrainAnswers = Record<HexLabel, string | null>;

/** A world in the middle of one command. Nothing done here touches the world that it was made from. */
export interface Game extends Reader {
  /** Free to change in place. */
  readonly party: Party;
  /** A copy of a record that is free to change in place. */
  edit<K extends Kind>(kind: K, id?: string): Records[K];
  /** Adds or replaces a record. It must not be one that `get` returned. */
  put<K extends Kind>(kind: K, id: string, record: Records[K]): void;
  remove(kind: Kind, id: string): void;
  newId(): string;
  /** A die of the procedures: the referee throws it if "Roll my own dice" is on. */
  roll(purpose: string, sides: number, note?: string): Die;
  /** A table's die: the app throws it unless the referee has asked for these too. */
  rollForTable(purpose: string, sides: number, note?: string): Die;
  /** The app's own pick, from 1 to `sides`. */
  pick(sides: number): number;
  askTerrain(hex: HexLabel): string | null;
  /** Writes to the log and, but for notes and preparation, to the result card. */
  log(happening: Happening, dice?: Die[]): void;
  /** Stops the clock for the rest of this command, so that the referee can deal with something. */
  halt(): void;
  isHalted(): boolean;
  /** Adds to the present card instead of replacing it, keeping those of its events that pass. */
  keepCard(keeps: (event: LogEvent) => boolean): void;
}

/** Every party, each free to change in place. */
export function everyParty(game: Game): Party[] {
  return game.all('party').map(({ id }) => game.edit('party', id));
}

export type Question = { asks: 'die'; die: DieRequest } | { asks: 'terrain'; hex: HexLabel };

export type Outcome =
  | { status: 'done'; name: string; changes: Change[]; events: LogEvent[] }
  | { status: 'refused'; message: string }
  | { status: 'asking'; question: Question };

/** Plays a command out, and returns what Undo should call it. */
export type Move = (game: Game) => string;

class Asking extends Error {
  constructor(readonly question: Question) {
    super();
  }
}

const OFF_CARD: LogEvent['kind'][] = ['note', 'evening', 'prep'];

export function attempt(world: World, move: Move, dice: Dice, terrains: TerrainAnswers = {}): Outcome {
  const { game, events, kept, changes } = draft(world, dice, terrains);
  try {
    const name = move(game);
    const shown = events.filter((event) => !OFF_CARD.includes(event.kind));
    if (shown.length > 0) game.put('card', game.party.id, { events: [...kept, ...shown] });
    // Anything new on the card is play, which begins the next evening. A rewording is not.
    if (shown.some(({ amends }) => !amends) && game.campaign.endedEvening)
      game.edit('campaign').endedEvening = undefined;
    return { status: 'done', name, changes: KINDS.flatMap<Change>(changes), events };
  } catch (error) {
    if (error instanceof Refusal) return { status: 'refused', message: error.message };
    if (error instanceof Asking) return { status: 'asking', question: error.question };
    throw error;
  }
}

interface GameInProgress {
  game: Game;
  events: LogEvent[];
  kept: LogEvent[];
  changes<K extends Kind>(kind: K): Change<K>[];
}

function draft(world: World, dice: Dice, terrains: TerrainAnswers): GameInProgress {
  const written: { [K in Kind]: Map<string, Records[K] | undefined> } = emptyRecords();
  const events: LogEvent[] = [];
  const kept: LogEvent[] = [];
  let halted = false;

  function throwDie(request: DieRequest): Die {
    const face = request.sides === 1 ? 1 : dice(request);
    if (face === undefined) throw new Asking({ asks: 'die', die: request });
    if (!Number.isInteger(face) || face < 1 || face > request.sides) refuse(`A d${request.sides} has no ${face}.`);
    return { purpose: request.purpose, sides: request.sides, face };
  }

  const game: Game = {
    get campaign() {
      return required(game, 'campaign');
    },
    get rules() {
      return required(game, 'rules');
    },
    get party() {
      return game.edit('party', game.campaign.party);
    },
    builtInTables: world.builtInTables,
    get: (kind, id) => (written[kind].has(id) ? written[kind] : world.records[kind]).get(id),
    all: (kind) => [...new Map([...world.records[kind], ...written[kind]]).values()].filter((it) => it !== undefined),
    edit<K extends Kind>(kind: K, id = ONLY): Records[K] {
      const record: Records[K] = written[kind].get(id) ?? JSON.parse(JSON.stringify(required(game, kind, id)));
      written[kind].set(id, record);
      return record;
    },
    put: (kind, id, record) => written[kind].set(id, record),
    remove: (kind, id) => written[kind].set(id, undefined),
    newId: () => (game.edit('campaign').nextId++).toString(36) + (world.idSuffix ?? ''),
    roll: (purpose, sides, note) => throwDie({ purpose, sides, note, own: true }),
    rollForTable: (purpose, sides, note) => throwDie({ purpose, sides, note, own: game.campaign.ownTableDice }),
    pick: (sides) => throwDie({ purpose: 'Pick', sides, own: false }).face,
    askTerrain(hex) {
      const answer = terrains[hex];
      if (answer === undefined) throw new Asking({ asks: 'terrain', hex });
      return answer;
    },
    halt() {
      halted = true;
    },
    isHalted: () => halted,
    log(happening, thrown = []) {
      const { id: party, hex, believed, clock: time } = game.party;
      const when = { time, day: dayOf(time, game.rules), watch: watchOf(time, game.rules) };
      const { labelStyle } = game.campaign;
      const links = labelStyle && happening.text?.includes('[[') && { labelStyle };
      events.push({ party, hex, believed, ...when, ...links, dice: thrown, ...happening });
    },
    keepCard: (keeps) => kept.push(...(game.get('card', game.party.id)?.events.filter(keeps) ?? [])),
  };

  // Checking here means that nothing is ever saved which could not be read back.
  function changes<K extends Kind>(kind: K): Change<K>[] {
    return [...written[kind]].flatMap(([id, after]) => {
      const before = world.records[kind].get(id);
      if (before === after || (before && after && JSON.stringify(before) === JSON.stringify(after))) return [];
      const fault = after && faultIn(kind, after);
      return fault ? refuse(fault) : [{ kind, id, before, after }];
    });
  }

  return { game, events, kept, changes };
}
