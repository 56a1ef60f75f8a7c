import { expect, test } from 'vitest';
import { fairFace } from '../../src/worker/campaign/random';

const WORDS = 2 ** 32;

// Lower words come in whole rounds of one per face, so any bias lies in the last round and the words after it.
test.each([2, 3, 6, 7, 10, 20, 30, 100, 1000])('a d%i takes the same number of words for every face', (sides) => {
  const counts = new Array(sides).fill(0);
  const lastWholeRound = (Math.floor(WORDS / sides) - 1) * sides;
  for (let word = lastWholeRound; word < WORDS; word++) {
    let draws = 0;
    const face = fairFace(sides, () => (draws++ === 0 ? word : 0));
    if (draws === 1) counts[face - 1]++;
  }
  expect(counts).toEqual(new Array(sides).fill(1));
});

test('real dice show every face and no other', () => {
  expect(new Set(Array.from({ length: 2000 }, () => fairFace(6)))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});
