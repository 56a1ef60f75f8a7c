import { refuse } from '../../core/common/refusal';
import { capitalised, grouped } from '../../core/common/words';
import { distance, type HexLabel, parseLabel } from '../../core/geometry/hex';
import { type IncomingFeature, SITES } from '../../core/hexes/incoming';
import type { Terrain } from '../../core/records/rules';
import { emptyHex, type FoundHex, type FoundMap } from '../map/found-map';
import { agreedWaypoints, MAPPER_LAYOUT } from '../map/mapper-paths';
import { COLOUR, TELLING_BACKGROUNDS, TERRAIN_WORDS } from '../map/mapper-words';
import { terrainFromRules } from '../map/terrain-rules';
import { classifyLines } from '../tables/lines';
import { decodeEntities } from '../text/entities';
import { checkHexCount, doubtful, ignored, MOST_HEXES, quoted, type Remark, skipped } from '../text/remarks';
import { nearestLand } from '../text/terrain-words';
import { share } from '../text/words';
import type { Reader } from './reader';
import { tablesIn } from './tables';

interface Statement {
  points: HexLabel[];
  level: number;
  words: string[];
  labels: string[];
  /** Labels with a tag other than `name`, such as `size="300"`. */
  notes: string[];
}

type Mentions = Pick<Statement, 'words' | 'labels' | 'notes'> & { line: number };

const POINT = /(-?\d{1,6}[.,]-?\d{1,6})(?:\.(\d{1,2}))?|(-?\d\d-?\d\d)(\d\d)?/y;
/** A quoted label with any tag before it and any font size and transform after it, a comment, or a word. */
const PART =
  /(?:([a-z]{1,20})=)?["“„”]([^"“”]*)["”“]?(?:\s+\d+(?!\S))?(?:\s+(?:rotate|translate|scale)\([^()]*\))*|#.*|[^\s"“„”]+/g;
const STYLING = /^(?:\S+\s+(?:attributes|path|lib|xml)\s|<|(?:text|glow|label|license|other|url)\s)/i;
const SETTING = /^(?:include|option)\s/i;
/** Our own export says which terrain each set of tiles stands for. */
const LEGEND = /^#\s*terrain ([a-z\d -]{1,120}) = "([^"]*)" (like .*)$/i;
const FENCE = /^\s*(?:```|~~~)[`~]*\s*text-mapper/i;

export const textMapper: Reader = {
  name: 'A Text Mapper map',
  fit: ({ lines }) => (lines.some((line) => FENCE.test(line)) ? 0.98 : fitOfLines(lines)),
  read({ lines }, { level }) {
    const fenced = takeFence(lines);
    const { levels, ...map } = readTextMapper(fenced?.map ?? lines, level);
    const tables = fenced && tablesIn(classifyLines(fenced.rest));
    return {
      map,
      levels,
      drafts: tables?.drafts ?? [],
      remarks: [...(fenced?.remarks ?? []), ...(tables?.remarks ?? [])],
    };
  },
};

/**
 * Parts a note into its first `text-mapper` fence and the rest, with blanks so that line numbers hold. Any other fence
 * would be a second map with the same labels.
 */
function takeFence(lines: readonly string[]): { map: string[]; rest: string[]; remarks: Remark[] } | undefined {
  const rest = [...lines];
  const remarks: Remark[] = [];
  let map: string[] | undefined;
  for (let start = 0; start < rest.length; start++) {
    if (!FENCE.test(rest[start] ?? '')) continue;
    let end = start + 1;
    while (end < rest.length && !/^\s*(?:```|~~~)/.test(rest[end] ?? '')) end++;
    if (map) remarks.push(skipped(start + 1, 'This is a second map. Paste it by itself to import it.', end + 1));
    else map = rest.map((line, index) => (index > start && index < end ? line : ''));
    rest.fill('', start, end + 1);
  }
  return map && { map, rest, remarks };
}

function statementIn(text: string): Statement | undefined {
  const statement: Statement = { points: [], level: 0, words: [], labels: [], notes: [] };
  const head = (/^\S+/.exec(text)?.[0] ?? '').replace(/[\u2010-\u2015\u2212]/g, '-');
  let at = -1;
  do {
    POINT.lastIndex = at + 1;
    const [point, dotted, dottedLevel, packed, packedLevel] = POINT.exec(head) ?? [];
    const label = parseLabel(dotted ?? packed ?? '');
    if (!point || !label) return undefined;
    statement.points.push(label);
    statement.level = Number(dottedLevel ?? packedLevel ?? 0);
    at += 1 + point.length;
  } while (head[at] === '-');
  if (at < head.length) return undefined;
  for (const [part, tag, quote] of text.slice(at).matchAll(PART)) {
    // Text Mapper needs each % of a hex's label doubled.
    const label = decodeEntities(quote?.trim().replaceAll('%%', '%') ?? '');
    if (tag === 'name') statement.labels.unshift(label);
    else if (quote !== undefined)
      (tag ? statement.notes : statement.labels).push(tag ? `${capitalised(tag)}: ${label}` : label);
    else if (!part.startsWith('#')) statement.words.push(part.toLowerCase());
  }
  return statement;
}

/** How many of the lines are hexes and paths, with no separators or sentences in them. */
function fitOfLines(lines: readonly string[]): number {
  const said = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#'));
  const sample = said.filter((line) => !STYLING.test(line) && !SETTING.test(line)).slice(0, 200);
  const sure = sample.length < Math.min(said.length, 200) || sample.some((line) => /^\S+\s+[a-z-]+\s+["“]/i.test(line));
  const fits = (line: string): boolean => {
    // `01-10 leeches` is likelier a row of a table than a hex in row −10.
    if (!sure && /^\d\d\D\d\d\s|^[1-9]\d?,\d{3}\s|\t/.test(line)) return false;
    const words = statementIn(line)?.words;
    // `0101 Old Mill` is likelier the title of a hex in a key.
    const titled = !sure && /^\S+\s+\p{Lu}\p{Ll}/u.test(line) && !isTile(words?.[0] ?? '');
    return !titled && words?.every((word) => /^[\p{L}\d_][\p{L}\p{M}\d_%-]*$/u.test(word)) === true;
  };
  const tabbed =
    share(sample, (line) => /\t.*\t|\t["“]/.test(line)) > 0.5 && sample.length === Math.min(said.length, 200);
  const fitting = tabbed ? 0 : share(sample, fits);
  return fitting >= 0.5 ? 0.45 + fitting / 2 : fitting;
}

function isTile(word: string): boolean {
  return SITES.has(word) || COLOUR.test(word) || nearestLand(word) !== undefined || /^(?:road|trail)$/.test(word);
}

/** Hexwatch has one level, so it reads the one chosen, or else the lowest. */
function readTextMapper(lines: readonly string[], chosenLevel: number | undefined): FoundMap & { levels: number[] } {
  const layout = { ...MAPPER_LAYOUT };
  const terrains: Terrain[] = [];
  const map: FoundMap = { hexes: [], paths: [], layout, terrains, remarks: [] };
  const legend = new Map<string, string>();
  const statements: (Statement & { line: number })[] = [];

  lines.forEach((raw, index) => {
    const [text, line] = [raw.trim(), index + 1];
    const [, tiles, name = '', rules = ''] = LEGEND.exec(text) ?? [];
    const terrain = tiles && terrainFromRules(decodeEntities(name), rules);
    if (tiles) legend.set(tiles.toLowerCase(), decodeEntities(name));
    if (terrain) terrains.push(terrain);
    if (!text || text.startsWith('#')) return;
    const statement = statementIn(text);
    if (statement) statements.push({ ...statement, line });
    else if (/^option\s+horizontal\b/i.test(text)) layout.tops = 'pointy';
    else if (/^option\s+swap-even-odd\b/i.test(text)) layout.shifted = 'odd';
    else map.remarks.push(skippedLine(line, text));
  });

  const levels = [...new Set(statements.map(({ level }) => level))].sort((a, b) => a - b);
  const level = chosenLevel ?? levels[0];
  const hexes = new Map<HexLabel, Mentions>();
  let pathLength = 0;
  for (const { line, points, words, labels, notes, level: its } of statements) {
    const [label = ''] = points;
    if (its !== level)
      map.remarks.push(skipped(line, `${label} is on level ${its}, and level ${level} is being read.`));
    else if (points.length === 1) {
      const hex = hexes.get(label) ?? { line, words: [], labels: [], notes: [] };
      checkHexCount(hexes.set(label, hex).size);
      for (const word of words) hex.words.push(word);
      for (const text of labels) hex.labels.push(text);
      for (const text of notes) hex.notes.push(text);
    } else {
      pathLength += points.reduce((sum, point, at) => sum + distance(points[at - 1] ?? point, point, layout), 0);
      if (pathLength > MOST_HEXES)
        refuse(`By line ${line} the paths cross more than ${grouped(MOST_HEXES)} hexes, which is the limit.`);
      map.paths.push({
        kind: words[0] ?? 'other',
        name: labels.join(' '),
        waypoints: agreedWaypoints(points, 'mapper', layout),
      });
    }
  }
  for (const [label, mentions] of hexes) {
    const hex = hexFrom(label, mentions, legend);
    if (!hex.terrain && mentions.words.length > 0) {
      map.remarks.push(
        doubtful(hex.line, `${label} has no terrain word. You are asked for one when the party enters.`),
      );
    }
    map.hexes.push(hex);
  }
  return { ...map, levels };
}

function skippedLine(line: number, text: string): Remark {
  if (/^include\s/i.test(text)) return ignored(line, `${quoted(text)} names another file, which is never fetched.`);
  if (STYLING.test(text) || SETTING.test(text)) return ignored(line, `${quoted(text)} only styles the drawing.`);
  return skipped(line, `${quoted(text)} is neither a hex nor a path.`);
}

function hexFrom(label: HexLabel, { line, words, labels, notes }: Mentions, legend: Map<string, string>): FoundHex {
  const [name = '', ...otherLabels] = new Set(labels.filter(Boolean));
  const tiles = [...new Set(words)].filter((word) => !SITES.has(word));
  const listed = legend.get(tiles.join(' '));
  // Its generators number the variants of a tile, as in `swamp2`.
  const stem = (word: string): string => (isTile(word.replace(/\d$/, '')) ? word.replace(/\d$/, '') : word);
  const stems = [...new Set(tiles.map(stem))];
  const terrain =
    listed ??
    stems.find((word) => TERRAIN_WORDS.has(word)) ??
    stems.find((word) => TELLING_BACKGROUNDS.has(word)) ??
    stems.find((word) => nearestLand(word)) ??
    stems.find((word) => COLOUR.test(word)) ??
    stems[0];
  const rest = listed ? [] : stems.filter((word) => word !== terrain);
  return {
    ...emptyHex(label, line),
    terrain,
    name,
    notes: [...otherLabels, ...notes, ...(rest.length > 0 ? [`On the map: ${rest.join(', ')}`] : [])],
    features: [...new Set(words)].flatMap(siteFrom),
  };
}

function siteFrom(word: string): IncomingFeature[] {
  const kind = SITES.get(word);
  const name = capitalised(word.replace('-', ' '));
  return kind ? [{ name, kind, description: '', notes: '', concealment: 0, status: 'hidden', symbol: true }] : [];
}
