import { refuse } from '../core/common/refusal';
import { Behind, type Unsaved } from '../storage/buffered-store';
import { isDenied, isFull } from '../storage/database';
import type { Context } from './campaign/context';
import { OpenCampaign } from './campaign/open-campaign';
import { type Choice, openSaved } from './campaign/opening';
import type { View } from './campaign/view';
import { type CommandRequest, type CommandResult, carryOut } from './commands';
import { IdleScheduler } from './idle-scheduler';
import type { Answers, QueryDetails, QueryName } from './queries';

/** What a new worker needs to carry on if this one dies. The page keeps it, and adds up the unsaved entries. */
export interface Handover {
  id: string;
  unsaved: Unsaved | undefined;
}

/** All that the page can call. Calls run one at a time, in order. */
export interface Api {
  /** Opens the campaign chosen, or the one last opened. Any unsaved work in the present one is given up. */
  open(choice?: Choice): Promise<View>;
  /** Takes the place of a worker that has died. */
  resume(handover: Handover): Promise<void>;
  carryOut(order: CommandRequest): Promise<{ verdict: CommandResult; viewPatch: Partial<View> }>;
  ask<N extends QueryName>(name: N, details: QueryDetails[N], progress?: (share: number) => void): Promise<Answers[N]>;
  /** Takes up what other tabs have saved, tries unsaved work again, and gives what has changed in the view. */
  catchUp(): Promise<Partial<View>>;
  /** Loads everything that start-up left for later. */
  warmUp(): Promise<Partial<View>>;
}

/** A browser's own words for a fault in storage mean nothing to a referee, and an aborted transaction has none. */
function plainly(error: unknown): never {
  if (isFull(error)) refuse('This device is out of space.');
  if (error instanceof DOMException && error.name === 'NotReadableError') refuse('That could not be read.');
  if (error instanceof DOMException || !error || (error instanceof ReferenceError && isDenied(error)))
    refuse('This browser’s storage could not be used.');
  throw error;
}

/** `tell` hears of any change to the handover before the call that made it is answered. */
export function createApi(tell: (handover: Handover) => void = () => {}): Api {
  let current: OpenCampaign | undefined;
  let inherited: Handover | undefined;
  let held: Handover | undefined;
  let told: { id: string; unsaved: boolean } | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const scheduler = new IdleScheduler(() => current?.saved);

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    scheduler.callBegan();
    const result = queue
      .then(work)
      .catch(plainly)
      .finally(() => {
        handOver();
        scheduler.callEnded();
      });
    queue = result.catch(() => undefined);
    return result;
  }

  function handOver(): void {
    if (!current) return;
    const { id, store } = current.saved;
    const unsaved = store.tellUnsaved(told?.id !== id);
    if (unsaved || told?.unsaved || told?.id !== id) tell({ id, unsaved });
    told = { id, unsaved: unsaved !== undefined };
  }

  async function opened(): Promise<OpenCampaign> {
    current ??= inherited
      ? new OpenCampaign(await openSaved(inherited.id, inherited.unsaved))
      : await OpenCampaign.open();
    return current;
  }

  /** For work that only reads, and so can simply start again if another tab has saved meanwhile. */
  async function withAll<T>(work: (current: OpenCampaign) => T | Promise<T>): Promise<T> {
    const open = await opened();
    try {
      await open.loadAll();
      return await work(open);
    } catch (error) {
      if (!(error instanceof Behind)) throw error;
      await open.catchUp();
      return withAll(work);
    }
  }

  function contextFor(progress: (share: number) => void): Context {
    return {
      get current() {
        return current ?? refuse('No campaign is open.');
      },
      get world() {
        return this.current.reader;
      },
      open: current,
      hold(id, unsaved) {
        held = { id, unsaved };
      },
      progress,
    };
  }

  return {
    open: (choice) =>
      inTurn(async () => {
        current =
          held && held.id === choice
            ? new OpenCampaign(await openSaved(held.id, held.unsaved))
            : await OpenCampaign.open(choice);
        held = undefined;
        return current.wholeView();
      }),
    async resume(handover) {
      inherited = handover;
    },
    carryOut: (order) =>
      inTurn(async () => {
        const open = await opened();
        return { verdict: await carryOut(open, order), viewPatch: open.viewPatch() };
      }),
    ask: (name, details, progress = () => {}) =>
      inTurn(async () => {
        const [{ answer }, { campaignQueries }] = await Promise.all([
          import('./queries'),
          import('./queries/campaign'),
        ]);
        const reply = (): ReturnType<typeof answer<typeof name>> => answer(contextFor(progress), name, details);
        if (!(name in campaignQueries)) return withAll(reply);
        // An export must have the unsaved work of a worker that died.
        if (inherited?.unsaved) await opened();
        return reply();
      }),
    catchUp: () =>
      inTurn(async () => {
        const open = await opened();
        await open.catchUp();
        return open.viewPatch();
      }),
    warmUp: () => inTurn(() => withAll((open) => open.viewPatch())),
  };
}
