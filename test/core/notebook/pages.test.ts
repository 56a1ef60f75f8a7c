import { expect, test } from 'vitest';
import { linkFollower } from '../../../src/core/hexes/page-links';
import { find } from '../../../src/core/notebook/find';
import { backlinksTo, pagesNamedIn } from '../../../src/core/notebook/links';
import { pageTitled } from '../../../src/core/notebook/pages';
import { suggestLinks } from '../../../src/core/notebook/suggestions';
import { writeCampaign } from '../../../src/formats/write/campaign';
import { oneRow } from '../players/evening';
import { feature } from '../scenes';
import { tableTop } from '../table-top';

function notebook(pages) {
  const top = tableTop();
  for (const [title, text] of Object.entries(pages)) top.play({ type: 'addPage', title, text });
  return Object.assign(top, { page: (title) => pageTitled(top.reader, title) });
}

function linkedEverywhere() {
  const top = notebook({ Pell: 'I am [[Pell]].', Plot: '[[pell|he]], [[Pell#Debts]], [[Pellet]], Pell, [[0101]]' });
  top.setHex('0101', { name: 'Pellam', notes: 'See [[ PELL ]].' });
  top.setHex('0102', { features: [feature('Loft', 1, 0, { description: '[[Pell]]', notes: '[[Pell]] [[1.1]]' })] });
  top.setTable(oneRow('Spies', '[[Pell]] and 2d4 clerks'));
  return top;
}

test.each([
  [' the  RENT ', /already a page titled “The Rent”/],
  ['  ', /needs a title/],
  ['0902', /reads as a hex/],
  ['9, 2', /reads as a hex/],
  ['a]]b', /cannot hold/],
  ['a|b', /cannot hold/],
  ['Referee: plot', /starts a secret/],
  ['x'.repeat(101), /at most 100/],
])('no page can be given the title “%s”', (title, message) => {
  const top = notebook({ 'The Rent': '', Other: '' });
  expect(top.try({ type: 'addPage', title }).message).toMatch(message);
  expect(top.try({ type: 'renamePage', id: top.page('Other').id, title }).message).toMatch(message);
});

test('renaming follows into hexes, features, pages and tables, and the log’s links still arrive', () => {
  const top = linkedEverywhere();
  const { id } = top.page('Pell');
  top.play({ type: 'renamePage', id, title: 'Osric $& Pell' });
  const link = '[[Osric $& Pell]]';
  expect(top.reader.get('page', id).text).toBe(`I am ${link}.`);
  expect(top.page('Plot').text).toBe('[[Osric $& Pell|he]], [[Osric $& Pell#Debts]], [[Pellet]], Pell, [[0101]]');
  expect(top.hex('0101').notes).toBe(`See ${link}.`);
  expect(top.hex('0102').features[0]).toMatchObject({ description: link, notes: `${link} [[1.1]]` });
  expect(top.reader.all('table')[0].rows[0].text).toBe(`${link} and 2d4 clerks`);
  expect(linkFollower(top.reader)('Pell').page.id).toBe(id);

  top.play({ type: 'addPage', title: 'Pell' });
  expect(linkFollower(top.reader)('Pell').page.id).not.toBe(id);
});

test('a page and a hex each list what links to them, but not themselves', () => {
  const top = linkedEverywhere();
  const from = (to) =>
    Object.values(backlinksTo(top.reader, to)).flatMap((all) => all.map((it) => it.title ?? it.label ?? it.name));
  expect(from({ page: top.page('Pell').id })).toEqual(['Plot', '0101', '0102', 'Spies']);
  expect(from({ hex: '0101' })).toEqual(['Plot', '0102']);
});

test.each([
  ['7 bleached eels, crossing', ['Eel']],
  ['a steel heel', []],
  ['2 giant eels', ['Giant eel']],
  ['5 wolves, 2 harpies, 3 horses, 4 foxes and 6 bowmen', ['Bowman', 'Fox', 'Harpy', 'Horse', 'Wolf']],
  ['a goblin, one of some Subtenants', ['Goblins', 'The Subtenants']],
  ['[[Wolf|a grey aunt]]', ['Wolf']],
])('“%s” names %j', (text, expected) => {
  const titles = ['Eel', 'Giant eel', 'Wolf', 'Harpy', 'Horse', 'Fox', 'Bowman', 'Goblins', 'The Subtenants', '?'];
  const top = notebook(Object.fromEntries(titles.map((title) => [title, ''])));
  expect(
    pagesNamedIn(top.reader, text)
      .map(({ title }) => title)
      .sort(),
  ).toEqual(expected);
});

test('Find covers pages, hexes and tables, with a typed label and then titles first', () => {
  const top = linkedEverywhere();
  const found = (text) => find(top.reader, text, 9).entries.map(({ kind, title }) => `${kind} ${title}`);
  top.setHex('0103', { notes: 'Quoxes' });
  top.setTable(oneRow('Quoxes', 'one'));
  top.play({ type: 'addPage', title: 'Beasts', text: 'Two **quóxes**' });
  expect(found('QUOX')).toEqual(['table Quoxes', 'page Beasts', 'hex 0103']);
  expect(find(top.reader, 'quox', 9).entries[1].detail).toBe('Two quóxes');
  expect(found('0101')).toEqual(['hex 0101 Pellam', 'page Plot']);
  expect(found(' ')).toEqual([]);
});

test('[[ offers pages by title and hexes by name or label, and last a new page', () => {
  const top = linkedEverywhere();
  const offered = (typed) => suggestLinks(top.reader, typed).map(({ target }) => target);
  expect(offered('pel')).toEqual(['Pell', '0101', 'pel']);
  expect(offered('pell')).toEqual(['Pell', '0101']);
  expect(offered('010').slice(0, 2)).toEqual(['0101', '0102']);
  expect(offered('7777')).toEqual(['7777']);
});

test('the referee’s copy keeps a page’s lists and bold, and escapes any other markup', () => {
  const top = notebook({ '<b>Plot': 'A **bold** <script>\n[x](y)\n- [x] ram\n- tally\nReferee: see [[0101]]' });
  expect(writeCampaign(top.reader, [])).toContain(
    '## Notebook\n\n### &lt;b&gt;Plot\n\nA **bold** &lt;script&gt;  \n\\[x\\](y)\n\n- [x] ram\n- tally\n\nReferee: see [[0101]]\n',
  );
});
