import { capitalised } from '../../../core/common/words';
import { subsectionAt } from '../../../core/geometry/subsections';
import type { Grid } from '../../../core/records/fields';
import type { Feature } from '../../../core/records/hex';
import type { OnScreen } from '../../../worker/queries/worksheet';
import { terrainColour } from './land-colours';

export const KINDS: Feature['kind'][] = ['adventure', 'wonder', 'landmark', 'settlement', 'lair', 'other'];

/** The adventure first, then the wonder, then the rest by kind. */
export function inOrder(features: readonly Feature[]): Feature[] {
  return KINDS.flatMap((kind) => features.filter((feature) => feature.kind === kind));
}

export function nameOf({ name, kind }: Feature): string {
  return name.trim() || (kind === 'other' ? 'Unnamed' : `Unnamed ${kind}`);
}

/** "Subsection 2, mile 7" */
export function placeOf({ point }: Feature, grid: Grid): string {
  return `Subsection ${subsectionAt(point, grid)}, mile ${subsectionAt(point, 30)}`;
}

/** "Lair · Subsection 2, mile 7 · CS 6 · moving" */
export function factsOf(feature: Feature, grid: Grid): string {
  const { kind, concealment, moves } = feature;
  return [
    capitalised(kind),
    placeOf(feature, grid),
    concealment > 0 ? `CS ${concealment}` : 'obvious',
    moves && 'moving',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What sets this hex apart from its terrain: its region, and whether it is home, safe or fortified. */
export function standingOf({ hex, ground, region }: OnScreen, home: string | undefined): string[] {
  return [region, hex.label === home ? 'home' : ground.safe && 'safe', hex.fortified && 'fortified'].flatMap(
    (word) => word || [],
  );
}

export function landColour({ hex, ground }: OnScreen, dark?: boolean): string {
  return hex.terrain ? terrainColour(ground.terrain, dark) : 'var(--panel)';
}
