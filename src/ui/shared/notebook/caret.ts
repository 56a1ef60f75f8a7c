/** The place in the typed text that is under a point of the `RichText` inside `shown`, if the browser can tell. */
export function offsetUnder(shown: HTMLElement, x: number, y: number): number | undefined {
  // It lets touches through to the text box beneath, and so would be passed over here too.
  shown.style.pointerEvents = 'auto';
  const position = document.caretPositionFromPoint?.(x, y);
  const range = position ? undefined : document.caretRangeFromPoint?.(x, y);
  shown.style.pointerEvents = '';
  const node = position?.offsetNode ?? range?.startContainer;
  const holder = node instanceof Text ? node.parentElement : node;
  if (!(holder instanceof HTMLElement)) return undefined;
  const { at } = holder.dataset;
  if (at && node instanceof Text) return Number(at) + (position?.offset ?? range?.startOffset ?? 0);
  const end = holder.closest('[data-end]')?.getAttribute('data-end');
  return end ? Number(end) : undefined;
}

/** A link that is being typed: where its target starts, and the letters of it before the caret. */
export interface OpenLink {
  start: number;
  typed: string;
}

export function openLinkIn({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): OpenLink | undefined {
  const typed = /\[\[([^[\]|\n]*)$/.exec(value.slice(Math.max(0, selectionStart - 100), selectionStart))?.[1];
  if (typed === undefined || selectionStart !== selectionEnd) return undefined;
  return { start: selectionStart - typed.length, typed };
}

/** Finishes the link, unless its letters have changed meanwhile. A link that was closed already gets a new target. */
export function completeLink(box: HTMLTextAreaElement, { start, typed }: OpenLink, target: string): void {
  if (!box.value.startsWith(`[[${typed}`, start - 2)) return;
  const [rest = '', words = ''] = /^[^[\]|\n]*(\|[^[\]\n]*)?\]\]/.exec(box.value.slice(start + typed.length)) ?? [];
  const end = start + typed.length + rest.length;
  box.setRangeText(`${target}${words}]]`, start, end, box.selectionStart > end ? 'preserve' : 'end');
  box.dispatchEvent(new Event('input', { bubbles: true }));
}
