import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openPart } from '../../../src/core/common/words';
import { joinedTexts } from '../../../src/core/merge/texts';

const WORDS = ['mab', 'witch', 'ferry', 'gold', 'toll'];
const text = fc
  .array(fc.constantFrom(...WORDS, '\n', '\n', '.', 'Referee:'), { maxLength: 10 })
  .map((it) => it.join(' '));
const wordsIn = (it: string) => WORDS.filter((word) => it.includes(word));

test('two versions of a text join alike in either order, lose no word, and show none that either hid', () => {
  const joins = fc.property(text, text, (a, b) => {
    const joined = joinedTexts(a, b);
    expect(joinedTexts(b, a)).toBe(joined);
    expect(wordsIn(joined)).toEqual(wordsIn(`${a} ${b}`));
    const hidden = [a, b].flatMap((it) => wordsIn(it).filter((word) => !openPart(it).includes(word)));
    expect(wordsIn(openPart(joined)).filter((word) => hidden.includes(word))).toEqual([]);
  });
  fc.assert(joins, { seed: 16, numRuns: 3000 });
});

test('the lines that two versions share are not repeated', () => {
  expect(joinedTexts('A ford.\nCrows.\nA mill.', 'A ford.\nHerons.\nA mill.')).toBe(
    'A ford.\nCrows.\nA mill.\n\nReferee: Also written, on another device:\nHerons.',
  );
});
