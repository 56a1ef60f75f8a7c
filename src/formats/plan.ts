import type { Import } from '../core/commands/import';
import { titleKey } from '../core/common/link-syntax';
import { refuse } from '../core/common/refusal';
import { counted, listed } from '../core/common/words';
import type { Reader } from '../core/engine/world';
import type { HexLabel } from '../core/geometry/hex';
import { CAUTIOUS, type Merging } from '../core/hexes/incoming';
import { earlierHashes, type Hashes, hashes, hashesOfHex, hashesOfText, pageSubject } from '../core/hexes/reimport';
import { isUnplayed, placeholderHex } from '../core/hexes/unplayed';
import type { Layout } from '../core/records/campaign';
import type { Land, Terrain } from '../core/records/rules';
import { hexClashes } from './map/clashes';
import type { FoundHex } from './map/found-map';
import { settleTerrains } from './map/terrains';
import { settlePages } from './pages';
import type { ReadingChoices, Source } from './source';
import { buildTables } from './tables/build';
import type { ColumnRole } from './tables/columns';
import type { Shape, TableDraft } from './tables/drafts';
import { checkRolls, type JoinedTable, joinTables, type NameClash } from './tables/joining';
import { doubtful, type Remark } from './text/remarks';

/** What the referee has changed in the preview. Whatever is missing is guessed. */
export interface Choices extends ReadingChoices {
  layout?: Layout;
  likes?: { name: string; like: Land }[];
  merging?: Merging;
  moveParty?: boolean;
  /** Whether to replace what the same file brought in before. */
  replaceEarlier?: boolean;
  /** By the draft's place in the import. */
  tables?: Record<number, { shape?: Shape | undefined; roles?: ColumnRole[] | undefined }>;
  nameClash?: NameClash;
  wandering?: Import['wandering'];
}

/** Files read against a campaign: the command that would import them, and all that the preview tells. */
export interface Plan {
  command: Import;
  remarks: Remark[];
  /** Why there is nothing to import as the choices stand. */
  problem: string | undefined;
  /** Whether the file and the campaign disagree about a hex's terrain, or its text. */
  clashes: { terrain: boolean; text: boolean; tables: string[] };
  /** A file of this name has been imported before. */
  importedBefore: boolean;
  /** A hex of the file for a party that is off its map. */
  start: HexLabel | undefined;
  /** With the referee's corrections. */
  drafts: TableDraft[];
  tables: JoinedTable[];
}

/** `name` is what a later import of the same files will know them by. Pasted text has none. */
export function planImport(source: Source, name: string | undefined, world: Reader, choices: Choices = {}): Plan {
  const { map } = source;
  const { pages, remarks: pageRemarks } = settlePages(source.pages, world);
  const { merging = CAUTIOUS, replaceEarlier = true } = choices;
  const earlier = earlierHashes(world, replaceEarlier ? name : undefined);
  const land = settleTerrains(map, world.rules.terrains, choices.likes);
  const clashes = hexClashes(land.hexes, world, merging, earlier);
  const grid = layoutFor(source, world, choices.layout);
  const start = startFor(land.hexes, [...world.rules.terrains, ...land.terrains], world.party.hex);

  const drafts = source.drafts.map((draft, index) => {
    const { shape = draft.guess, roles = draft.roles } = choices.tables?.[index] ?? {};
    return { ...draft, guess: shape, roles };
  });
  const titles = new Set([...pages, ...world.all('page')].map(({ title }) => titleKey(title)));
  const built = buildTables(drafts, (title) => titles.has(titleKey(title)));
  const { tables, clashes: tableClashes } = joinTables(built.tables, world, choices.nameClash ?? 'both', earlier);
  const tableNames = new Set(tables.map(({ table }) => table.name));

  const counts = [
    land.hexes.length > 0 && counted(land.hexes.length, 'hex', 'hexes'),
    map.paths.length > 0 && counted(map.paths.length, 'path'),
    tableNames.size > 0 && counted(tableNames.size, 'table'),
    pages.length > 0 && counted(pages.length, 'page'),
  ];
  const command: Import = {
    summary: listed(counts.filter((part) => part !== false)),
    hexes: land.hexes,
    paths: map.paths,
    pages,
    terrains: land.terrains,
    layout: grid.layout,
    labelStyle: isUnplayed(world) && land.hexes.length > 0 ? source.labels?.style : undefined,
    merging,
    partyTo: (choices.moveParty ?? placeholderHex(world) !== undefined) ? start : undefined,
    tables: tables.filter(({ outcome }) => outcome === 'saved' || outcome === 'updated').map(({ table }) => table),
    wandering: choices.wandering?.filter(({ table }) => tableNames.has(table)) ?? [],
  };
  if (name) command.source = { name, hashes: hashesOf(command, tables), replacesEarlier: replaceEarlier };

  const remarks = [
    source.remarks,
    map.remarks,
    land.remarks,
    clashes.remarks,
    grid.remarks,
    pageRemarks,
    built.remarks,
    checkRolls(tables, world),
  ].flat();
  const order = new Map(source.documents.map(({ file }, index) => [file, index]));
  remarks.sort((a, b) => (order.get(a.file) ?? -1) - (order.get(b.file) ?? -1) || a.line - b.line);
  return {
    command,
    remarks,
    problem: command.summary ? undefined : nothingFound(source, remarks),
    clashes: { terrain: clashes.terrain, text: clashes.text, tables: tableClashes },
    importedBefore: name !== undefined && world.get('import', name) !== undefined,
    start,
    drafts,
    tables,
  };
}

function hashesOf({ hexes, paths, pages }: Import, tables: readonly JoinedTable[]): Hashes {
  return Object.fromEntries([
    ['paths', paths.map(hashes.path)],
    ...hexes.map((hex) => [hex.label, hashesOfHex(hex)]),
    ...pages.map(({ title, paragraphs }) => [pageSubject(title), hashesOfText(paragraphs)]),
    ...tables.flatMap(({ subject, table, outcome }) =>
      outcome === 'left out' ? [] : [[subject, [hashes.table(table)]]],
    ),
  ]);
}

/** Says why nothing was found, or refuses if no choice in the preview could help. */
function nothingFound({ documents, drafts }: Source, remarks: readonly Remark[]): string {
  if (documents.some(({ columns }) => columns))
    return 'No row has a hex label such as 0802. Choose the column that holds them.';
  const first =
    remarks.find(({ line, file }) => drafts.some((draft) => draft.line === line && draft.file === file)) ?? remarks[0];
  const where = [first?.file, first?.line && `Line ${first.line}`].filter(Boolean).join(', ');
  const hint = first && drafts.length === 0 && !first.file ? ' To roll on these lines, number them.' : '';
  const problem = `This is not a table, a hex key, a map or a Hexwatch backup.${first ? ` ${where}: ${first.reason}` : ''}${hint}`;
  const correctable = documents.some(({ fits, reader }) => fits.some(({ id, fit }) => id !== reader && fit >= 0.08));
  return correctable || drafts.some(({ rows }) => rows.length > 1) ? problem : refuse(problem);
}

/** A file's grid is taken when it is the campaign's first map, or another view of the same one. */
function layoutFor(
  { map, labels }: Source,
  world: Reader,
  chosen: Layout | undefined,
): { layout: Layout; remarks: Remark[] } {
  // Counting rows in twos says which columns sit lower.
  const given: Layout | undefined = labels?.style.startsWith('twos') ? { tops: 'flat', shifted: 'even' } : map.layout;
  const { length } = world.all('hex');
  const others = length - map.hexes.filter(({ label }) => world.get('hex', label)).length;
  const layout = chosen ?? (others <= Math.max(1, length / 10) ? given : undefined) ?? world.campaign.layout;
  if (!given || (given.tops === layout.tops && given.shifted === layout.shifted)) return { layout, remarks: [] };
  const reason = `The file has ${given.tops} tops with the ${given.shifted} lines shifted, unlike the grid chosen here.`;
  return { layout, remarks: [doubtful(0, reason)] };
}

/** A settlement if there is one, and dry land at any rate. */
function startFor(hexes: readonly FoundHex[], terrains: readonly Terrain[], party: HexLabel): HexLabel | undefined {
  if (hexes.some(({ label }) => label === party)) return undefined;
  const likes = new Map(terrains.map(({ name, like }) => [name, like]));
  const like = ({ terrain = '' }: FoundHex): Land | undefined => likes.get(terrain);
  const isSettled = (hex: FoundHex): boolean =>
    like(hex) === 'Settled' || hex.features.some(({ kind, concealment }) => kind === 'settlement' && concealment === 0);
  return (hexes.find(isSettled) ?? hexes.find((hex) => hex.terrain && like(hex) !== 'Water') ?? hexes[0])?.label;
}
