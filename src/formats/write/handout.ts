import { withoutLinks } from '../../core/common/link-syntax';
import { inKeyOrder } from '../../core/geometry/hex';
import { type LabelStyle, writeLabel } from '../../core/geometry/label-style';
import type { Handout } from '../../core/players/handout';
import type { KnownHex, PlayerView } from '../../core/players/player-view';
import type { Report } from '../../core/players/reports';
import { sayKnownHex } from '../../core/wording/handout';
import { document, escaped, escapedParagraphs, list, section, strong } from './markup';
import { notebookBlocks } from './notebook';

export function writeHandout({ title, labelStyle, view, pages, reports }: Handout): string {
  return document([
    `# ${escaped(title)}`,
    ...(view ? viewBlocks(view, labelStyle) : []),
    ...notebookBlocks(pages.map(({ title, text }) => ({ title, text: withoutLinks(text) }))),
    ...reports.flatMap(reportBlocks),
    !view && !reports[0] && 'Nothing happened.',
  ]);
}

function reportBlocks({ title, days }: Report): string[] {
  return section(
    escaped(title),
    days.flatMap(({ title, weather, paragraphs }) => [
      `### ${escaped(title)}`,
      ...[weather, ...paragraphs].map((text) => escapedParagraphs(withoutLinks(text))),
    ]),
  );
}

function viewBlocks({ time, date, parties, hexes }: PlayerView, style: LabelStyle | undefined): string[] {
  return [
    date ? `${time}, ${escaped(date)}.` : `${time}.`,
    list(parties.map(({ name, hex }) => `${strong(name)}: at ${writeLabel(hex, style)}.`)),
    ...section(
      'The land we know',
      inKeyOrder(hexes).flatMap((hex) => hexBlocks(hex, style)),
    ),
  ];
}

function hexBlocks(hex: KnownHex, style: LabelStyle | undefined): string[] {
  const finds = hex.features.map(
    ({ name, description }) => strong(name || 'Something found') + (description && `: ${escaped(description)}`),
  );
  return [`### ${writeLabel(hex.label, style)}`, escaped(sayKnownHex(hex)), list(finds)];
}
