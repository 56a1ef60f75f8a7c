import { replaceLinks } from '../common/link-syntax';
import { type LabelStyle, readLabel, writeLabel } from '../geometry/label-style';
import type { LogEvent } from '../records/log';

/**
 * A saved event is never rewritten, so its links to hexes are read in the style of its own day. This writes them in
 * another. The dotted style suits links that will be followed: every style reads it alike, and no page has such a title.
 */
export function linksRestyled(text: string, { labelStyle }: LogEvent, style: LabelStyle | undefined): string {
  if (labelStyle === style) return text;
  return replaceLinks(text, ({ target, words }, typed) => {
    const hex = readLabel(target, labelStyle);
    return hex ? `[[${writeLabel(hex, style)}${words ? `|${words}` : ''}]]` : typed;
  });
}
