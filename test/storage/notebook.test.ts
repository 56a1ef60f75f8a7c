import { expect, test } from 'vitest';
import { openTab, stored } from './tab';

async function pagesOf({ view }) {
  return (await stored([view.id, 'record', 'page'])).map(({ value }) => value);
}

test('pages come back from a backup with their text, sharing and old titles, and a deleted one can be undone', async () => {
  const tab = await openTab({ begin: 'new' });
  const text = '- [x] Ask [[5050|the miller]]\n\nReferee: he lies 🐉';
  await tab.play({ type: 'addPage', title: 'Plot', text });
  const [{ id }] = await pagesOf(tab);
  await tab.play({ type: 'sharePage', id, shared: true });
  await tab.play({ type: 'renamePage', id, title: 'The mill' });
  await tab.play({ type: 'addPage', title: 'Gone', text: 'Not for good' });
  await tab.play({ type: 'deletePage', id: (await pagesOf(tab)).find(({ title }) => title === 'Gone').id });

  const copy = await tab.restore(await tab.backup());
  expect(await pagesOf(copy)).toEqual([{ id, title: 'The mill', text, shared: true, formerTitles: ['Plot'] }]);
  await copy.play({ type: 'undo' });
  expect(await pagesOf(copy)).toContainEqual(expect.objectContaining({ title: 'Gone', text: 'Not for good' }));
});
