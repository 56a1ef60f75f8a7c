import { refuse } from '../../common/refusal';
import { addPlaced, contentRolled, editHex, hexAt } from '../../encounters/features';
import type { Game } from '../../engine/game';
import { cellOf, centreOf, distance, type HexLabel, labelOf, neighbours } from '../../geometry/hex';
import { checkedLabel } from '../../hexes/checked-label';
import { groundOf, isKeyed } from '../../hexes/terrain';
import type { Hex } from '../../records/hex';
import type { Land } from '../../records/rules';
import { withAppDice } from '../../tables/draw';
import { rollCalled } from '../../tables/roll';
import { hexesEntered, visitsWithin } from '../dijkstra';
import { addPath } from '../painting';
import { type Climate, layLand, type Plot } from './lands';
import { riversOf } from './rivers';

export interface WildernessOptions {
  /** The top left hex. */
  corner: HexLabel;
  columns: number;
  rows: number;
  climate: Climate;
  coast: boolean;
}

const LONGEST_SIDE = 100;
const HEXES_TO_A_TOWN = 70;
const HEXES_BETWEEN_TOWNS = 4;
const LONGEST_ROAD_MP = 16;
/** [H] Land more than this many hexes from any town is wilderlands. */
const BORDERLANDS_DEPTH = 4;

type Plots = ReadonlyMap<HexLabel, Plot>;

/** Gives a terrain to every blank hex of a rectangle, with rivers, towns and roads. Returns those hexes. */
export function generateWilderness(
  game: Game,
  { corner, columns, rows, climate, coast }: WildernessOptions,
): HexLabel[] {
  if (![columns, rows].every((side) => Number.isInteger(side) && side >= 2 && side <= LONGEST_SIDE)) {
    refuse(`Columns and rows are whole numbers from 2 to ${LONGEST_SIDE}.`);
  }
  const { layout } = game.campaign;
  const first = cellOf(checkedLabel(corner));
  const sites = Array.from({ length: columns * rows }, (_, index) => {
    const cell = { col: first.col + (index % columns), row: first.row + Math.floor(index / columns) };
    return { label: labelOf(cell), ...centreOf(cell, layout) };
  }).filter(({ label }) => !hexAt(game, label).terrain);
  if (sites.length === 0) refuse('Every hex there has a terrain already. Choose another corner, or a larger size.');

  const inland = coast ? centreOf(cellOf(game.party.hex), layout) : undefined;
  const plots: Plots = new Map(layLand(game, sites, climate, inland).map((plot) => [plot.label, plot]));
  const rivers = riversOf(plots, layout, climate === 'arid');
  const towns = chooseTownSites(game, plots, new Set(rivers.flat()));
  for (const { label, land } of plots.values()) editHex(game, label).terrain = terrainLike(game, land);
  for (const waypoints of rivers) addPath(game, { kind: 'river', name: '', waypoints });
  buildRoads(game, plots, towns);
  for (const town of towns) addTown(game, town);

  const nearTowns = visitsWithin(BORDERLANDS_DEPTH, towns, layout, () => 1);
  for (const label of plots.keys()) {
    if (!nearTowns.has(label)) editHex(game, label).wildness ??= 'wilderlands';
  }
  return [...plots.keys()];
}

/** The referee may have renamed or deleted any of the built-in terrains. */
function terrainLike({ rules: { terrains } }: Game, land: Land): string | undefined {
  return (terrains.find(({ name }) => name === land) ?? terrains.find(({ like }) => like === land) ?? terrains[0])
    ?.name;
}

function isUnwritten(hex: Hex): boolean {
  return !hex.prepared && !isKeyed(hex);
}

/** [H] A town is an obvious settlement from the Town table, and gives its hex its name. */
function addTown(game: Game, label: HexLabel): void {
  const hex = editHex(game, label);
  const town = contentRolled(rollCalled(withAppDice(game), 'Town', hex), 'settlement');
  addPlaced(game, hex, town);
  hex.name = town.name;
}

/** People settle open land by water, and not too near each other. Each site becomes Settled land. */
function chooseTownSites(game: Game, plots: Plots, rivers: ReadonlySet<HexLabel>): HexLabel[] {
  const { layout } = game.campaign;
  const watered = (label: HexLabel): boolean =>
    rivers.has(label) || neighbours(label, layout).some((next) => plots.get(next)?.land === 'Water');
  const sites = [...plots.values()]
    .filter(({ label, land }) => (land === 'Plains' || land === 'Woods') && isUnwritten(hexAt(game, label)))
    .map((plot) => ({
      plot,
      appeal: game.pick(100) + (watered(plot.label) ? 60 : 0) + (plot.land === 'Plains' ? 40 : 0),
    }))
    .sort((a, b) => b.appeal - a.appeal);
  const towns: HexLabel[] = [];
  for (const { plot } of sites) {
    if (towns.length >= plots.size / HEXES_TO_A_TOWN) break;
    if (towns.some((town) => distance(town, plot.label, layout) < HEXES_BETWEEN_TOWNS)) continue;
    towns.push(plot.label);
    plot.land = 'Settled';
  }
  return towns;
}

/** Each town is joined by the easiest ground to the nearest earlier town or road, if there is one near enough. */
function buildRoads(game: Game, plots: Plots, towns: readonly HexLabel[]): void {
  const network = new Set<HexLabel>();
  const stepMp = (_: HexLabel, to: HexLabel): number | undefined =>
    (plots.get(to)?.land ?? 'Water') === 'Water' ? undefined : groundOf(hexAt(game, to), game).mp;
  for (const town of towns) {
    const visits = visitsWithin(LONGEST_ROAD_MP, [town], game.campaign.layout, stepMp);
    const junction = [...visits.values()].find(({ hex }) => network.has(hex));
    const road = junction ? [town, ...hexesEntered(junction)] : [town];
    if (road.length > 1) addPath(game, { kind: 'road', name: '', waypoints: road });
    for (const hex of road) network.add(hex);
  }
}
