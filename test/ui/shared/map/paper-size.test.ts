import { expect, test } from 'vitest';
import { blockSize } from '../../../../src/core/geometry/hex';
import { paperSize } from '../../../../src/ui/shared/map/paper-size';

const SIDES = [2, 5, 12, 20, 37, 60, 100, 300, 1000];

test('a PNG with its caption fits an iPhone’s canvas, whatever the map’s shape', () => {
  for (const [columns, rows] of SIDES.flatMap((columns) => SIDES.map((rows) => [columns, rows]))) {
    const map = blockSize(columns, rows, { tops: 'flat', shifted: 'even' });
    const { width, height, scale, caption } = paperSize(map);
    expect(width * height, `${columns} × ${rows}`).toBeLessThanOrEqual(16_777_216);
    expect(Math.max(width, height)).toBeLessThanOrEqual(8000);
    expect(height - caption).toBeCloseTo(map.height * scale, -0.5);
    expect(caption).toBeGreaterThanOrEqual(28);
  }
});

test('hexes too far apart for one picture are refused', () => {
  expect(() => paperSize({ width: 9000, height: 10 })).toThrow('spread too widely');
});
