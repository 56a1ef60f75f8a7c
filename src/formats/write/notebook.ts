import { type Line, linesOf, type Span } from '../../core/common/markup';
import { escaped, section } from './markup';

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
