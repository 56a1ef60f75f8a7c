import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../../../core/common/words';
import type { HexLabel } from '../../../../core/geometry/hex';
import type { Layout } from '../../../../core/records/campaign';
import { isDark } from '../../../shared/hexes/land-colours';
import { drawScene, extentOf, frameAround } from '../../../shared/map/draw/draw';
import { HexIndex } from '../../../shared/map/draw/hex-index';
import type { Scene } from '../../../shared/map/draw/scene';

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
    const index = new HexIndex(layout).update(hexes.map(({ label, terrain }) => ({ label, terrain, seen: true })));
    const scene: Scene = { hexes: index, edition: 0, dark, terrains, grid: 6, parties: [] };
    const frame = frameAround(extentOf(scene), WIDTH, HEIGHT, 26);
    const [first = frame] = index.byKey.values();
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
