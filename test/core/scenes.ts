import { middleOf } from '../../src/core/geometry/subsections';
import { tableTop } from './table-top';

/** The hex north of the party's first. */
export const NORTH = '0100';

export const kinds = (events) => events.map(({ kind }) => kind);
export const titles = (events) => events.map(({ title }) => title);

/** A hidden feature in the middle of a triangle. */
export function feature(name, triangle, concealment, fields = {}) {
  const plain = { id: name, name, kind: 'other', description: '', notes: '', moves: false, status: 'hidden' };
  return { ...plain, point: middleOf(triangle, 6), concealment, ...fields };
}

/** The party at dawn in prepared Woods, where all it can meet is a hare. */
export function inWoods(fields = {}, seed = 1) {
  const top = tableTop({ seed });
  top.setTable({ name: 'Hares', die: 'd2', rows: [{ low: 1, high: 2, text: 'a hare' }] });
  top.setHex(top.party.hex, { terrain: 'Woods', prepared: true, table: 'Hares', ...fields });
  return top;
}
