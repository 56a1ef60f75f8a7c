import { useLayoutEffect, useRef } from 'preact/hooks';

const FIELDS = 'textarea, select, input:not([type=checkbox], [type=radio], [type=file], [type=range], [type=color])';

/** A field has its own use for letters, and its own undo. These are the only shortcuts that work in one. */
const WORK_IN_FIELDS = /^Escape$|\+Enter$/;

export function isField(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && target.matches(FIELDS);
}

/** "j", "?", "Escape" or "Mod+Shift+z". Mod is Command on Apple's devices and Ctrl on others. */
function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  return ctrlKey || metaKey ? `Mod+${shiftKey ? 'Shift+' : ''}${plain}` : plain;
}

/** Shortcuts, for as long as the component is on screen and no sheet is open. */
export function useKeys(actions: Record<string, (() => unknown) | false>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // Alt types letters on a Mac and opens menus on Windows. A browser's autofill sends an event with no key.
      if (event.defaultPrevented || event.isComposing || event.altKey || !event.key) return;
      const name = nameOf(event);
      const action = latest.current[name];
      if (!action || (isField(event.target) && !WORK_IN_FIELDS.test(name))) return;
      if (document.querySelector('dialog[open]')) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** Puts the cursor at the end of the first text field in an element. */
export function typeIn(element: Element | null | undefined): void {
  const field = element?.querySelector<HTMLInputElement | HTMLTextAreaElement>('textarea, input');
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}
