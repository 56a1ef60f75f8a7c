import * as v from 'valibot';
import { refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import { pathSchema } from '../../core/records/map';
import type { Entry } from '../database';
import { MOST_LOG_ENTRIES } from '../head';
import { isPlainObject } from '../patch';
import { LONGEST_PATH, pathLength } from '../record-check';

export const MOST_BYTES = 500_000_000;
export const LONGEST_LINE = 64_000_000;
const MOST_NESTING = 50;

/** Each is a few times what one import may bring, as a campaign can be built from several. */
const MOST = { hexes: 500_000, tables: 50_000, 'hexes of roads and rivers': 500_000 };

export function tooLarge(): never {
  return refuse(`This backup unpacks to more than ${MOST_BYTES / 1e6} MB, which is the limit.`);
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

/** Refuses a backup that would hang the app or that the browser could not store. */
export class BackupLimits {
  private readonly totals = new Map<string, number>();

  check({ key, value }: Entry, line: number): void {
    const [, area, kind] = key;
    const over = (what: string): never =>
      refuse(`Line ${grouped(line)} of this backup has ${what}, which is the limit.`);
    if (nestsDeeper(value, MOST_NESTING)) over(`values nested more than ${MOST_NESTING} deep`);
    const logLength = area === 'head' && isPlainObject(value) ? value.logLength : area === 'log' && Number(kind) + 1;
    if (Number(logLength) > MOST_LOG_ENTRIES) over(`a log of more than ${grouped(MOST_LOG_ENTRIES)} entries`);
    if (area === 'hexes' && isPlainObject(value)) this.add('hexes', Object.keys(value).length);
    if (area === 'record' && kind === 'table') this.add('tables', 1);
    if (area === 'record' && kind === 'path' && v.is(pathSchema, value)) {
      if (pathLength(value) > LONGEST_PATH) over(`a path across more than ${grouped(LONGEST_PATH)} hexes`);
      this.add('hexes of roads and rivers', pathLength(value));
    }
  }

  private add(what: keyof typeof MOST, count: number): void {
    const total = (this.totals.get(what) ?? 0) + count;
    if (total > MOST[what]) refuse(`This backup has more than ${grouped(MOST[what])} ${what}, which is the limit.`);
    this.totals.set(what, total);
  }
}
