import { titleKey } from '../common/link-syntax';
import { addFeature, anyPoint, editHex, rewrite } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import {
  type IncomingHex,
  type IncomingPage,
  type IncomingPath,
  isMapSymbol,
  type Merging,
  mergedFields,
  newFeatures,
  newPaths,
  standsFor,
  twinOf,
  withNotes,
} from '../hexes/incoming';
import { earlierHashes, type Hashes, hashes, pageSubject, withoutOldFields, withoutOldText } from '../hexes/reimport';
import { placeholderHex, untouchedStart } from '../hexes/unplayed';
import { addPath } from '../map/painting';
import { restyleLabels } from '../notebook/renaming';
import { placeParty } from '../procedures/whereabouts';
import type { LabelStyle, Layout } from '../records/campaign';
import type { Feature, Hex } from '../records/hex';
import type { Terrain } from '../records/rules';
import type { Table } from '../records/table';
import { tableId } from '../tables/tables';
import { mapCommands } from './map';

export interface Import {
  /** "33 hexes and 2 paths" */
  summary: string;
  hexes: IncomingHex[];
  paths: IncomingPath[];
  pages: IncomingPage[];
  /** Each replaces any terrain of its name. */
  terrains: Terrain[];
  layout: Layout;
  labelStyle?: LabelStyle | undefined;
  merging: Merging;
  partyTo?: HexLabel | undefined;
  /** Each replaces any table of its name. */
  tables: Table[];
  wandering: { terrain: string; table: string }[];
  /** The file's name, and the hashes to keep for its next import. Pasted text has no name. */
  source?: { name: string; hashes: Hashes; replacesEarlier: boolean } | undefined;
}

export const importCommands = {
  importFile(game: Game, file: Import): string {
    const { source } = file;
    const earlier = earlierHashes(game, source?.replacesEarlier ? source.name : undefined);
    // This comes first, because the file's own links are in the new style already.
    if (file.labelStyle) restyleLabels(game, file.labelStyle);
    mergeTerrains(game, file);
    for (const table of file.tables) game.put('table', tableId(table.name), table);
    mergeMap(game, file, earlier);
    mergePages(game, file, earlier);
    if (source) game.put('import', source.name, { hashes: source.hashes });
    game.log({ kind: 'prep', title: `Imported ${file.summary}` });
    return `importing ${file.summary}`;
  },
};

function mergeTerrains(game: Game, file: Import): void {
  const { terrains } = game.edit('rules');
  for (const terrain of file.terrains) {
    const at = terrains.findIndex(({ name }) => name === terrain.name);
    terrains[at < 0 ? terrains.length : at] = { ...terrain };
  }
  for (const terrain of terrains) {
    const given = file.wandering.find((it) => it.terrain === terrain.name);
    if (given) terrain.table = given.table;
  }
}

function mergeMap(game: Game, file: Import, earlier: Hashes): void {
  const [start, placeholder] = [untouchedStart(game), placeholderHex(game)];
  const { tops, shifted } = game.campaign.layout;
  if (file.layout.tops !== tops || file.layout.shifted !== shifted) mapCommands.setLayout(game, file);

  for (const theirs of file.hexes) {
    const hex = editHex(game, theirs.label);
    const mine = withoutOldFields(hex, earlier[hex.label], theirs);
    const merging: Merging = hex.label === start ? { ...file.merging, terrain: 'theirs' } : file.merging;
    // Notes leave a hex unprepared, so a search and stocking still roll features there.
    Object.assign(hex, mergedFields(mine, theirs, merging));
    mergeFeatures(game, hex, theirs, earlier[hex.label] ?? [], merging);
  }

  const dropped = new Set(earlier.paths);
  for (const path of file.paths) dropped.delete(hashes.path(path));
  for (const path of game.all('path')) if (dropped.has(hashes.path(path))) game.remove('path', path.id);
  for (const path of newPaths(game.all('path'), file.paths, file.layout)) addPath(game, path);

  if (!file.partyTo) return;
  if (placeholder) {
    game.remove('hex', placeholder);
    game.party.trail = [];
  }
  placeParty(game, file.partyTo);
}

/** A page that the notebook has already gains the file's new paragraphs. */
function mergePages(game: Game, file: Import, earlier: Hashes): void {
  const byTitle = new Map(game.all('page').map((page) => [titleKey(page.title), page]));
  for (const { title, paragraphs } of file.pages) {
    const mine = byTitle.get(titleKey(title));
    const text = withNotes(withoutOldText(mine?.text ?? '', earlier[pageSubject(title)] ?? [], paragraphs), paragraphs);
    if (text === mine?.text) continue;
    // The referee has not yet said that the players may read the new text.
    const page = mine ? { ...mine, text, shared: undefined } : { id: game.newId(), title, text };
    game.put('page', page.id, page);
  }
}

/** A feature that stays keeps its place in the hex, and whether it has been found. */
function mergeFeatures(game: Game, hex: Hex, theirs: IncomingHex, earlier: string[], merging: Merging): void {
  const isFromFile = (mine: Feature): boolean => earlier.includes(hashes.feature(mine));
  const isSymbolFor = (mine: Feature): boolean =>
    isMapSymbol(mine) && theirs.features.some((it) => !it.symbol && standsFor(mine, it));
  hex.features = hex.features.filter(
    (mine) => mine.status !== 'hidden' || twinOf(theirs.features, mine) || !(isFromFile(mine) || isSymbolFor(mine)),
  );

  for (const mine of hex.features) {
    const twin = twinOf(theirs.features, mine);
    const unchanged = theirs.features.some((it) => hashes.feature(it) === hashes.feature(mine));
    if (!twin || twin.symbol || unchanged) continue;
    if (!isFromFile(mine) && !isMapSymbol(mine) && merging.text !== 'theirs') continue;
    const { name, kind, description, notes, concealment } = twin;
    rewrite(mine, { name, kind, description, notes, own: mine.own || twin.own });
    mine.concealment = concealment;
    if (concealment > 0) hex.prepared = true;
  }

  for (const { concealment, status, symbol, ...content } of newFeatures(hex.features, theirs.features)) {
    const point = anyPoint(game, game.rules.grid);
    addFeature(game, hex, content, point, concealment).status = status;
  }
}
