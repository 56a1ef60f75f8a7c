import { expect, test } from 'vitest';
import { storyOf } from '../../../../src/ui/shared/result/passages';

const well = { id: 'w', name: 'The Well', status: 'found', description: 'A dry well.', notes: 'It is not dry.' };
const cave = { id: 'c', name: 'The Cave', status: 'found', description: 'A cave.', notes: 'A bear.' };
const hex = { label: '0802', features: [well, cave] };
const event = (kind, title, more = {}) => ({ kind, title, hex: '0802', dice: [], ...more });
const entered = event('travel', 'Into 0802', { facts: { kind: 'entered', known: [{ id: 'w', name: 'Well' }] } });
const spotted = event('find', 'Spotted: The Cave', { subject: 'c', text: 'A cave.' });
const told = (events) => storyOf(events, hex).passages.map(({ heading, story, secret }) => [heading, story, secret]);

test('what stops the party comes first, then what is new, then what was known to be here', () => {
  expect(told([entered, spotted, event('timer', 'The rent is due')])).toEqual([
    ['The rent is due', '', ''],
    ['Spotted: The Cave', 'A cave.', 'A bear.'],
    ['The Well', 'A dry well.', 'It is not dry.'],
  ]);
});

test('a secret at the end of a text is kept out of the words to read aloud', () => {
  expect(told([event('roll', 'Omens', { text: 'A white crow. Referee: It is a spy.' })])).toEqual([
    ['Omens', 'A white crow.', 'It is a spy.'],
  ]);
});

test('events saved without facts are still told, with warnings as asides', () => {
  const events = [event('lazybones', 'Stays hidden', { text: 'Tried 4.' }), event('warning', 'Tired')];
  expect(told(events)).toEqual([['Stays hidden', 'Tried 4.', '']]);
  expect(storyOf(events, hex).asides).toMatchObject([{ heading: 'Tired', tone: 'warn' }]);
});
