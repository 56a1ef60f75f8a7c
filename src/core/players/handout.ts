import { openPart } from '../common/words';
import type { Reader } from '../engine/world';
import type { LabelStyle } from '../geometry/label-style';
import type { LogEvent } from '../records/log';
import { type KnownPage, knownPages, textForPlayers } from './known-text';
import { type PlayerView, playerView } from './player-view';
import { type Report, reportsOf } from './reports';
import type { Ticks } from './ticks';

/**
 * All that the players may be given. Whatever writes a file for them takes this, and never the campaign.
 * The texts of its pages and reports may hold links, but only to its own pages and hexes.
 */
export interface Handout {
  title: string;
  labelStyle: LabelStyle | undefined;
  /** An evening's handout has no map. */
  view: PlayerView | undefined;
  /** The shared pages. An evening's handout has none. */
  pages: KnownPage[];
  /** Oldest first. */
  reports: Report[];
}

/** `events` are those that still count, oldest first: the whole campaign's `withMap`, or else one evening's. */
export function handout(world: Reader, events: readonly LogEvent[], ticks: Ticks, withMap: boolean): Handout {
  const view = playerView(world);
  const terrains = new Map(view.hexes.map(({ label, terrain }) => [label, terrain]));
  const known = textForPlayers(world, new Set(terrains.keys()));
  return {
    title: openPart(world.campaign.name) || 'Campaign',
    labelStyle: world.campaign.labelStyle,
    view: withMap ? view : undefined,
    pages: withMap ? knownPages(world, known) : [],
    reports: reportsOf({ world, ticks, known, terrains }, events, withMap),
  };
}
