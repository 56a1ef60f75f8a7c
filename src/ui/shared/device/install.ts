import { askToPersist } from './persistence';
import { installed } from './status';

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIPhoneOrIPad(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export function watchForInstall(): void {
  addEventListener('appinstalled', () => {
    installed.value = true;
    // Chrome is readier to keep an installed app's data.
    void askToPersist();
  });
}
