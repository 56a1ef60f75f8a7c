import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from './back';
import { Toast } from './toast';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  /** Stays in sight below whatever scrolls. */
  footer?: ComponentChildren;
  /** A tap beside the sheet does not close it. Set this when closing would throw away what has been entered. */
  holdsInput?: boolean;
}

/** A modal dialog at the bottom of the screen. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, children, footer, holdsInput }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    const stopListening = closeOnBack(() => close.current());
    return () => {
      stopListening();
      element?.close();
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape does the same.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={({ target }) => target === dialog.current && onClose()}
      onClick={({ target }) => target === dialog.current && !holdsInput && onClose()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <button type="button" class="icon quiet" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      <Toast inSheet />
      <div class="sheet-body stack">{children}</div>
      {footer && <div class="sheet-foot row">{footer}</div>}
    </dialog>
  );
}
