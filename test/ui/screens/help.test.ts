import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { indexOf } from '../../../src/ui/screens/help/pages';
import { renderPage } from '../../../src/ui/screens/help/render-page';
import { searchHelp } from '../../../src/ui/screens/help/search';

test('a link leads to its page and heading, and one to a page that Help lacks is plain text', () => {
  const links = '[a](#limits) [b](./rules.md#the-clock) [c](guide/map.md) [d](save-format.md) [e](https://e.example/)';
  const { title, html } = renderPage(`# Formats\n${links}\n\n## The referee’s \`key\``, 'docs/formats.md');
  expect(title).toBe('Formats');
  expect([...html.matchAll(/href="(.*?)"/g)].map(([, href]) => href)).toEqual([
    '#/help/formats/limits',
    '#/help/rules/the-clock',
    '#/help/map',
    'https://e.example/',
  ]);
  expect(html).toContain('<h2 id="the-referees-key">');
});

test('every heading that Help links to exists', () => {
  const paths = readdirSync('docs', { recursive: true }).flatMap((file) =>
    file.endsWith('.md') ? `docs/${file}` : [],
  );
  const pages = indexOf(Object.fromEntries(paths.map((path) => [path, renderPage(readFileSync(path, 'utf8'), path)])));
  const links = pages.flatMap(({ html }) => [...html.matchAll(/#\/help\/([\w-]+)(?:\/([^"]+))?/g)]);
  expect(links.length).toBeGreaterThan(0);
  for (const [link, name, anchor] of links)
    expect(pages.find((page) => page.name === name)?.html.includes(anchor ? `id="${anchor}"` : ''), link).toBe(true);
});

test('a new page of the guide is listed, after the first pages and before the references', () => {
  const paths = ['docs/rules.md', 'docs/guide/zebras.md', 'docs/architecture.md', 'docs/guide/play.md'];
  const pages = indexOf(Object.fromEntries(paths.map((path) => [path, { title: path, html: '' }])));
  expect(pages.map(({ name }) => name)).toEqual(['play', 'zebras', 'rules']);
});

test('a search wants the start of every word, and puts a definition before a mention', () => {
  const topic = (heading, ...passages) => ({ page: { title: 'Guide' }, heading, passages });
  const topics = [
    topic('Travel', 'A forest is slow.', 'A hex takes a watch.'),
    topic('Words', 'Rest: sleep.', 'Watch: four hours.'),
  ];
  const found = (typed) => searchHelp(topics, typed).map(({ passage }) => passage);
  expect(found('WATCH')).toEqual(['Watch: four hours.', 'A hex takes a watch.']);
  expect(found('rest')).toEqual(['Rest: sleep.']);
  expect(found('trav (hex')).toEqual(['A hex takes a watch.']);
  expect(found('hex sleep')).toEqual([]);
});
