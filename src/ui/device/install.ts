import { askToPersist } from './persistence';
import { installed, promptInstall } from './status';

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIPhoneOrIPad(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export function watchForInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // Chrome's own banner would cover the Lazybones button.
    event.preventDefault();
    promptInstall.value = () => {
      // Each offer can be used once. Chrome makes another if this one is turned down.
      promptInstall.value = undefined;
      void event.prompt();
    };
  });
  addEventListener('appinstalled', () => {
    installed.value = true;
    // Chrome is readier to keep an installed app's data.
    void askToPersist();
  });
}
