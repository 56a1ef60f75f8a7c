import { keys } from './keys';
import type { SavedCampaign } from './saved-campaign';

/** Stores bytes once, outside undo, and returns their id: the time, then something random. The revision stays. */
export async function putFile(saved: SavedCampaign, bytes: ArrayBuffer): Promise<string> {
  const id = [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].join('-');
  await saved.store.commit(saved.head, [{ key: keys.file(saved.id, id), value: bytes }]);
  return id;
}

export async function getFile(saved: SavedCampaign, id: string): Promise<ArrayBuffer | undefined> {
  const [bytes] = await saved.store.values([keys.file(saved.id, id)]);
  // A copy, as the caller may hand it over to the page while it is still waiting to be saved.
  return bytes instanceof ArrayBuffer ? bytes.slice(0) : undefined;
}
