import type { Reader } from '../../core/engine/world';
import { type HexLabel, inKeyOrder } from '../../core/geometry/hex';
import { type LabelStyle, writeLabel } from '../../core/geometry/label-style';
import { isPrivate } from '../../core/players/known-feature';
import type { Feature } from '../../core/records/hex';
import type { Terrain } from '../../core/records/rules';
import { terrainRules } from '../map/terrain-rules';
import { writeSheet } from '../text/sheet';
import { nearestLand } from '../text/terrain-words';

const HEX_HEADERS = ['Hex', 'Terrain', 'Name', 'Description'];
const FEATURE_HEADERS = ['name', 'kind', 'CS', 'status', 'description', 'notes'].map((part) => `Feature ${part}`);

/** A row to a hex, and one more for each feature after its first. A terrain's rules are on the first row that has it. */
export function writeHexKey(world: Reader): string {
  const hexes = inKeyOrder(world.all('hex'));
  const used = new Set(hexes.map(({ terrain }) => terrain));
  const unwritten = new Map(
    world.rules.terrains.filter(({ name }) => used.has(name)).map((it) => [it.name, rulesCell(it)]),
  );
  const hasFeatures = hexes.some(({ features }) => features.length > 0);
  const hasRules = [...unwritten.values()].some(Boolean);
  const rowOf = (start: string[], feature: string[], rules: string): string[] => [
    ...start,
    ...(hasFeatures ? feature : []),
    ...(hasRules ? [rules] : []),
  ];
  const rows = hexes.flatMap(({ label, terrain = '', name, notes, features: [first, ...others] }) => {
    const [written, rules = ''] = [labelCell(label, world.campaign.labelStyle), unwritten.get(terrain)];
    unwritten.delete(terrain);
    return [
      rowOf([written, terrain, name, notes], featureCells(first), rules),
      ...others.map((feature) => rowOf([written, '', '', ''], featureCells(feature), '')),
    ];
  });
  return writeSheet([rowOf(HEX_HEADERS, FEATURE_HEADERS, 'Terrain rules'), ...rows]);
}

/** Empty if the terrain's name says it all, as "peat bog" does with a Swamp's numbers. */
function rulesCell(terrain: Terrain): string {
  const rules = terrainRules(terrain);
  return rules === `like ${nearestLand(terrain.name)}` ? '' : rules;
}

/** A hex below zero is written 08.-01 in any style, so that its minus is not taken for a separator. */
function labelCell(label: HexLabel, style: LabelStyle | undefined): string {
  return writeLabel(label, label.includes('-') ? 'dotted' : style);
}

function featureCells(feature: Feature | undefined): string[] {
  if (!feature) return FEATURE_HEADERS.map(() => '');
  const { name, kind, concealment, status, description, notes } = feature;
  return [name, kind, String(concealment), isPrivate(feature) ? `${status} (private)` : status, description, notes];
}
