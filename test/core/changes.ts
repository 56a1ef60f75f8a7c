import { shelve } from '../../src/core/world';
import { stepOf, swap } from '../../src/storage/history';

export function applyChanges(records, changes) {
  for (const { kind, id, after } of changes) shelve(records, kind, id, after);
}

/** Takes changes back as Undo does, but with no database. */
export function undoChanges(records, changes) {
  applyChanges(records, swap(stepOf(changes, undefined), records));
}
