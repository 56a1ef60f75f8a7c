import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from './back';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  /** Stays in sight below whatever scrolls. */
  footer?: ComponentChildren;
}

/** A dialog that rises under the thumb. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, children, footer }: Props): JSX.Element {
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
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <button type="button" class="icon quiet" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      <div class="sheet-body stack">{children}</div>
      {footer && <div class="sheet-foot row">{footer}</div>}
    </dialog>
  );
}
