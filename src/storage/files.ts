import { keys } from './keys';
import type { SavedCampaign } from './saved-campaign';

/**
 * Stores bytes outside the undo history, with no new revision, and returns their id. An id begins with the time, which
 * keeps a new file from being dropped as unused before a record names it.
 */
export async function putFile(saved: SavedCampaign, bytes: ArrayBuffer, id = `${Date.now()}`): Promise<string> {
  await saved.store.commit(saved.head, [{ key: keys.file(saved.id, id), value: bytes }]);
  return id;
}

export async function getFile(saved: SavedCampaign, id: string): Promise<ArrayBuffer | undefined> {
  const [bytes] = await saved.store.values([keys.file(saved.id, id)]);
  // A copy, as the caller may hand it over to the page while it is still waiting to be saved.
  return bytes instanceof ArrayBuffer ? bytes.slice(0) : undefined;
}
