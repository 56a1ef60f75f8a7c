import { createStore, promisifyRequest } from 'idb-keyval';
import { type Key, keys } from './keys';

/** In a write, an undefined value deletes. */
export interface Entry {
  key: Key;
  value: unknown;
}

interface WriteOptions {
  /** The write goes ahead only if the value now under `key` passes. */
  guard?: { key: Key; passes(value: unknown): boolean };
  /** Everything under each of these is deleted first. */
  erase?: readonly Key[];
  /** On a full disk the write fails, where it would otherwise delete the restore points and try again. */
  keepPoints?: boolean;
}

const STORE = 'campaigns';
const connect = (): ReturnType<typeof createStore> => createStore('hexwatch', STORE);
let connection = connect();

export function isPresent(value: unknown): boolean {
  return value !== undefined;
}

/** The value of a campaign's only entry of this sort. */
export function valueIn(entries: readonly Entry[], area: 'head' | 'lineage'): unknown {
  return entries.find(({ key }) => key[1] === area)?.value;
}

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/** The browser's settings allow no storage at all, which is not the same as storage that has failed. */
export function isDenied(error: unknown): boolean {
  if (!globalThis.indexedDB) return true;
  // Chromium calls it an UnknownError, so only its message shows the cause.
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

/** The keys from `from` up to but not including `to`. */
export interface Range {
  from: IDBValidKey;
  to: IDBValidKey;
}

/** An array sorts after every string and number, so this takes in the key itself and all that begin with it. */
export function under(prefix: Key): Range {
  return { from: prefix, to: [...prefix, []] };
}

export function bounds({ from, to }: Range): IDBKeyRange {
  return IDBKeyRange.bound(from, to, false, true);
}

function isKey(key: IDBValidKey): key is Key {
  return Array.isArray(key);
}

/** Chromium keeps a large value in a file, which can be lost. That request then gives nothing, and the others go on. */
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

export async function entriesIn(store: IDBObjectStore, range: Range): Promise<Entry[]> {
  const [found, all] = await Promise.all([
    promisifyRequest(store.getAllKeys(bounds(range))),
    unlessLost<unknown[]>(store.getAll(bounds(range))),
  ]);
  const values = all?.found ?? (await valuesAt(store, found));
  return found.filter(isKey).map((key, index) => ({ key, value: values[index] }));
}

/** Everything under each prefix, all as of one moment. */
export function readUnder(prefixes: readonly Key[]): Promise<Entry[][]> {
  return readRanges(prefixes.map(under));
}

/** Everything in each range, all as of one moment. */
export function readRanges(ranges: readonly Range[]): Promise<Entry[][]> {
  return transact('readonly', (store) => Promise.all(ranges.map((range) => entriesIn(store, range))));
}

export function readValues(wanted: readonly Key[]): Promise<unknown[]> {
  return transact('readonly', (store) => valuesAt(store, wanted));
}

export async function readKeys(prefix: Key, most?: number): Promise<Key[]> {
  const range = bounds(under(prefix));
  return (await transact('readonly', (store) => promisifyRequest(store.getAllKeys(range, most)))).filter(isKey);
}

/** Writes all the entries or none, and returns whether the guard passed. */
export async function write(entries: readonly Entry[], how: WriteOptions = {}): Promise<boolean> {
  try {
    return await writeOnce(entries, how);
  } catch (error) {
    if (how.keepPoints || !isFull(error)) throw error;
    await writeOnce([], { erase: [keys.allPoints()] });
    return writeOnce(entries, how);
  }
}

function writeOnce(entries: readonly Entry[], { guard, erase = [] }: WriteOptions): Promise<boolean> {
  return update(async (store) => {
    if (guard && !guard.passes(await promisifyRequest<unknown>(store.get(guard.key)))) return false;
    for (const prefix of erase) store.delete(bounds(under(prefix)));
    putAll(store, entries);
    return true;
  });
}

export function putAll(store: IDBObjectStore, entries: readonly Entry[]): void {
  for (const { key, value } of entries) {
    if (value === undefined) store.delete(key);
    else store.put(value, key);
  }
}

/** Runs `work` in a transaction that aborts if it throws. It settles once the disk has it, to survive a power cut. */
export function update<T>(work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  // idb-keyval cannot ask for durability, but a store that it opens leads to the connection.
  return transact('readonly', async ({ transaction: { db } }) => {
    const transaction = db.transaction(STORE, 'readwrite', { durability: 'strict' });
    const written = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error('The write was cut short'));
    });
    const worked = work(transaction.objectStore(STORE)).then(
      (result) => {
        transaction.commit();
        return result;
      },
      (error: unknown) => {
        transaction.abort();
        throw error;
      },
    );
    return (await Promise.all([worked, written]))[0];
  });
}
