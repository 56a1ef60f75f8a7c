// index.html loads this at once, because Chrome offers to install only once and a listener added later would miss it.
import { signal } from '@preact/signals';

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

/** Set while the browser is willing to show its own install dialog. */
export const promptInstall = signal<(() => void) | undefined>(undefined);

addEventListener('beforeinstallprompt', (event) => {
  // Chrome's own banner would cover the Lazybones button.
  event.preventDefault();
  promptInstall.value = () => {
    // An offer can be used once. Chrome makes another if this one is turned down.
    promptInstall.value = undefined;
    void event.prompt();
  };
});
