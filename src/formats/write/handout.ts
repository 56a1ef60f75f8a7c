import { listed } from '../../core/common/words';
import { inKeyOrder } from '../../core/geometry/hex';
import type { Handout, KnownDay } from '../../core/players/handout';
import type { KnownHex, PlayerView } from '../../core/players/player-view';
import { document, escaped, list, section, strong } from './markup';
import { notebookBlocks } from './notebook';

export function writeHandout({ title, view, pages, days }: Handout): string {
  if (view)
    return document([
      `# ${escaped(title)}`,
      ...viewBlocks(view),
      ...notebookBlocks(pages),
      ...section('Log', dayBlocks(days, '###')),
    ]);
  return document([`# ${escaped(title)}: an evening’s log`, ...dayBlocks(days, '##'), !days[0] && 'Nothing happened.']);
}

function dayBlocks(days: readonly KnownDay[], heading: string): string[] {
  return days.flatMap(({ title, lines }) => [
    `${heading} ${escaped(title)}`,
    list(lines.map(({ time, hex, words }) => `${time}, ${hex}: ${escaped(words)}`)),
  ]);
}

function viewBlocks({ time, date, parties, hexes }: PlayerView): string[] {
  return [
    date ? `${time}, ${escaped(date)}.` : `${time}.`,
    list(parties.map(({ name, hex }) => `${strong(name)}: at ${hex}.`)),
    ...section('The land we know', inKeyOrder(hexes).flatMap(hexBlocks)),
  ];
}

function hexBlocks({ label, terrain, base, features, searched }: KnownHex): string[] {
  const facts = [terrain, base, searched.length > 0 && `searched in ${listed(searched.toSorted((a, b) => a - b))}`];
  const finds = features.map(
    ({ name, description }) => strong(name || 'Something found') + (description && `: ${escaped(description)}`),
  );
  return [`### ${label}`, escaped(facts.filter(Boolean).join(', ')), list(finds)];
}
