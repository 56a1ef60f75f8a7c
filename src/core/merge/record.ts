import type { Kind } from '../records/kinds';
import {
  canonical,
  closed,
  inside,
  isBlank,
  isFields,
  isSame,
  opened,
  type Position,
  partsOf,
  partsOfBoth,
  type Rule,
  ruleAt,
  STAGES,
} from './shapes';
import { addedBy, isWithin, joinedStamps, type Stamps } from './stamps';
import { joinedTexts } from './texts';

export type Side = 'ours' | 'theirs';
export type Both<T> = Record<Side, T>;

export const SIDES: Side[] = ['ours', 'theirs'];

export function both<T>(make: (side: Side) => T): Both<T> {
  return { ours: make('ours'), theirs: make('theirs') };
}

export function otherThan(side: Side): Side {
  return side === 'ours' ? 'theirs' : 'ours';
}

/** One record on two devices. */
export interface Versions {
  kind: Kind;
  records: Both<unknown>;
  stamps: Both<Stamps>;
  /** Each side's stamps that the other has not seen. */
  news: Both<Stamps>;
  /** See `originalOf`. */
  original: unknown;
}

export interface Referee {
  /** The id of the edition that the merge makes. */
  edition: string;
  choose(at: Position, values: Both<unknown>): Side;
  notice(what: 'joined' | 'kept'): void;
}

function settled(rule: Rule, { ours, theirs }: Both<unknown>): unknown {
  if (rule === 'cleared') return undefined;
  const rank = (value: unknown): number => (typeof value === 'number' ? value : STAGES.indexOf(String(value)));
  if (rule === 'highest') return rank(ours) > rank(theirs) ? ours : theirs;
  const [first, second] = canonical(ours) < canonical(theirs) ? [ours, theirs] : [theirs, ours];
  if (rule === 'union') return [...new Set([first, second].flat())];
  // The referee's own words, as in typed weather, stand against the app's.
  return [first, second].find((it) => isFields(it) && it.own) ?? second;
}

/** Merges one record, field by field. The result has not been checked against its schema. */
export function mergeRecord(versions: Versions, referee: Referee): { record: unknown; stamps: Stamps } {
  const { kind, news } = versions;
  const stamps = joinedStamps(versions.stamps.ours, versions.stamps.theirs, news.ours, news.theirs);
  const paths = both((side) => Object.keys(news[side]));
  /** Whether this side has set the value, or something that holds it. A record's creation stamps its fields itself. */
  const hasSet = (side: Side, path: string): boolean => paths[side].some((it) => it !== '' && isWithin(path, it));
  const hasEdited = (side: Side, path: string): boolean => paths[side].some((it) => isWithin(it, path));

  /** For a record or an item that only `holder` has. It goes only if the other deleted it, and the holder left it alone. */
  function stays(holder: Side, path: string): boolean {
    const deleted = path === '' ? '' in news[otherThan(holder)] : hasSet(otherThan(holder), path);
    if (deleted && !hasEdited(holder, path) && !hasSet(holder, path)) return false;
    if (deleted) referee.notice('kept');
    for (const inner of Object.keys(stamps)) if (isWithin(inner, path)) delete stamps[inner];
    for (const [inner, kept] of Object.entries(versions.stamps[holder]))
      if (isWithin(inner, path)) stamps[inner] = kept;
    return true;
  }

  function tally(values: Both<unknown>, path: string): number | undefined {
    const totals = both((side) =>
      (news[otherThan(side)][path] ?? []).reduce((sum, stamp) => sum + addedBy(stamp), Number(values[side] ?? 0)),
    );
    const [only, second] = SIDES.filter((side) => path in news[side]);
    const total = only && !second ? Number(values[only] ?? 0) : Math.max(totals.ours, totals.theirs);
    return total > 0 ? total : undefined;
  }

  function single(values: Both<unknown>, original: unknown, at: Position): unknown {
    const [rule, { ours, theirs }] = [ruleAt(at), values];
    if (rule === 'tally') return tally(values, at.path);
    if (rule === 'local' || isSame(ours, theirs)) return ours;
    const [changer, second] = SIDES.filter((side) => hasSet(side, at.path) || hasEdited(side, at.path));
    if (changer && !second) return values[changer];

    stamps[at.path] = [referee.edition];
    // To clear a field, or to put it back as it began, is to delete what was in it. The other side's edit stays.
    const [edited, alsoEdited] = SIDES.filter((side) => !isBlank(values[side]) && !isSame(values[side], original));
    if (!alsoEdited && rule !== 'cleared') return edited ? values[edited] : settled('either', values);
    if (rule === 'text' && typeof ours === 'string' && typeof theirs === 'string') {
      const text = joinedTexts(ours, theirs);
      if (text !== ours && text !== theirs) referee.notice('joined');
      return text;
    }
    return rule === 'ask' || rule === 'text' ? values[referee.choose(at, values)] : settled(rule, values);
  }

  /** The order of whichever side alone has changed the list, and then the other side's own items. */
  function keysInOrder(keys: Both<string[]>, path: string): string[] {
    const reordered = SIDES.filter((side) => `${path}/` in news[side]);
    const [leader, second] = reordered.length > 0 ? reordered : SIDES.filter((side) => hasEdited(side, path));
    const first = leader && !second ? leader : String(keys.ours) < String(keys.theirs) ? 'ours' : 'theirs';
    return [...new Set([...keys[first], ...keys[otherThan(first)]])];
  }

  function merge(values: Both<unknown>, original: unknown, at: Position): unknown {
    const [ours, theirs] = partsOfBoth(values.ours, values.theirs, at) ?? [];
    if (!ours || !theirs) return single(values, original, at);
    const { isList } = ours;
    const parts = { ours: ours.parts, theirs: theirs.parts };
    const originals = partsOf(original, at)?.parts;
    const keys = both((side) => [...parts[side].keys()]);
    const merged = keysInOrder(keys, at.path).flatMap((key): [string, unknown][] => {
      const inner = inside(at, key, isList);
      const [holder = 'ours', second] = SIDES.filter((side) => parts[side].has(key));
      if (isList && !second) return stays(holder, inner.path) ? [[key, parts[holder].get(key)]] : [];
      const value = merge({ ours: parts.ours.get(key), theirs: parts.theirs.get(key) }, originals?.get(key), inner);
      return value === undefined ? [] : [[key, value]];
    });
    if (merged.length === 0 && (values.ours === undefined || values.theirs === undefined)) return undefined;
    return isList ? merged.map(([, item]) => item) : Object.fromEntries(merged);
  }

  const [holder, second] = SIDES.filter((side) => versions.records[side] !== undefined);
  if (!holder || !second) return { record: holder && stays(holder, '') ? versions.records[holder] : undefined, stamps };
  const fields = both((side) => opened(kind, versions.records[side]));
  const merged = merge(fields, opened(kind, versions.original), { shape: kind, path: '' });
  return { record: isFields(merged) ? closed(kind, merged) : merged, stamps };
}
