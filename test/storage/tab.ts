import 'fake-indexeddb/auto';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { BufferedStore } from '../../src/storage/buffered-store';
import { readUnder, transact } from '../../src/storage/database';
import { NEVER_SAVED } from '../../src/storage/head';
import type { Key } from '../../src/storage/keys';
import { readStoredLog } from '../../src/storage/log-pages';
import type { Monitor } from '../../src/storage/progress';
import { createApi, type Handover } from '../../src/worker/api';
import type { Choice } from '../../src/worker/campaign/opening';
import { randomId } from '../../src/worker/campaign/random';
import type { View } from '../../src/worker/campaign/view';
import type { CommandRequest, Request } from '../../src/worker/commands';
import type { StorageCommand } from '../../src/worker/storage-commands';

beforeEach(async () => {
  // The worker's maintenance then runs only when a test moves the clock.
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
  const keep = (sent: Handover) => {
    const [earlier, later] = [handover?.id === sent.id ? handover.unsaved : undefined, sent.unsaved];
    handover = structuredClone(sent);
    if (earlier && later) handover.unsaved = { ...later, entries: new Map([...earlier.entries, ...later.entries]) };
  };
  const api = createApi(keep);
  const tab = {
    api,
    view: await api.open(choice),
    applyPatch(viewPatch: Partial<View>) {
      tab.view = { ...tab.view, ...viewPatch };
    },
    command(request: Request, burst?: string): CommandRequest {
      return { id: randomId(), request, revision: tab.view.revision, burst, faces: [], terrains: {}, rollForMe: false };
    },
    async send(command: CommandRequest) {
      const { result, viewPatch } = await tab.api.runCommand(command);
      tab.applyPatch(viewPatch);
      return result;
    },
    async play(request: Request, burst?: string) {
      const result = await tab.send(tab.command(request, burst));
      expect(result).toMatchObject({ status: 'done' });
      return result;
    },
    note: (text: string) => tab.play({ type: 'addNote', text, shared: false }),
    hour: () => tab.play({ type: 'passTime', by: 'hour' }),
    catchUp: async () => tab.applyPatch(await tab.api.catchUp()),
    warmUp: async () => tab.applyPatch(await tab.api.warmUp()),
    async replaceWorker() {
      tab.api = createApi(keep);
      await tab.api.resume(handover);
    },
    /** Sends a storage command, and gives the id of whatever it made. */
    async store(command: StorageCommand, monitor?: Monitor, id = `${Date.now()}-${randomId()}`) {
      await tab.api.runStorageCommand(id, command, monitor);
      return id;
    },
    backup: async () => (await tab.api.ask('exportCampaign', { id: tab.view.id })).blob,
    /** Opens the backup as a new campaign, in another tab. */
    restore: async (file: Blob) => openTab(await tab.store({ type: 'restoreBackup', file })),
  };
  return tab;
}

export async function stored(prefix: Key = []) {
  return (await readUnder([prefix]))[0];
}

const storedLog = (id: string) => readStoredLog(new BufferedStore(id, NEVER_SAVED), 0, Infinity);

/** A campaign's entries without its id, and with its log unpacked, so that two can be compared. */
export async function contents(id: string) {
  const others = (await stored([id])).filter(
    ({ key }) => !['log', 'archive', 'archive-index', 'baseline'].includes(key[1]),
  );
  return [...others, ...(await storedLog(id))].map(({ key, value }) => ({ key: key.slice(1), value }));
}

export const textOf = async (backup: Blob) => gunzipSync(await backup.arrayBuffer()).toString();

export async function notesIn(id: string) {
  const entries = (await storedLog(id)).map(({ value }) => value).filter(({ undone }) => !undone);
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
