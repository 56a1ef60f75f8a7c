import { signal } from '@preact/signals';
import type { Question } from '../../../core/engine/game';
import type { CommandRequest, Request } from '../../../worker/commands';
import { toast } from '../../kit/toast';
import { call } from './connection';
import { tellOtherTabs } from './tabs';
import { applyPatch, isOpen, view } from './view';

export type { Request };

export type Reply = { face: number } | { terrain: string | null } | 'roll for me' | 'cancel';

export type Sent = { status: 'done'; name: string } | { status: 'refused'; message: string } | { status: 'cancelled' };

/** What the rules are waiting to be told, while they are. */
export const asking = signal<{ question: Question; reply(reply: Reply): void }>();

/** Counts this tab's commands that have brought a new result card. */
export const results = signal(0);

let queue: Promise<unknown> = Promise.resolve();

/** Names a command or a burst. `crypto.randomUUID` is missing over plain HTTP. */
export function newToken(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** The end of the queue, until its turn comes. */
let last: { request: Request; burst: string | undefined; sent: Promise<Sent> } | undefined;

/** Plays a command, after any sent before it. Those that share a `burst` are one step to undo. */
export function send(request: Request, burst?: string): Promise<Sent> {
  const campaign = isOpen.peek() ? view.id.peek() : '';
  const sent: Promise<Sent> = queue
    .then(() => {
      if (last === queued) last = undefined;
      return converse(campaign, queued.request, burst);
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

/** `send`, for a button: a refusal is shown in a toast. Tells whether it was done. */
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

async function converse(campaign: string, request: Request, burst: string | undefined): Promise<Sent> {
  const revision = view.revision.value;
  const order: CommandRequest = {
    id: newToken(),
    request,
    campaign,
    revision,
    burst,
    faces: [],
    terrains: {},
    rollForMe: false,
  };
  for (;;) {
    const { verdict, viewPatch } = await call((api) => api.carryOut(order), request.type === 'staged');
    applyPatch(viewPatch);
    if (verdict.status === 'behind') {
      return { status: 'refused', message: 'Another tab changed this campaign. This one has caught up: try again.' };
    }
    if (verdict.status === 'done') {
      if (viewPatch.card && request.type !== 'undo' && request.type !== 'redo' && request.type !== 'switchParty')
        results.value++;
      tellOtherTabs();
    }
    if (verdict.status !== 'asking') return verdict;

    const { question, faces } = verdict;
    const reply = await new Promise<Reply>((resolve) => {
      asking.value = { question, reply: resolve };
    });
    if (reply === 'cancel') return { status: 'cancelled' };
    order.faces = faces;
    if (reply === 'roll for me') order.rollForMe = true;
    else if ('face' in reply) faces.push(reply.face);
    else if (question.asks === 'terrain') order.terrains[question.hex] = reply.terrain;
  }
}
