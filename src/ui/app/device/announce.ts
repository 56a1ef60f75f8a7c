import { effect } from '@preact/signals';
import { route } from '../../kit/route';
import { toast, toastText } from '../../kit/toast';
import { isIPhoneOrIPad } from '../../shared/device/install';
import { installed, newlyCached, offline, READY_OFFLINE } from '../../shared/device/status';

/** Each is said once, in this order, as soon as it is true. */
const NEWS: [isTrue: () => boolean, text: string][] = [
  [() => offline.value === 'insecure', 'Over plain HTTP, Hexwatch will not work offline.'],
  [() => offline.value === 'failed', 'Hexwatch will not work offline yet. See Campaign.'],
  [() => newlyCached.value, READY_OFFLINE],
  [
    () => newlyCached.value && isIPhoneOrIPad() && !installed.value,
    'Install Hexwatch from Campaign, or Safari may clear it after a week away.',
  ],
];

/** Tells the referee how things stand, without talking over any other message. */
export function announce(): void {
  const unsaid = new Set(NEWS);
  effect(() => {
    for (const news of unsaid) {
      const [isTrue, text] = news;
      if (!isTrue() || toastText.value) continue;
      unsaid.delete(news);
      // Campaign shows all of this already.
      if (route.peek()[0] !== 'campaign') toast(text);
    }
  });
}
