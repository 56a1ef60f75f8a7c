import type { HexLabel } from '../../../core/geometry/hex';
import type { LogEvent, Standing } from '../../../core/records/log';
import type { Line } from '../../../worker/log/corrections';

/** The kinds of event that a recap is made from. */
export const RECAP_KINDS: LogEvent['kind'][] = ['evening', 'travel', 'encounter', 'find', 'lazybones', 'timer', 'note'];

/** Of each sort. No real evening comes near it, but a whole campaign that was never divided into evenings may. */
export const MOST_RECALLED = 100;

export interface Recap {
  ending: Line;
  /** Where the parties stood when the evening before ended, once the reading has got back that far. */
  before?: Standing[];
  /** All are newest first. */
  moves: LogEvent[];
  met: LogEvent[];
  found: LogEvent[];
  due: LogEvent[];
  notes: LogEvent[];
  cutShort?: boolean;
}

function listFor(recap: Recap, { kind, found }: LogEvent): LogEvent[] | undefined {
  if (kind === 'travel') return recap.moves;
  if (found) return recap.found;
  if (kind === 'encounter') return recap.met;
  if (kind === 'timer') return recap.due;
  return kind === 'note' ? recap.notes : undefined;
}

/** Takes in more of the log, newest first. The recap begins at the first ending met and is whole at the second. */
export function recall(earlier: Recap | undefined, lines: readonly Line[]): Recap | undefined {
  let recap = earlier;
  for (const line of lines.filter(({ lapsed }) => !lapsed)) {
    const { event } = line;
    if (event.kind === 'evening') {
      if (recap) return { ...recap, before: event.standings ?? [] };
      recap = { ending: line, moves: [], met: [], found: [], due: [], notes: [] };
    } else if (recap) {
      const list = listFor(recap, event);
      if (list?.length === MOST_RECALLED) recap.cutShort = true;
      else list?.push(event);
    }
  }
  return recap;
}

export interface Outing extends Standing {
  /** The hexes in the order in which they were entered. */
  route: HexLabel[];
  /** This evening's minutes, by activity. */
  spent: Record<string, number>;
}

/** Each party that moved or spent time; or, if none did, the one that was at the table. */
export function outingsOf({ ending: { event }, before, moves }: Recap): Outing[] {
  const outings = (event.standings ?? []).map((now): Outing => {
    const then = before?.find(({ id }) => id === now.id);
    const entered = moves.filter(({ party }) => party === now.id).reverse();
    const hexes = [...(then ? [then] : []), ...entered, now].map(({ hex }) => hex);
    const spent = Object.entries(now.totals).map(([doing, all]): [string, number] => [
      doing,
      all - (then?.totals[doing] ?? 0),
    ]);
    return {
      ...now,
      route: hexes.filter((hex, index) => hex !== hexes[index - 1]),
      spent: Object.fromEntries(spent.filter(([, minutes]) => minutes > 0)),
    };
  });
  const out = outings.filter(({ route, spent }) => route.length > 1 || Object.keys(spent).length > 0);
  return out.length > 0 ? out : outings.filter(({ id }) => id === event.party);
}

/** The date in the world outside the game. */
export function realDate(at: number): string {
  return new Date(at).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });
}
