import { inKeyOrder } from '../../core/geometry/hex';
import { type Handout, handout, type KnownDay } from '../../core/players/handout';
import type { KnownPage } from '../../core/players/known-text';
import type { KnownHex, PartyPlace } from '../../core/players/player-view';
import { type Tickable, tickables, ticksIn } from '../../core/players/ticks';
import { amendingEntries, readEntries } from '../../storage/log';
import type { Context } from '../campaign/context';
import { eventsOfEvening, standing } from '../log/evenings';
import { wholeLog } from './whole-log';

/** The whole campaign; or the evening that log entry `ending` closed, or else the present one. */
export type HandoutOf = { what: 'campaign' } | { what: 'evening'; ending?: number | undefined };

/** How much of each list a preview shows. */
export interface PreviewSizes {
  tickables: number;
  lines: number;
  hexes: number;
}

/** The start of each of a handout's lists, which may be far too long to show whole. */
export interface HandoutPreview {
  title: string;
  parties: PartyPlace[];
  pages: KnownPage[];
  tickables: Tickable[];
  unticked: number;
  /** Latest first. */
  days: KnownDay[];
  /** Those with finds first. */
  hexes: KnownHex[];
  totals: PreviewSizes;
}

export async function readHandout(
  context: Context,
  of: HandoutOf,
): Promise<{ handout: Handout; tickables: Tickable[] }> {
  const { world, current } = context;
  const whole = of.what === 'campaign';
  const events = whole ? standing(await wholeLog(context)) : await eventsOfEvening(current.saved, of.ending);
  const amending = await readEntries(current.saved.store, await amendingEntries(current.saved.store));
  const ticks = ticksIn(amending.flatMap(({ events, undone }) => (undone ? [] : events)));
  return { handout: handout(world, events, ticks, whole), tickables: tickables(world, events, ticks, whole) };
}

export async function previewHandout(context: Context, of: HandoutOf, most: PreviewSizes): Promise<HandoutPreview> {
  const { handout, tickables } = await readHandout(context, of);
  const { title, view, pages, days } = handout;
  const hexes = inKeyOrder(view?.hexes ?? []).toSorted((a, b) => Number(!a.features[0]) - Number(!b.features[0]));
  return {
    title,
    pages,
    parties: view?.parties ?? [],
    tickables: tickables.slice(0, most.tickables),
    unticked: tickables.filter(({ ticked }) => !ticked).length,
    days: latestDays(days, most.lines),
    hexes: hexes.slice(0, most.hexes),
    totals: {
      tickables: tickables.length,
      lines: days.reduce((sum, { lines }) => sum + lines.length, 0),
      hexes: hexes.length,
    },
  };
}

function latestDays(days: readonly KnownDay[], mostLines: number): KnownDay[] {
  const latest: KnownDay[] = [];
  let left = mostLines;
  for (const { title, lines } of days.toReversed()) {
    if (left <= 0) break;
    latest.push({ title, lines: lines.slice(-left) });
    left -= lines.length;
  }
  return latest;
}
