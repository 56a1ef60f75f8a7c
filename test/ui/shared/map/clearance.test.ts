import { expect, test } from 'vitest';
import { nearestClear } from '../../../../src/ui/shared/map/view/clearance';

const [VIEW, BUTTONS] = [
  { width: 375, height: 250 },
  { x: 190, y: 200 },
];

test.each([
  ['stays where it is in plain sight', { x: 300, y: 100 }, { x: 300, y: 100 }],
  ['comes in from beyond the edge', { x: -90, y: 400 }, { x: 30, y: 220 }],
  ['moves up from under the buttons', { x: 300, y: 220 }, { x: 300, y: 170 }],
  ['moves left from under their near end', { x: 195, y: 220 }, { x: 160, y: 220 }],
])('a hex that is brought into sight %s', (_, at, expected) => {
  expect(nearestClear(at, VIEW, BUTTONS, 30)).toEqual(expected);
});
