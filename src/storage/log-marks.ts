import type { Entry } from './database';
import type { LogEntry } from './log';
import { isPlainObject } from './patch';

export function isOverruled({ rulings = [] }: LogEntry): boolean {
  return rulings.length % 2 === 1;
}

/** A stored entry as it was at an earlier revision, before any later Undo, Redo or merge marked it. */
export function asOfRevision({ key, value }: Entry, revision: number): Entry {
  if (!isPlainObject(value) || !(value.turns || value.rulings)) return { key, value };
  const [turns, rulings] = [value.turns, value.rulings].map((marks) =>
    Array.isArray(marks) ? marks.filter((mark) => mark <= revision) : undefined,
  );
  return {
    key,
    value: { ...value, ...(turns && { undone: turns.length % 2 === 1, turns }), ...(rulings && { rulings }) },
  };
}
