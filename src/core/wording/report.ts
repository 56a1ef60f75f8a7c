import { capitalised, counted, listed, sentence } from '../common/words';
import { HOUR } from '../time/clock';
import { sayDuration } from './time';

// Tells one party's day as a story. Every text here is already fit for the players, and may hold their links.

/** A hex as the players know it. */
export interface KnownPlace {
  /** Its label, as a link. */
  label: string;
  terrain: string | undefined;
  /** A settlement that they know there, as a link. */
  settlement: string | undefined;
}

export interface Leg {
  to: KnownPlace;
  /** "north-east" */
  heading: string | undefined;
  road: boolean;
}

export type Deed =
  | { kind: 'travel'; legs: Leg[] }
  | { kind: 'turnedBack' | 'placed' | 'foundTheWay' | 'camp' | 'sign' | 'dark' }
  | { kind: 'explore' | 'rest'; minutes: number }
  /** `found` is Lazybones' find, which has no name yet. */
  | { kind: 'search'; times: number; found: boolean }
  | { kind: 'find'; how: 'spotted' | 'searched' | 'again'; name: string; description: string }
  | { kind: 'work' | 'site' | 'leftSite'; name: string; minutes: number }
  | { kind: 'rations'; gained: number }
  | { kind: 'supply'; name: string; gone: boolean }
  /** `told` is a line that was saved with no facts, and is given in its own words. */
  | { kind: 'met' | 'identified' | 'weather' | 'note' | 'told'; words: string };

export type PartOfDay = 'morning' | 'noon' | 'afternoon' | 'evening' | 'night';

/** `at` is where they think they are, or for travel where it began. */
export type KnownStep = Deed & { at: KnownPlace; when: PartOfDay };

const WHEN: Record<PartOfDay, string> = {
  morning: 'In the morning',
  noon: 'Around midday',
  afternoon: 'In the afternoon',
  evening: 'Towards evening',
  night: 'After dark',
};

/** A paragraph ends at the next change of subject, once it is this many characters long. */
const PARAGRAPH = 240;

/** Joins a step to a like one before it, and tells whether it has been taken in. */
function joins(last: KnownStep | undefined, step: KnownStep): boolean {
  if (last?.kind === 'travel' && step.kind === 'travel') last.legs.push(...step.legs);
  else if (last?.kind === 'search' && step.kind === 'search' && !last.found) {
    Object.assign(last, { times: last.times + step.times, found: step.found });
  } else if (last?.kind === 'rations' && step.kind === 'rations') last.gained += step.gained;
  else if (last && 'minutes' in last && 'minutes' in step && last.kind === step.kind && nameOf(last) === nameOf(step)) {
    last.minutes += step.minutes;
  } else return false;
  return true;
}

function nameOf(step: KnownStep): string | undefined {
  return 'name' in step ? step.name : undefined;
}

function folded(steps: readonly KnownStep[]): KnownStep[] {
  const kept: KnownStep[] = [];
  let camped = false;
  for (const step of steps) {
    if (step.kind === 'camp' && camped) continue;
    camped = step.kind === 'camp' || (camped && step.kind !== 'travel');
    if (!joins(kept.at(-1), step)) kept.push(step.kind === 'travel' ? { ...step, legs: [...step.legs] } : { ...step });
  }
  return kept;
}

/** "the hills" */
function land({ terrain = 'country' }: KnownPlace): string {
  if (terrain === 'Settled') return 'the farmland';
  // A second capital marks a proper name, such as Black Fen.
  return `the ${(/.\p{Lu}/u.test(terrain) ? terrain : terrain.toLowerCase()).replace(/^the /i, '')}`;
}

function place(at: KnownPlace): string {
  return at.settlement ?? (at.terrain ? `${land(at)} (${at.label})` : at.label);
}

function hours(minutes: number): string {
  return minutes === HOUR ? 'an hour' : minutes > 0 ? sayDuration(minutes) : 'a while';
}

/** "north, then north-east across the woods and the hills into the swamp (0802)" */
function route(from: KnownPlace, legs: readonly Leg[]): string {
  const headings = [...new Set(legs.flatMap(({ heading }) => heading ?? []))];
  const passed = legs.slice(0, -1).map(({ to }) => to);
  const end = legs.at(-1)?.to ?? from;
  const crossed = [...new Set(passed.map(land))].filter((each) => end.settlement || each !== land(end));
  const towns = [...new Set(passed.flatMap(({ settlement }) => settlement ?? []))];
  const sameLand = crossed.length === 0 && land(from) === land(end);
  const toward = end.settlement || !end.terrain ? 'to' : sameLand ? 'through' : 'into';
  const ways = [
    crossed.length > 0 && `across ${listed(crossed)}`,
    towns.length > 0 && `past ${listed(towns)}`,
    `${end.label === from.label ? 'and back to' : toward} ${place(end)}`,
  ].filter(Boolean);
  return `${headings.length > 2 ? 'this way and that' : headings.join(', then ')} ${ways.join(ways[2] ? ', ' : ' ')}`.trim();
}

type OneOf = (...ways: string[]) => string;

/** What they did, with no subject. */
function clause(step: KnownStep, last: KnownStep | undefined, oneOf: OneOf): string {
  const again = last?.kind === step.kind;
  // The day's first step has named the land already.
  const ground = last ? oneOf('the area', 'the ground', 'the country round about') : land(step.at);
  switch (step.kind) {
    case 'travel': {
      const byRoad = step.legs.every(({ road }) => road);
      const verb = byRoad
        ? oneOf('took the road', 'followed the road')
        : oneOf('headed', 'struck out', 'made their way');
      return `${verb} ${route(step.at, step.legs)}`;
    }
    case 'turnedBack':
      return `thought better of it, and turned back to ${place(step.at)}`;
    case 'placed':
      return `came to ${place(step.at)}`;
    case 'foundTheWay':
      return `got their bearings: they had strayed, and were really ${where(step.at)}`;
    case 'camp':
      if (step.at.settlement) return `${oneOf('spent the night', 'slept')} at ${step.at.settlement}`;
      return oneOf('made camp', 'bedded down for the night') + (last ? '' : ` ${where(step.at)}`);
    case 'sign':
      return 'came across signs that they were not alone';
    case 'dark':
      return 'were left without a light';
    case 'explore':
      return oneOf(`spent ${hours(step.minutes)} exploring`, `scouted about for ${hours(step.minutes)}`);
    case 'rest':
      return `rested for ${hours(step.minutes)}`;
    case 'search': {
      const looked = `${oneOf('searched', 'combed', 'hunted through')} ${ground}${step.times > 1 ? ' at length' : ''}`;
      return looked + (step.found ? ', and found something' : oneOf(', but came away empty-handed', ' in vain'));
    }
    case 'find': {
      const verb = {
        spotted: oneOf('came upon', 'saw', 'caught sight of'),
        searched: again ? 'also found' : `${oneOf('searched', 'combed')} ${ground}, and found`,
        again: 'came back to',
      }[step.how];
      const named = `${verb} ${step.name || 'something'}`;
      // Only a description that opens with an article is sure to run on from the name.
      if (/^An? /.test(step.description)) return `${named}: a${step.description.slice(1)}`;
      return `${sentence(named)} ${step.description}`.trim();
    }
    case 'work':
      return `gave ${hours(step.minutes)} to ${step.name ? `“${step.name}”` : 'their work'}`;
    case 'site':
      return `went into ${step.name || 'a site'}`;
    case 'leftSite':
      return `came out ${last?.kind === 'site' ? '' : `of ${step.name || 'the site'} `}after ${hours(step.minutes)}`;
    case 'rations':
      return step.gained > 0 ? `gathered ${counted(step.gained, 'ration')}` : 'found nothing to eat';
    case 'supply':
      return `${step.gone ? 'ran out of' : 'were running low on'} ${step.name.toLowerCase() || 'a supply'}`;
    case 'met':
      return `${again ? 'also met' : oneOf('met', 'crossed paths with', 'ran into')} ${step.words}`;
    case 'identified':
      return `took a closer look. It was ${step.words.replace(/: A(?=n? )/, ': a')}`;
    case 'weather':
      return `saw the weather turn. ${step.words}`;
    case 'note':
    case 'told':
      return step.words;
  }
}

function where(at: KnownPlace): string {
  const open = at.terrain === 'Plains' || at.terrain === 'Water';
  return `${at.settlement || !at.terrain ? 'at' : open ? 'on' : 'in'} ${place(at)}`;
}

/** The words that tie a step to the one before it, when the time of day has not moved on. */
function leadIn(step: KnownStep, last: KnownStep | undefined, oneOf: OneOf): string {
  if (!last || last.kind === 'note' || last.kind === 'supply') return 'They';
  if (step.kind === 'find' && step.how === 'spotted') {
    return last.kind === 'travel' ? 'There they' : oneOf('Further on they', 'Nearby they');
  }
  if (step.kind === 'camp') return step.at.settlement ? 'They' : oneOf('At the end of the day they', 'They');
  return step.kind === last.kind || step.kind === 'supply' || step.kind === 'leftSite'
    ? 'They'
    : oneOf('Then they', 'They', 'Later they');
}

/** Gives a function that tells each of a party's days in turn, as paragraphs. */
export function dayTeller(party: string): (steps: readonly KnownStep[]) => string[] {
  const told = new Map<Deed['kind'], number>();
  let begun = false;

  return (steps) => {
    const paragraphs: string[] = [];
    let last: KnownStep | undefined;
    let when: PartOfDay = 'morning';
    let camped = false;
    for (const step of folded(steps)) {
      const { kind, at } = step;
      // The ways of saying a thing take turns, so that the words vary and yet are the same each time that they are made.
      const count = told.get(kind) ?? 0;
      const oneOf: OneOf = (...ways) => ways[count % ways.length] ?? '';
      told.set(kind, count + 1);

      let words = clause(step, last, oneOf);
      if (kind !== 'note' && kind !== 'told') {
        const timed = step.when !== when && kind !== 'camp' && kind !== 'supply';
        if (timed) when = step.when;
        const time = camped && when === 'night' ? 'In the night' : WHEN[when];
        const lead = timed ? `${time} they` : leadIn(step, last, oneOf);
        if (begun) words = `${lead} ${words}`;
        else if (kind === 'placed' || kind === 'camp') words = `${party} ${words}`;
        else if (kind === 'travel') words = `${party} set out${at.label && ` from ${place(at)}`} and ${words}`;
        else words = `${party} began ${where(at)}. ${lead} ${words}`;
        begun = true;
      }
      camped ||= kind === 'camp';

      const long = (paragraphs.at(-1) ?? '').length > PARAGRAPH && kind !== 'camp' && kind !== last?.kind;
      const apart = !last || long || kind === 'note' || last.kind === 'note';
      const said = kind === 'note' ? words : sentence(capitalised(words));
      paragraphs.push(apart ? said : `${paragraphs.pop()} ${said}`);
      last = step;
    }
    return paragraphs;
  };
}
