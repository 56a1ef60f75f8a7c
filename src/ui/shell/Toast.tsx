import type { JSX } from 'preact';
import { toastText } from '../toast';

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
