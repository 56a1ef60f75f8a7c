import { expose } from 'comlink';
import type { Monitor } from '../storage/progress';
import { createApi, type Handover } from './api';
import type { Choice } from './campaign/opening';
import { randomId } from './campaign/random';
import type { QueryDetails, QueryName } from './queries';
import type { StorageCommand } from './storage-commands';

/** A message to the page that is not the answer to a call. */
export interface WorkerNotice {
  handover?: Handover;
  progress?: { call: number; share: number };
  /** The name of a lock that the worker holds for as long as it lives, so that the page learns of its death at once. */
  lock?: string;
}

/** The page redraws for each report of progress, which would hold up its taps if they came more often. */
const BETWEEN_REPORTS_MS = 200;

const notify = (notice: WorkerNotice): void => postMessage(notice);

const api = createApi((handover) => notify({ handover }), self.name === 'first');
const running = new Map<number, AbortController>();

/** A function or a signal cannot be posted to a worker, so the page numbers each call that it may follow or cancel. */
function monitored<T>(call: number, run: (monitor: Monitor) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  running.set(call, controller);
  let reportedAt = -Infinity;
  function onProgress(share: number): void {
    if (performance.now() - reportedAt < BETWEEN_REPORTS_MS) return;
    reportedAt = performance.now();
    notify({ progress: { call, share } });
  }
  return run({ onProgress, signal: controller.signal }).finally(() => running.delete(call));
}

const exposed = {
  ...api,
  open: (call: number, choice?: Choice) => monitored(call, (monitor) => api.open(choice, monitor)),
  ask: (call: number, name: QueryName, details: QueryDetails[QueryName]): Promise<unknown> =>
    monitored(call, (monitor) => api.ask(name, details, monitor)),
  runStorageCommand: (call: number, id: string, command: StorageCommand) =>
    monitored(call, (monitor) => api.runStorageCommand(id, command, monitor)),
  cancel: (call: number): void => running.get(call)?.abort(),
  /** It is answered outside the queue, so that a long wait for storage is not taken for death. */
  ping(): void {},
};

export type WorkerApi = typeof exposed;

expose(exposed);

function holdLock(): void {
  const lock = `hexwatch-worker-${randomId()}`;
  // Plain HTTP has no locks, and a browser that blocks site data refuses them.
  navigator.locks?.request(lock, () => new Promise(() => notify({ lock }))).catch(() => undefined);
}

// The page may not be listening until it has made its first call.
addEventListener('message', holdLock, { once: true });
