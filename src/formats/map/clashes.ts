import type { Reader } from '../../core/engine/world';
import {
  clashingFeatures,
  isMapSymbol,
  type Merging,
  namesClash,
  notesClash,
  terrainsClash,
} from '../../core/hexes/incoming';
import { type Hashes, hashes, withoutOldFields } from '../../core/hexes/reimport';
import { untouchedStart } from '../../core/hexes/unplayed';
import { doubtful, quoted, type Remark } from '../text/remarks';
import type { FoundHex } from './found-map';

const OUTCOMES: Record<Merging['text'], string> = {
  both: 'The file’s name goes to the notes.',
  mine: 'The file’s text is left out.',
  theirs: 'The file’s text replaces yours.',
};

/** Where the file and the referee's own writing disagree. What the same file brought in `earlier` is not the referee's. */
export function hexClashes(
  hexes: readonly FoundHex[],
  world: Reader,
  merging: Merging,
  earlier: Hashes,
): { terrain: boolean; text: boolean; remarks: Remark[] } {
  const remarks: Remark[] = [];
  const start = untouchedStart(world);
  let [terrain, text] = [false, false];
  for (const theirs of hexes) {
    const { label, line, file } = theirs;
    const saved = label === start ? undefined : world.get('hex', label);
    if (!saved) continue;
    const mine = withoutOldFields(saved, earlier[label], theirs);
    const say = (reason: string): number => remarks.push({ ...doubtful(line, `${label} ${reason}`), file });
    if (terrainsClash(mine, theirs)) {
      terrain = true;
      const outcome = merging.terrain === 'mine' ? `stays ${mine.terrain}` : `becomes ${theirs.terrain}`;
      say(`is ${mine.terrain} here and ${theirs.terrain} in the file. It ${outcome}.`);
    }
    const [name, notes] = [namesClash(mine, theirs), notesClash(mine, theirs)];
    const features = clashingFeatures(mine, theirs).filter(
      (it) => !isMapSymbol(it) && !earlier[label]?.includes(hashes.feature(it)),
    );
    text ||= name || notes || features.length > 0;
    if (name)
      say(`is named ${quoted(mine.name)} here and ${quoted(theirs.name)} in the file. ${OUTCOMES[merging.text]}`);
    else if (notes && merging.text !== 'both') say(`has notes already. ${OUTCOMES[merging.text]}`);
    for (const feature of features) {
      const outcome = merging.text === 'theirs' ? OUTCOMES.theirs : 'Yours stays.';
      say(`has ${quoted(feature.name)} already, with other text or another CS. ${outcome}`);
    }
  }
  return { terrain, text, remarks };
}
