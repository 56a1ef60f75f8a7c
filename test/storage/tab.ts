import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { readUnder, transact } from '../../src/storage/database';
import type { Key } from '../../src/storage/keys';
import { createApi, type Handover } from '../../src/worker/api';
import type { Choice } from '../../src/worker/campaign/opening';
import { randomId } from '../../src/worker/campaign/random';
import type { View } from '../../src/worker/campaign/view';
import type { CommandRequest, Request } from '../../src/worker/commands';

beforeEach(async () => {
  // The worker's chores then run only when a test moves the clock.
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance', 'Date'], now: new Date('2026-03-01T19:00:00Z') });
  await transact('readwrite', async (store) => store.clear());
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** A page and its worker. */
export async function openTab(choice?: Choice) {
  let handover: Handover;
  const keep = (told: Handover) => {
    const [earlier, later] = [handover?.id === told.id ? handover.unsaved : undefined, told.unsaved];
    handover = structuredClone(told);
    if (earlier && later) handover.unsaved = { ...later, entries: new Map([...earlier.entries, ...later.entries]) };
  };
  const api = createApi(keep);
  const tab = {
    api,
    view: await api.open(choice),
    applyPatch(viewPatch: Partial<View>) {
      tab.view = { ...tab.view, ...viewPatch };
    },
    order(request: Request, burst?: string): CommandRequest {
      return { id: randomId(), request, revision: tab.view.revision, burst, faces: [], terrains: {}, rollForMe: false };
    },
    async send(order: CommandRequest) {
      const { verdict, viewPatch } = await tab.api.carryOut(order);
      tab.applyPatch(viewPatch);
      return verdict;
    },
    async play(request: Request, burst?: string) {
      const verdict = await tab.send(tab.order(request, burst));
      expect(verdict).toMatchObject({ status: 'done' });
      return verdict;
    },
    note: (text: string) => tab.play({ type: 'addNote', text, shared: false }),
    hour: () => tab.play({ type: 'passTime', by: 'hour' }),
    catchUp: async () => tab.applyPatch(await tab.api.catchUp()),
    warmUp: async () => tab.applyPatch(await tab.api.warmUp()),
    async replaceWorker() {
      tab.api = createApi(keep);
      await tab.api.resume(handover);
    },
    backup: async () => (await tab.api.ask('exportCampaign', { id: tab.view.id })).blob,
    /** Opens the backup as a new campaign, in another tab. */
    restore: async (file: Blob) => openTab((await tab.api.ask('restoreBackup', { file })).id),
  };
  return tab;
}

export async function stored(prefix: Key = []) {
  return (await readUnder([prefix]))[0];
}

/** A campaign's entries without its id, so that two can be compared. */
export async function contents(id: string) {
  return (await stored([id])).map(({ key, value }) => ({ key: key.slice(1), value }));
}

export async function notesIn(id: string) {
  const entries = (await stored([id, 'log'])).map(({ value }) => value).filter(({ undone }) => !undone);
  return entries.flatMap(({ events }) => events.filter(({ kind }) => kind === 'note').map((it) => it.text ?? it.title));
}

/** Each of these returns the way to end the fault. */
export function fillDisk(isFull: () => boolean = () => true) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (isFull()) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, args);
  });
  return () => spy.mockRestore();
}

export function breakStorage(name: 'SecurityError' | 'UnknownError') {
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('', name);
  });
  return () => spy.mockRestore();
}
