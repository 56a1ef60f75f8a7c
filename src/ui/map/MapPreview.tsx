import type { JSX } from 'preact';
import type { HexLabel } from '../../core/hex';
import type { Layout } from '../../core/records/campaign';
import type { Terrain } from '../../core/records/rules';

interface Props {
  hexes: readonly { label: HexLabel; terrain?: string | undefined }[];
  terrains: readonly Pick<Terrain, 'name' | 'like' | 'colour'>[];
  layout: Layout;
}

export function MapPreview({ hexes }: Props): JSX.Element {
  return <canvas role="img" aria-label={`A map of ${hexes.length} hexes`} />;
}
