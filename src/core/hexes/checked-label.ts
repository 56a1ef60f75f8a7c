import { refuse } from '../common/refusal';
import { type HexLabel, parseLabel } from '../geometry/hex';

/** The label in its one true spelling, so that `8.2` cannot become a second hex beside 0802. */
export function checkedLabel(text: string): HexLabel {
  return parseLabel(text) ?? refuse(`“${text}” is not a hex. A label is a column, then a row: 0802.`);
}
