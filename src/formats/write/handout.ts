import { type Line, linesOf, type Span } from '../../core/common/markup';
import { listed } from '../../core/common/words';
import { inKeyOrder } from '../../core/geometry/hex';
import type { Handout, KnownDay } from '../../core/players/handout';
import type { KnownHex, PlayerView } from '../../core/players/player-view';
import { document, escaped, list, section, strong } from './markup';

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

/** Only the marks that Hexwatch itself shows are written as marks. Everything else is escaped, and so stays text. */
function written(spans: readonly Span[]): string {
  return spans
    .map((span) => {
      if ('spans' in span) return span.kind === 'em' ? `*${written(span.spans)}*` : `**${written(span.spans)}**`;
      const text = 'link' in span ? `[[${[span.link.target, span.link.words ?? []].flat().join('|')}]]` : span.text;
      // The spaces between spans must stay spaces, which `escaped` would write as entities.
      return text.replace(/\S(?:.*\S)?/s, escaped);
    })
    .join('');
}

function lineOf({ kind, number, depth, box, spans }: Line): string {
  const words = written(spans).trim();
  if (kind === 'heading') return `#### ${words}`;
  if (kind === 'text') return words;
  return `${'    '.repeat(depth)}${number ?? '-'} ${box ? (box.ticked ? '[x] ' : '[ ] ') : ''}${words}`;
}

/** Markdown would join a line to the one before, unless that ends in two spaces or a blank line comes between. */
function textOf(text: string): string {
  const lines = linesOf(text.trim());
  return lines
    .map((line, index) => {
      const next = lines[index + 1];
      const between = next?.kind !== line.kind ? '\n\n' : line.kind === 'text' ? '  \n' : '\n';
      return lineOf(line) + between;
    })
    .join('')
    .replace(/ *\n\s*\n/g, '\n\n')
    .trim();
}

export function notebookBlocks(pages: readonly { title: string; text: string }[]): string[] {
  return section(
    'Notebook',
    pages.flatMap(({ title, text }) => [`### ${escaped(title)}`, textOf(text)]),
  );
}
