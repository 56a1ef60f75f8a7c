import { askToPersist } from './persistence';
import { installed } from './status';

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIPhoneOrIPad(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export function watchForInstall(): void {
  addEventListener('appinstalled', () => {
    installed.value = true;
    // Chrome is more likely to grant persistent storage to an installed app.
    void askToPersist();
  });
}
