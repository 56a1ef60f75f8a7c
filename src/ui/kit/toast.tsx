import { signal } from '@preact/signals';
import type { JSX } from 'preact';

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

export function Toast(): JSX.Element {
  const text = toastText.value;
  return (
    <div aria-live="polite">
      {text && (
        // A popover is drawn above any open sheet.
        <p
          key={text}
          class="toast"
          popover="manual"
          ref={(element) => void (element?.isConnected && element.showPopover?.())}
        >
          {text}
        </p>
      )}
    </div>
  );
}
