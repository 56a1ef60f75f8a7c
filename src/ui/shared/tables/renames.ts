import { useEffect, useRef } from 'preact/hooks';
import { href, leave } from '../../kit/route';

// A table's or terrain's page goes by its name, so a renaming leaves the page, and the history behind it, out of date.

/** From the address of each name to that of the other. */
const renamed = new Map<string, string>();
let cameFrom = '';

addEventListener('hashchange', ({ oldURL }) => {
  cameFrom = new URL(oldURL).hash;
});

export function showRenamed(screen: string, from: string, to: string): void {
  renamed.set(href(screen, from), href(screen, to)).set(href(screen, to), href(screen, from));
  location.replace(href(screen, to));
}

/** For a page that is about to be deleted, and not renamed back. */
export function forgetRenames(): void {
  renamed.clear();
}

/** Follows Undo and Redo of a renaming, and lets Back pass over the name that has gone. `exists` may be not yet known. */
export function useRenames(screen: string, name: string, exists: boolean | undefined): void {
  const existed = useRef(false);
  useEffect(() => {
    const other = renamed.get(href(screen, name));
    if (exists) existed.current = true;
    if (exists !== false || other === undefined) return;
    if (existed.current) location.replace(other);
    else if (cameFrom === new URL(other, location.href).hash) leave(screen);
  }, [exists]);
}
