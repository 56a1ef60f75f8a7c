import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_TABLES } from '../../../src/content';
import { outcomesOf } from '../../../src/core/dice/outcomes';
import { saySpan } from '../../../src/core/dice/spans';
import { callFaults } from '../../../src/core/tables/call-faults';
import { gapsAndOverlaps } from '../../../src/core/tables/coverage';
import { findTable } from '../../../src/core/tables/tables';
import { chainOf, listOf, rowsOf, withTables } from './written-tables';

describe('rows on a die', () => {
  test('gaps, overlaps and rows out of reach', () => {
    const { gaps, overlaps, unreachable } = gapsAndOverlaps({
      die: '2d6',
      rows: rowsOf([1], [2, 5], [4, 7], [6], [10]),
    });
    expect(gaps.map(saySpan)).toEqual(['8–9', '11–12']);
    expect(overlaps.map(saySpan)).toEqual(['4–6']);
    expect(unreachable).toEqual([0, 3]);
  });

  test('on a d66, 16–21 is two results and 17 is none', () => {
    const { gaps, chances, unreachable } = gapsAndOverlaps({
      die: 'd66',
      rows: rowsOf([11, 15], [16, 21], [22, 66], [17]),
    });
    expect([gaps, unreachable]).toEqual([[], [3]]);
    expect(chances[1]).toBeCloseTo(2 / 36, 12);
  });

  test('a die that cannot be read is a fault, not a throw', () => {
    expect(gapsAndOverlaps({ die: 'lots', rows: rowsOf([1]) }).fault).toContain('not dice notation');
  });

  test('chances agree with giving each total to the first row that has it', () => {
    const span = fc.tuple(fc.integer({ min: -2, max: 24 }), fc.nat(8)).map(([low, more]) => [low, low + more]);
    fc.assert(
      fc.property(
        fc.constantFrom('d20', '3d6', 'd66', 'd8-3', '2d4x3'),
        fc.array(span, { maxLength: 8 }),
        (die, spans) => {
          const rows = rowsOf(...spans);
          const shares = rows.map(() => 0);
          for (const [total, chance] of outcomesOf(die)) {
            const first = rows.findIndex(({ low, high }) => low <= total && total <= high);
            if (first >= 0) shares[first] += chance;
          }
          const sum = shares.reduce((a, b) => a + b, 0);
          expect(gapsAndOverlaps({ die, rows }).chances).toEqual(
            shares.map((share) => expect.closeTo(share && share / sum, 12)),
          );
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('calls', () => {
  const faults = (top, name) => callFaults(top.reader, findTable(top.reader, name));
  const SOUND = { broken: [], loop: undefined };

  test('no built-in table has a broken call or a loop', () => {
    const top = withTables();
    for (const { name } of BUILT_IN_TABLES) expect(faults(top, name), name).toEqual(SOUND);
  }, 30_000);

  test('a call may be broken everywhere, or only in some terrains', () => {
    const ruins = ['Settled', 'Plains', 'Hills', 'Woods', 'Desert', 'Swamp', 'Jungle'].map((land) =>
      listOf(`${land} ruins`, ['x']),
    );
    const top = withTables(listOf('T', ['{nowhere} {Nowhere} {local ruins} {Faction} {Special}']), ...ruins);
    expect(faults(top, 'T').broken).toEqual([
      { call: 'Nowhere', terrains: [] },
      { call: 'local ruins', terrains: ['Mountains', 'Water'] },
    ]);
  });

  test.each([
    ['itself', [listOf('T', ['{t}'])], 'T → T'],
    ['{local …}', [listOf('T', ['{local ruins}']), listOf('Jungle ruins', ['{T}'])], 'T → Jungle ruins → T'],
    [
      '{Special}',
      [listOf('T', ['{Special}']), listOf('Wilderlands Specials', ['{T}'])],
      'T → Wilderlands Specials → T',
    ],
    [
      '{Faction}',
      [listOf('T', ['{Faction}']), listOf('Water factions', ['{T}'])],
      'T → the local faction → Water factions → T',
    ],
    ['a night version', [listOf('T', ['{A}']), listOf('A', ['x'], { night: 'N' }), listOf('N', ['{T}'])], 'T → N → T'],
  ])('a loop through %s is found', (_, tables, loop) => {
    expect(faults(withTables(...tables), 'T').loop).toContain(`loop: ${loop}.`);
  });

  test('a loop through one hex’s faction is found', () => {
    const top = withTables(listOf('T', ['{Faction}']));
    top.setHex('0505', { faction: 'friends of {T}' });
    expect(faults(top, 'T').loop).toContain('T → the local faction → T');
  });

  test('a night version that falls back on its day table is no loop', () => {
    expect(faults(withTables(listOf('T', ['x'], { night: 'N' }), listOf('N', ['{T}'])), 'T')).toEqual(SOUND);
  });

  test('nesting is too deep at 21, even where a short cut reaches the same table first', () => {
    expect(faults(withTables(...chainOf(20)), 'T1')).toEqual(SOUND);
    expect(faults(withTables(...chainOf(21), listOf('T1', ['{T19}', '{T2}'])), 'T1').loop).toContain('at most 20 deep');
  });

  test('tables that all call all those below them are checked without walking every path', () => {
    const names = Array.from({ length: 20 }, (_, index) => `W${index}`);
    const web = names.map((name, index) => listOf(name, ['x', ...names.slice(index + 1).map((below) => `{${below}}`)]));
    expect(faults(withTables(...web), 'W0')).toEqual(SOUND);
  });
});
