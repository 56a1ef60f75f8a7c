import { takeFromInbox } from '../../../offline/share-inbox';

/** The file that another app has just shared with Hexwatch, once. It may come from anywhere: only ever preview it. */
export async function takeSharedFile(): Promise<File | undefined> {
  if (!('caches' in window)) return undefined;
  return takeFromInbox(new URL('./', location.href).href);
}
