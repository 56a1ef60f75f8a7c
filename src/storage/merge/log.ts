import { isPlay } from '../../core/merge/play';
import { both, type Side } from '../../core/merge/record';
import type { LogEntry } from '../log';
import { isOverruled } from '../log-marks';
import type { LogRewrite } from '../log-order';
import type { Comparison } from './compare';

/** A list of revisions, made up to `length` with the merge's own. */
function extended(list: number[] = [], length: number, revision: number): number[] | undefined {
  return length > 0 ? Array.from({ length }, (_, index) => list[index] ?? revision) : undefined;
}

/**
 * Every entry of both logs, once. Where one has been undone or overruled more often on one side, that side knows the
 * later state. But for a party that both have played, an entry counts only if it does on the side whose play stands.
 */
export function mergeLogs(
  { entries, from }: Comparison,
  rulings: ReadonlyMap<string, Side>,
  revision: number,
): LogRewrite {
  const rewrite: LogRewrite = { from, add: [], drop: [] };
  for (const key of new Set([...entries.theirs.keys(), ...entries.ours.keys()])) {
    const versions = both((side) => entries[side].get(key));
    const { ours, theirs } = versions;
    const entry = ours ?? theirs;
    if (!entry) continue;
    const most = (mark: 'turns' | 'rulings'): number =>
      Math.max(ours?.[mark]?.length ?? 0, theirs?.[mark]?.length ?? 0);
    const [standing] = entry.events.filter(isPlay).flatMap(({ party }) => rulings.get(party) ?? []);
    const decisive = standing && versions[standing];
    const mustFlip = standing !== undefined && (!decisive || isOverruled(decisive)) !== (most('rulings') % 2 === 1);
    const [turns, ruled] = [most('turns'), most('rulings') + Number(mustFlip)];
    if (ours && turns === (ours.turns?.length ?? 0) && ruled === (ours.rulings?.length ?? 0)) continue;

    const merged: LogEntry = {
      ...entry,
      undone: turns > 0 ? turns % 2 === 1 : entry.undone,
      turns: extended(ours?.turns, turns, revision),
      rulings: extended(ours?.rulings, ruled, revision),
      arrived: ours ? ours.arrived : revision,
    };
    rewrite.add.push([key, merged]);
    if (ours) rewrite.drop.push(key);
  }
  return rewrite;
}
