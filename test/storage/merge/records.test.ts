import { expect, test } from 'vitest';
import { openPart } from '../../../src/core/common/words';
import { knownFeature } from '../../../src/core/players/known-feature';
import { device } from './devices';
import { exchange, HOME, hexOf, pair } from './pair';

const STORM = { name: 'Storm', when: 'enter', sides: 6, rows: [{ upTo: 1, text: 'Thunder' }] };
const storm = (tab, fields) =>
  tab.play({ type: 'setCheck', index: tab.view.rules.checks.length - 1, check: { ...STORM, ...fields } });

test('private words of a find stay private, though the other device rerolled it from a built-in table', async () => {
  const content = { name: 'Hut', kind: 'lair', description: 'A hut.', notes: '', own: true };
  const [laptop, phone] = await pair({ type: 'addGenerated', content });
  const [{ id }] = (await hexOf(laptop)).features;
  await laptop.play({ type: 'editFeature', hex: HOME, id, fields: { description: '1 vampire sleeps here.' } });
  await phone.play({ type: 'rerollFeature', hex: HOME, id, part: 'content' });
  await exchange(laptop, phone);
  const [feature] = (await hexOf(phone)).features;
  expect(feature.description).toContain('vampire');
  expect(knownFeature(feature).description).not.toContain('vampire');
});

test('a tick does not cover words that the other device wrote in private', async () => {
  const content = { name: 'Hut', kind: 'lair', description: 'A hut.', notes: '', own: true };
  const [laptop, phone] = await pair({ type: 'addGenerated', content });
  const [{ id }] = (await hexOf(laptop)).features;
  await laptop.play({ type: 'editFeature', hex: HOME, id, fields: { name: 'Vampire’s hut' } });
  await phone.play({ type: 'tick', ticks: [{ hex: HOME, feature: id }], ticked: true });
  await exchange(laptop, phone);
  expect((await hexOf(phone)).features.map(knownFeature)).toMatchObject([{ name: '' }]);
});

test('a check takes changes to two of its fields, and two answers to when it is thrown are asked about', async () => {
  const [laptop, phone] = await pair({ type: 'setCheck', check: STORM });
  await storm(laptop, { when: { once: 'day' } });
  await storm(phone, { when: { every: 120 }, sides: 8 });
  expect((await exchange(laptop, phone)).questions).toMatchObject([{ about: 'The house rules, Storm: when' }]);
  expect(phone.view.rules.checks.at(-1)).toEqual({ ...STORM, when: { once: 'day' }, sides: 8 });
});

test('an activity keeps one result', async () => {
  const activity = { name: 'Fish', length: 60 };
  const [laptop, phone] = await pair({ type: 'setActivity', activity });
  const index = laptop.view.rules.activities.length - 1;
  await laptop.play({ type: 'setActivity', index, activity: { ...activity, does: { find: 1 } } });
  await phone.play({ type: 'setActivity', index, activity: { ...activity, does: { rations: 'd6' } } });
  await exchange(phone, laptop);
  expect(laptop.view.rules.activities[index].does).toEqual({ rations: 'd6' });
});

test('a merge never leaves a procedure that its editor would refuse', async () => {
  const [laptop, phone] = await pair(
    { type: 'setActivity', activity: { name: 'Fish', length: 60 } },
    { type: 'setCheck', check: STORM },
  );
  await laptop.play({ type: 'removeActivity', index: laptop.view.rules.activities.length - 1 });
  await storm(phone, { when: { once: 'day' }, during: ['Fish'] });
  expect((await exchange(phone, laptop)).questions).toMatchObject([{ about: 'The house rules' }]);
  await laptop.play({ type: 'editRules', fields: { sight: 0 } });
  expect(laptop.view.rules.activities.at(-1).name).toBe('Fish');
});

test('a party keeps the pace that was chosen for it, though the other device removed an earlier one', async () => {
  const [laptop, phone] = await pair(...['Camel', 'Mule', 'Yak'].map((name) => ({ type: 'addPace', name, mp: 5 })));
  const indexOf = (wanted) => phone.view.rules.paces.findIndex(({ name }) => name === wanted);
  await laptop.play({ type: 'removePace', index: indexOf('Camel') });
  await phone.play({ type: 'editParty', fields: { pace: indexOf('Mule') } });
  await exchange(laptop, phone);
  expect(phone.view.party.pace).toBe(indexOf('Mule'));
});

test('rumours heard on both devices are all kept, and the truth of none is shown', async () => {
  const laptop = await device({ begin: 'sample' });
  const phone = await laptop.copy();
  const rumoursOn = async (tab) =>
    Object.values((await tab.records()).page).find(({ title }) => title === 'Rumours').text;
  for (const tab of [laptop, phone]) await tab.play({ type: 'hearRumour' });
  const lines = [await rumoursOn(laptop), await rumoursOn(phone)].flatMap((text) => text.split('\n'));
  await exchange(laptop, phone);
  const text = await rumoursOn(phone);
  expect(text.split('\n')).toEqual(expect.arrayContaining(lines));
  expect(text).toMatch(/(True|False)\. It is/);
  expect(openPart(text)).not.toMatch(/(True|False)\. It is/);
});
