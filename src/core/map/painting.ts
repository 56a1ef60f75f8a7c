import { refuse } from '../common/refusal';
import { grouped } from '../common/words';
import { editHex, hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import { type Reader, required } from '../engine/world';
import { type HexLabel, neighbours } from '../geometry/hex';
import { checkedLabel } from '../hexes/checked-label';
import { terrainNamed, terrainOf } from '../hexes/terrain';
import type { Wildness } from '../records/fields';
import type { Hex } from '../records/hex';
import type { Path } from '../records/map';

/** What a brush lays down. Without a value it rubs out. */
export type Paint =
  | { layer: 'terrain'; value?: string | undefined }
  | { layer: 'wildness'; value?: Wildness | undefined }
  | { layer: 'region'; value?: string | undefined }
  | { layer: 'seen'; value?: true | undefined };

/** Blank hexes go on for ever, so a fill that gets this far is taken to have no closed outline. */
const LARGEST_BLANK_FILL = 10_000;

function holdsNothing({ label, features, ...rest }: Hex): boolean {
  return features.length === 0 && Object.values(rest).every((value) => value === undefined || value === '');
}

/** Only the one layer changes: rubbing out a terrain keeps the hex's notes and features. */
export function paint(game: Game, hexes: readonly HexLabel[], { layer, value }: Paint): void {
  if (layer === 'region' && value !== undefined) required(game, 'region', value);
  if (layer === 'terrain' && value !== undefined) terrainNamed(game.rules, value);
  for (const label of hexes.map(checkedLabel)) {
    if (hexAt(game, label)[layer] === value) continue;
    const hex = Object.assign(editHex(game, label), { [layer]: value });
    if (holdsNothing(hex)) game.remove('hex', label);
  }
}

/** The hexes joined to this one that have the same value on a layer. A patch is all blank, or all with terrain. */
export function patchAround(world: Reader, start: HexLabel, layer: Paint['layer']): HexLabel[] {
  function valueAt(label: HexLabel): string {
    const hex = hexAt(world, label);
    const value = layer === 'wildness' ? (hex.wildness ?? terrainOf(hex, world.rules).wildness) : hex[layer];
    return `${hex.terrain === undefined} ${value || ''}`;
  }
  const [wanted, blank] = [valueAt(start), hexAt(world, start).terrain === undefined];
  const patch = new Set([start]);
  for (const label of patch) {
    for (const next of neighbours(label, world.campaign.layout)) if (valueAt(next) === wanted) patch.add(next);
    if (blank && patch.size > LARGEST_BLANK_FILL) {
      refuse(`That blank area is open, or over ${grouped(LARGEST_BLANK_FILL)} hexes. Brush an outline, then fill it.`);
    }
  }
  return [...patch];
}

export function addPath(game: Game, path: Omit<Path, 'id'>): void {
  const id = game.newId();
  game.put('path', id, { ...path, id });
}
