import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isField, useKeys } from '../kit/keys';
import { KeysSheet } from '../shared/keys/KeysSheet';
import { Find } from '../shared/notebook/Find';
import { stepThroughHistory } from './ClockBar';

/** The focus stays on what holds the field, so that Tab goes on from there. */
function leaveField(): void {
  const field = document.activeElement;
  if (!isField(field)) return;
  field.blur();
  field.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
}

/** The shortcuts that work on every screen. A worksheet and the map have more of their own. */
export function Keys(): JSX.Element | null {
  const [open, setOpen] = useState<'keys' | 'find'>();
  useKeys({
    Escape: leaveField,
    'Mod+z': () => stepThroughHistory('undo'),
    'Mod+Shift+z': () => stepThroughHistory('redo'),
    '/': () => setOpen('find'),
    '?': () => setOpen('keys'),
  });
  const Open = open && { keys: KeysSheet, find: Find }[open];
  return Open ? <Open onClose={() => setOpen(undefined)} /> : null;
}
