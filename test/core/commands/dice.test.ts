import { expect, test } from 'vitest';
import { journal } from '../../worker/log-journal';
import { tableTop } from '../table-top';

const add = (sides, pool) => ({ type: 'addDie', sides, pool });

test('a die joins its pool, and those that have fallen keep their faces', () => {
  const top = tableTop();
  const [first] = top.play(add(6, 'a'));
  const [second] = top.play(add(8, 'a'));
  const [third] = top.play(add(6, 'a'));
  expect(second.dice[0]).toEqual(first.dice[0]);
  expect(third.dice.slice(0, 2)).toEqual(second.dice);
  const [a, b, c] = third.dice.map(({ face }) => face);
  expect(third).toMatchObject({ title: String(a + b + c), working: `2d6 + d8: ${a} + ${b} + ${c}` });
});

test('the log has one line to a pool, with each die once', async () => {
  const { play, read } = await journal();
  for (const command of [add(6, 'a'), add(8, 'a'), add(6, 'a'), add(20, 'b')]) await play(command);
  expect((await read()).map(({ event }) => event.dice.map(({ sides }) => sides))).toEqual([[20], [6, 8, 6]]);
});
