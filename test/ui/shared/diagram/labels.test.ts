import fc from 'fast-check';
import { expect, test } from 'vitest';
import { letteringOf } from '../../../../src/ui/shared/diagram/labels';

const FLAT = { tops: 'flat', shifted: 'even' };

function cross(a, b) {
  const apart = (axis, size) => a[axis] + a[size] / 2 <= b[axis] - b[size] / 2 + 1e-9;
  return !apart('x', 'width') && !apart('y', 'height');
}

test('no name or number crosses another, however crowded the hex', () => {
  const coordinate = fc.integer({ min: -60, max: 60 });
  const marks = fc.array(fc.record({ x: coordinate, y: coordinate, name: fc.lorem({ maxCount: 5 }) }), {
    maxLength: 12,
  });
  const settings = fc.record({
    grid: fc.constantFrom(6, 12, 30),
    layout: fc.constantFrom(FLAT, { ...FLAT, tops: 'pointy' }),
    size: fc.constantFrom(11, 14.5),
    ways: fc.constant([]),
  });
  fc.assert(
    fc.property(marks, settings, (marks, settings) => {
      const { names, numbers } = letteringOf(marks, settings);
      const boxes = [...names, ...numbers].filter(Boolean);
      return boxes.every((a, index) => boxes.slice(index + 1).every((b) => !(cross(a, b) && cross(b, a))));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a lone feature is named in full, and a triangle keeps its number beside it', () => {
  const wagon = { x: 12, y: -72, name: 'The Rent Wagon' };
  const { names, numbers } = letteringOf([wagon], { grid: 6, layout: FLAT, size: 11, ways: [] });
  expect(names[0].lines.join(' ')).toBe('Rent Wagon');
  expect(numbers.filter(Boolean)).toHaveLength(6);
});
