import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/core/common/refusal';
import { sayFace } from '../../../src/core/dice/faces';
import { parseNotation } from '../../../src/core/dice/notation';
import { boundsOf, outcomesOf } from '../../../src/core/dice/outcomes';
import { rollNotation } from '../../../src/core/dice/roll';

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
    ['d6!', [6, 6, 2], 14, '6 + 6 + 2'],
    ['2d6!kh2', [6, 3, 4], 10, '6 + 4'],
    ['4d6dl1', [3, 1, 5, 1], 9, '3 + 1 + 5'],
    ['4d6-L', [3, 2, 5, 6], 14, '3 + 5 + 6'],
    ['4d6dh2', [3, 2, 5, 6], 5, '3 + 2'],
    ['2d20-H+1', [17, 3], 4, '3 + 1'],
    ['5d6>=5', [5, 4, 6, 1, 5], 3, '1 + 0 + 1 + 0 + 1'],
    ['2d6>5', [5, 6], 1, '0 + 1'],
    ['3d6<=2', [1, 2, 3], 2, '1 + 1 + 0'],
    ['2d6<2', [1, 2], 1, '1 + 0'],
    ['2d6=3', [3, 4], 1, '1 + 0'],
    ['(2d6+3)x10', [3, 5], 110, '(3 + 5 + 3) × 10'],
    ['20-((d4+1)x2+1)', [3], 11, '20 − ((3 + 1) × 2 + 1)'],
    ['4dF', [1, 2, 3, 1], -1, '−1 + 0 + 1 − 1'],
    ['3+2dF', [1, 1], 1, '3 + (−1 − 1)'],
    ['2W6', [3, 4], 7, '3 + 4'],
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
    ...[
      'wolves',
      '7',
      '2d',
      'd6+',
      '2d6 3',
      'd6d6',
      '1.5d6',
      'd6x',
      'd6++1',
      '(d6',
      'd6)',
      '()',
      '2(d6)',
      'd6>',
      'd6!!',
    ].map((typed) => [typed, 'not dice notation']),
    ['0d6', 'at least one die'],
    ['d0', 'from 1 to 1,000,000 sides'],
    ['d1000001', 'from 1 to 1,000,000 sides'],
    ['2d6kh3', 'Keep from 1 to 2'],
    ['2d6dl2', 'leave at least one'],
    ['2d6>=7', 'none of them can show that'],
    ['5d6!>=5', 'not both'],
    ['(600d6)+(401d6)', 'at most 1,000 dice'],
    ['(d6x1000)x1001', 'at most 1,000,000'],
    ['1001d6', 'at most 1,000 dice'],
    ['600d6+401d4', 'at most 1,000 dice'],
    ['501d66', 'at most 1,000 dice'],
    ['d6+1000001', 'at most 1,000,000'],
  ])('“%s” is refused', (typed, cause) => expect(() => parseNotation(typed)).toThrow(cause));

  test('so is notation past 200 characters', () => {
    expect(() => parseNotation(`${'d6+'.repeat(67)}1`)).toThrow('at most 200 characters');
  });

  test('each die says what it shows and what became of it', () => {
    expect(roll('3dF', [1, 2, 3]).dice.map(sayFace)).toEqual(['−', '0', '+']);
    expect(roll('d6!', [6, 1]).dice.map(({ mark }) => mark)).toEqual(['exploded', undefined]);
    expect(roll('2d6>=5', [4, 5]).dice.map(({ mark }) => mark)).toEqual([undefined, 'success']);
  });

  test('a referee who throws several dice is told which is asked for', () => {
    const notes = [];
    for (const notation of ['d6', 'd66+d4']) {
      rollNotation(parseNotation(notation), (sides, note) => ({ purpose: '', sides, face: notes.push(note) }));
    }
    expect(notes).toEqual([undefined, '1 of 3', '2 of 3', '3 of 3']);
  });

  test('exploding dice may reach 1,000, and stop there', () => {
    expect(roll('d6!', [...Array(999).fill(6), 1]).total).toBe(5995);
    expect(() => roll('d6!', Array(1000).fill(6))).toThrow('stopped at the limit of 1,000');
  });

  test('1,000 dice are allowed', () => expect(roll('1000d6', Array(1000).fill(2)).total).toBe(2000));

  test('anything typed is either refused or rolls a whole number', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'0112669dddD%khlx*+-− .()!<>=fw'), maxLength: 9 });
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
    '4d6dl1',
    '3d6-H',
    '5d6>=5',
    'd6<3',
    '4d6kh2>4',
    '(2d6+3)x10',
    '10-(d4-d6)x2',
    '4dF',
    'dF',
    '3dFkh2',
    '2W6',
    '1d6*10+1d6',
  ])('%s agrees with counting every throw', (notation) => {
    const expected = counted(notation).map(([total, chance]) => [total, expect.closeTo(chance, 12)]);
    expect([...outcomesOf(notation)]).toEqual(expected);
    expect(boundsOf(notation)).toMatchObject({ low: expected[0][0], high: expected.at(-1)[0] });
  });

  test('exploding dice have no list of chances', () => expect(() => outcomesOf('d6!')).toThrow('d6! explodes'));

  test('known figures', () => {
    expect(outcomesOf('2d6').get(7)).toBeCloseTo(1 / 6, 12);
    expect(outcomesOf('4d6kh3').get(18)).toBeCloseTo(21 / 1296, 12);
    expect([outcomesOf('d66').size, outcomesOf('d666').size]).toEqual([36, 216]);
  });

  test.each(['1000d1000', '2d2000', '1000d6kh500'])('%s is refused, not ground through', (notation) => {
    expect(() => outcomesOf(notation)).toThrow('too many outcomes');
  });
});
