import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** The name of the button that closes the card. */
  close: string;
  onClose(): void;
  children: ComponentChildren;
}

export function DockHead({ close, onClose, children }: Props): JSX.Element {
  return (
    <div class="map-dock-head">
      <div>{children}</div>
      <button type="button" class="icon quiet" aria-label={close} onClick={onClose}>
        <X />
      </button>
    </div>
  );
}
