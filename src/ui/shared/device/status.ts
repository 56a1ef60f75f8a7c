import { signal } from '@preact/signals';

export const READY_OFFLINE = 'Ready offline';

/** `insecure` is plain HTTP, where browsers allow no service worker. */
export type Offline = 'checking' | 'caching' | 'ready' | 'insecure' | 'failed';
export const offline = signal<Offline>('checking');

/** True when this visit is the one that cached the app. */
export const newlyCached = signal(false);

/** Set while a newer version is downloaded. Calling it reloads this tab, and no other. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

/** Whether the browser has promised not to clear the campaigns when space is short. */
export type Persistence = 'asking' | 'granted' | 'refused' | 'unavailable';
export const persistence = signal<Persistence>('asking');

export const installed = signal(matchMedia('(display-mode: standalone)').matches);
