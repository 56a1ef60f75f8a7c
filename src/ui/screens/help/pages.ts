export interface HelpPage {
  title: string;
  html: string;
}

/** The pages that a newcomer should read first. The rest of the guide follows by title, and then the references. */
const FIRST = ['play', 'glossary', 'dice', 'map', 'worksheets'];

/** The name that Help gives the file at `path`, if Help shows it: all of the guide, and the references. */
export function helpName(path: string): string | undefined {
  const [, guide, reference] = /docs\/(?:guide\/([\w-]+)|(rules|procedures|formats))\.md$/.exec(path) ?? [];
  return guide ?? reference;
}

export interface NamedPage extends HelpPage {
  name: string;
  inGuide: boolean;
}

/** The pages in the order of Help's index, from the files by their paths. */
export function indexOf(files: Record<string, HelpPage>): NamedPage[] {
  const rank = ({ name, inGuide }: NamedPage): number =>
    FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length + (inGuide ? 0 : 1);
  return Object.entries(files)
    .flatMap(([path, page]) => {
      const name = helpName(path);
      return name ? { ...page, name, inGuide: path.includes('/guide/') } : [];
    })
    .sort((a, b) => rank(a) - rank(b) || a.title.localeCompare(b.title));
}
