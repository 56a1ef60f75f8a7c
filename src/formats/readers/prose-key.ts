import type { IncomingPage } from '../../core/hexes/incoming';
import { emptyHex, type FoundMap } from '../map/found-map';
import { areDashedLabels, type LabelReader } from '../map/key-labels';
import { addProse, type LabelledTitle, labelledTitle, nameAndTerrain, paragraphsOf } from '../map/prose';
import { plainText } from '../tables/inline';
import { dieIn } from '../tables/rolls';
import { checkHexCount, doubtful, quoted, type Remark, skipped } from '../text/remarks';
import type { Input } from './input';
import type { Reader } from './reader';
import { tablesInProse } from './tables';

/** The line that begins a hex's entry. */
interface Start extends LabelledTitle {
  index: number;
  /** A heading's level. A bold or plain line has none. */
  level: number | undefined;
  /** It is a heading or a bold line, and not the start of a paragraph. */
  standsOut: boolean;
  /** The description, if it starts on the same line. */
  after: string;
}

const HEADING = /^(#{1,6})\s+/;
const BOLD = /^(?:[-*+]\s+)?(\*\*|__)(.{1,200}?)\1[\s.:–—-]*/;
const LONGEST_NAME = 60;

/** A key with a heading, a bold line or a plain line for each hex, and then its paragraphs. */
export const proseKey: Reader = {
  name: 'A hex key in prose',
  fit(input) {
    const starts = startsIn(input);
    const sure = starts.some((start) => start.sure) || areDashedLabels(starts.map(({ written }) => written));
    const standsOut = starts.some((start) => start.standsOut);
    if (starts.length === 0) return 0;
    if (starts.length === 1) return sure && standsOut ? 0.72 : 0.08;
    if (sure) return standsOut ? 0.92 : 0.8;
    const lands =
      input.lines.some((line) => /^\W{0,5}terrain\W{0,3}:/i.test(line)) ||
      starts.some(({ rest }) => nameAndTerrain(rest).terrain);
    // T1, T2 and T3 are likelier tables or rooms than one column of hexes.
    const oneLetter = new Set(starts.map(({ written }) => written.replace(/(?<=[a-z])\d+/i, ''))).size === 1;
    if (oneLetter && !lands) return 0.09;
    return lands ? 0.8 : 0.55;
  },
  read(input) {
    const starts = startsIn(input);
    checkHexCount(starts.length);
    const { bodies, pages } = sectionsOf(input, starts);

    function read(readLabel: LabelReader): FoundMap {
      const remarks: Remark[] = [];
      const hexes = starts.flatMap(({ index, written, rest, after }, at) => {
        const [found, body = []] = [readLabel(written), bodies[at]];
        if (!found)
          remarks.push(
            skipped(index + 1, `${quoted(written)} is not a label like the others.`, index + 1 + body.length),
          );
        if (!found) return [];
        if (found.doubt) remarks.push(doubtful(index + 1, found.doubt));
        const hex = { ...emptyHex(found.label, index + 1), ...nameAndTerrain(rest) };
        addProse(hex, [after, ...body]);
        return hex;
      });
      return { hexes, paths: [], remarks };
    }

    return { key: { labels: starts.map(({ written }) => written), read }, pages, drafts: tablesInProse(input.lines) };
  },
};

/** A plain line holds a name, a description, or a name and then a description. */
function splitPlain(text: string): { rest: string; after: string } {
  if (text.length <= LONGEST_NAME && !/[.!?]/.test(text)) return { rest: text, after: '' };
  const [lead, name] = /^(\p{Lu}[^.!?:]{0,60}?)(?::|\s[-–—])\s+/u.exec(text) ?? [];
  return lead && name ? { rest: name, after: text.slice(lead.length) } : { rest: '', after: text };
}

function startAt(raw: string, index: number, next: string): Start | undefined {
  const line = raw.trim();
  if (!/\d/.test(line.slice(0, 24))) return undefined;
  const [hashes, { length: level } = ''] = HEADING.exec(line) ?? [];
  const [bold, , boldText = ''] = BOLD.exec(line) ?? [];
  const underlined = /^\s*(?:={3,}|-{3,})\s*$/.test(next) && line.length <= LONGEST_NAME && !/[.!?]$/.test(line);
  const marked = hashes ? line.slice(hashes.length).replace(/ #{1,6}$/, '') : bold ? boldText : undefined;
  const title = labelledTitle(marked === undefined ? line.replace(/^[-*+]\s+/, '') : plainText(marked));
  if (!title) return undefined;
  if (hashes) return { ...title, index, level, standsOut: true, after: '' };

  const following = bold ? line.slice(bold.length) : '';
  const parts = bold && title.rest ? { after: following } : splitPlain(bold ? following : title.rest);
  // "1000 gold pieces" and "0102 is to the south" are sentences.
  if (/^\p{Ll}/u.test(bold ? title.rest || following : title.rest) && !/[:–—]|\s-\s/.test(line.slice(0, 20)))
    return undefined;
  return {
    ...title,
    ...parts,
    index,
    level: undefined,
    standsOut: underlined || (Boolean(bold) && parts.after === ''),
  };
}

function startsIn({ lines, isSheet }: Input): Start[] {
  // Every row of a spreadsheet starts with a label, so there only headings and bold lines count.
  const all = lines.flatMap((line, index) =>
    isSheet && !/^[#*_]/.test(line) ? [] : (startAt(line, index, lines[index + 1] ?? '') ?? []),
  );
  // Where hexes have headings, a paragraph that begins with a label only mentions that hex.
  const titled = all.filter(({ standsOut }) => standsOut);
  const found = titled.length > 1 || titled.length === all.length || titled[0]?.sure ? titled : all;
  // A "2024 campaign" heading above all the others is the title.
  const [first, ...others] = found;
  const isTitle = !first?.sure && others.length > 0 && others.every(({ level = 9 }) => level > (first?.level ?? 9));
  const starts = isTitle ? others : found;
  const lettered = ({ written }: Start): boolean => /^[a-z]/i.test(written);
  const sure = starts.filter((start) => start.sure);
  if (sure.length > 0) {
    // Among numbered hexes, "D6 Visitors" is a table, and "1-3 Wolves" one of its rows.
    const [letters, dashes] = [sure.some(lettered), sure.some(({ written }) => /\d[-–]/.test(written))];
    return starts.filter(
      (start) => start.sure || (lettered(start) === letters && (dashes || !/\d[-–]/.test(start.written))),
    );
  }
  const labels = starts.map(({ written }) => written).filter((written) => !dieIn(written));
  const areRolls = labels.some((label) => /\d[-–]/.test(label)) && !areDashedLabels(labels);
  return areRolls || labels.length === 0 ? [] : starts;
}

/** A hex's entry runs to the next hex, or to a heading that is not under it. What lies outside the entries makes pages. */
function sectionsOf({ lines, title }: Input, starts: readonly Start[]): { bodies: string[][]; pages: IncomingPage[] } {
  const startAtLine = new Map(starts.map((start) => [start.index, start]));
  const bodies: string[][] = [];
  let open: string[] = [];
  const outside = [{ title, lines: open }];
  /** A heading of this level or above ends what is open. */
  let endsAt = 6;
  let lastLevel = 1;
  for (const [index, line] of lines.entries()) {
    const start = startAtLine.get(index);
    const [hashes, { length: level } = ''] = HEADING.exec(line) ?? [];
    if (start) {
      open = [];
      bodies.push(open);
      endsAt = start.level ?? Math.max(2, lastLevel);
    } else if (hashes && level <= endsAt) {
      open = [];
      outside.push({ title: plainText(line.slice(hashes.length).trim()) || title, lines: open });
      [endsAt, lastLevel] = [Math.max(2, level), level];
    } else if (!(startAtLine.has(index - 1) && /^\s*(?:={3,}|-{3,})\s*$/.test(line))) open.push(line);
  }
  const pages = outside.map((page) => ({ title: page.title, paragraphs: paragraphsOf(page.lines) }));
  return { bodies, pages: pages.filter(({ paragraphs }) => paragraphs.length > 0) };
}
