import { expose } from 'comlink';
import { createStore, promisifyRequest } from 'idb-keyval';

const connection = createStore('floor', 'rolls');

expose(async () => {
  const faces = crypto.getRandomValues(new Uint8Array(4)).join(' ');
  // It asks for the same durability as the app does, and in the same way.
  await connection('readonly', ({ transaction: { db } }) => {
    const transaction = db.transaction('rolls', 'readwrite', { durability: 'strict' });
    transaction.objectStore('rolls').put(faces, 'roll');
    transaction.commit();
    return promisifyRequest(transaction);
  });
  return `A search of this hex: ${faces}`;
});
