import { createStore, promisifyRequest } from 'idb-keyval';
import type { Key } from './keys';

/** In a write, an undefined value deletes. */
export interface Entry {
  key: Key;
  value: unknown;
}

/** A write goes ahead only if the value now under `key` passes. */
export interface Guard {
  key: Key;
  passes(value: unknown): boolean;
}

const connect = (): ReturnType<typeof createStore> => createStore('hexwatch', 'campaigns');
let connection = connect();

/** iOS drops connections in the background, and every call on a dropped one fails: connect again, once. */
async function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  try {
    return await connection(mode, work);
  } catch (error) {
    if (error instanceof DOMException && error.name === 'QuotaExceededError') throw error;
    connection = connect();
    return connection(mode, work);
  }
}

/** An array sorts after every string and number, so this takes in the key itself and all that begin with it. */
function under(prefix: Key): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

function isKey(key: IDBValidKey): key is Key {
  return Array.isArray(key);
}

/** Everything under each prefix, all as of one moment. */
export function readUnder(prefixes: readonly Key[]): Promise<Entry[][]> {
  return transact('readonly', (store) =>
    Promise.all(
      prefixes.map(async (prefix) => {
        const [found, values] = await Promise.all([
          promisifyRequest(store.getAllKeys(under(prefix))),
          promisifyRequest<unknown[]>(store.getAll(under(prefix))),
        ]);
        return found.filter(isKey).map((key, index) => ({ key, value: values[index] }));
      }),
    ),
  );
}

export function readValues(wanted: readonly Key[]): Promise<unknown[]> {
  return transact('readonly', (store) => Promise.all(wanted.map((key) => promisifyRequest<unknown>(store.get(key)))));
}

/** All of it or none. Tells whether the guard let it through. */
export function write(entries: readonly Entry[], guard?: Guard): Promise<boolean> {
  return transact('readwrite', async (store) => {
    if (guard && !guard.passes(await promisifyRequest<unknown>(store.get(guard.key)))) return false;
    const { transaction } = store;
    try {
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
