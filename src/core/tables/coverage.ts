import { unlessRefused } from '../common/refusal';
import { totalsOf } from '../dice/outcomes';
import type { Span } from '../dice/spans';
import type { Table } from '../records/table';

export interface Coverage {
  /** Totals that no row has. On a d66, 16–21 is one span. */
  gaps: Span[];
  /** Totals that several rows have. */
  overlaps: Span[];
  /** The indexes of rows that never come up: the die cannot reach them, or earlier rows have all their numbers. */
  unreachable: number[];
  /** How often each row comes up, given that a gap is rolled again and an overlap goes to the first row. */
  chances: number[];
  /** For each row that can come up, a total that brings it. */
  totals: (number | undefined)[];
  /** Why the die could not be checked. Everything else is then empty. */
  fault?: string;
}

/** Which of the die's totals each row has. It never refuses. */
export function gapsAndOverlaps({ die, rows }: Pick<Table, 'die' | 'rows'>): Coverage {
  return unlessRefused(
    () => coverage(die, rows),
    (fault) => ({ gaps: [], overlaps: [], unreachable: [], chances: [], totals: [], fault }),
  );
}

function coverage(die: string, rows: readonly Span[]): Coverage {
  const { totals, odds } = totalsOf(die);
  // For each total, the number of rows that have it less the number that have the total before.
  const changes = new Int32Array(totals.length + 1);
  // A total that a row has taken points to a later one, so that wide rows skip what is taken instead of scanning it.
  const nextFree = changes.map((_, index) => index);
  function firstFree(from: number): number {
    let at = from;
    for (let next = nextFree[at] ?? at; next !== at; next = nextFree[at] ?? at) {
      nextFree[at] = nextFree[next] ?? next;
      at = next;
    }
    return at;
  }

  const shares = rows.map(({ low, high }) => {
    const [from, to] = [countBelow(totals, low), countBelow(totals, high + 1)];
    if (from >= to) return { chance: 0, total: undefined };
    changes[from] = (changes[from] ?? 0) + 1;
    changes[to] = (changes[to] ?? 0) - 1;
    const first = firstFree(from);
    let chance = 0;
    for (let at = first; at < to; at = firstFree(at)) {
      chance += odds[at] ?? 0;
      nextFree[at] = at + 1;
    }
    return { chance, total: first < to ? totals[first] : undefined };
  });

  const covered = shares.reduce((sum, { chance }) => sum + chance, 0);
  return {
    gaps: spansWhere(totals, changes, (count) => count === 0),
    overlaps: spansWhere(totals, changes, (count) => count > 1),
    unreachable: shares.flatMap(({ total }, index) => (total === undefined ? [index] : [])),
    chances: shares.map(({ chance }) => chance && chance / covered),
    totals: shares.map(({ total }) => total),
  };
}

function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function spansWhere(totals: readonly number[], changes: Int32Array, holds: (rows: number) => boolean): Span[] {
  const spans: Span[] = [];
  let rows = 0;
  let open: Span | undefined;
  totals.forEach((total, index) => {
    rows += changes[index] ?? 0;
    if (!holds(rows)) open = undefined;
    else if (open) open.high = total;
    else {
      open = { low: total, high: total };
      spans.push(open);
    }
  });
  return spans;
}
