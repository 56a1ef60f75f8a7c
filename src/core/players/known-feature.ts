import { openPart } from '../common/words';
import type { Point } from '../geometry/hex';
import type { Feature } from '../records/hex';

export interface KnownFeature {
  /** Both are empty while its words are private. */
  name: string;
  description: string;
  point: Point;
  /** Anyone can tell a settlement. Any other kind would tell what is there, and so would marking the mere landmarks. */
  kind: 'settlement' | undefined;
}

/** The words that the players get if nothing is held back for a tick. */
export function openWords({ name, description }: Feature): Pick<KnownFeature, 'name' | 'description'> {
  return { name: openPart(name), description: openPart(description) };
}

/** Words from the referee's own tables are held back until they are ticked. */
export function isPrivate({ own, ticked }: Feature): boolean {
  return Boolean(own && !ticked);
}

/** What the players know of a feature that they have found. */
export function knownFeature(feature: Feature): KnownFeature {
  const { point, kind } = feature;
  if (isPrivate(feature)) return { name: '', description: '', point, kind: undefined };
  return { ...openWords(feature), point, kind: kind === 'settlement' ? kind : undefined };
}
