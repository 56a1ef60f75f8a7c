import type { Monitor } from '../../../storage/progress';
import type { StorageCommand } from '../../../worker/storage-commands';
import { call } from './connection';
import { newToken } from './send';
import { notifyOtherTabs, outsideChanges } from './tabs';

/** Sends a write that is no step of play. It gives the id of any campaign or file made, or rejects with the reason. */
export async function sendStorage(command: StorageCommand, monitor: Monitor = {}): Promise<string> {
  // A file's id must begin with the time: see `putFile`.
  const id = `${Date.now()}-${newToken()}`;
  try {
    await call((api, number) => api.runStorageCommand(number, id, command), { ...monitor, long: true });
    if ('campaign' in command) notifyOtherTabs(command.campaign);
    return id;
  } finally {
    outsideChanges.value++;
  }
}
