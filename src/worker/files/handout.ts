import { inKeyOrder } from '../../core/geometry/hex';
import type { LabelStyle } from '../../core/geometry/label-style';
import { type Handout, handout } from '../../core/players/handout';
import type { KnownPage } from '../../core/players/known-text';
import type { KnownHex, PartyPlace } from '../../core/players/player-view';
import { type Report, reportText } from '../../core/players/reports';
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
  days: number;
  hexes: number;
}

/** The start of each of a handout's lists, which may be far too long to show whole. */
export interface HandoutPreview {
  title: string;
  labelStyle: LabelStyle | undefined;
  parties: PartyPlace[];
  pages: KnownPage[];
  tickables: Tickable[];
  unticked: number;
  /** Latest first. The last may have lost its earliest days, but its `text` is whole. */
  reports: (Report & { text: string })[];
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
  const { title, labelStyle, view, pages, reports } = handout;
  const hexes = inKeyOrder(view?.hexes ?? []).toSorted((a, b) => Number(!a.features[0]) - Number(!b.features[0]));
  return {
    title,
    labelStyle,
    pages,
    parties: view?.parties ?? [],
    tickables: tickables.slice(0, most.tickables),
    unticked: tickables.filter(({ ticked }) => !ticked).length,
    reports: latestReports(reports, most.days),
    hexes: hexes.slice(0, most.hexes),
    totals: {
      tickables: tickables.length,
      days: reports.reduce((sum, { days }) => sum + days.length, 0),
      hexes: hexes.length,
    },
  };
}

function latestReports(reports: readonly Report[], mostDays: number): HandoutPreview['reports'] {
  const latest: HandoutPreview['reports'] = [];
  let left = mostDays;
  for (const report of reports.toReversed()) {
    if (left <= 0) break;
    latest.push({ title: report.title, days: report.days.slice(-left), text: reportText(report) });
    left -= report.days.length;
  }
  return latest;
}
