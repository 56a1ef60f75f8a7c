import { expect, test, vi } from 'vitest';
import { drawLabels } from '../../../../src/ui/shared/map/draw/labels';

// The features' marks need a browser, and no feature is drawn here.
vi.mock('../../../../src/ui/shared/map/draw/marks', () => ({}));

/** The labels drawn on a map with no land, whose two hexes in view are centred at x = 1 and x = 2. */
function numbersOn(scene) {
  const written = [];
  const hexes = { layout: { tops: 'flat' }, byKey: new Map(), stretches: new Map() };
  const pen = {
    ctx: { fillText: (text) => written.push(text) },
    scale: 40,
    colours: { ink: '#000000' },
    scene: { hexes, ...scene },
    eachCell: (_, visit) => [1, 2].map((col) => visit({ col, row: 1 })),
    centre: ({ col, row }) => ({ x: col, y: row }),
    at: (point) => point,
    near: () => true,
  };
  drawLabels(pen, []);
  return written;
}

test('a blank hex is numbered only while a picture is lined up, or where the picture lies under it', () => {
  expect(numbersOn({})).toEqual([]);
  expect(numbersOn({ liningUp: true })).toEqual(['0101', '0201']);
  expect(numbersOn({ picture: { x: 0, y: 0, width: 1.5, height: 2 } })).toEqual(['0101']);
});
