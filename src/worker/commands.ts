import { Refusal, refuse } from '../core/common/refusal';
import type { Dice } from '../core/dice/dice';
import type { Question, TerrainAnswers } from '../core/engine/game';
import { type Command, step } from '../core/step';
import { StaleError } from '../storage/buffered-store';
import type { OpenCampaign } from './campaign/open-campaign';
import { fairFace } from './campaign/random';

export type Request =
  Command | { type: 'undo' } | { type: 'redo' } | { type: 'acceptDamage' } | { type: 'staged'; token: string };

/** One tap. When it needs an answer it is sent again, under the same id, with the answers so far. */
export interface CommandRequest {
  id: string;
  request: Request;
  /** The campaign and the revision that the page was showing. */
  campaign?: string;
  revision: number;
  burst?: string | undefined;
  /** Every face so far, the app's as well as the referee's, so that the command runs the same way again. */
  faces: number[];
  terrains: TerrainAnswers;
  rollForMe: boolean;
}

export type CommandResult =
  /** `name` is what Undo calls it. */
  | { status: 'done'; name: string }
  | { status: 'refused'; message: string }
  /** Another tab has changed the campaign since the page last looked. Nothing was played. */
  | { status: 'stale' }
  | { status: 'asking'; question: Question; faces: number[] };

/** Plays a command and saves it. One whose id is among the latest saved is not played again. */
export async function runCommand(current: OpenCampaign, command: CommandRequest): Promise<CommandResult> {
  const { id, head } = current.saved;
  if (head.commands.includes(command.id)) {
    return { status: 'done', name: head.steps[command.request.type === 'undo' ? head.done : head.done - 1] ?? '' };
  }
  try {
    if (command.revision !== head.revision || (command.campaign ?? id) !== id) throw new StaleError();
    return await play(current, command);
  } catch (error) {
    if (error instanceof Refusal) return { status: 'refused', message: error.message };
    if (!(error instanceof StaleError)) throw error;
    await current.catchUp();
    // The newer save may be this very command, written by a worker as it died.
    return current.saved.head.commands.includes(command.id) ? runCommand(current, command) : { status: 'stale' };
  }
}

async function play(current: OpenCampaign, command: CommandRequest): Promise<CommandResult> {
  const { request, id, burst } = command;
  if (request.type === 'undo' || request.type === 'redo') {
    await current.saved.readAll();
    return { status: 'done', name: await current.saved.undoOrRedo(id, request.type) };
  }
  if (request.type === 'acceptDamage') {
    await current.saved.acceptDamage(id);
    return { status: 'done', name: '' };
  }

  const faces = [...command.faces];
  const asksReferee = current.reader.campaign.ownDice && !command.rollForMe;
  let thrown = 0;
  const dice: Dice = ({ sides, own }) => {
    if (thrown === faces.length && !(own && asksReferee)) faces.push(fairFace(sides));
    return faces[thrown++];
  };

  const toPlay = request.type === 'staged' ? staged(current, request.token) : request;
  const outcome = step(await current.handlersFor(toPlay), current.world, toPlay, dice, command.terrains);
  if (outcome.status === 'asking') return { ...outcome, faces };
  if (outcome.status === 'refused') return outcome;
  if (outcome.changes.length + outcome.events.length > 0)
    await current.saved.commit({ ...outcome, command: id, burst });
  return { status: 'done', name: outcome.name };
}

function staged({ staged }: OpenCampaign, token: string): Command {
  return staged?.token === token ? staged.command : refuse('That preview is out of date. Choose the file again.');
}
