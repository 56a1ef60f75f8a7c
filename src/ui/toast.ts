import { signal } from '@preact/signals';

export const toastText = signal('');

let timer: number | undefined;

/** A passing message. It takes no touches, so it is never in the way. */
export function toast(text: string): void {
  toastText.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      toastText.value = '';
    },
    2500 + text.length * 40,
  );
}
