import { openPart } from '../common/words';
import { describe } from '../encounters/features';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { labelIn } from '../geometry/label-style';
import type { LogEvent } from '../records/log';
import { formatTime } from '../time/clock';
import { openWords } from './known-feature';

/** What a tick lets the players read: a line of the log in just these words, or a feature's name and description. */
export type Tick = { subject: string; words: string } | { hex: HexLabel; feature: string };

/** Words that are private until ticked. This is for the referee alone. */
export interface Tickable {
  tick: Tick;
  words: string;
  /** "Day 3, 14:00, 0802" */
  where: string;
  ticked: boolean;
}

/** The words last ticked, by `tickSubject`. */
export type Ticks = ReadonlyMap<string, string | undefined>;

/** A line's tick is kept in the log, as an amendment with this subject and with the words ticked as its text. */
export function tickSubject(subject: string): string {
  return `tick ${subject}`;
}

/** `amendments` are those not undone, oldest first. */
export function ticksIn(amendments: readonly LogEvent[]): Ticks {
  return new Map(amendments.map(({ subject = '', text }) => [subject, text]));
}

/** A line that is rolled or written again after its tick is private again. */
export function isTicked({ subject = '', players = '' }: LogEvent, ticks: Ticks): boolean {
  return ticks.get(tickSubject(subject)) === openPart(players);
}

/** All that could be ticked among these events, latest first; then, with `wholeMap`, any other finds. */
export function tickables(world: Reader, events: readonly LogEvent[], ticks: Ticks, wholeMap: boolean): Tickable[] {
  const found = new Map<string, Tickable>();
  function addFeatures(hex: HexLabel, where: string, only?: string): void {
    for (const feature of world.get('hex', hex)?.features ?? []) {
      const { id, own, status, ticked = false } = feature;
      if (!own || status === 'hidden' || (only ?? id) !== id || found.has(`${hex} ${id}`)) continue;
      const words = describe(openWords(feature));
      if (words) found.set(`${hex} ${id}`, { tick: { hex, feature: id }, words, where, ticked });
    }
  }

  for (const event of events.toReversed()) {
    const { subject, players, own, place, hex } = event;
    if (!own && !place) continue;
    const where = `Day ${event.day}, ${formatTime(event.time)}, ${labelIn(world, hex)}`;
    const words = openPart(players ?? '');
    if (place) addFeatures(hex, where, place);
    else if (subject && words) {
      found.set(subject, { tick: { subject, words }, words, where, ticked: isTicked(event, ticks) });
    }
  }
  if (wholeMap) for (const { label } of world.all('hex')) addFeatures(label, `On the map, ${labelIn(world, label)}`);
  return [...found.values()];
}
