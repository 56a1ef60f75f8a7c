import { signal } from '@preact/signals';
import type { Question } from '../../../core/engine/game';
import type { CommandRequest, Request } from '../../../worker/commands';
import { toast } from '../../kit/toast';
import { call } from './connection';
import { notifyOtherTabs } from './tabs';
import { applyPatch, isOpen, view } from './view';

export type { Request };

export type Reply = { face: number } | { terrain: string | null } | 'roll for me' | 'back' | 'cancel';

export type Sent = { status: 'done'; name: string } | { status: 'refused'; message: string } | { status: 'cancelled' };

/** The question that a command is waiting on, if one is. `entered` is the referee's faces for that command so far. */
export const asking = signal<{ question: Question; entered: number[]; reply(reply: Reply): void }>();

/** Counts this tab's commands that have brought a new result card. */
export const results = signal(0);

let queue: Promise<unknown> = Promise.resolve();

/** Names a command or a burst. `crypto.randomUUID` is missing over plain HTTP. */
export function newToken(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** The latest request in the queue, for as long as it has not been sent. */
let last: { request: Request; burst: string | undefined; sent: Promise<Sent> } | undefined;

/** Plays a command, after any sent before it. Those that share a `burst` are one step to undo. */
export function send(request: Request, burst?: string): Promise<Sent> {
  const campaign = isOpen.peek() ? view.id.peek() : '';
  const sent: Promise<Sent> = queue
    .then(() => {
      if (last === queued) last = undefined;
      return sendUntilAnswered(campaign, queued.request, burst);
    })
    .catch((error: unknown): Sent => ({ status: 'refused', message: `That did not work. ${messageOf(error)}` }))
    .finally(() => {
      asking.value = undefined;
    });
  const queued = { request, burst, sent };
  last = queued;
  queue = sent;
  return sent;
}

/** `send`, for a field's whole value. It takes the place of one still queued, so saving never trails a quick typist. */
export function sendLatest(request: Request, burst: string): Promise<Sent> {
  if (last?.burst !== burst) return send(request, burst);
  last.request = request;
  return last.sent;
}

/** Settles once everything sent so far has been played. */
export function allSent(): Promise<unknown> {
  return queue;
}

/** `send`, for a button: a refusal is shown in a toast. Returns whether it was done. */
export async function act(request: Request): Promise<boolean> {
  const sent = await send(request);
  if (sent.status === 'refused') toast(sent.message);
  return sent.status === 'done';
}

export function refusalOf(sent: Sent): string | undefined {
  return sent.status === 'refused' ? sent.message : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Sends a command, and sends it again with each die or terrain that it asks the referee for. */
async function sendUntilAnswered(campaign: string, request: Request, burst: string | undefined): Promise<Sent> {
  const revision = view.revision.value;
  const command: CommandRequest = {
    id: newToken(),
    request,
    campaign,
    revision,
    burst,
    faces: [],
    terrains: {},
    rollForMe: false,
  };
  const answers: { before: number[]; face: number }[] = [];
  for (;;) {
    const { result, viewPatch } = await call((api) => api.runCommand(command), { long: request.type === 'staged' });
    applyPatch(viewPatch);
    if (result.status === 'stale') {
      return { status: 'refused', message: 'Another tab changed this campaign. This one has caught up: try again.' };
    }
    if (result.status === 'done') {
      if (viewPatch.card && request.type !== 'undo' && request.type !== 'redo' && request.type !== 'switchParty')
        results.value++;
      notifyOtherTabs();
    }
    if (result.status !== 'asking') return result;

    const { question, faces } = result;
    const reply = await new Promise<Reply>((resolve) => {
      asking.value = { question, entered: answers.map(({ face }) => face), reply: resolve };
    });
    if (reply === 'cancel') return { status: 'cancelled' };
    command.faces = faces;
    if (reply === 'back') command.faces = answers.pop()?.before ?? faces;
    else if (reply === 'roll for me') command.rollForMe = true;
    else if ('face' in reply) {
      answers.push({ before: [...faces], face: reply.face });
      faces.push(reply.face);
    } else if (question.asks === 'terrain') command.terrains[question.hex] = reply.terrain;
  }
}
