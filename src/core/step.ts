import { calendarCommands } from './commands/calendar';
import { campaignCommands } from './commands/campaign';
import { clockCommands } from './commands/clock';
import { drawingCommands } from './commands/drawing';
import { encounterCommands } from './commands/encounter';
import { featureCommands } from './commands/feature';
import { importCommands } from './commands/import';
import { logCommands } from './commands/log';
import { mapCommands } from './commands/map';
import { paintingCommands } from './commands/painting';
import { playCommands } from './commands/play';
import { playersCommands } from './commands/players';
import { supplyCommands } from './commands/supplies';
import { tableCommands } from './commands/table';
import { terrainCommands } from './commands/terrain';
import { trayCommands } from './commands/tray';
import { worksheetCommands } from './commands/worksheet';
import type { Dice } from './dice/dice';
import { attempt, type Game, type Outcome, type TerrainAnswers } from './engine/game';
import type { World } from './engine/world';

/** Every file of `commands` is listed here. */
const commands = {
  ...playCommands,
  ...clockCommands,
  ...encounterCommands,
  ...trayCommands,
  ...campaignCommands,
  ...logCommands,
  ...playersCommands,
  ...tableCommands,
  ...terrainCommands,
  ...worksheetCommands,
  ...featureCommands,
  ...drawingCommands,
  ...mapCommands,
  ...paintingCommands,
  ...importCommands,
  ...supplyCommands,
  ...calendarCommands,
};

type Details = {
  [T in keyof typeof commands]: (typeof commands)[T] extends (game: Game, details: infer D) => string ? D : never;
};

/** A handler's name as `type`, beside whatever that handler takes. */
export type Command<T extends keyof Details = keyof Details> = { [P in T]: { type: P } & Details[P] }[T];

const handlers: { [T in keyof Details]: (game: Game, details: Details[T]) => string } = commands;

/** The one way through the rules. It is pure: the same world, command and faces give the same outcome. */
export function step<T extends keyof Details>(
  world: World,
  command: { type: T } & Details[T],
  dice: Dice,
  terrains?: TerrainAnswers,
): Outcome {
  return attempt(world, (game) => handlers[command.type](game, command), dice, terrains);
}
