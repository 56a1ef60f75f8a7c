import { expect, test } from 'vitest';
import { openTab } from '../../storage/tab';

const most = { tickables: 2, days: 1, hexes: 1 };

async function afterMeeting(...whos) {
  const tab = await openTab();
  for (const text of whos) {
    await tab.play({ type: 'meetNow' });
    const { id, feature } = tab.view.party.met.at(-1);
    // A Special is a place, and these tests are about meetings.
    if (feature) {
      await tab.play({ type: 'undo' });
      whos.push(text);
    } else await tab.play({ type: 'editEncounter', id, part: 'who', text });
  }
  return tab;
}

const preview = (tab, of = { what: 'campaign' }) => tab.api.ask('handoutPreview', { of, most });
const file = async (tab, of) => (await tab.api.ask('exportText', { ...of, audience: 'players' })).text();

test.each([{ what: 'campaign' }, { what: 'evening' }])('a tick in %j is saved, undone and redone', async (of) => {
  const tab = await afterMeeting('a vampire');
  expect(await file(tab, of)).not.toContain('vampire');
  const [{ tick }] = (await preview(tab, of)).tickables;
  await tab.play({ type: 'tick', ticks: [tick], ticked: true });
  expect(await file(tab, of)).toContain('met a vampire.');
  expect(await file(await openTab(), of)).toContain('met a vampire.');
  await tab.play({ type: 'undo' });
  expect(await file(tab, of)).not.toContain('vampire');
  await tab.play({ type: 'redo' });
  expect(await file(tab, of)).toContain('met a vampire.');
});

test('a note that is undone after the handout was last made is not in the next', async () => {
  const tab = await openTab();
  await tab.play({ type: 'addNote', text: 'A slip', shared: true });
  expect(await file(tab, { what: 'campaign' })).toContain('A slip');
  await tab.play({ type: 'undo' });
  await tab.hour();
  expect(await file(tab, { what: 'campaign' })).not.toContain('A slip');
});

test('the preview shows the latest of each list, and counts the rest', async () => {
  const tab = await afterMeeting('one', 'two', 'three');
  await tab.play({ type: 'addNote', text: 'First', shared: true });
  await tab.play({ type: 'setTime', day: 2, minute: 600 });
  await tab.play({ type: 'addNote', text: 'Second', shared: true });
  const { tickables, unticked, reports, totals } = await preview(tab);
  expect([tickables.length, unticked, totals]).toEqual([2, 3, { tickables: 3, days: 2, hexes: 1 }]);
  expect(reports).toMatchObject([{ days: [{ title: 'Day 2', paragraphs: ['Second'] }] }]);
  expect(reports[0].text).toBe('Evening 1: The party\n\nDay 1\n\nFirst\n\nDay 2\n\nSecond');
});
