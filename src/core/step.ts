import type { allCommands } from './commands';
import type { Dice } from './dice/dice';
import { attempt, type Game, type Outcome, type TerrainAnswers } from './engine/game';
import type { World } from './engine/world';

type Details = {
  [T in keyof typeof allCommands]: (typeof allCommands)[T] extends (game: Game, details: infer D) => string ? D : never;
};

/** A handler's name as `type`, beside whatever that handler takes. */
export type Command<T extends keyof Details = keyof Details> = { [P in T]: { type: P } & Details[P] }[T];

/** `allCommands`, or a part of it, so that a caller can play a command without loading every rule. */
export type Handlers = { [T in keyof Details]?: (game: Game, details: Details[T]) => string };

/** The one way through the rules. It is pure: the same world, command and faces give the same outcome. */
export function step<T extends keyof Details>(
  handlers: Handlers,
  world: World,
  command: { type: T } & Details[T],
  dice: Dice,
  terrains?: TerrainAnswers,
): Outcome {
  const handler = handlers[command.type];
  if (!handler) throw new Error(`There is no handler for the command ${command.type}`);
  return attempt(world, (game) => handler(game, command), dice, terrains);
}
