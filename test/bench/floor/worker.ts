import { expose } from 'comlink';
import { set } from 'idb-keyval';

expose(async () => {
  const faces = crypto.getRandomValues(new Uint8Array(4)).join(' ');
  await set('roll', faces);
  return `A search of this hex: ${faces}`;
});
