import { useEffect, useRef } from 'preact/hooks';
import { href, leave, route } from '../../kit/route';
import { moveRowDraft } from './row-drafts';

// The address of a table's or terrain's page holds its name. Renaming or deleting one therefore leaves the open page,
// and entries in the browser's history, pointing at nothing. This file moves the referee on from such pages.

/** From the old address to the new one, and back again for Undo. */
const renamed = new Map<string, string>();
/** The addresses of what has been deleted, under every name that it had. */
const deleted = new Set<string>();
let previousAddress = '';

addEventListener('hashchange', ({ oldURL }) => {
  previousAddress = new URL(oldURL).hash;
});

function redirect(from: string, to: string): void {
  moveRowDraft(from, to);
  location.replace(to);
}

export function showRenamed(screen: string, from: string, to: string): void {
  renamed.set(href(screen, from), href(screen, to)).set(href(screen, to), href(screen, from));
  redirect(href(screen, from), href(screen, to));
}

/** Call it before deleting. The page leaves once its subject has gone, by which time any sheet on it has closed. */
export function leaveWhenDeleted(screen: string, name: string): void {
  // A link may have spelt the name in other capitals, so the page's own address is added too.
  deleted.add(href(screen, name)).add(href(...route.value));
  for (const [from, to] of [...renamed].reverse()) if (deleted.has(to)) deleted.add(from);
  for (const address of deleted) renamed.delete(address);
}

/** Follows Undo and Redo of a renaming, and skips a page whose name has gone. `exists` is undefined until it is known. */
export function useRenames(screen: string, name: string, exists: boolean | undefined): void {
  const existed = useRef(false);
  useEffect(() => {
    if (exists) existed.current = true;
    if (exists !== false) return;
    const address = href(screen, name);
    const other = renamed.get(address);
    if (other !== undefined) {
      if (existed.current) redirect(address, other);
      else if (previousAddress === other) leave(screen);
    } else if (deleted.has(address) && (existed.current || deleted.has(previousAddress))) leave(screen);
  }, [exists]);
}
