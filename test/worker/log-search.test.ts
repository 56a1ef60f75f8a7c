import { beforeAll, expect, test } from 'vitest';
import { journal, said } from './log-journal';

const { play, note, read } = await journal();

// Thaw is Days 1 to 20 and Haytime is Days 21 to 50, so Day 27 and Day 77 are both 7 Haytime.
beforeAll(async () => {
  await play({ type: 'setMonths', list: 'Thaw, 20\nHaytime, 30' });
  await play({ type: 'setFirstDate', month: 0, day: 1 });
  await play({ type: 'setTime', day: 27, minute: 360 });
  await note('Home');
  await play({ type: 'travel', to: '0102' });
  await note('Flour');
  await play({ type: 'setTime', day: 28, minute: 660 });
  await note('Bread');
  await play({ type: 'setTime', day: 77, minute: 360 });
  await note('Mould');
});

test.each([
  ['0102 day 27', ['Flour']],
  ['0102, day 27', ['Flour']],
  ['hex 0102 day 27', ['Flour']],
  ['day27 0102', ['Flour']],
  ['Day 27, 0102', ['Flour']],
  ['in hex 01.02 on Day  27.', ['Flour']],
  ['day 2', []],
  ['Day 28 · Watch 2', ['Bread']],
  ['7 Haytime', ['Mould', 'Flour', 'Home']],
  ['7 Haytime, year 1', ['Flour', 'Home']],
  ['haytime 8th', ['Bread']],
  ['7th of Haytime, 0101', ['Home']],
  ['Haytime bread', ['Bread']],
  ['7 Thaw', []],
  ['Harrow Mill', ['Mould', 'Bread', 'Flour']],
  ['harrow mill, day 28', ['Bread']],
  ['“flour”', ['Flour']],
])('%s', async (words, notes) => {
  expect(said(await read({ words, kinds: ['note'] }))).toEqual(notes);
});
