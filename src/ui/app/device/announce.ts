import { effect } from '@preact/signals';
import { route } from '../../kit/route';
import { toast, toastText } from '../../kit/toast';
import { isIPhoneOrIPad } from '../../shared/device/install';
import { installed, newlyCached, offline, READY_OFFLINE } from '../../shared/device/status';

/** Each is shown once, in this order, as soon as it is true. */
const MESSAGES: [isTrue: () => boolean, text: string][] = [
  [() => offline.value === 'insecure', 'Over plain HTTP, Hexwatch will not work offline.'],
  [() => offline.value === 'failed', 'Hexwatch will not work offline yet. See Campaign.'],
  [() => newlyCached.value, READY_OFFLINE],
  [
    () => newlyCached.value && isIPhoneOrIPad() && !installed.value,
    'Install Hexwatch from Campaign, or Safari may clear it after a week away.',
  ],
];

/** Tells the referee whether the app will work offline. Each message waits until no other toast is showing. */
export function announce(): void {
  const pending = new Set(MESSAGES);
  effect(() => {
    for (const message of pending) {
      const [isTrue, text] = message;
      if (!isTrue() || toastText.value) continue;
      pending.delete(message);
      // Campaign shows all of this already.
      if (route.peek()[0] !== 'campaign') toast(text);
    }
  });
}
