import type { HexLabel } from '../../core/geometry/hex';
import type { Drawing } from '../../core/records/drawing';

type Stroke = Drawing['strokes'][number];

function stroke(ink: string, ...points: Stroke['points']): Stroke {
  return { ink, points };
}

export const DRAWINGS: [HexLabel, Drawing][] = [
  // The castle's millpond, and the brook that leaves it for the Lend.
  [
    '3030',
    {
      strokes: [
        stroke(
          'blue',
          [0.3, -0.2],
          [0.26, -0.26],
          [0.28, -0.33],
          [0.35, -0.36],
          [0.43, -0.33],
          [0.45, -0.26],
          [0.4, -0.2],
          [0.34, -0.18],
          [0.3, -0.2],
        ),
        stroke(
          'blue',
          [0.45, -0.26],
          [0.5, -0.25],
          [0.55, -0.28],
          [0.58, -0.34],
          [0.63, -0.37],
          [0.68, -0.37],
          [0.73, -0.42],
        ),
      ],
    },
  ],
];
