// The build runs this on each page of the docs, so that the app ships no Markdown parser.
import { Marked } from 'marked';
import { type HelpPage, helpName } from './pages.ts';

/** The name that GitHub gives a heading, so that one link works in both places. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/** Turns the Markdown file at `path` into a page of Help. Its first line is its title. */
export function renderPage(markdown: string, path: string): HelpPage {
  const [heading = '', ...lines] = markdown.split('\n');
  const marked = new Marked({
    renderer: {
      heading({ depth, text, tokens }) {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${href}" target="_blank" rel="noreferrer">${text}</a>`;
        const [file, anchor] = href.split('#');
        const page = helpName(file ? new URL(file, `file:///${path}`).pathname : path);
        if (!page) return `${text} (in the source code’s docs)`;
        return `<a href="#/help/${page}${anchor ? `/${anchor}` : ''}">${text}</a>`;
      },
    },
  });
  const html = marked
    .parse(lines.join('\n'), { async: false })
    // These scroll sideways on a phone, so a keyboard must be able to reach them.
    .replace(/<(table|pre)>/g, '<$1 tabindex="0">')
    // HTML needs neither these end tags nor the line breaks between blocks, and every byte of Help is cached.
    .replace(/<\/(?:li|t[dhr]|thead|tbody)>\n?|(?<=<\/?(?:p|[ou]l|table|thead|tr)\b[^>]*>)\n/g, '');
  return { title: heading.replace('# ', ''), html };
}
