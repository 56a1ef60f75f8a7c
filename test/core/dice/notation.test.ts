import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/core/common/refusal';
import { parseNotation, rollNotation } from '../../../src/core/dice/notation';
import { outcomesOf } from '../../../src/core/dice/outcomes';

function roll(notation, faces) {
  const left = [...faces];
  const rolled = rollNotation(parseNotation(notation), (sides) => ({ purpose: 'Roll', sides, face: left.shift() }));
  expect(left).toEqual([]);
  return rolled;
}

describe('dice notation', () => {
  test.each([
    ['2d6+1', [3, 5], 9, '3 + 5 + 1'],
    ['1D8-1', [1], 0, '1 − 1'],
    [' d8 − 1 ', [8], 7, '8 − 1'],
    ['3d6x10', [1, 2, 3], 60, '(1 + 2 + 3) × 10'],
    ['1d4 × 10', [4], 40, '4 × 10'],
    ['4d6kh3', [1, 6, 2, 4], 12, '6 + 2 + 4'],
    ['2d20kl', [17, 3], 3, '3'],
    ['d%', [100], 100, '100'],
    ['d66', [2, 6], 26, '26'],
    ['d666', [6, 1, 3], 613, '613'],
    ['1d6*10+1d6', [2, 6], 26, '2 × 10 + 6'],
    ['10-2d4', [4, 4], 2, '10 − (4 + 4)'],
  ])('%s on %j is %i', (notation, faces, total, working) => {
    expect(roll(notation, faces)).toMatchObject({ total, working });
  });

  test('a dropped die is shown, and marked', () => {
    expect(roll('4d6kh3', [5, 2, 6, 4]).dice.map(({ mark }) => mark)).toEqual([
      undefined,
      'dropped',
      undefined,
      undefined,
    ]);
  });

  test.each([
    ['', 'Type some dice'],
    ...['wolves', '7', '2d', 'd6+', '2d6 3', 'd6d6', '1.5d6', 'd6x', 'd6++1'].map((typed) => [
      typed,
      'not dice notation',
    ]),
    ['0d6', 'at least one die'],
    ['d0', 'from 1 to 1,000,000 sides'],
    ['d1000001', 'from 1 to 1,000,000 sides'],
    ['2d6kh3', 'Keep from 1 to 2'],
    ['1001d6', 'at most 1,000 dice'],
    ['600d6+401d4', 'at most 1,000 dice'],
    ['501d66', 'at most 1,000 dice'],
    ['d6+1000001', 'at most 1,000,000'],
  ])('“%s” is refused', (typed, cause) => expect(() => parseNotation(typed)).toThrow(cause));

  test('so is notation past 200 characters', () => {
    expect(() => parseNotation(`${'d6+'.repeat(67)}1`)).toThrow('at most 200 characters');
  });

  test('1,000 dice are allowed', () => expect(roll('1000d6', Array(1000).fill(2)).total).toBe(2000));

  test('anything typed is either refused or rolls a whole number', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'0112669dddD%khlx*+-− .'), maxLength: 9 });
    fc.assert(
      fc.property(typed, (notation) => {
        try {
          const { total } = rollNotation(parseNotation(notation), (sides) => ({ purpose: '', sides, face: sides }));
          return Number.isSafeInteger(total);
        } catch (error) {
          return error instanceof Refusal;
        }
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});

describe('the outcomes of a die', () => {
  /** Every way that the dice can fall, counted. */
  function counted(notation) {
    const terms = parseNotation(notation);
    const { dice } = rollNotation(terms, (sides) => ({ purpose: '', sides, face: 1 }));
    const ways = dice.reduce((product, { sides }) => product * sides, 1);
    const chances = new Map();
    for (let way = 0; way < ways; way++) {
      let rest = way;
      const { total } = rollNotation(terms, (sides) => {
        const face = (rest % sides) + 1;
        rest = Math.floor(rest / sides);
        return { purpose: '', sides, face };
      });
      chances.set(total, (chances.get(total) ?? 0) + 1 / ways);
    }
    return [...chances].sort(([a], [b]) => a - b);
  }

  test.each([
    'd6',
    '2d6',
    'd66',
    'd666',
    'd%',
    '3d6x10',
    'd8-d4+1',
    '4d6kh3',
    '3d8kl2x2',
    '2d66kh1',
    '3d1kh2',
    '1d6*10+1d6',
  ])('%s agrees with counting every throw', (notation) => {
    const expected = counted(notation).map(([total, chance]) => [total, expect.closeTo(chance, 12)]);
    expect([...outcomesOf(notation)]).toEqual(expected);
  });

  test('known figures', () => {
    expect(outcomesOf('2d6').get(7)).toBeCloseTo(1 / 6, 12);
    expect(outcomesOf('4d6kh3').get(18)).toBeCloseTo(21 / 1296, 12);
    expect([outcomesOf('d66').size, outcomesOf('d666').size]).toEqual([36, 216]);
  });

  test.each(['1000d1000', '2d2000', '1000d6kh500'])('%s is refused, not ground through', (notation) => {
    expect(() => outcomesOf(notation)).toThrow('too many outcomes');
  });
});
