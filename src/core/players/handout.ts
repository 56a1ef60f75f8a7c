import { openPart, sentence } from '../common/words';
import { describe } from '../encounters/features';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import type { LogEvent } from '../records/log';
import { formatTime } from '../time/clock';
import { knownFeature } from './known-feature';
import { type KnownPage, knownPages, textForPlayers } from './known-text';
import { knownName, type PlayerView, playerView } from './player-view';
import { isTicked, type Ticks } from './ticks';

export interface KnownLine {
  /** "14:00" */
  time: string;
  /** Where the players thought they were. */
  hex: HexLabel;
  words: string;
}

export interface KnownDay {
  /** "Day 3", and the party's name if the log tells of more than one. */
  title: string;
  lines: KnownLine[];
}

/** All that the players may be given. Whatever writes a file for them takes this, and never the campaign. */
export interface Handout {
  title: string;
  /** An evening's handout has no map. */
  view: PlayerView | undefined;
  /** The shared pages. An evening's handout has none. */
  pages: KnownPage[];
  /** Oldest first. */
  days: KnownDay[];
}

export function knownTitle({ campaign }: Pick<Reader, 'campaign'>): string {
  return openPart(campaign.name) || 'Campaign';
}

/** `events` are those that still count, oldest first. */
export function handout(world: Reader, events: readonly LogEvent[], ticks: Ticks, withMap: boolean): Handout {
  return {
    title: knownTitle(world),
    view: withMap ? playerView(world) : undefined,
    pages: withMap ? knownPages(world) : [],
    days: knownDays(world, events, ticks),
  };
}

function knownDays(world: Reader, events: readonly LogEvent[], ticks: Ticks): KnownDay[] {
  const known = textForPlayers(world);
  const told = events
    .map((event) => ({ event, words: known(knownWords(world, event, ticks)) }))
    .filter(({ words }) => words);
  const several = told.some(({ event }) => event.party !== told[0]?.event.party);
  const days: KnownDay[] = [];
  for (const { event, words } of told) {
    const party = world.get('party', event.party);
    const title = `Day ${event.day}${several ? `, ${party ? knownName(party) : 'a former party'}` : ''}`;
    if (days.at(-1)?.title !== title) days.push({ title, lines: [] });
    days.at(-1)?.lines.push({ time: formatTime(event.time), hex: event.believed ?? event.hex, words: sentence(words) });
  }
  return days;
}

/** Empty if the players know nothing of the event. */
function knownWords(world: Reader, event: LogEvent, ticks: Ticks): string {
  const { players, own, place, hex } = event;
  if (!players || (own && !isTicked(event, ticks))) return '';
  if (!place) return openPart(players);
  // A find is told as it is written today, so that words taken off the worksheet do not live on in the log.
  const feature = world.get('hex', hex)?.features.find(({ id, status }) => id === place && status !== 'hidden');
  return `${players} ${(feature && describe(knownFeature(feature))) || 'something'}`;
}
