/** The pages of `docs` that Help shows, by file name, in the order of its index. */
export const HELP_PAGES = [
  'play',
  'worksheets',
  'map',
  'tables',
  'odds',
  'supplies',
  'log',
  'import',
  'saving',
  'rules',
  'formats',
  'install',
];

export interface HelpPage {
  title: string;
  html: string;
}
