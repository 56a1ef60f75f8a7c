import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HELP_PAGES } from '../../../src/ui/screens/help/pages';
import { renderPage } from '../../../src/ui/screens/help/render-page';

function pageNamed(name) {
  const path = [`docs/guide/${name}.md`, `docs/${name}.md`].find(existsSync);
  return renderPage(readFileSync(path, 'utf8'), path);
}

test('a link leads to its page and heading, and one to a page that Help lacks is plain text', () => {
  const links = '[a](#limits) [b](../rules.md#the-clock) [c](guide/map.md) [d](save-format.md) [e](https://e.example/)';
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

test('Help lists every page of the guide, and every heading that it links to exists', () => {
  expect(HELP_PAGES).toEqual(expect.arrayContaining(readdirSync('docs/guide').map((file) => file.replace('.md', ''))));
  for (const name of HELP_PAGES) {
    for (const [link, page, anchor] of pageNamed(name).html.matchAll(/#\/help\/([\w-]+)\/([^"]+)/g))
      expect(pageNamed(page).html.includes(`id="${anchor}"`), `${link} on ${name}`).toBe(true);
  }
});
