import type { Reader } from '../engine/world';
import { compass, distance, type HexLabel, neighbours } from '../geometry/hex';
import { writeLabel } from '../geometry/label-style';
import { linksRestyled } from '../hexes/restyled-links';
import type { Feature } from '../records/hex';
import type { LogEvent } from '../records/log';
import { DAY, dawnOf, HOUR, isNight } from '../time/clock';
import { hexAnchor, toldWords } from '../wording/handout';
import { withLabels } from '../wording/labels';
import type { Deed, KnownPlace, KnownStep, PartOfDay } from '../wording/report';
import { knownFeature } from './known-feature';
import { knownLink } from './known-text';
import { isTicked, type Ticks } from './ticks';

// An event's facts are the referee's. Each one that the players may know is named here, and no other is passed on.

export interface Knowledge {
  world: Reader;
  ticks: Ticks;
  /** Makes a text fit for the players. */
  known(text: string): string;
  /** The terrain of each hex on the players' map. */
  terrains: ReadonlyMap<HexLabel, string | undefined>;
}

/** The kinds of event that are sure to be where the party is. Preparation may be anywhere. */
const IN_THE_HEX: LogEvent['kind'][] = ['travel', 'explore', 'search', 'rest', 'site', 'encounter', 'find'];

function partOfDay({ kind, time: logged }: LogEvent, { rules }: Reader): PartOfDay {
  // Work is logged as it ends, and a search that ends at nightfall was made by day.
  const time = kind === 'search' || kind === 'explore' ? logged - 1 : logged;
  const hour = (time % DAY) / HOUR;
  if (isNight(time, rules)) return 'night';
  return hour < 11 ? 'morning' : hour < 13 ? 'noon' : hour < 16 ? 'afternoon' : 'evening';
}

/** A night's rest is logged at the dawn that ends it, and belongs to the day before. */
function endsNight({ kind, facts, time }: LogEvent, { rules }: Reader): boolean {
  return facts
    ? facts.kind === 'rested' && facts.finished === 'night'
    : kind === 'rest' && time === dawnOf(time, rules);
}

/** What one party knows that it did, with the day of each step. `events` are its own, oldest first. */
export function knownSteps(knowledge: Knowledge, events: readonly LogEvent[]): { day: number; step: KnownStep }[] {
  const { world, ticks, known, terrains } = knowledge;
  const { layout, labelStyle } = world.campaign;
  const toFind = new Set(events.flatMap(({ found, place }) => (found && place) || []));
  /** Whether each supply that has been told of was gone or only low, so that neither is told daily. */
  const shortages = new Map<string, boolean>();
  let before: LogEvent | undefined;

  // A find is told as it is written today, so that words taken off the worksheet do not live on in the log.
  const foundIn = (hex: HexLabel): Feature[] =>
    world.get('hex', hex)?.features.filter(({ status }) => status !== 'hidden') ?? [];
  const nameOf = (feature: Feature, label: HexLabel): string =>
    knownLink(hexAnchor(label), known(knownFeature(feature).name));

  /** A lost party does not see the settlement that it expects, and is not told the name of the one that it is near. */
  function placeAt(label: HexLabel | undefined, lost: boolean, terrain = label && terrains.get(label)): KnownPlace {
    if (!label) return { label: '', terrain: undefined, settlement: undefined };
    const town = foundIn(label).find((it) => knownFeature(it).kind && !it.astray && !toFind.has(it.id));
    return {
      label: knownLink(hexAnchor(label), writeLabel(label, labelStyle)),
      terrain: (terrain && known(terrain)) || undefined,
      settlement: (town && !lost && nameOf(town, label)) || undefined,
    };
  }

  function travel({ hex, believed, facts }: LogEvent): Deed & { at: KnownPlace } {
    const entered = facts?.kind === 'entered' ? facts : undefined;
    const from = entered?.knownFrom ?? before?.believed ?? before?.hex;
    const to = placeAt(believed ?? hex, believed !== undefined, entered?.terrain);
    const heading = (from && compass(neighbours(from, layout).indexOf(believed ?? hex), layout)) || undefined;
    const at = placeAt(from, before?.believed !== undefined);
    return { kind: 'travel', legs: [{ to, heading, road: entered?.road ?? false }], at };
  }

  function find({ hex, believed, place, facts, found, time }: LogEvent): Deed {
    const feature = foundIn(hex).find(({ id }) => id === place);
    const searched = facts
      ? facts.kind === 'found' && facts.how === 'searched'
      : before?.kind === 'search' && before.time === time;
    return {
      kind: 'find',
      how: searched ? 'searched' : found ? 'spotted' : 'again',
      name: feature ? nameOf(feature, believed ?? hex) : '',
      description: feature ? known(knownFeature(feature).description) : '',
    };
  }

  /** Notes, preparation and all events of format 1 have no facts, so they are told by their kind. */
  function withoutFacts(event: LogEvent, next: LogEvent | undefined, words: string): Deed | undefined {
    const { kind, hex, time, found = false } = event;
    if (kind === 'travel' && hex !== before?.hex) {
      return before && distance(before.hex, hex, layout) > 1 ? { kind: 'placed' } : travel(event);
    }
    if (endsNight(event, world)) return { kind: 'camp' };
    if (kind === 'search' && next?.kind === 'find' && next.time === time) return undefined;
    if (kind === 'explore' || kind === 'rest') return { kind, minutes: 0 };
    if (kind === 'search' || kind === 'lazybones') return { kind: 'search', times: 1, found };
    return { kind: kind === 'note' ? kind : 'told', words };
  }

  function deedOf(event: LogEvent, next: LogEvent | undefined): Deed | undefined {
    const { kind, facts, players = '', own, place, subject } = withLabels(event, labelStyle);
    if (facts?.kind === 'camped') return { kind: 'camp' };
    const words = known(linksRestyled(players, event, 'dotted'));
    if (!words || (own && !isTicked(event, ticks))) return undefined;
    if (place) return find(event);
    if (kind === 'encounter') return { kind: 'met', words: toldWords(words) };
    if (kind === 'weather' || subject?.startsWith('weather ')) return { kind: 'weather', words: toldWords(words) };
    switch (facts?.kind) {
      case 'entered':
        return travel(event);
      case 'turnedBack':
      case 'placed':
      case 'foundTheWay':
      case 'sign':
        return { kind: facts.kind };
      case 'explored':
        return { kind: 'explore', minutes: facts.minutes };
      case 'rested':
        // A rest that is broken in the dark shows that they had camped. Any other is told once it is finished.
        if (facts.finished ? facts.finished === 'night' : isNight(event.time, world.rules)) return { kind: 'camp' };
        return facts.finished && { kind: 'rest', minutes: facts.minutes };
      case 'searched':
        // A find has an event of its own. Why a search failed is a secret.
        return facts.outcome === 'found' ? undefined : { kind: 'search', times: 1, found: false };
      case 'lazybones':
      case 'nothingToFind':
        return { kind: 'search', times: 1, found: event.found ?? false };
      case 'identified':
        return { kind: 'identified', words: toldWords(words) };
      case 'worked':
        return { kind: 'work', name: known(facts.name), minutes: facts.minutes };
      case 'enteredSite':
        return { kind: 'site', name: known(facts.name), minutes: 0 };
      case 'leftSite':
        return { kind: 'leftSite', name: known(facts.name), minutes: facts.minutes };
      case 'rations':
        return { kind: 'rations', gained: facts.gained };
      case 'supply': {
        const gone = facts.left === 0;
        if ((!gone && !facts.low) || shortages.get(facts.name) === gone) return undefined;
        shortages.set(facts.name, gone);
        return { kind: 'supply', name: known(facts.name), gone };
      }
      case 'inTheDark':
        return { kind: 'dark' };
      default:
        return withoutFacts(event, next, words);
    }
  }

  return events.flatMap((event, index) => {
    const { kind, hex, believed, day, place = '' } = event;
    const deed = deedOf(event, events[index + 1]);
    const step = deed && {
      at: placeAt(believed ?? hex, believed !== undefined),
      when: partOfDay(event, world),
      ...deed,
    };
    toFind.delete(place);
    if (IN_THE_HEX.includes(kind)) before = event;
    return step ? [{ day: endsNight(event, world) ? Math.max(1, day - 1) : day, step }] : [];
  });
}
