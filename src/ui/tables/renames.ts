import { href } from '../route';

/** Both ways, by address, so that Undo and Redo of a renaming do not leave the page on a name that has gone. */
const otherNames = new Map<string, string>();

export function noteRename(screen: string, from: string, to: string): void {
  otherNames.set(href(screen, from), to).set(href(screen, to), from);
}

export function otherNameOf(screen: string, name: string): string | undefined {
  return otherNames.get(href(screen, name));
}
