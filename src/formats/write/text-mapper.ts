import type { Reader } from '../../core/engine/world';
import { type HexLabel, inKeyOrder } from '../../core/geometry/hex';
import { writeLabel } from '../../core/geometry/label-style';
import { SITES } from '../../core/hexes/incoming';
import type { Hex } from '../../core/records/hex';
import type { Terrain } from '../../core/records/rules';
import { agreedWaypoints } from '../map/mapper-paths';
import { TILES } from '../map/mapper-words';
import { terrainRules } from '../map/terrain-rules';
import { asEntity } from '../text/entities';
import { folded } from '../text/words';
import { document } from './markup';

/** The kinds of path that gnomeyland.txt styles. Any other would be drawn as a black blob. */
const STYLED_PATHS = ['trail', 'river', 'canyon'];

export function writeTextMapper(world: Reader): string {
  const { layout } = world.campaign;
  const hexes = inKeyOrder(world.all('hex'));
  const used = new Set(hexes.map(({ terrain }) => terrain));
  const terrains = world.rules.terrains.filter(({ name }) => used.has(name));
  const tiles = tilesOf(terrains);
  const paths = world.all('path').filter(({ waypoints }) => waypoints.length > 1);
  const options = [layout.tops === 'pointy' && 'option horizontal', layout.shifted === 'odd' && 'option swap-even-odd'];
  const unstyled = [...new Set(paths.map(({ kind }) => kindWord(kind)))].filter((kind) => !STYLED_PATHS.includes(kind));
  const parts = [
    terrains.map(
      (it) => `# terrain ${tiles.get(it.name)} = ${quote(it.name)} ${terrainRules(it) || `like ${it.like}`}`,
    ),
    [
      options.some(Boolean) && '# Only the Obsidian plugin draws this grid. Text Mapper itself ignores these options.',
      ...options,
    ],
    // Text Mapper takes a hex's label for a format string, in which % is written twice.
    hexes.map((hex) =>
      statement([hex.label, tiles.get(hex.terrain ?? ''), ...sitesOf(hex)], hex.name).replaceAll('%', '%%'),
    ),
    paths.map(({ waypoints, kind, name }) =>
      statement([pointsOf(agreedWaypoints(waypoints, 'hexwatch', layout)), kindWord(kind)], name).replaceAll(
        '%',
        asEntity,
      ),
    ),
    [
      'include gnomeyland.txt',
      ...unstyled.map((kind) => `${kind} path attributes stroke="black" stroke-width="3" fill="none"`),
    ],
  ];
  return document(parts.map((lines) => lines.filter(Boolean).join('\n')));
}

function kindWord(kind: string): string {
  return wordFor(kind) || 'other';
}

/** If one point lies past column or row 99, Text Mapper needs them all written with dots and a level. */
function pointsOf(waypoints: readonly HexLabel[]): string {
  const dotted = waypoints.map((point) => `${writeLabel(point, 'dotted')}.00`);
  return (waypoints.some((point) => point.includes('.')) ? dotted : waypoints).join('-');
}

function statement(words: (string | undefined)[], name: string): string {
  return [...words, name.trim() && quote(name.trim())].filter(Boolean).join(' ');
}

/** Text Mapper puts a label into its SVG as it stands, and has no other way to hold a quotation mark. */
function quote(text: string): string {
  return `"${text.replace(/[&<>"“”„\n\r\t\u2028\u2029]/g, asEntity)}"`;
}

function wordFor(name: string): string {
  return folded(name).replaceAll(' ', '-');
}

/** A terrain of the referee's is drawn as its built-in one, with a word of its own to tell it apart. */
function tilesOf(terrains: readonly Terrain[]): Map<string, string> {
  const taken = new Set([...SITES.keys(), ...Object.values(TILES).flatMap((tiles) => tiles.split(' '))]);
  return new Map(
    terrains.map(({ name, like }) => {
      if (name === like) return [name, TILES[like]];
      const stem =
        wordFor(name)
          .replace(/[^a-z-]/g, '')
          .slice(0, 40)
          .replace(/^-+/, '') || 'land';
      let word = stem;
      for (let count = 2; taken.has(word); count++) word = `${stem}-${count}`;
      taken.add(word);
      return [name, `${TILES[like]} ${word}`];
    }),
  );
}

/** Only obvious features are drawn, and only those that Text Mapper has a tile for. */
function sitesOf({ features }: Hex): string[] {
  const words = features.flatMap(({ name, kind, concealment }) => {
    if (concealment > 0) return [];
    const whole = wordFor(name);
    const word = [whole, ...whole.split('-')].find((each) => SITES.has(each));
    return word ?? (kind === 'settlement' ? 'village' : []);
  });
  return [...new Set(words)];
}
