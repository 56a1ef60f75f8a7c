import { asEntity } from '../text/entities';

/** `[[0902]]` is easier to read as it was typed, and is no link unless what is around it makes it one. */
const HEX_LINK = /(?<![![\]`])\\\[\\\[(\d{4}|\d\d[.-]\d\d|[A-Z]{1,3}-?\d{1,3})\\\]\\\](?![(:[\\])/g;

/** Text that no Markdown reader takes for markup, a link or HTML. It is one line, so it fits a cell or a heading. */
export function escaped(text: string): string {
  return text
    .replace(/[\\`*_[\]|~#^$]|(?<==)=|(?<=%)%|:(?=\/\/)|(?<=www)\.|@/gi, '\\$&')
    .replace(HEX_LINK, '[[$1]]')
    .replace(/&(?=\\?#|\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/^[-+=]|(?<=^\d{1,9})[.)]/, '\\$&')
    .replace(/^[^\S\n]|[^\S\n]$|[\t\r\u00a0\u2028\u2029]/g, asEntity)
    .replaceAll('\n', '<br>');
}

/** The same, with line breaks kept as breaks in the file, for text that stands by itself. */
export function escapedParagraphs(text: string): string {
  const paragraphs = text.trim().split(/\n{2,}/);
  return paragraphs
    .map((paragraph) =>
      paragraph
        .split('\n')
        .map((line) => escaped(line.trim()))
        .join('  \n'),
    )
    .join('\n\n');
}

export function document(blocks: readonly (string | false | undefined)[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export function section(title: string, blocks: string[]): string[] {
  return blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];
}

export function list(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

export function strong(text: string): string {
  return `**${escaped(text.trim() || 'Unnamed')}**`;
}
