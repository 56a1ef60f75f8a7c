import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { inSight } from '../hexes/sight';

/**
 * Each hex of the players' map, with the true hex whose land is drawn there. They differ where a lost party has been,
 * so this is a secret. What the players have drawn already stays, as redrawing it would tell them that they are lost.
 */
export function landKnown(world: Reader): Map<HexLabel, HexLabel> {
  const { layout } = world.campaign;
  const land = new Map(world.all('hex').flatMap(({ label, seen }) => (seen ? [[label, label]] : [])));
  const hasTerrain = (label: HexLabel | undefined): boolean => Boolean(label && world.get('hex', label)?.terrain);
  const draw = (label: HexLabel, source: HexLabel): void => {
    if (!hasTerrain(land.get(label))) land.set(label, source);
  };

  for (const { hex, believed } of world.all('party').flatMap(({ trail }) => trail)) {
    if (!believed) continue;
    draw(believed, hex);
    const sources = inSight(hex, world.rules.sight, layout);
    for (const [bearing, label] of inSight(believed, world.rules.sight, layout).entries()) {
      const source = sources[bearing];
      // Blank paper stays blank beside them, as it would if they were not lost.
      if (source && hasTerrain(label) && hasTerrain(source)) draw(label, source);
    }
  }
  return land;
}
