import { refuse } from '../common/refusal';
import { type HexLabel, parseLabel } from '../geometry/hex';
import type { Hex } from '../records/hex';

/** A run of text, or a `[[0902]]` and the hex that it leads to. */
export interface TextPart {
  text: string;
  to: HexLabel | undefined;
}

/** Brackets round anything but a label are plain text. */
export function partsOf(text: string): TextPart[] {
  return text
    .split(/(\[\[[^[\]]{1,30}\]\])/)
    .map((part, index) => ({ text: part, to: index % 2 === 1 ? parseLabel(part.slice(2, -2)) : undefined }));
}

/** Every hex that this one's notes and features link to. */
export function linksFrom({ notes, features }: Hex): HexLabel[] {
  const texts = [notes, ...features.flatMap((feature) => [feature.description, feature.notes])];
  return [...new Set(texts.flatMap(partsOf).flatMap(({ to }) => to ?? []))];
}

/** The label in its one true spelling, so that `8.2` cannot become a second hex beside 0802. */
export function checkedLabel(text: string): HexLabel {
  return parseLabel(text) ?? refuse(`“${text}” is not a hex. A label is a column, then a row: 0802.`);
}
