import { expect, test } from 'vitest';
import { rollCalled } from '../../../src/core/tables/roll';
import { tableTop } from '../table-top';

test.each([
  ['a [red|blue] cart', ['a blue cart', 'a red cart']],
  ['[an ox|a [lame|wild] ass|{Bird}]', ['Rook', 'a lame ass', 'a wild ass', 'an ox']],
  ['see [[Tides|the tides]], a | b', ['see [[Tides|the tides]], a | b']],
])('%s', (text, results) => {
  const top = tableTop();
  top.setTable({ name: 'Road', die: 'd1', rows: [{ low: 1, high: 1, text }] });
  top.setTable({ name: 'Bird', die: 'd1', rows: [{ low: 1, high: 1, text: 'Rook' }] });
  const rolled = Array.from({ length: 60 }, () => top.run((game) => rollCalled(game, 'Road', top.hex())).text);
  expect([...new Set(rolled)].sort()).toEqual(results);
});
