import { openPart } from '../common/words';
import type { RecordMaps } from '../engine/world';
import { isPrivate, openWords } from '../players/known-feature';
import type { Feature } from '../records/hex';
import type { Page } from '../records/page';
import { type Both, both, SIDES } from './record';
import { isSame } from './shapes';

/** The words of a thing that the players get, or nothing while it is private. */
type Shown<T> = (it: T) => string[] | undefined;

const shownOfPage: Shown<Page> = ({ shared, title, text }) => (shared ? [title, text].map(openPart) : undefined);

const shownOfFeature: Shown<Feature> = (feature) =>
  isPrivate(feature) ? undefined : Object.values(openWords(feature));

/** Whether one device showed this to the players, while the other, where it was private, gave it other words. */
function showsUnseenWords<T>(merged: T, versions: Both<T | undefined>, shownOf: Shown<T>): boolean {
  const [only, second] = SIDES.flatMap((side) => versions[side] ?? [])
    .map(shownOf)
    .filter(Boolean);
  return Boolean(only && !second && shownOf(merged) && !isSame(only, shownOf(merged)));
}

/** Showing a page or a feature is for the words that it had then. Returns how many are private again. */
export function keepSecrets(merged: RecordMaps, sides: Both<RecordMaps>): number {
  let kept = 0;
  for (const [id, page] of merged.page) {
    const versions = both((side) => sides[side].page.get(id));
    if (!showsUnseenWords(page, versions, shownOfPage)) continue;
    merged.page.set(id, { ...page, shared: undefined });
    kept++;
  }
  for (const [label, hex] of merged.hex) {
    if (SIDES.some((side) => sides[side].hex.get(label) === hex)) continue;
    const features = hex.features.map((feature) => {
      const versions = both((side) => sides[side].hex.get(label)?.features.find(({ id }) => id === feature.id));
      if (!showsUnseenWords(feature, versions, shownOfFeature)) return feature;
      kept++;
      return { ...feature, own: true, ticked: undefined };
    });
    merged.hex.set(label, { ...hex, features });
  }
  return kept;
}
