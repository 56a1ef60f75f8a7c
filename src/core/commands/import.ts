import { addFeature, anyPoint, editHex, hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import {
  type IncomingHex,
  type IncomingPath,
  type Merging,
  mergedFields,
  newFeatures,
  newPaths,
} from '../hexes/incoming';
import { placeParty } from '../procedures/whereabouts';
import type { Layout } from '../records/campaign';
import type { Terrain } from '../records/rules';
import type { Table } from '../records/table';
import { tableId } from '../tables/tables';
import { mapCommands } from './map';

export interface Import {
  /** "33 hexes and 2 paths" */
  summary: string;
  hexes: IncomingHex[];
  paths: IncomingPath[];
  /** Those that the campaign lacks. */
  terrains: Terrain[];
  layout: Layout;
  merging: Merging;
  partyTo?: HexLabel | undefined;
  /** Each replaces any table of its name. */
  tables: Table[];
  wandering: { terrain: string; table: string }[];
}

export const importCommands = {
  importFile(game: Game, file: Import): string {
    const { terrains } = game.edit('rules');
    for (const terrain of file.terrains) {
      if (!terrains.some(({ name }) => name === terrain.name)) terrains.push({ ...terrain });
    }
    for (const terrain of terrains) {
      const given = file.wandering.find((it) => it.terrain === terrain.name);
      if (given) terrain.table = given.table;
    }
    for (const table of file.tables) game.put('table', tableId(table.name), table);

    const { tops, shifted } = game.campaign.layout;
    if (file.layout.tops !== tops || file.layout.shifted !== shifted) mapCommands.setLayout(game, file);
    for (const hex of file.hexes) mergeHex(game, hex, file.merging);
    for (const path of newPaths(game.all('path'), file.paths)) {
      const id = game.newId();
      game.put('path', id, { id, ...path });
    }
    if (file.partyTo) placeParty(game, file.partyTo);
    game.log({ kind: 'prep', title: `Imported ${file.summary}` });
    return `importing ${file.summary}`;
  },
};

/** Notes leave a hex unprepared, so lazybones and stocking still work there. */
function mergeHex(game: Game, theirs: IncomingHex, merging: Merging): void {
  const mine = hexAt(game, theirs.label);
  const features = newFeatures(mine, theirs);
  const hex = game.get('hex', theirs.label) ? editHex(game, theirs.label) : { ...mine };
  game.put('hex', hex.label, Object.assign(hex, mergedFields(mine, theirs, merging)));
  for (const { name, kind, description, notes, concealment, status } of features) {
    addFeature(game, hex, { name, kind, description, notes }, anyPoint(game, game.rules.grid), concealment).status =
      status;
  }
}
