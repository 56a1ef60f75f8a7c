import type { HexLabel } from '../../core/geometry/hex';
import { findTable } from '../../core/tables/tables';
import { weatherTable } from '../../core/time/calendar';
import type { Context } from '../campaign/context';
import { readRecap } from '../log/evenings';
import { type LogPage, type PageWanted, readPage } from '../log/pages';
import type { Recap } from '../log/recap';

export const logQueries = {
  logPage({ current, world, progress }: Context, wanted: PageWanted): Promise<LogPage> {
    return readPage(current.saved, world, wanted, progress);
  },

  /** It is `null` until an evening has been ended. */
  async recap({ current, progress }: Context, { ending }: { ending: number | undefined }): Promise<Recap | null> {
    return (await readRecap(current.saved, ending, progress)) ?? null;
  },

  /** What to call each hex beside its label: its name, or else its terrain. */
  hexNames({ world }: Context, { hexes }: { hexes: HexLabel[] }): Record<HexLabel, string> {
    const nameOf = (label: HexLabel): string => world.get('hex', label)?.name || world.get('hex', label)?.terrain || '';
    return Object.fromEntries(hexes.map((label) => [label, nameOf(label)]));
  },

  weatherTables({ world }: Context, { seasons }: { seasons: string[] }): { name: string; exists: boolean }[] {
    const tables = seasons.map(weatherTable).map((name) => ({ name, table: findTable(world, name) }));
    const named = tables.map(({ name, table }) => ({ name: table?.name ?? name, exists: table !== undefined }));
    return [...new Map(named.map((each) => [each.name, each])).values()];
  },
};
