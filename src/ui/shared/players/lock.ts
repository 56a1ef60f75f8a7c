import { signal } from '@preact/signals';

// The lock belongs to the device, not to the address, so that no reload, Back, typed address or new tab gets round it.

const KEY = 'hexwatch-player-view';

/** The player view replaces the whole app, so a screen sets this and the app opens it. */
export const playerViewWanted = signal(false);

/** The id of the campaign that the players are being shown. */
export function lockedCampaign(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function inPlayerView(): boolean {
  return lockedCampaign() !== undefined;
}

/** Tells whether the browser kept it: one that blocks storage throws. */
export function setLock(campaign: string | undefined): boolean {
  try {
    if (campaign === undefined) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, campaign);
    return true;
  } catch {
    return false;
  }
}

// Back can bring an earlier page of the referee's out of the browser's cache without running start-up again.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted || !inPlayerView()) return;
  document.body.replaceChildren();
  location.reload();
});
