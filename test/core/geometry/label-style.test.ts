import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelOf, neighbour } from '../../../src/core/geometry/hex';
import { readLabel, writeLabel } from '../../../src/core/geometry/label-style';

const STYLES = ['plain', 'dotted', 'dashed', 'lettered', 'twos-even', 'twos-odd'];

test.each([
  ['0203', undefined, '0203'],
  ['0203', 'dotted', '02.03'],
  ['0203', 'dashed', '02-03'],
  ['02-03', 'dashed', '02--03'],
  ['0203', 'lettered', 'B3'],
  ['2601', 'lettered', 'Z1'],
  ['2712', 'lettered', 'AA12'],
  ['0003', 'lettered', '0003'],
  ['0102', 'twos-even', 'A04'],
  ['0201', 'twos-even', 'B03'],
  ['0101', 'twos-odd', 'A01'],
])('%s in the style %s is %s', (label, style, text) => {
  expect(writeLabel(label, style)).toBe(text);
  expect(readLabel(text.toLowerCase(), style)).toBe(label);
});

test.each([
  ['twos-even', 'A02', ['A04', 'B01', 'B03']],
  ['twos-odd', 'A03', ['A05', 'B02', 'B04']],
])('in %s, the numbers interleave as on the printed map', (style, text, southAndEast) => {
  const layout = { tops: 'flat', shifted: 'even' };
  const next = [3, 1, 2].map((direction) => writeLabel(neighbour(readLabel(text, style), direction, layout), style));
  expect(next).toEqual(southAndEast);
});

test('a number that its column does not have is no hex', () => {
  expect(readLabel('A03', 'twos-even')).toBeUndefined();
});

test('every hex is read back as itself in every style', () => {
  const coordinate = fc.oneof(fc.integer({ min: -3, max: 30 }), fc.integer({ min: -99_999, max: 99_999 }));
  const label = fc.record({ col: coordinate, row: coordinate }).map(labelOf);
  fc.assert(
    fc.property(label, fc.constantFrom(...STYLES), (hex, style) => {
      expect(readLabel(writeLabel(hex, style), style)).toBe(hex);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
