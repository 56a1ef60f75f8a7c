import { messageSW, Workbox } from 'workbox-window';
import { applyUpdate, newlyCached, offline } from './status';

const WORKER_SCRIPT = 'service-worker.js';
const BETWEEN_UPDATE_CHECKS_MS = 60 * 60 * 1000;

/** Registers the service worker and reports on it. Never reloads the page unless the referee asks in this tab. */
export async function goOffline(): Promise<void> {
  if (!isSecureContext) {
    offline.value = 'insecure';
    return;
  }
  if (import.meta.env.DEV) return;
  await cacheApp();
  addEventListener('online', () => {
    if (offline.value === 'failed') void cacheApp();
  });

  // An installed app may sit in the background for weeks without a page load, which is when a browser checks for updates.
  let lastCheck = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - lastCheck < BETWEEN_UPDATE_CHECKS_MS) return;
    lastCheck = Date.now();
    navigator.serviceWorker?.ready.then((registration) => registration.update()).catch(() => undefined);
  });
}

export async function cacheApp(): Promise<void> {
  try {
    const registration = await new Workbox(WORKER_SCRIPT).register({ immediate: true });
    if (!registration) throw new Error('The browser gave no registration');
    watchRegistration(registration);
  } catch {
    offline.value = 'failed';
  }
}

/** Reads the registration, not Workbox's events, which stop following a long-lived tab after its first update. */
function watchRegistration(registration: ServiceWorkerRegistration): void {
  const firstVisit = !registration.active;
  let running = registration.active;

  async function updateStatus(): Promise<void> {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.addEventListener('statechange', updateStatus);
    if (!active) {
      const arriving = installing ?? waiting;
      offline.value = arriving && arriving.state !== 'redundant' ? 'caching' : 'failed';
      return;
    }
    running ??= active;
    if (waiting || active !== running) applyUpdate.value = () => update(registration);
    if (active.state !== 'activated') return;
    const isCached = await messageSW(active, { type: 'PAGE_STARTED', script: import.meta.url });
    offline.value = isCached ? 'ready' : 'failed';
    if (isCached && firstVisit) newlyCached.value = true;
  }

  registration.onupdatefound = updateStatus;
  void updateStatus();
}

function update({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) {
    // Another tab has already activated the new version.
    location.reload();
    return;
  }
  waiting.addEventListener('statechange', () => {
    if (waiting.state === 'activated') location.reload();
  });
  void messageSW(waiting, { type: 'SKIP_WAITING' });
}
