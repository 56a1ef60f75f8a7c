import { persistence } from './status';

export async function askToPersist(): Promise<void> {
  try {
    persistence.value = (await navigator.storage.persist()) ? 'granted' : 'refused';
  } catch {
    // Plain HTTP has no `navigator.storage`, and a browser that blocks site data rejects.
    persistence.value = 'unavailable';
  }
}
