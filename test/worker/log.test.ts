import { expect, test, vi } from 'vitest';
import { PAGE_SIZE } from '../../src/storage/log-pages';
import { eventsOfEvening } from '../../src/worker/log/evenings';
import { readPage } from '../../src/worker/log/pages';
import { tableTop } from '../core/table-top';
import { journal, said } from './log-journal';

test('a note is mended in its place, struck out by emptying it, and marked when undone', async () => {
  const { note, mend, undo, read } = await journal();
  const [typo, idle] = [await note('Teh ferry'), await note('Idle')];
  await note('Last');
  await undo();
  await mend(typo, 'The ferry');
  await mend(idle, '');
  expect(said(await read())).toEqual(['Last: undone', 'Idle: struck out', 'The ferry']);
  await undo();
  await undo();
  expect(said(await read())).toEqual(['Last: undone', 'Idle', 'Teh ferry']);
});

test('an encounter that is reworded later keeps its time and its evening, unless that is undone', async () => {
  const { play, undo, read, recap } = await journal();
  const { subject: id, time, text } = await play({ type: 'meetNow' });
  await play({ type: 'endEvening' });
  await play({ type: 'passTime', by: 'hour' });
  await play({ type: 'editEncounter', id, part: 'who', text: 'a heron' });
  const encounters = async () => (await read({ kinds: ['encounter'] }, 1)).map(({ event }) => event);
  expect(await encounters()).toMatchObject([{ time, text: expect.stringMatching(/a heron/i) }]);
  const { met, found } = (await recap()).lists;
  expect([...met, ...found]).toEqual(await encounters());
  await undo();
  expect(await encounters()).toMatchObject([{ time, text }]);
});

test('reworded weather stands until it is rolled again', async () => {
  const { play, read } = await journal();
  await play({ type: 'editCalendar', fields: { weather: true } });
  await play({ type: 'editWeather', text: 'Frogs' });
  expect(said(await read())).toEqual(['Frogs']);
  const { text } = await play({ type: 'rerollWeather' });
  expect(said(await read())[0]).toBe(text);
});

test('searches and filters', async () => {
  const { play, note, read } = await journal();
  await note('Éowyn’s ferry is late');
  await play({ type: 'travel', to: '0100' });
  await note('A late supper');
  await play({ type: 'addParty' });
  await play({ type: 'setTime', day: 12, minute: 360 });
  const { party } = await note('Late again');
  const notes = async (filter) => said(await read({ kinds: ['note'], ...filter }));
  expect(await notes({ words: "LATE eowyn's" })).toEqual(['Éowyn’s ferry is late']);
  expect(await notes({ words: 'day 1 late' })).toEqual(['A late supper', 'Éowyn’s ferry is late']);
  expect(await notes({ hex: '0100' })).toEqual(['Late again', 'A late supper']);
  expect(await notes({ party })).toEqual(['Late again']);
  expect(await notes({ words: '.*' })).toEqual([]);
});

test.each([{}, { hex: '0101' }])('a long log is read whole, with turns for taps, through %o', async (filter) => {
  const { saved, reader, note, read } = await journal();
  const texts = Array.from({ length: PAGE_SIZE * 2 + 7 }, (_, index) => `Note ${index}`);
  for (const text of texts) await note(text);
  expect(said(await read(filter, 30))).toEqual(texts.toReversed());
  const progress = vi.fn();
  const wanted = { filter: { ...filter, words: 'note 206' }, most: 30 };
  expect(said((await readPage(saved, reader(), wanted, progress)).lines)).toEqual(['Note 206']);
  expect(progress).toHaveBeenCalled();
  await expect(readPage(saved, reader(), wanted, () => Promise.reject(new Error('Cancelled')))).rejects.toThrow(
    'Cancelled',
  );
});

test('an evening runs from the last ending that stands, and takes in mends made after it', async () => {
  const { saved, play, note, mend, undo } = await journal();
  await note('First');
  await play({ type: 'endEvening' });
  await play({ type: 'roll', notation: 'd1' });
  const secret = await note('The reeve is a wolf', true);
  await play({ type: 'endEvening' });
  await undo();
  await note('Second');
  await play({ type: 'endEvening' });
  const ending = saved.head.logLength - 1;
  await note('Third');
  await mend(secret, 'The reeve is a werewolf', false);

  const events = await eventsOfEvening(saved, ending);
  expect(events.map(({ text, kind }) => text ?? kind)).toEqual([
    'roll',
    'The reeve is a werewolf',
    'Second',
    'evening',
  ]);
  expect(events.filter(({ players }) => players)).toEqual([]);
  expect((await eventsOfEvening(saved)).map(({ text }) => text)).toEqual(['Third']);
});

test('a recap holds only its own evening’s route, time and notes', async () => {
  const { play, note, undo, recap } = await journal();
  await play({ type: 'rest', until: 'watch' });
  await note('First');
  await play({ type: 'endEvening' });
  await play({ type: 'travel', to: '0100' });
  await play({ type: 'rest', until: 'watch' });
  await play({ type: 'meetNow' });
  await undo();
  await note('Second');
  await play({ type: 'endEvening' });
  await note('Third');

  const { lists, outings } = await recap();
  expect([lists.notes.map(({ text }) => text), lists.met, lists.found]).toEqual([['Second'], [], []]);
  expect(outings.map(({ route, spent }) => ({ route, spent }))).toEqual([
    { route: ['0101', '0100'], spent: { travel: 120, rest: 240 } },
  ]);
});

test.each([' \n', 'a'.repeat(20_001)])('an empty or endless note is refused', (text) => {
  expect(tableTop().try({ type: 'addNote', text, shared: false }).status).toBe('refused');
});
