import { expect, test } from 'vitest';
import { percent, splitName, whoGoesWhere } from '../../../src/ui/shared/odds/wording';

test.each([
  [0, '0%'],
  [1e-30, '<0.1%'],
  [0.001, '0.1%'],
  [1 - 0.9, '10.0%'],
  [91 / 216, '42.1%'],
  [0.999, '99.9%'],
  [0.9996, '>99.9%'],
  [1 - Number.EPSILON, '>99.9%'],
  [1, '100%'],
])('%d is %s', (chance, text) => {
  expect(percent(chance)).toBe(text);
});

test.each([
  ['4@3', 'All together', '4 PCs in 3'],
  ['2@5 1@1 1@2', '2 + 1 + 1', '2 PCs in 5; 1 PC each in 1 and 2'],
  ['1@1 1@2 1@3 1@5', 'Singly', '1 PC each in 1–3 and 5'],
  ['1@1 1@1 1@4', 'Singly', '2 parties of 1 in 1; 1 PC in 4'],
  ['2@1 2@2 2@3 2@4 2@5 2@6 2@7', '7 search parties', '2 PCs each in 1–7'],
])('the split %s', (split, name, orders) => {
  const parties = split.split(' ').map((party) => {
    const [pcs, subsection] = party.split('@').map(Number);
    return { pcs, subsection };
  });
  expect([splitName(parties), whoGoesWhere(parties)]).toEqual([name, orders]);
});
