import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { HexLabel } from '../../core/hex';
import type { Layout } from '../../core/records/campaign';
import { counted } from '../../core/words';
import { isDark } from '../land-colours';
import { Atlas } from './atlas';
import { drawScene, extentOf, frameAround } from './draw/draw';
import type { Scene } from './draw/scene';

interface Props {
  hexes: readonly { label: HexLabel; terrain?: string | undefined }[];
  terrains: Scene['terrains'];
  layout: Layout;
}

const [WIDTH, HEIGHT, DENSITY] = [320, 200, 2];
/** Any smaller and a hex is less than a pixel. */
const SMALLEST = 0.4;

/** A small picture of a whole map. */
export function MapPreview({ hexes, terrains, layout }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = isDark.value;
  useEffect(() => {
    const atlas = new Atlas(layout).update(hexes.map(({ label, terrain }) => ({ label, terrain, seen: true })));
    const scene: Scene = { atlas, edition: 0, dark, terrains, grid: 6, parties: [] };
    const frame = frameAround(extentOf(scene), WIDTH, HEIGHT, 26);
    const [first = frame] = atlas.spots.values();
    const shown = frame.scale >= SMALLEST ? frame : { x: first.x - 10, y: first.y - 10, scale: SMALLEST };
    if (canvas.current) drawScene(canvas.current, scene, { ...shown, density: DENSITY });
  }, [hexes, terrains, layout, dark]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={`A map of ${counted(hexes.length, 'hex', 'hexes')}`}
      width={WIDTH * DENSITY}
      height={HEIGHT * DENSITY}
      style={{ width: '100%', maxWidth: '28rem', alignSelf: 'center', borderRadius: 'var(--radius)' }}
    />
  );
}
