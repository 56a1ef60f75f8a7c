import { type Remote, wrap } from 'comlink';
import type { Handover } from '../../../worker/api';
import type { Word, WorkerApi } from '../../../worker/main';

// A call to a dead worker never settles. So each is watched, and made again to a new worker if its own dies.

/** Seconds of silence that mean death: for a worker that has no lock to tell by, and for one that may be busy. */
const PATIENCE = { short: 10, long: 90 };
const MOST_TRIES = 3;
const AFTER_START_MS = 300;

interface Link {
  api: Remote<WorkerApi>;
  /** The calls not yet answered. */
  waiting: Set<{ long: boolean; died(): void }>;
}

let handover: Handover | undefined;
let link: Link | undefined = connect();

function keep({ id, unsaved }: Handover): void {
  const earlier = handover?.id === id ? handover.unsaved : undefined;
  if (unsaved && earlier?.stamp === unsaved.stamp) {
    for (const [key, entry] of unsaved.entries) earlier.entries.set(key, entry);
  } else handover = { id, unsaved };
}

function connect(): Link {
  const worker = new Worker(new URL('../../../worker/main.ts', import.meta.url), { type: 'module' });
  const own: Link = { api: wrap<WorkerApi>(worker), waiting: new Set() };
  let heard = false;
  let locked = false;
  // Ticks are counted, not the time, because a phone that sleeps stops the worker too.
  let silence = 0;

  const watch = setInterval(() => {
    // Calls run in order, so only the oldest can be what keeps the worker busy.
    const [oldest] = own.waiting;
    if (!oldest) return;
    const patient = locked || !heard || oldest.long;
    if (++silence > (patient ? PATIENCE.long : PATIENCE.short)) bury();
    else void own.api.ping();
  }, 1000);

  function bury(): void {
    clearInterval(watch);
    worker.terminate();
    if (link === own) link = undefined;
    for (const { died } of own.waiting) died();
  }

  // An error before the first word means that its script did not load.
  worker.onerror = () => heard || bury();
  worker.onmessage = ({ data }: MessageEvent<Word>) => {
    heard = true;
    silence = 0;
    if (data.handover && link === own) keep(data.handover);
    if (!data.lock) return;
    locked = true;
    // This can wait for a first roll: if the worker has died by then, its lock is free at once.
    setTimeout((lock: string) => navigator.locks.request(lock, bury), AFTER_START_MS, data.lock);
  };
  if (handover) void own.api.resume(handover);
  return own;
}

/** `use` may be run more than once. `long` is for work, such as an import, that may keep the worker silent. */
export async function call<T>(use: (api: Remote<WorkerApi>) => Promise<T>, long = false): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    link ??= connect();
    const { api, waiting } = link;
    const answer = await new Promise<{ value: T } | undefined>((resolve, reject) => {
      const waiter = { long, died: () => resolve(undefined) };
      waiting.add(waiter);
      use(api)
        .then((value) => resolve({ value }), reject)
        .finally(() => waiting.delete(waiter));
    });
    if (answer) return answer.value;
  }
  throw new Error('Part of Hexwatch keeps stopping. Close the app and open it again.');
}
