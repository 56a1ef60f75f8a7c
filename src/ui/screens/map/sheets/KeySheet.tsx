import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BUILT_IN_TERRAINS } from '../../../../core/hexes/terrain';
import type { ChartFeature, ChartHex } from '../../../../core/map/chart';
import { Sheet } from '../../../kit/Sheet';
import { isDark } from '../../../shared/hexes/land-colours';
import { drawScene } from '../../../shared/map/draw/draw';
import { HexIndex } from '../../../shared/map/draw/hex-index';
import type { Scene } from '../../../shared/map/draw/scene';
import { closeSheet } from '../state/tools';

const HEX = '0000';
const [SCALE, DENSITY] = [24, 3];

type Example = [name: string, hex: Partial<ChartHex>, scene?: Partial<Scene>];

function feature(kind: ChartFeature['kind'], status: ChartFeature['status'] = 'found'): Partial<ChartHex> {
  return { terrain: undefined, features: [{ name: '', kind, status, x: 0, y: 0 }] };
}

const party = { name: '', hex: HEX, trail: [], atTable: true };

const EXAMPLES: Example[] = [
  ['Unseen', { seen: undefined }],
  ['Seen', {}],
  ['Visited', { visited: true }],
  ['Searched', { visited: true, searched: [1, 2, 4] }],
  ['Party and trail', {}, { parties: [{ ...party, trail: ['-0100', HEX] }] }],
  ['Another party', {}, { parties: [{ ...party, atTable: false }] }],
  ['Where the lost think they are', {}, { parties: [{ ...party, hex: '0909', believed: HEX }] }],
  ['In reach', {}, { reach: [HEX] }],
  ['Home', { base: 'home' }],
  ['Fortified', { base: 'fortified' }],
  ['Adventure', feature('adventure')],
  ['Wonder', feature('wonder')],
  ['Settlement', feature('settlement')],
  ['Lair', feature('lair')],
  ['Landmark', feature('landmark')],
  ['Any other find', feature('other')],
  ['Not yet found', feature('landmark', 'hidden')],
  ['Cleared', feature('landmark', 'cleared')],
];

/** Drawn by the map's own code, so the key cannot drift from it. */
function Sample({ example: [name, hex, more] }: { example: Example }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = isDark.value;
  useLayoutEffect(() => {
    const hexes = new HexIndex({ tops: 'flat', shifted: 'even' }).update([
      { label: HEX, terrain: 'Woods', seen: true, ...hex },
    ]);
    const scene: Scene = { hexes, edition: 0, dark, terrains: BUILT_IN_TERRAINS, grid: 6, parties: [], ...more };
    // A feature's mark is shown from close up.
    const closer = hex.features ? 3 : 1;
    const frame = { x: -1.1 / closer, y: -1 / closer, scale: SCALE * closer, density: DENSITY };
    if (canvas.current) drawScene(canvas.current, scene, frame);
  }, [dark]);
  return (
    <li>
      <canvas ref={canvas} width={Math.round(SCALE * DENSITY * 2.2)} height={SCALE * DENSITY * 2} /> {name}
    </li>
  );
}

export function KeySheet(): JSX.Element {
  return (
    <Sheet title="Key to the signs" onClose={closeSheet}>
      <ul class="columns map-key">
        {EXAMPLES.map((example) => (
          <Sample key={example[0]} example={example} />
        ))}
      </ul>
    </Sheet>
  );
}
