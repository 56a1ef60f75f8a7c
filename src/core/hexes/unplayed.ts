import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';

/** No party has spent any time yet. */
export function isUnplayed(world: Reader): boolean {
  return world.all('party').every(({ totals }) => Object.values(totals).every((minutes) => !minutes));
}

/** The hex that a new campaign starts in, while it is still Plains by nobody's choice. */
export function untouchedStart(world: Reader): HexLabel | undefined {
  const { hex: label, trail } = world.party;
  const hex = world.get('hex', label);
  const blank = hex?.terrain === 'Plains' && !hex.name && !hex.notes && !hex.prepared && hex.features.length === 0;
  const alone = world.all('party').length === 1 && trail.length === 1;
  return blank && alone && isUnplayed(world) && world.campaign.home !== label ? label : undefined;
}

/** The starting hex, if it is all the land that the campaign has. An imported map takes its place. */
export function placeholderHex(world: Reader): HexLabel | undefined {
  const start = untouchedStart(world);
  return start && world.all('hex').length === 1 && !world.get('drawing', start) ? start : undefined;
}
