import { hexAt } from '../../core/encounters/features';
import type { Reader } from '../../core/engine/world';
import { type HexLabel, inKeyOrder, neighbours } from '../../core/geometry/hex';
import type { Stretch } from '../../core/geometry/roads';
import { checkedLabel } from '../../core/hexes/checked-label';
import { blankHex, type Ground, groundOf, WILDNESS } from '../../core/hexes/terrain';
import { hexesBeside, hexKey, type KeyView } from '../../core/map/hex-key';
import { waysThrough } from '../../core/map/surroundings';
import { backlinksTo } from '../../core/notebook/links';
import type { Stroke } from '../../core/records/drawing';
import type { Hex } from '../../core/records/hex';
import type { Table } from '../../core/records/table';
import { encounterTables, printedTable, printedText } from '../../core/tables/printing';
import { localChoice, tableCalled, wanderingTable } from '../../core/tables/tables';
import type { Context } from '../campaign/context';

/** The most worksheets printed at once. A larger booklet comes in parts. */
const PART = 100;
const MOST_BACKLINKS = 200;

export type HexLink = Pick<Hex, 'label' | 'name' | 'terrain'>;

/** What the screen shows of one hex. */
export interface OnScreen {
  hex: Hex;
  ground: Ground;
  strokes: Stroke[];
  region: string | undefined;
  /** What the hex would have from its region or terrain, without a choice of its own. */
  inherited: { table: string | undefined; faction: string | undefined };
  /** In the order of `DIRECTIONS`. */
  neighbours: HexLink[];
}

/** What paper shows besides. */
export interface OnPaper {
  wandering: Table | undefined;
  specials: Table | undefined;
  faction: string | undefined;
  backlinks: HexLink[];
}

export type Worksheet = OnScreen & OnPaper;

/** These need the whole map or the tables, and so are not asked for at each keystroke. */
export interface Surroundings {
  label: HexLabel;
  previous: HexLabel;
  next: HexLabel;
  ways: Stretch[];
  onPaper: OnPaper;
}

export interface Booklet {
  hexes: number;
  parts: { first: HexLabel; last: HexLabel }[];
  /** Those of the part asked for, and the tables that they roll on. */
  worksheets: Worksheet[];
  tables: Table[];
}

function linkTo({ label, name, terrain }: Hex): HexLink {
  return { label, name, terrain };
}

function onScreen(world: Reader, hex: Hex): OnScreen {
  const bare = { ...hex, table: undefined, faction: undefined };
  return {
    hex,
    ground: groundOf(hex, world),
    strokes: world.get('drawing', hex.label)?.strokes ?? [],
    region: hex.region === undefined ? undefined : world.get('region', hex.region)?.name,
    inherited: { table: wanderingTable(world, bare)?.name, faction: localChoice(world, bare, 'faction') },
    neighbours: neighbours(hex.label, world.campaign.layout).map((label) => linkTo(hexAt(world, label))),
  };
}

function onPaper(world: Reader, hex: Hex): OnPaper {
  const printed = (table: Table | undefined): Table | undefined => table && printedTable(world, table, hex);
  const faction = localChoice(world, hex, 'faction');
  return {
    wandering: printed(wanderingTable(world, hex)),
    specials: printed(tableCalled(world, 'Special', hex)),
    faction: faction && printedText(world, faction, hex),
    backlinks: backlinksTo(world, { hex: hex.label }).hexes.slice(0, MOST_BACKLINKS).map(linkTo),
  };
}

function isWritten(world: Reader, hex: Hex): boolean {
  const text = hex.name + hex.notes + (hex.table ?? '') + (hex.faction ?? '');
  return text.trim() !== '' || hex.features.length > 0 || world.get('drawing', hex.label) !== undefined;
}

export const worksheetQueries = {
  worksheet({ world }: Context, { hex: label }: { hex: HexLabel }): Worksheet {
    const hex = hexAt(world, checkedLabel(label));
    return { ...onScreen(world, hex), ...onPaper(world, hex) };
  },

  /** Each keystroke asks for these again. */
  worksheetsInHand({ world }: Context, { hexes }: { hexes: HexLabel[] }): OnScreen[] {
    return hexes.map((label) => onScreen(world, hexAt(world, label)));
  },

  surroundings({ world }: Context, { hex: label }: { hex: HexLabel }): Surroundings {
    return {
      label,
      ...hexesBeside(world, label),
      onPaper: onPaper(world, hexAt(world, label)),
      ways: waysThrough(world, label),
    };
  },

  hexKey({ world }: Context, view: KeyView): HexLabel[] {
    return hexKey(world, view);
  },

  hexes({ world }: Context, { labels }: { labels: HexLabel[] }): Hex[] {
    return labels.map((label) => hexAt(world, label));
  },

  booklet({ world }: Context, { everyHex, part }: { everyHex: boolean; part: number }): Booklet {
    const hexes = inKeyOrder(world.all('hex').filter((hex) => everyHex || isWritten(world, hex)));
    const parts = Array.from({ length: Math.ceil(hexes.length / PART) }, (_, at) =>
      hexes.slice(at * PART, (at + 1) * PART),
    );
    const worksheets = (parts[part] ?? parts[0] ?? []).map((hex) => ({
      ...onScreen(world, hex),
      ...onPaper(world, hex),
    }));
    return {
      hexes: hexes.length,
      parts: parts.map((each) => ({ first: each[0]?.label ?? '', last: each.at(-1)?.label ?? '' })),
      worksheets,
      tables: encounterTables(
        world,
        worksheets.map(({ hex }) => hex),
      ),
    };
  },

  /** The Special tables as they stand, for the cheat sheet. */
  specials({ world }: Context): Table[] {
    return WILDNESS.flatMap((wildness) => {
      const hex = { ...blankHex(''), wildness };
      const table = tableCalled(world, 'Special', hex);
      return table ? printedTable(world, table, hex) : [];
    });
  },
};
