import { refuse } from '../../core/common/refusal';
import { capitalised, grouped } from '../../core/common/words';
import { distance, type HexLabel, parseLabel } from '../../core/geometry/hex';
import type { IncomingFeature } from '../../core/hexes/incoming';
import { BUILT_IN_TERRAINS } from '../../core/hexes/terrain';
import type { Layout } from '../../core/records/campaign';
import type { Land } from '../../core/records/rules';
import { decodeEntities } from '../text/entities';
import { share } from '../text/guessing';
import { checkHexCount, doubtful, MOST_HEXES, quoted, skipped } from '../text/remarks';
import { nearestLand } from '../text/terrain-words';
import { emptyHex, type FoundHex, type FoundMap } from './found-map';
import { COLOUR, SITES, TELLING_BACKGROUNDS, TERRAIN_WORDS } from './mapper-words';

interface Statement {
  points: HexLabel[];
  level: number;
  words: string[];
  labels: string[];
}

type Mentions = Pick<Statement, 'words' | 'labels'> & { line: number };

const POINT = /(-?\d{1,6}[.,]-?\d{1,6})(?:\.(\d{1,2}))?|(-?\d\d-?\d\d)(\d\d)?/y;
/** A quoted label with any font size and transform after it, a comment, or a word. */
const PART = /["“„”]([^"“”]*)["”“]?(?:\s+\d+(?!\S))?(?:\s+(?:rotate|translate|scale)\([^()]*\))*|#.*|[^\s"“„”]+/g;
const STYLING = /^(?:\S+\s+(?:attributes|path|lib|xml)\s|<|(?:text|glow|label|license|other|url)\s)/i;
const SETTING = /^(?:include|option)\s/i;
/** Our own export says which terrain each set of tiles stands for. */
const LEGEND = /^#\s*terrain ([a-z\d -]{1,120}) = "([^"]*)" like (\w+)$/i;

function statementIn(text: string): Statement | undefined {
  const statement: Statement = { points: [], level: 0, words: [], labels: [] };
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
  for (const [part, label] of text.slice(at).matchAll(PART)) {
    if (label !== undefined) statement.labels.push(decodeEntities(label.trim()));
    else if (!part.startsWith('#')) statement.words.push(part.toLowerCase());
  }
  return statement;
}

/** Most of its lines are hexes and paths, with no separators or sentences in them. */
export function isTextMapper(lines: readonly string[]): boolean {
  const said = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#'));
  const sample = said.filter((line) => !STYLING.test(line) && !SETTING.test(line)).slice(0, 200);
  const sure = sample.length < Math.min(said.length, 200) || sample.some((line) => /^\S+\s+[a-z-]+\s+["“]/i.test(line));
  const fits = (line: string): boolean => {
    // `01-10 leeches` is likelier a row of a table than a hex in row −10.
    if (!sure && /^\d\d\D\d\d\s|^[1-9]\d?,\d{3}\s|\t/.test(line)) return false;
    return statementIn(line)?.words.every((word) => /^[\p{L}\p{M}\d_-]+$/u.test(word)) ?? false;
  };
  const tabbed =
    share(sample, (line) => /\t.*\t|\t["“]/.test(line)) > 0.5 && sample.length === Math.min(said.length, 200);
  return !tabbed && share(sample, fits) >= 0.5;
}

/** Hexwatch has one level, so it reads the one chosen, or else the lowest. */
export function readTextMapper(lines: readonly string[], chosenLevel?: number): FoundMap & { levels: number[] } {
  const layout: Layout = { tops: 'flat', shifted: 'even' };
  const likes = new Map<string, Land>();
  const map: FoundMap = { hexes: [], paths: [], layout, likes, remarks: [] };
  const legend = new Map<string, string>();
  const statements: (Statement & { line: number })[] = [];

  lines.forEach((raw, index) => {
    const [text, line] = [raw.trim(), index + 1];
    const [, tiles, name = '', like] = LEGEND.exec(text) ?? [];
    const land = tiles && BUILT_IN_TERRAINS.find((terrain) => terrain.name === like)?.like;
    if (tiles) legend.set(tiles.toLowerCase(), decodeEntities(name));
    if (land) likes.set(decodeEntities(name), land);
    if (!text || text.startsWith('#')) return;
    const statement = statementIn(text);
    if (statement) statements.push({ ...statement, line });
    else if (/^option\s+horizontal\b/i.test(text)) layout.tops = 'pointy';
    else if (/^option\s+swap-even-odd\b/i.test(text)) layout.shifted = 'odd';
    else map.remarks.push(skipped(line, `${quoted(text)} ${whySkipped(text)}`));
  });

  const levels = [...new Set(statements.map(({ level }) => level))].sort((a, b) => a - b);
  const level = chosenLevel ?? levels[0];
  const hexes = new Map<HexLabel, Mentions>();
  let pathLength = 0;
  for (const { line, points, words, labels, level: its } of statements) {
    const [label = ''] = points;
    if (its !== level)
      map.remarks.push(skipped(line, `${label} is on level ${its}, and level ${level} is being read.`));
    else if (points.length === 1) {
      const hex = hexes.get(label) ?? { line, words: [], labels: [] };
      checkHexCount(hexes.set(label, hex).size);
      for (const word of words) hex.words.push(word);
      for (const text of labels) hex.labels.push(text);
    } else {
      pathLength += points.reduce((sum, point, at) => sum + distance(points[at - 1] ?? point, point, layout), 0);
      if (pathLength > MOST_HEXES)
        refuse(`By line ${line} the paths cross more than ${grouped(MOST_HEXES)} hexes, which is the limit.`);
      map.paths.push({ kind: words[0] ?? 'other', name: labels.join(' '), waypoints: points });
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

function whySkipped(text: string): string {
  if (/^include\s/i.test(text)) return 'names another file, which is never fetched.';
  return STYLING.test(text) || SETTING.test(text) ? 'only styles the drawing.' : 'is neither a hex nor a path.';
}

function hexFrom(label: HexLabel, { line, words, labels }: Mentions, legend: Map<string, string>): FoundHex {
  const [name = '', ...otherLabels] = new Set(labels.filter(Boolean));
  const tiles = [...new Set(words)].filter((word) => !SITES.has(word));
  const listed = legend.get(tiles.join(' '));
  const terrain =
    listed ??
    tiles.find((word) => TERRAIN_WORDS.has(word)) ??
    tiles.find((word) => TELLING_BACKGROUNDS.has(word)) ??
    tiles.find((word) => nearestLand(word)) ??
    tiles.find((word) => COLOUR.test(word)) ??
    tiles[0];
  const rest = listed ? [] : tiles.filter((word) => word !== terrain);
  return {
    ...emptyHex(label, line),
    terrain,
    name,
    notes: rest.length > 0 ? [...otherLabels, `On the map: ${rest.join(', ')}`] : otherLabels,
    features: [...new Set(words)].flatMap(siteFrom),
  };
}

function siteFrom(word: string): IncomingFeature[] {
  const kind = SITES.get(word);
  const name = capitalised(word.replace('-', ' '));
  return kind ? [{ name, kind, description: '', notes: '', concealment: 0, status: 'hidden', tile: true }] : [];
}
