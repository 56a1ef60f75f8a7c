import { Refusal, refuse } from '../core/common/refusal';
import type { Dice } from '../core/dice/dice';
import { attempt, type Outcome, type Question, type TerrainAnswers } from '../core/engine/game';
import { rollLazybones } from '../core/procedures/lazybones';
import type { Command } from '../core/step';
import { Behind } from '../storage/buffered-store';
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
  | { status: 'behind' }
  | { status: 'asking'; question: Question; faces: number[] };

export async function carryOut(current: OpenCampaign, order: CommandRequest): Promise<CommandResult> {
  const { id, head } = current.saved;
  if (head.commands.includes(order.id)) {
    return { status: 'done', name: head.steps[order.request.type === 'undo' ? head.done : head.done - 1] ?? '' };
  }
  try {
    if (order.revision !== head.revision || (order.campaign ?? id) !== id) throw new Behind();
    return await play(current, order);
  } catch (error) {
    if (error instanceof Refusal) return { status: 'refused', message: error.message };
    if (!(error instanceof Behind)) throw error;
    await current.catchUp();
    // What this tab was behind may be this very order, written by a worker as it died.
    return current.saved.head.commands.includes(order.id) ? carryOut(current, order) : { status: 'behind' };
  }
}

async function play(current: OpenCampaign, order: CommandRequest): Promise<CommandResult> {
  const { request, id, burst } = order;
  if (request.type === 'undo' || request.type === 'redo') {
    await current.saved.readAll();
    return { status: 'done', name: await current.saved.travelInHistory(id, request.type) };
  }
  if (request.type === 'acceptDamage') {
    await current.saved.acceptDamage(id);
    return { status: 'done', name: '' };
  }

  const faces = [...order.faces];
  const asksReferee = current.reader.campaign.ownDice && !order.rollForMe;
  let thrown = 0;
  const dice: Dice = ({ sides, own }) => {
    if (thrown === faces.length && !(own && asksReferee)) faces.push(fairFace(sides));
    return faces[thrown++];
  };

  const outcome = await run(
    current,
    request.type === 'staged' ? staged(current, request.token) : request,
    dice,
    order.terrains,
  );
  if (outcome.status === 'asking') return { ...outcome, faces };
  if (outcome.status === 'refused') return outcome;
  if (outcome.changes.length + outcome.events.length > 0)
    await current.saved.commit({ ...outcome, command: id, burst });
  return { status: 'done', name: outcome.name };
}

function staged({ staged }: OpenCampaign, token: string): Command {
  return staged?.token === token ? staged.command : refuse('That preview is out of date. Choose the file again.');
}

async function run(current: OpenCampaign, command: Command, dice: Dice, terrains: TerrainAnswers): Promise<Outcome> {
  // Lazybones reads only the party and the rules, so it need not wait for the map or the tables.
  if (command.type === 'lazybones' && !current.reader.party.lazybones.spendsWatch) {
    return attempt(current.world, (game) => rollLazybones(game, command), dice);
  }
  const { step } = await current.loadAll();
  return step(current.world, command, dice, terrains);
}
