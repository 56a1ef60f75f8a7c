import { refuse } from '../core/common/refusal';
import { StaleError, type Unsaved } from '../storage/buffered-store';
import { isDenied, isFull } from '../storage/database';
import type { Monitor, Progress } from '../storage/progress';
import { CallQueue } from './call-queue';
import { OpenCampaign } from './campaign/open-campaign';
import { type Choice, openSaved, readLast } from './campaign/opening';
import type { View } from './campaign/view';
import { type CommandRequest, type CommandResult, runCommand } from './commands';
import { IdleScheduler } from './idle-scheduler';
import type { Answers, QueryDetails, QueryName } from './queries';
import type { StorageCommand } from './storage-commands';

/** What a new worker needs to carry on if this one dies. The page keeps it, and adds up the unsaved entries. */
export interface Handover {
  id: string;
  unsaved: Unsaved | undefined;
}

/** All that the page can call. Calls run one at a time, in order, but a long one lets others run between its steps. */
export interface Api {
  /** Opens the campaign chosen, or the one last opened. Any unsaved work in the present one is given up. */
  open(choice?: Choice, monitor?: Monitor): Promise<View>;
  /** Takes the place of a worker that has died. */
  resume(handover: Handover): Promise<void>;
  runCommand(command: CommandRequest): Promise<{ result: CommandResult; viewPatch: Partial<View> }>;
  /** `id` becomes the id of any campaign or file that the command makes. */
  runStorageCommand(id: string, command: StorageCommand, monitor?: Monitor): Promise<void>;
  ask<N extends QueryName>(name: N, details: QueryDetails[N], monitor?: Monitor): Promise<Answers[N]>;
  /** Takes up what other tabs have saved, tries unsaved work again, and gives what has changed in the view. */
  catchUp(): Promise<Partial<View>>;
  /** Loads everything that start-up left for later. */
  warmUp(): Promise<Partial<View>>;
}

/** A browser's own words for a fault in storage mean nothing to a referee, and an aborted transaction has none. */
function rethrowInPlainWords(error: unknown): never {
  if (isFull(error)) refuse('This device is out of space.');
  if (error instanceof DOMException && error.name === 'NotReadableError') refuse('That could not be read.');
  if (error instanceof DOMException || !error || (error instanceof ReferenceError && isDenied(error)))
    refuse('This browser’s storage could not be used.');
  throw error;
}

async function takeOver({ id, unsaved }: Handover): Promise<OpenCampaign> {
  return new OpenCampaign(await openSaved(id, { unsaved }));
}

/**
 * `onHandover` is called with any change to the handover, before the call that made the change is answered. With
 * `readsAhead`, the campaign last opened is read at once, while the page is still too busy to ask for it.
 */
export function createApi(onHandover: (handover: Handover) => void = () => {}, readsAhead = false): Api {
  let readAhead = readsAhead ? readLast() : undefined;
  let current: OpenCampaign | undefined;
  let inherited: Handover | undefined;
  /** A restored backup that the browser would not store, kept for the page to open next. */
  let unstored: Handover | undefined;
  let reported: { id: string; unsaved: boolean } | undefined;
  const queue = new CallQueue();
  const scheduler = new IdleScheduler(() => current?.saved);

  function enqueue<T>(work: (progress: Progress) => Promise<T>, monitor?: Monitor): Promise<T> {
    scheduler.callBegan();
    return queue
      .run((progress) => work(progress).finally(reportHandover), monitor)
      .catch(rethrowInPlainWords)
      .finally(() => scheduler.callEnded());
  }

  function reportHandover(): void {
    if (!current) return;
    const { id, store } = current.saved;
    const unsaved = store.takeUnreported(reported?.id !== id);
    if (unsaved || reported?.unsaved || reported?.id !== id) onHandover({ id, unsaved });
    reported = { id, unsaved: unsaved !== undefined };
  }

  async function ensureOpen(): Promise<OpenCampaign> {
    current ??= await (inherited ? takeOver(inherited) : OpenCampaign.open());
    return current;
  }

  /** For work that only reads, and so can start again if another tab has saved meanwhile. */
  async function withAllLoaded<T>(work: (open: OpenCampaign) => T | Promise<T>): Promise<T> {
    const open = await ensureOpen();
    try {
      await open.loadAll();
      return await work(open);
    } catch (error) {
      if (!(error instanceof StaleError)) throw error;
      await open.catchUp();
      return withAllLoaded(work);
    }
  }

  return {
    open: (choice, monitor) =>
      enqueue(async () => {
        const last = choice === undefined && (await readAhead);
        readAhead = undefined;
        if (last) current = new OpenCampaign(last, true);
        else if (unstored && unstored.id === choice) current = await takeOver(unstored);
        else current = await OpenCampaign.open(choice, monitor);
        unstored = undefined;
        return current.wholeView();
      }),
    async resume(handover) {
      inherited = handover;
    },
    runCommand: (command) =>
      enqueue(async () => {
        const open = await ensureOpen();
        return { result: await runCommand(open, command), viewPatch: open.viewPatch() };
      }),
    runStorageCommand: (id, command, monitor) =>
      enqueue(async (progress) => {
        const { runStorageCommand } = await import('./storage-commands');
        const unsaved = await runStorageCommand(id, command, ensureOpen, progress);
        if (unsaved) unstored = { id, unsaved };
      }, monitor),
    ask: (name, details, monitor) =>
      enqueue(async (progress) => {
        const { answer, isLibraryQuery } = await import('./queries');
        if (!isLibraryQuery(name)) {
          return withAllLoaded((open) => answer({ current: open, world: open.reader, progress }, name, details));
        }
        // An export must have the unsaved work of a worker that died.
        if (inherited?.unsaved) await ensureOpen();
        const context = {
          open: current,
          progress,
          get current(): never {
            return refuse('No campaign is open.');
          },
          get world(): never {
            return this.current;
          },
        };
        return answer(context, name, details);
      }, monitor),
    catchUp: () =>
      enqueue(async () => {
        const open = await ensureOpen();
        await open.catchUp();
        return open.viewPatch();
      }),
    warmUp: () => enqueue(() => withAllLoaded((open) => open.viewPatch())),
  };
}
