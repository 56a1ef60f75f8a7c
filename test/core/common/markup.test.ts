import { expect, test } from 'vitest';
import { firstLine, linesOf, plainText, spansOf, withBoxTicked } from '../../../src/core/common/markup';

const shape = (spans) =>
  spans
    .map((it) => {
      if (it.kind === 'text') return it.text;
      return `${it.kind}(${it.spans ? shape(it.spans) : (it.notation ?? Object.values(it.link).filter(Boolean).join('>'))})`;
    })
    .join('');

test.each([
  ['a **bold** and *slanted* _word_', 'a strong(bold) and em(slanted) em(word)'],
  ['***both*** and **a *b* c**', 'strong(em(both)) and strong(a em(b) c)'],
  ['**[[Pell|the steward]]** at [[ 0902 ]]', 'strong(link(Pell>the steward)) at link(0902)'],
  ['bite d4, 2d6+1 wolves. Take 3d6!', 'bite dice(d4), dice(2d6+1) wolves. Take dice(3d6)!'],
  ['[[1d6]] and [[2d6 bandits]]', 'dice(1d6) and link(2d6 bandits)'],
])('%s is marked up', (text, expected) => expect(shape(spansOf(text))).toBe(expected));

test.each([
  '<script>alert(1)</script> <img src=x onerror=alert(1)>',
  '[click](javascript:alert(1)) `code` ~~gone~~',
  'snake_case_name, 2*3*4, a * b * c, **open',
  '[[ ]] [[unclosed and 0d6 and {A table}',
])('%s stays text', (text) => expect(shape(spansOf(text))).toBe(text));

test('lines are headings, items or text, and a box is ticked in its own place', () => {
  const text = '# Rent\n- [ ] ram\n  * [X] thimble\n12. tally\n-not an item';
  const lines = linesOf(text);
  expect(lines.map(({ kind, depth, number, box }) => [kind, depth, number, box?.ticked])).toEqual([
    ['heading', 0, undefined, undefined],
    ['item', 0, undefined, false],
    ['item', 1, undefined, true],
    ['item', 0, '12.', undefined],
    ['text', 0, undefined, undefined],
  ]);
  expect(withBoxTicked(withBoxTicked(text, lines[1].box.at, true), lines[2].box.at, false)).toBe(
    '# Rent\n- [x] ram\n  * [ ] thimble\n12. tally\n-not an item',
  );
  expect(plainText(text)).toBe('Rent ram thimble tally -not an item');
});

test('the first line is the first with words in it, without its marks', () => {
  expect(firstLine('\n\n**AC** 12, fears [[Pell|the steward]]\nMore')).toBe('AC 12, fears the steward');
});
