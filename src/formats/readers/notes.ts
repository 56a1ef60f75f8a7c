import { capitalised } from '../../core/common/words';
import { emptyHex, type FoundMap } from '../map/found-map';
import { couldBeLabel, type LabelReader, labelAt } from '../map/key-labels';
import { addProse, type LabelledTitle, labelledTitle, nameAndTerrain, paragraphsOf } from '../map/prose';
import { plainText } from '../tables/inline';
import { dieIn } from '../tables/rolls';
import { stemOf } from '../text/document';
import { skipped } from '../text/remarks';
import { folded } from '../text/words';
import type { Input } from './input';
import type { Reader } from './reader';
import { tablesInProse } from './tables';

// The notes of a folder, as from Obsidian: one for each hex, and others for anything else.

const HEX_FIELDS = /^(?:hex(?: [qr]| terrain)?|terrain|name|title)$/;

export const hexNote: Reader = {
  name: 'A note for one hex',
  fit(input) {
    if (field(input, 'hex') ? couldBeLabel(field(input, 'hex')) : coordinatesOf(input)) return 1;
    const named = input.xml || input.isSheet ? undefined : labelInName(input);
    if (!named || (dieIn(named.written) && !named.sure && named.rest)) return 0;
    // A note called "2024" or "B2 Caves" may be about anything.
    if (named.sure || field(input, 'terrain', 'hex terrain')) return input.isNote ? 0.94 : 0.75;
    return input.isNote ? (named.rest ? 0.66 : 0.86) : 0.08;
  },
  read(input) {
    const named = labelInName(input);
    const written = [field(input, 'hex'), coordinatesOf(input) ? '' : named?.written].find(
      (it) => it && couldBeLabel(it),
    );
    const first = input.lines.findIndex((line) => line.trim());
    const heading = /^\s*#\s/.test(input.lines[first] ?? '')
      ? plainText(input.lines[first]?.trim().slice(2) ?? '')
      : undefined;
    const titles = [
      field(input, 'name', 'title'),
      heading && (labelledTitle(heading)?.rest ?? heading),
      named?.rest ?? stemOf(input.name),
    ];
    const [title = '', ...others] = titles.filter((it): it is string => Boolean(it));

    function read(readLabel: LabelReader): FoundMap {
      const label = written ? readLabel(written)?.label : coordinatesOf(input);
      if (!label) return { hexes: [], paths: [], remarks: [skipped(0, 'Its label is not like the others.')] };
      const stated = field(input, 'terrain', 'hex terrain');
      const hex = { ...emptyHex(label, 1), ...(stated ? { name: title, terrain: stated } : nameAndTerrain(title)) };
      // The heading is dropped only if it has become the name.
      const keepsHeading = heading === undefined || (field(input, 'name', 'title') && others[0] !== title);
      addProse(hex, keepsHeading ? input.lines : input.lines.slice(first + 1));
      hex.notes.push(...propertiesOf(input, HEX_FIELDS));
      return { hexes: [hex], paths: [], remarks: [] };
    }

    return { key: { labels: written ? [written] : [], read }, drafts: tablesInProse(input.lines) };
  },
};

export const page: Reader = {
  name: 'A page for the notebook',
  // A note that is all tables fits those a little better.
  fit: ({ isNote, isSheet, text }) => (isNote ? 0.65 : !isSheet && text.trim() ? 0.02 : 0),
  read(input) {
    const title = stemOf(input.name) || 'Pasted text';
    const first = input.lines.findIndex((line) => line.trim());
    const repeatsTitle = folded(input.lines[first] ?? '') === folded(title) && input.lines[first]?.startsWith('#');
    const paragraphs = [...paragraphsOf(input.lines.slice(repeatsTitle ? first + 1 : 0)), ...propertiesOf(input)];
    return { pages: [{ title, paragraphs }], drafts: tablesInProse(input.lines) };
  },
};

/** The first of these keys that the front matter has. `hex q` matches `hex-q` and `Hex_Q`. */
function field({ frontMatter }: Input, ...keys: string[]): string {
  return frontMatter?.fields.find(([key, value]) => value && keys.includes(folded(key)))?.[1] ?? '';
}

function coordinatesOf(input: Input): string | undefined {
  return labelAt(field(input, 'hex q'), field(input, 'hex r'));
}

function labelInName({ name }: Input): LabelledTitle | undefined {
  return labelledTitle(stemOf(name));
}

/** The rest of the front matter, as a paragraph. */
function propertiesOf({ frontMatter }: Input, used?: RegExp): string[] {
  const fields = frontMatter?.fields.filter(([key, value]) => value && !used?.test(folded(key))) ?? [];
  return fields.length > 0 ? [fields.map(([key, value]) => `${capitalised(key)}: ${value}`).join('\n')] : [];
}
