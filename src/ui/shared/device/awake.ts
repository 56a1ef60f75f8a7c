/** Keeps the screen on. A wake lock ends whenever the page is hidden, and Safari grants one only after a touch. */
export function keepAwake(): void {
  if (!('wakeLock' in navigator)) return;
  let held = false;

  async function ask(): Promise<void> {
    if (held || document.hidden) return;
    held = true;
    try {
      const lock = await navigator.wakeLock.request('screen');
      lock.addEventListener('release', () => {
        held = false;
      });
    } catch {
      // Refused, as under a battery saver. The next touch asks again.
      held = false;
    }
  }

  document.addEventListener('visibilitychange', ask);
  document.addEventListener('pointerup', ask);
  void ask();
}
