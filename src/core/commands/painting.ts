import { refuse } from '../common/refusal';
import { counted } from '../common/words';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { labelIn } from '../geometry/label-style';
import { courseOf } from '../geometry/roads';
import { checkedLabel } from '../hexes/checked-label';
import { addPath, type Paint, paint, patchAround } from '../map/painting';
import type { Region } from '../records/map';

const REGION_COLOURS = ['#b5533c', '#3f7fb5', '#8f62b3', '#c98a1f', '#2f9183', '#c0568c', '#6b8e23', '#6b7280'];

export const paintingCommands = {
  paint(game: Game, details: { hexes: HexLabel[]; paint: Paint }): string {
    paint(game, details.hexes, details.paint);
    return `painting ${counted(details.hexes.length, 'hex', 'hexes')}`;
  },

  fill(game: Game, details: { from: HexLabel; paint: Paint }): string {
    const hexes = patchAround(game, checkedLabel(details.from), details.paint.layer);
    paint(game, hexes, details.paint);
    return `filling ${counted(hexes.length, 'hex', 'hexes')}`;
  },

  /** Puts hexes on the players' map, or takes them off it. */
  reveal(game: Game, { hexes, seen }: { hexes: HexLabel[]; seen: boolean }): string {
    paint(game, hexes, { layer: 'seen', value: seen || undefined });
    return `${seen ? 'revealing' : 'hiding'} ${hexes[0] && !hexes[1] ? labelIn(game, hexes[0]) : counted(hexes.length, 'hex', 'hexes')}`;
  },

  /** A line that starts where another of its kind ends is added to that one. */
  drawPath(game: Game, details: { kind: 'road' | 'river'; waypoints: HexLabel[] }): string {
    const { kind } = details;
    const waypoints = details.waypoints.map(checkedLabel);
    if (new Set(waypoints).size < 2) refuse(`A ${kind} runs through at least two hexes.`);
    const earlier = game.all('path').find((path) => path.kind === kind && path.waypoints.at(-1) === waypoints[0]);
    if (earlier) game.edit('path', earlier.id).waypoints.push(...waypoints.slice(1));
    else addPath(game, { kind, name: '', waypoints });
    return `drawing a ${kind}`;
  },

  /** Cuts these hexes out of every path of a kind. `other` is any line that is neither road nor river. */
  erasePaths(game: Game, { kind, hexes }: { kind: 'road' | 'river' | 'other'; hexes: HexLabel[] }): string {
    const cut = new Set(hexes);
    for (const path of game.all('path')) {
      if (kind === 'other' ? path.kind === 'road' || path.kind === 'river' : path.kind !== kind) continue;
      const pieces: HexLabel[][] = [[]];
      for (const hex of courseOf(path, game.campaign.layout)) {
        if (cut.has(hex)) pieces.push([]);
        else pieces.at(-1)?.push(hex);
      }
      if (pieces.length === 1) continue;
      game.remove('path', path.id);
      for (const waypoints of pieces.filter(({ length }) => length > 1)) addPath(game, { ...path, waypoints });
    }
    return `rubbing out a ${kind === 'other' ? 'line' : kind}`;
  },

  addRegion(game: Game): string {
    const regions = game.all('region');
    const free = REGION_COLOURS.find((colour) => regions.every((region) => region.colour !== colour));
    const id = game.newId();
    const colour = free ?? REGION_COLOURS[regions.length % REGION_COLOURS.length] ?? '';
    game.put('region', id, { id, name: `Region ${regions.length + 1}`, colour });
    return 'adding a region';
  },

  editRegion(game: Game, { id, fields }: { id: string; fields: Partial<Omit<Region, 'id'>> }): string {
    Object.assign(game.edit('region', id), fields);
    return 'editing a region';
  },

  removeRegion(game: Game, { id }: { id: string }): string {
    const hexes = game.all('hex').flatMap(({ label, region }) => (region === id ? label : []));
    paint(game, hexes, { layer: 'region' });
    game.remove('region', id);
    return 'deleting a region';
  },
};
