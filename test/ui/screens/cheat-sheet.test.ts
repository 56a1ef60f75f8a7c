import { expect, test } from 'vitest';
import { proceduresOf } from '../../../src/ui/screens/print/procedures';
import { tableTop } from '../../core/table-top';

const printed = (changes) =>
  proceduresOf({ ...tableTop().reader.rules, ...changes })
    .flatMap(({ steps }) => steps)
    .join(' ');

test.each([
  [{}, '*4 in 12* hexes'],
  [{}, 'none on 1–2, one on 3–5, two on 6. At most 2 features'],
  [{ oneHiddenFrom: 1, twoHiddenFrom: 7, sparseCap: 1 }, ': one on 1–6. At most 1 feature '],
  [{ oneHiddenFrom: 7, twoHiddenFrom: 5 }, ': none on 1–4, two on 5–6.'],
  [{ road: { times: 1, less: 0.25, least: 1 } }, 'A road saves 0.25 MP'],
])('with the rules %j the cheat sheet says “%s”', (changes, words) => expect(printed(changes)).toContain(words));
