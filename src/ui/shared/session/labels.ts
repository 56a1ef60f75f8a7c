import { type HexLabel, parseLabel } from '../../../core/geometry/hex';
import { readLabel, writeLabel } from '../../../core/geometry/label-style';
import { view } from './view';

// Commands, queries and addresses carry stored labels. These turn them to and from what the referee reads and types.

export function labelText(label: HexLabel): string {
  return writeLabel(label, view.campaign.value.labelStyle);
}

/** "H2 Heron Wood" */
export function titleText({ label, name }: { label: HexLabel; name: string }): string {
  return `${labelText(label)} ${name}`.trim();
}

export function typedLabel(text: string): HexLabel | undefined {
  return readLabel(text, view.campaign.value.labelStyle);
}

/** The stored form comes first: 01-02 in an address is row −2, even where a dash is the style's separator. */
export function addressedLabel(text: string): HexLabel | undefined {
  return parseLabel(text) ?? typedLabel(text);
}

export function labelExample(): string {
  return `A label looks like ${labelText('0802')}.`;
}
