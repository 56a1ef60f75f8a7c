import { replaceLinks } from '../common/link-syntax';
import { isInlineRoll } from '../common/markup';
import type { HexLabel } from '../geometry/hex';
import { type LabelStyle, readLabel, writeLabel } from '../geometry/label-style';
import type { LogEvent } from '../records/log';

/** A label as it goes between a link's brackets. `[[D6]]` is a die, so a hex in column D is written `[[D-6]]`. */
export function labelForLink(hex: HexLabel, style: LabelStyle | undefined): string {
  return writeLabel(hex, style).replace(/^D(?=\d)/, 'D-');
}

/**
 * A saved event is never rewritten, so its links to hexes are read in the style of its own day. This writes them in
 * another. The dotted style suits links that will be followed: every style reads it alike, and no page has such a title.
 */
export function linksRestyled(text: string, { labelStyle }: LogEvent, style: LabelStyle | undefined): string {
  if (labelStyle === style) return text;
  return replaceLinks(text, ({ target, words }, typed) => {
    const hex = !isInlineRoll(typed) && readLabel(target, labelStyle);
    return hex ? `[[${labelForLink(hex, style)}${words ? `|${words}` : ''}]]` : typed;
  });
}
