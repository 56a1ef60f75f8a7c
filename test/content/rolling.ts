import { blankHex } from '../../src/core/hexes/terrain';
import { rollTable } from '../../src/core/tables/roll';
import { tableTop } from '../core/table-top';

export const TERRAINS = ['Settled', 'Plains', 'Hills', 'Woods', 'Desert', 'Swamp', 'Jungle', 'Mountains', 'Water'];
export const NOON = 12 * 60;
export const MIDNIGHT = 24 * 60;

/** An unrolled call or die, or a slip in joining the parts. */
export const UNFINISHED = /[{}]|\b\d*d\d|\s\s|\s[,.]|[,.][,.]|^\s|\s$|^$/;

export const hexOf = (terrain) => ({ ...blankHex('0101'), terrain });

export function rolls(table, hex, times, { clock = NOON, records = undefined } = {}) {
  const top = tableTop({ records });
  top.setParty({ clock });
  return top.run((game) => Array.from({ length: times }, () => rollTable(game, table, hex)));
}

const span = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);

export const FACES = {
  ...Object.fromEntries([1, 4, 6, 8, 10, 12, 20, 30, 100].map((sides) => [`d${sides}`, span(1, sides)])),
  '2d6': span(2, 12),
  d66: span(1, 6).flatMap((tens) => span(tens * 10 + 1, tens * 10 + 6)),
};

export const facesCovered = ({ rows }) => rows.flatMap(({ low, high }) => span(low, high));
