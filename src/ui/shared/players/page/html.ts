/** Markup, as against text. Only `html` makes it, so a user's words can never be taken for it. */
export interface Html {
  markup: string;
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (typeof content === 'object') return 'markup' in content ? content.markup : content.map(markupOf).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template whose values are escaped, unless they are markup themselves. Its own line breaks are only for reading. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: parts.map((part, index) => part.replace(/\n */g, '') + markupOf(values[index])).join('') };
}
