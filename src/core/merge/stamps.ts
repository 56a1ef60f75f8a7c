import * as v from 'valibot';
import type { Kind } from '../records/kinds';
import { inside, isBlank, isSame, opened, type Position, partsOfBoth, ruleAt } from './shapes';

// An edition is a campaign as it stood at one export or merge, and has a random id. Each field that differs from the
// edition before is stamped with that id. A change is news to whoever has not seen its edition, so no clock is needed.

/**
 * One record's stamps, by path. The empty path is the record's creation or deletion, and a path that ends in a slash is
 * the order of a list. A tally keeps every stamp, each with what it added: "k3f9 60".
 */
export type Stamps = Record<string, string[]>;

export const lineageSchema = v.object({
  /** The same on every device that has this campaign. */
  identity: v.string(),
  /** Every edition whose changes this copy holds. */
  editions: v.array(v.string()),
  /** By `recordName`. */
  stamps: v.record(v.string(), v.record(v.string(), v.array(v.string()))),
});

export type Lineage = v.InferOutput<typeof lineageSchema>;

export function recordName(kind: Kind, id: string): string {
  return `${kind} ${id}`;
}

function editionOf(stamp: string): string {
  return stamp.split(' ')[0] ?? '';
}

export function addedBy(stamp: string): number {
  return Number(stamp.split(' ')[1]) || 0;
}

export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}/`);
}

/** The record's stamps once `edition` has changed it from `before` to `after`. Either may be missing. */
export function stamped(earlier: Stamps, kind: Kind, before: unknown, after: unknown, edition: string): Stamps {
  if (after === undefined) return { '': [edition] };
  const stamps: Stamps = before === undefined ? { '': [edition] } : { ...earlier };

  function stampWhole(path: string): void {
    for (const inner of Object.keys(stamps)) if (isWithin(inner, path)) delete stamps[inner];
    stamps[path] = [edition];
  }

  function compare(was: unknown, now: unknown, at: Position): void {
    if (isSame(was, now) || (isBlank(was) && isBlank(now)) || ruleAt(at) === 'local') return;
    if (ruleAt(at) === 'tally') {
      stamps[at.path] = [...(stamps[at.path] ?? []), `${edition} ${Number(now ?? 0) - Number(was ?? 0)}`];
      return;
    }
    const both = partsOfBoth(was, now, at);
    if (!both) {
      stampWhole(at.path);
      return;
    }
    const [{ parts: old, isList }, { parts: present }] = both;
    for (const key of new Set([...old.keys(), ...present.keys()])) {
      const inner = inside(at, key, isList);
      if (isList && old.has(key) !== present.has(key)) stampWhole(inner.path);
      else compare(old.get(key), present.get(key), inner);
    }
    const order = (of: typeof old, other: typeof old): string[] => [...of.keys()].filter((key) => other.has(key));
    if (isList && !isSame(order(old, present), order(present, old))) stamps[`${at.path}/`] = [edition];
  }

  compare(opened(kind, before), opened(kind, after), { shape: kind, path: '' });
  return stamps;
}

/** Keeps each stamp that both sides have, and each that is news to the other. The rest have been overwritten. */
export function joinedStamps(ours: Stamps, theirs: Stamps, ourNews: Stamps, theirNews: Stamps): Stamps {
  const joined: Stamps = {};
  for (const path of Object.keys({ ...ours, ...theirs })) {
    const common = ours[path]?.filter((stamp) => theirs[path]?.includes(stamp)) ?? [];
    const kept = [...common, ...(ourNews[path] ?? []), ...(theirNews[path] ?? [])];
    if (kept.length > 0) joined[path] = [...new Set(kept)];
  }
  return joined;
}

/** The stamps of editions that are not among those `seen`. */
export function newsIn(stamps: Stamps, seen: ReadonlySet<string>): Stamps {
  const news: Stamps = {};
  for (const [path, all] of Object.entries(stamps)) {
    const unseen = all.filter((stamp) => !seen.has(editionOf(stamp)));
    if (unseen.length > 0) news[path] = unseen;
  }
  return news;
}
