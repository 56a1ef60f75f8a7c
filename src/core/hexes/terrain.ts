import { refuse } from '../common/refusal';
import type { HexLabel } from '../geometry/hex';
import type { Campaign } from '../records/campaign';
import type { Wildness } from '../records/fields';
import type { Hex } from '../records/hex';
import type { Land, Rules, Terrain } from '../records/rules';

function terrain(name: Land, mp: number, n: number, lost: number): Terrain {
  const settled = name === 'Settled';
  return { name, like: name, mp, n, checks: !settled, lost, wildness: settled ? 'civilized' : 'borderlands' };
}

const PLAINS = terrain('Plains', 1, 1, 1);

/** [W] Settled land has N 1, and Woods N 3. [H] The other numbers. */
export const BUILT_IN_TERRAINS: readonly Terrain[] = [
  terrain('Settled', 1, 1, 0),
  PLAINS,
  terrain('Hills', 2, 2, 2),
  terrain('Woods', 2, 3, 2),
  terrain('Desert', 2, 2, 3),
  terrain('Swamp', 3, 3, 3),
  terrain('Jungle', 3, 4, 3),
  terrain('Mountains', 3, 3, 2),
  terrain('Water', 1, 1, 2),
];

export const WILDNESS: readonly Wildness[] = ['civilized', 'borderlands', 'wilderlands'];

export function blankHex(label: HexLabel): Hex {
  return { label, name: '', notes: '', features: [] };
}

/** Whether it has a name, a note or a feature. */
export function isKeyed({ name, notes, features }: Hex): boolean {
  return `${name}${notes}`.trim() !== '' || features.length > 0;
}

/** "0802 Heron Wood" */
export function titleOf(hex: Pick<Hex, 'label' | 'name'>): string {
  return `${hex.label} ${hex.name}`.trim();
}

export function terrainNamed({ terrains }: Rules, name: string): Terrain {
  return terrains.find((it) => it.name === name) ?? refuse(`There is no terrain named “${name}”.`);
}

/** A blank hex has the numbers of Plains until it is given a terrain. */
export function terrainOf(hex: Pick<Hex, 'terrain'>, rules: Rules): Terrain {
  return rules.terrains.find(({ name }) => name === hex.terrain) ?? PLAINS;
}

/** A hex's numbers as they stand: its terrain's, its own overrides, and the taming of a fortified hex. */
export interface Ground {
  terrain: Terrain;
  mp: number;
  n: number;
  checks: boolean;
  lost: number;
  wildness: Wildness;
  safe: boolean;
  base: boolean;
}

export function groundOf(
  hex: Hex,
  { rules, campaign }: { rules: Rules; campaign: Pick<Campaign, 'home' | 'layout'> },
): Ground {
  const terrain = terrainOf(hex, rules);
  const home = campaign.home === hex.label;
  // [W] Home is safe.
  const safe = home || hex.safe === true;
  const n = hex.n ?? terrain.n;
  const wildness = hex.wildness ?? terrain.wildness;
  return {
    terrain,
    mp: hex.mp ?? terrain.mp,
    // [W] Fortifying tames a hex. [H] It is one step less wild, and its N falls, but not below 1.
    n: hex.fortified && n > 1 ? Math.max(1, n - rules.tamingN) : n,
    // [H] Settled land and safe hexes make no checks on entry.
    checks: hex.checks ?? (terrain.checks && !safe),
    lost: hex.lost ?? terrain.lost,
    wildness: hex.fortified ? (WILDNESS[WILDNESS.indexOf(wildness) - 1] ?? wildness) : wildness,
    safe,
    base: home || hex.fortified === true,
  };
}

export interface Going {
  road: boolean;
  weatherMp: number;
  /** The crossing is begun at night. */
  dark?: boolean;
}

/** What it costs to cross a hex. [H] Fair weather brings no hex below 1 MP, and a road none below its `least`. */
export function crossingMp(mp: number, { road, weatherMp, dark }: Going, rules: Rules): number {
  const { times, less, least } = road ? rules.road : { times: 1, less: 0, least: 1 };
  return Math.max(Math.min(mp, least), (mp + weatherMp) * times - less) * (dark ? rules.darkTimes : 1);
}
