import { createStore, promisifyRequest } from 'idb-keyval';
import { type Key, keys } from './keys';

/** In a write, an undefined value deletes. */
export interface Entry {
  key: Key;
  value: unknown;
}

interface Writing {
  /** The write goes ahead only if the value now under `key` passes. */
  guard?: { key: Key; passes(value: unknown): boolean };
  /** Everything under each of these is deleted first. */
  erase?: readonly Key[];
  /** Waits for the disk itself, so that the write outlasts a flat battery. */
  strict?: boolean;
  /** Not worth giving up restore points for. */
  spare?: boolean;
}

const STORE = 'campaigns';
const connect = (): ReturnType<typeof createStore> => createStore('hexwatch', STORE);
let connection = connect();

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/** The browser's settings allow no storage at all, which is not the same as storage that has failed. */
export function isDenied(error: unknown): boolean {
  if (!globalThis.indexedDB) return true;
  // Chromium calls it an UnknownError, so only its words tell.
  return error instanceof DOMException && (error.name === 'SecurityError' || /denied permission/.test(error.message));
}

/** iOS drops connections in the background, and every call on a dropped one fails: connect again, once. */
export async function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  try {
    return await connection(mode, work);
  } catch (error) {
    if (isFull(error)) throw error;
    connection = connect();
    return connection(mode, work);
  }
}

/** An array sorts after every string and number, so this takes in the key itself and all that begin with it. */
export function under(prefix: Key, after?: Key): IDBKeyRange {
  return IDBKeyRange.bound(after ?? prefix, [...prefix, []], after !== undefined);
}

function isKey(key: IDBValidKey): key is Key {
  return Array.isArray(key);
}

/** A large value lives in a file of its own, which can be lost. Its request then gives nothing, and aborts no other. */
function unlessLost<T>(request: IDBRequest<T>): Promise<{ found: T } | undefined> {
  const isLost = (): boolean => request.error?.name === 'NotReadableError';
  request.addEventListener('error', (event) => isLost() && event.preventDefault());
  return promisifyRequest(request).then(
    (found) => ({ found }),
    (error: unknown) => (isLost() ? undefined : Promise.reject(error)),
  );
}

/** A lost value reads as `null`, which is damage like any other. */
function valuesAt(store: IDBObjectStore, wanted: readonly IDBValidKey[]): Promise<unknown[]> {
  return Promise.all(wanted.map((key) => unlessLost<unknown>(store.get(key)).then((it) => (it ? it.found : null))));
}

export async function entriesIn(store: IDBObjectStore, range: IDBKeyRange, most?: number): Promise<Entry[]> {
  const [found, all] = await Promise.all([
    promisifyRequest(store.getAllKeys(range, most)),
    unlessLost<unknown[]>(store.getAll(range, most)),
  ]);
  const values = all?.found ?? (await valuesAt(store, found));
  return found.filter(isKey).map((key, index) => ({ key, value: values[index] }));
}

/** Everything under each prefix, all as of one moment. */
export function readUnder(prefixes: readonly Key[]): Promise<Entry[][]> {
  return transact('readonly', (store) => Promise.all(prefixes.map((prefix) => entriesIn(store, under(prefix)))));
}

export function readValues(wanted: readonly Key[]): Promise<unknown[]> {
  return transact('readonly', (store) => valuesAt(store, wanted));
}

export async function readKeys(prefix: Key): Promise<Key[]> {
  return (await transact('readonly', (store) => promisifyRequest(store.getAllKeys(under(prefix))))).filter(isKey);
}

/** Of the keys made of `prefix` and a number below `before`, the highest numbers, highest first. */
export function readLastNumbers(prefix: Key, before: number, most: number): Promise<number[]> {
  return transact('readonly', async (store) => {
    const numbers: number[] = [];
    const request = store.openKeyCursor(IDBKeyRange.bound(prefix, [...prefix, before], true, true), 'prev');
    for (let cursor = await promisifyRequest(request); cursor; cursor = await promisifyRequest(request)) {
      if (isKey(cursor.key)) numbers.push(Number(cursor.key[prefix.length]));
      if (numbers.length >= most) break;
      cursor.continue();
    }
    return numbers;
  });
}

/** All of it or none. Tells whether the guard let it through. Restore points give way if there is no room. */
export async function write(entries: readonly Entry[], how: Writing = {}): Promise<boolean> {
  try {
    return await writeOnce(entries, how);
  } catch (error) {
    if (how.spare || !isFull(error)) throw error;
    await writeOnce([], { erase: [keys.allPoints()] });
    return writeOnce(entries, how);
  }
}

function writeOnce(entries: readonly Entry[], { guard, erase = [], strict }: Writing): Promise<boolean> {
  return transact('readwrite', async (relaxed) => {
    // idb-keyval cannot ask for durability, but its store leads to the connection.
    const store = strict
      ? relaxed.transaction.db.transaction(STORE, 'readwrite', { durability: 'strict' }).objectStore(STORE)
      : relaxed;
    if (guard && !guard.passes(await promisifyRequest<unknown>(store.get(guard.key)))) return false;
    const { transaction } = store;
    try {
      for (const prefix of erase) store.delete(under(prefix));
      for (const { key, value } of entries) {
        if (value === undefined) store.delete(key);
        else store.put(value, key);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error('The write was cut short'));
    });
    return true;
  });
}
