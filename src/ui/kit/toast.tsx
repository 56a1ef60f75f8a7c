import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export const toastText = signal('');

let timer: number | undefined;

/** Shows a message for as long as it takes to read. It takes no touches, so it is never in the way. */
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

/** The `Toast` of each open sheet, with the top sheet's last. */
const inSheets = signal<object[]>([]);

/**
 * Where toasts appear. A screen reader ignores everything outside the top sheet, so the page and each sheet have one of
 * these, and only the topmost shows the message.
 */
export function Toast({ inSheet }: { inSheet?: boolean }): JSX.Element {
  const self = useRef(null);
  useLayoutEffect(() => {
    if (!inSheet) return;
    inSheets.value = [...inSheets.peek(), self];
    return () => {
      inSheets.value = inSheets.peek().filter((other) => other !== self);
    };
  }, []);

  const text = toastText.value;
  return (
    <div aria-live="polite">
      {text && inSheets.value.at(-1) === (inSheet ? self : undefined) && (
        // As a popover it is drawn above everything else, and no sheet clips it.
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
