import { expect, test } from 'vitest';
import { eventsOfEvening } from '../../src/worker/log/evenings';
import { journal } from './log-journal';

const END = { type: 'endEvening' };
const HOUR = { type: 'passTime', by: 'hour' };
const texts = (events) => events.map(({ text }) => text);

test('there is no recap until an evening has ended', async () => {
  const { play, recap } = await journal();
  await play(HOUR);
  expect(await recap()).toBeUndefined();
});

test('an evening that is ended again after a note is one evening', async () => {
  const { saved, play, note, recap } = await journal();
  await note('Last week');
  await play(END);
  await play(HOUR);
  await note('Before');
  await play(END);
  await note('After');
  await play(END);

  const { outings, lists, entry } = await recap();
  expect([outings[0].spent, texts(lists.notes)]).toEqual([{ other: 60 }, ['Before', 'After']]);
  const kinds = (await eventsOfEvening(saved, entry)).map(({ kind }) => kind);
  expect(kinds).toEqual(['passed', 'note', 'note', 'evening']);
});

test('an evening is over for every party, until any of them plays', async () => {
  const { play, reader, undo } = await journal();
  const isOver = () => reader().campaign.endedEvening !== undefined;
  const { party: first } = await play(HOUR);
  await play({ type: 'addParty' });
  await play(END);
  await play({ type: 'switchParty', id: first });
  expect(isOver()).toBe(true);
  await play(HOUR);
  expect(isOver()).toBe(false);
  await undo();
  expect(isOver()).toBe(true);
});

test('the first evening’s route begins in the first hex, and its sites are listed', async () => {
  const { play, recap } = await journal();
  await play({ type: 'travel', to: '0100' });
  await play({ type: 'enterSite', name: 'the crypt' });
  await play(END);
  const { outings, lists } = await recap();
  expect(outings[0].route).toEqual(['0101', '0100']);
  expect(lists.sites.map(({ title }) => title)).toEqual(['At the crypt']);
});

test('a removed party keeps its name, its hours and its encounters', async () => {
  const { play, recap } = await journal();
  await play(HOUR);
  await play({ type: 'addParty' });
  await play({ type: 'passTime', by: 'watch' });
  const { party: id } = await play({ type: 'meetNow' });
  await play({ type: 'removeParty', id });
  await play(END);
  const { outings, lists, partyNames } = await recap();
  expect(lists.met.concat(lists.found).map(({ party }) => partyNames[party])).toEqual(['Party 2']);
  expect(outings.map(({ spent, removed }) => [spent.other, removed])).toEqual([
    [60, false],
    [240, true],
  ]);
});

test('a new party never takes another’s name', async () => {
  const { play, reader } = await journal();
  await play({ type: 'addParty' });
  const { id } = reader().party;
  await play({ type: 'addParty' });
  await play({ type: 'removeParty', id });
  await play({ type: 'addParty' });
  expect(
    new Set(
      reader()
        .all('party')
        .map(({ name }) => name),
    ).size,
  ).toBe(3);
});

test('rewording an encounter after the evening has ended does not begin another', async () => {
  const { play, recap } = await journal();
  await play(HOUR);
  const { subject: id } = await play({ type: 'meetNow' });
  await play(END);
  await play({ type: 'editEncounter', id, part: 'who', text: 'a heron' });
  await play(END);
  expect((await recap()).outings[0].spent).toEqual({ other: 60 });
});
