import type { Import } from '../core/commands/import';
import { refuse } from '../core/common/refusal';
import { counted, listed } from '../core/common/words';
import type { Reader } from '../core/engine/world';
import type { HexLabel } from '../core/geometry/hex';
import {
  CAUTIOUS,
  clashingFeatures,
  type Merging,
  namesClash,
  notesClash,
  terrainsClash,
} from '../core/hexes/incoming';
import type { Layout } from '../core/records/campaign';
import type { Land, Terrain } from '../core/records/rules';
import type { FoundHex, FoundMap } from './map/found-map';
import { readHexKey } from './map/hex-key';
import { guessColumns, type KeyColumns, type Role } from './map/key-columns';
import { settleTerrains } from './map/terrains';
import { readTextMapper } from './map/text-mapper';
import type { ReadAs, Source } from './source';
import { buildTables } from './tables/build';
import type { Shape } from './tables/drafts';
import { checkRolls, type JoinedTable, joinTables, type NameClash } from './tables/joining';
import { doubtful, quoted, type Remark } from './text/remarks';

/** What the referee has changed in the preview. Whatever is missing is guessed. */
export interface Choices {
  readAs?: ReadAs;
  roles?: Role[];
  layout?: Layout;
  level?: number;
  likes?: { name: string; like: Land }[];
  merging?: Merging;
  moveParty?: boolean;
  /** By the draft's place in the file. */
  shapes?: Record<number, Shape>;
  nameClash?: NameClash;
  wandering?: Import['wandering'];
}

/** A file read against a campaign: the command that would import it, and all that the preview tells. */
export interface Plan {
  command: Import;
  remarks: Remark[];
  /** Why there is nothing to import as the choices stand. */
  problem: string | undefined;
  columns: KeyColumns | undefined;
  levels: number[];
  /** Whether the file and the campaign disagree about a hex's terrain, or its text. */
  clashes: { terrain: boolean; text: boolean; tables: string[] };
  /** A hex of the file for a party that is off its map. */
  start: HexLabel | undefined;
  shapes: Shape[];
  tables: JoinedTable[];
}

export function planImport(source: Source, fileName: string, world: Reader, choices: Choices = {}): Plan {
  const guessed = source.key && (guessColumns(source.key) ?? guessColumns(source.key, true));
  const columns = guessed && { ...guessed, roles: choices.roles ?? guessed.roles };
  const mapper = source.mapper && readTextMapper(source.mapper, choices.level);
  const map: FoundMap =
    mapper ?? (columns ? readHexKey(source.key ?? [], columns) : { hexes: [], paths: [], remarks: [] });
  const land = settleTerrains(map, world.rules.terrains, choices.likes);
  const merging = choices.merging ?? CAUTIOUS;
  const clashes = hexClashes(land.hexes, world, merging);

  const shapes = source.drafts.map(({ guess }, index) => choices.shapes?.[index] ?? guess);
  const built = buildTables(source.drafts, shapes, source.find, fileName);
  const joined = joinTables(built.tables, world, choices.nameClash ?? 'both');
  const names = new Set(joined.tables.map(({ table }) => table.name));

  const summary = listed(
    [
      land.hexes.length > 0 && counted(land.hexes.length, 'hex', 'hexes'),
      map.paths.length > 0 && counted(map.paths.length, 'path'),
      names.size > 0 && counted(names.size, 'table'),
    ].filter((part) => part !== false),
  );
  const remarks = [
    source.remarks,
    map.remarks,
    land.remarks,
    clashes.remarks,
    built.remarks,
    checkRolls(joined.tables, world),
  ].flat();
  if (columns && columns.first === source.key?.length) refuse('This hex key has no rows under its header.');
  const problem = summary ? undefined : nothingFound(remarks, columns);
  // A table that was left out can still be let in, and columns can be read another way.
  if (problem && !columns && !source.drafts.some(({ rows }) => rows.length > 1)) refuse(problem);

  const start = startFor(land.hexes, [...world.rules.terrains, ...land.terrains], world.party.hex);
  const { layout: present } = world.campaign;
  // A file's grid is taken when it is the campaign's first map, or another view of the same one.
  const others = world.all('hex').length - land.hexes.filter(({ label }) => world.get('hex', label)).length;
  const leads = others <= Math.max(1, world.all('hex').length / 10);
  const layout = choices.layout ?? (leads ? (map.layout ?? present) : present);
  if (map.layout && (map.layout.tops !== layout.tops || map.layout.shifted !== layout.shifted)) {
    remarks.push(
      doubtful(
        1,
        `The file has ${map.layout.tops} tops with the ${map.layout.shifted} lines shifted, unlike the grid chosen here.`,
      ),
    );
  }
  return {
    command: {
      summary,
      hexes: land.hexes,
      paths: map.paths,
      terrains: land.terrains,
      layout,
      merging,
      partyTo: choices.moveParty ? start : undefined,
      tables: joined.tables.filter(({ saved }) => saved).map(({ table }) => table),
      wandering: choices.wandering?.filter(({ table }) => names.has(table)) ?? [],
    },
    remarks: remarks.sort((a, b) => a.line - b.line),
    problem,
    columns,
    levels: mapper?.levels ?? [],
    clashes: { terrain: clashes.terrain, text: clashes.text, tables: joined.clashes },
    start,
    shapes,
    tables: joined.tables,
  };
}

function nothingFound(remarks: Remark[], columns: KeyColumns | undefined): string {
  if (columns) return 'No row has a hex label such as 0802. Choose the column that holds them.';
  const first = remarks.find(({ reason }) => reason.includes('not for rolling')) ?? remarks[0];
  const hint = first?.reason.includes('outside any table') ? ' To roll on these lines, number them.' : '';
  const cause = first ? ` Line ${first.line}: ${first.reason}` : '';
  return `This is not a table, a hex key, a Text Mapper map or a Hexwatch backup.${cause}${hint}`;
}

function hexClashes(
  hexes: readonly FoundHex[],
  world: Reader,
  merging: Merging,
): { terrain: boolean; text: boolean; remarks: Remark[] } {
  const remarks: Remark[] = [];
  let [terrain, text] = [false, false];
  for (const theirs of hexes) {
    const mine = world.get('hex', theirs.label);
    if (!mine) continue;
    const say = (reason: string): number => remarks.push(doubtful(theirs.line, `${mine.label} ${reason}`));
    if (terrainsClash(mine, theirs)) {
      terrain = true;
      say(
        `is ${mine.terrain} here and ${theirs.terrain} in the file. It ${merging.terrain === 'mine' ? `stays ${mine.terrain}` : `becomes ${theirs.terrain}`}.`,
      );
    }
    const [name, notes] = [namesClash(mine, theirs), notesClash(mine, theirs)];
    text ||= name || notes;
    if (name)
      say(`is named ${quoted(mine.name)} here and ${quoted(theirs.name)} in the file. ${OUTCOMES[merging.text]}`);
    else if (notes && merging.text !== 'both') say(`has notes already. ${OUTCOMES[merging.text]}`);
    for (const feature of clashingFeatures(mine, theirs)) {
      say(`has ${quoted(feature.name)} already, with other text or another CS. Yours stays.`);
    }
  }
  return { terrain, text, remarks };
}

const OUTCOMES: Record<Merging['text'], string> = {
  both: 'The file’s name goes to the notes.',
  mine: 'The file’s text is left out.',
  theirs: 'The file’s text replaces yours.',
};

/** A settlement if there is one, and dry land at any rate. */
function startFor(hexes: readonly FoundHex[], terrains: readonly Terrain[], party: HexLabel): HexLabel | undefined {
  if (hexes.some(({ label }) => label === party)) return undefined;
  const likes = new Map(terrains.map(({ name, like }) => [name, like]));
  const like = ({ terrain = '' }: FoundHex): Land | undefined => likes.get(terrain);
  const settled = hexes.find(
    (hex) => like(hex) === 'Settled' || hex.features.some(({ kind }) => kind === 'settlement'),
  );
  return (settled ?? hexes.find((hex) => like(hex) !== 'Water') ?? hexes[0])?.label;
}
