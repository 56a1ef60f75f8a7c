import type { HexLabel } from '../../core/geometry/hex';
import { isPlay } from '../../core/merge/play';
import type { LogEvent, Standing } from '../../core/records/log';
import type { Line } from './corrections';

/** The most that a recap lists of each sort. Only a campaign that was never divided into evenings comes near it. */
export const MOST_LISTED = 100;

/** The kinds of event that show a party to have been in their hex. A note or a loose roll may come before it is placed. */
const IN_THE_HEX: LogEvent['kind'][] = ['travel', 'explore', 'search', 'rest', 'site', 'encounter', 'find'];

/** One party's evening, with where it stood at the end. */
export interface Outing extends Standing {
  /** The hex in which it began, and then each that it entered. */
  route: HexLabel[];
  /** This evening's minutes, by activity. */
  spent: Record<string, number>;
  removed: boolean;
}

export type RecapList = 'met' | 'found' | 'sites' | 'due' | 'notes';

export interface Recap {
  /** The number of the log entry that ended the evening. */
  entry: number;
  /** The real times, in milliseconds, at which it was first and last ended. */
  firstEnded: number;
  lastEnded: number;
  outings: Outing[];
  /** Each is oldest first. */
  lists: Record<RecapList, LogEvent[]>;
  /** The parties' names by id, when more than one party had a part in the evening. */
  partyNames: Record<string, string> | undefined;
  /** How many of each sort are listed, if the evening had more. */
  cutTo: number | undefined;
}

/** Whether this is the ending of an earlier evening. An evening that was ended twice has one subject for both. */
export function endsEarlierEvening(event: LogEvent, ending: LogEvent | undefined): boolean {
  return event.kind === 'evening' && (!event.subject || event.subject !== ending?.subject);
}

function listFor({ kind, found }: LogEvent): RecapList | undefined {
  if (found) return 'found';
  if (kind === 'encounter') return 'met';
  if (kind === 'site') return 'sites';
  if (kind === 'timer') return 'due';
  return kind === 'note' ? 'notes' : undefined;
}

/** Gathers an evening from its ending backwards, keeping no more than the recap shows. */
export class RecapBuilder {
  /** These two are newest first. */
  private readonly lists: Recap['lists'] = { met: [], found: [], sites: [], due: [], notes: [] };
  private readonly routes = new Map<string, HexLabel[]>();
  /** Where the parties that were removed this evening last stood. */
  private readonly removed: Standing[] = [];
  /** Where the parties stood when the evening before ended. */
  private before: Standing[] = [];
  /** The parties that played this evening. */
  private readonly played = new Set<string>();
  /** Once the evening's start is reached: those of them whose earlier play has not been met yet. */
  private sought: Set<string> | undefined;
  private firstEnded: number;
  private cutShort = false;

  constructor(private readonly ending: Line) {
    this.firstEnded = ending.at;
  }

  /** Takes the next line back. Returns false once it needs no more. */
  add({ event, lapsed, at }: Line): boolean {
    if (lapsed === 'undone') return true;
    if (this.sought) return lapsed === 'overruled' || this.seek(this.sought, event);
    if (endsEarlierEvening(event, this.ending.event)) {
      this.before = event.standings ?? [];
      // That evening may have been another device's, which did not know of these parties' latest play.
      this.sought = new Set(this.played);
      return this.sought.size > 0;
    }
    if (event.kind === 'evening') this.firstEnded = at;
    else if (!lapsed) this.gather(event);
    return true;
  }

  /** A party starts from where it stood at the end of the last evening on which it played. */
  private seek(sought: Set<string>, event: LogEvent): boolean {
    if (isPlay(event)) sought.delete(event.party);
    const earlier = (event.kind === 'evening' && event.standings?.filter(({ id }) => sought.has(id))) || [];
    if (earlier.length > 0)
      this.before = [...earlier, ...this.before.filter(({ id }) => !earlier.some((it) => it.id === id))];
    return sought.size > 0;
  }

  private gather(event: LogEvent): void {
    if (isPlay(event)) this.played.add(event.party);
    this.removed.push(...(event.standings ?? []));
    const list = listFor(event);
    if (list) this.keep(this.lists[list], event);
    if (!IN_THE_HEX.includes(event.kind)) return;
    const route = this.routes.get(event.party) ?? [];
    this.routes.set(event.party, route);
    for (const hex of [event.hex, event.from]) if (hex && hex !== route.at(-1)) this.keep(route, hex);
  }

  private keep<T>(list: T[], item: T): void {
    if (list.length < MOST_LISTED) list.push(item);
    else this.cutShort = true;
  }

  private outingOf(last: Standing): Outing {
    const first = this.before.find(({ id }) => id === last.id);
    const visited = this.routes.get(last.id)?.toReversed() ?? [];
    const hexes = [...(first && visited.length < MOST_LISTED ? [first.hex] : []), ...visited, last.hex];
    const spent = Object.entries(last.totals).flatMap(([activity, total]): [string, number][] => {
      const minutes = total - (first?.totals[activity] ?? 0);
      return minutes > 0 ? [[activity, minutes]] : [];
    });
    const route = hexes.filter((hex, index) => hex !== hexes[index - 1]);
    return { ...last, route, spent: Object.fromEntries(spent), removed: this.removed.includes(last) };
  }

  /** It has an outing for each party that moved or spent time; or, if none did, for the one that was at the table. */
  finish(): Recap {
    const { entry, at, event } = this.ending;
    const standings = [...(event.standings ?? []), ...this.removed];
    const all = standings.map((standing) => this.outingOf(standing));
    const active = all.filter(
      ({ id, route, spent }) => this.played.has(id) && (route.length > 1 || Object.keys(spent).length > 0),
    );
    const outings = active.length > 0 ? active : all.filter(({ id }) => id === event.party);

    const lists = Object.values(this.lists);
    for (const list of lists) list.reverse();
    const parties = new Set([...outings.map(({ id }) => id), ...lists.flat().map(({ party }) => party)]);
    const names = Object.fromEntries([...this.before, ...standings].map(({ id, name }) => [id, name]));
    return {
      entry,
      firstEnded: this.firstEnded,
      lastEnded: at,
      outings,
      lists: this.lists,
      partyNames: parties.size > 1 ? names : undefined,
      cutTo: this.cutShort ? MOST_LISTED : undefined,
    };
  }
}
