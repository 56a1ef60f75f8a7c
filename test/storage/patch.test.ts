import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { applyPatch, diff, patchSchema } from '../../src/storage/patch';

const text = fc
  .tuple(fc.nat(2), fc.string({ unit: 'binary', maxLength: 3 }), fc.nat(2))
  .map(([before, middle, after]) => `${'🐉'.repeat(before * 80)}${middle}${'b'.repeat(after * 150)}`);

// Few names and small numbers, so that two values often have much in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.nat(2),
    text,
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('value', 'fields', 'at', 'constructor'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a patch turns any value into any other, after a trip through a backup, and leaves the first as it was', () => {
  fc.assert(
    fc.property(value, value, (from, to) => {
      const before = JSON.stringify(from);
      const patch = JSON.parse(JSON.stringify(diff(from, to)));
      expect(v.is(patchSchema, patch)).toBe(true);
      expect(applyPatch(from, patch)).toEqual(to);
      expect(JSON.stringify(from)).toBe(before);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('taking one item from the middle of a list keeps only that item', () => {
  expect(diff({ strokes: [1, 2, 4, 5] }, { strokes: [1, 2, 3, 4, 5] })).toEqual({
    fields: { strokes: { at: 2, remove: 0, insert: [3] } },
  });
});
