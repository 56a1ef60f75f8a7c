import { type Remote, wrap } from 'comlink';
import type { Monitor } from '../../../storage/progress';
import type { Handover } from '../../../worker/api';
import type { WorkerApi, WorkerNotice } from '../../../worker/main';

// A call to a dead worker never settles. So each is watched, and made again to a new worker if its own dies.

/** Seconds of silence that mean death: for a worker that has no lock to tell by, and for one that may be busy. */
const TIMEOUT = { short: 10, long: 90 };
const MOST_TRIES = 3;
const AFTER_START_MS = 300;

export interface CallOptions extends Monitor {
  /** The call may keep the worker silent for a long time, as an import does. */
  long?: boolean;
}

declare global {
  interface Window {
    /** Started by `before-start.js`. */
    firstWorker?: Worker;
  }
}

interface Connection {
  api: Remote<WorkerApi>;
  /** The calls not yet answered, by number. */
  pending: Map<number, CallOptions & { onDeath(): void }>;
}

let handover: Handover | undefined;
let connection: Connection | undefined = connect();
let callsMade = 0;

/** The worker sends each unsaved entry once, so they are added up here for as long as they build on the same head. */
function addToHandover({ id, unsaved }: Handover): void {
  const earlier = handover?.id === id ? handover.unsaved : undefined;
  if (unsaved && earlier?.stamp === unsaved.stamp) {
    for (const [key, entry] of unsaved.entries) earlier.entries.set(key, entry);
  } else handover = { id, unsaved };
}

function connect(): Connection {
  const worker =
    window.firstWorker ?? new Worker(new URL('../../../worker/loader.ts', import.meta.url), { type: 'module' });
  window.firstWorker = undefined;
  const own: Connection = { api: wrap<WorkerApi>(worker), pending: new Map() };
  let started = false;
  let holdsLock = false;
  // Ticks are counted, not the time, because a phone that sleeps stops the worker too.
  let silentSeconds = 0;

  const watchdog = setInterval(() => {
    // Calls run in order, so only the oldest can be what keeps the worker busy.
    const [oldest] = own.pending.values();
    if (!oldest) return;
    if (++silentSeconds > (holdsLock || !started || oldest.long ? TIMEOUT.long : TIMEOUT.short)) abandon();
    else void own.api.ping();
  }, 1000);

  function abandon(): void {
    clearInterval(watchdog);
    worker.terminate();
    if (connection === own) connection = undefined;
    for (const { onDeath } of own.pending.values()) onDeath();
  }

  // An error before the worker's first message means that its script did not load.
  worker.onerror = () => started || abandon();
  worker.onmessage = ({ data }: MessageEvent<WorkerNotice>) => {
    started = true;
    silentSeconds = 0;
    if (data.handover && connection === own) addToHandover(data.handover);
    if (data.progress) own.pending.get(data.progress.call)?.onProgress?.(data.progress.share);
    if (!data.lock) return;
    holdsLock = true;
    // The lock comes free when the worker dies. Asking for it can wait until start-up is over.
    setTimeout((lock: string) => navigator.locks.request(lock, abandon), AFTER_START_MS, data.lock);
  };
  if (handover) void own.api.resume(handover);
  return own;
}

/** Calls the worker. `use` is run again if the worker dies, and is given the number that identifies the call. */
export async function call<T>(
  use: (api: Remote<WorkerApi>, number: number) => Promise<T>,
  options: CallOptions = {},
): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    options.signal?.throwIfAborted();
    connection ??= connect();
    const { api, pending } = connection;
    const number = callsMade++;
    const cancel = (): unknown => api.cancel(number);
    options.signal?.addEventListener('abort', cancel);
    const answer = await new Promise<{ value: T } | undefined>((resolve, reject) => {
      pending.set(number, { ...options, onDeath: () => resolve(undefined) });
      use(api, number).then((value) => resolve({ value }), reject);
    }).finally(() => {
      pending.delete(number);
      options.signal?.removeEventListener('abort', cancel);
    });
    if (answer) return answer.value;
  }
  throw new Error('Part of Hexwatch keeps stopping. Close the app and open it again.');
}
