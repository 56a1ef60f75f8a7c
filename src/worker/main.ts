import { expose } from 'comlink';
import { createApi, type Handover } from './api';
import { randomId } from './campaign/random';

/** What the worker says unasked. `lock` is held for as long as it lives, so the page learns of its death at once. */
export interface Word {
  handover?: Handover;
  lock?: string;
}

const say = (word: Word): void => postMessage(word);

const api = {
  ...createApi((handover) => say({ handover })),
  /** Answered out of turn, so that a long wait for storage is not taken for death. */
  ping(): void {},
};

export type WorkerApi = typeof api;

expose(api);

const lock = `hexwatch-worker-${randomId()}`;
// Plain HTTP has no locks, and a browser that blocks site data refuses them.
navigator.locks?.request(lock, () => new Promise(() => say({ lock }))).catch(() => undefined);
