import { capitalised, listed } from '../common/words';
import type { HexLabel } from '../geometry/hex';

/** The text that `toldAs` was given. Taking it from the line itself means that what is told is what was ticked. */
export function toldWords(players: string): string {
  return players.replace(/^[^:]*: /, '');
}

/** What a link in a handout calls a hex. It is also the id of the hex's entry on the players' page. */
export function hexAnchor(label: HexLabel): string {
  return `hex-${label}`;
}

/** "Woods, home, searched in 2 and 5" */
export function sayKnownHex(hex: {
  terrain: string | undefined;
  base: string | undefined;
  searched: number[];
}): string {
  const searched = hex.searched[0] && `searched in ${listed(hex.searched.toSorted((a, b) => a - b))}`;
  return capitalised([hex.terrain, hex.base, searched].filter(Boolean).join(', '));
}
