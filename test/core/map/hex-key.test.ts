import { describe, expect, test } from 'vitest';
import { hexesBeside, hexKey } from '../../../src/core/map/hex-key';
import { tableTop } from '../table-top';

/** The party's own hex is there too, and is left out of what the tests look at. */
function keyed() {
  const top = tableTop();
  const write = (hex, fields) => top.play({ type: 'editWorksheet', hex, fields });
  const add = (hex, id, concealed, fields) => top.play({ type: 'writeNewFeature', hex, id, concealed, fields });
  write('100.2', { terrain: 'Hills', name: 'The Anvil' });
  write('0910', { terrain: 'Woods', notes: ' ' });
  write('0902', { terrain: 'Desert', name: 'écluse', notes: 'A dry lock.' });
  write('0903', { terrain: 'Woods', name: 'Fen' });
  add('0903', 'a', true, { name: 'Lock-up' });
  add('1001', 'b', false, { name: 'Tower' });
  add('1002', 'c', true, { name: 'Cave', status: 'found' });
  const list = (view) =>
    hexKey(top.reader, { show: 'all', sort: 'label', text: '', ...view }).filter((it) => it !== top.reader.party.hex);
  return { top, list };
}

describe('the key', () => {
  test('goes by column and then row, however many digits a label has', () => {
    expect(keyed().list({})).toEqual(['0902', '0903', '0910', '1001', '1002', '100.02']);
  });

  test('sorts names without "The", case or accents, and puts the nameless last', () => {
    expect(keyed().list({ sort: 'name' })).toEqual(['100.02', '0902', '0903', '0910', '1001', '1002']);
  });

  test('sorts by terrain, and then by label', () => {
    expect(keyed().list({ sort: 'terrain' })).toEqual(['0902', '100.02', '0903', '0910', '1001', '1002']);
  });

  test('an unkeyed hex has no name, notes or feature', () => {
    expect(keyed().list({ show: 'unkeyed' })).toEqual(['0910']);
  });

  test('a hidden thing is concealed and not yet found', () => {
    expect(keyed().list({ show: 'hidden' })).toEqual(['0903']);
  });

  test('filters narrow each other', () => {
    const { list } = keyed();
    expect(list({ text: 'LOCK' })).toEqual(['0902', '0903']);
    expect(list({ text: 'lock', show: 'hidden' })).toEqual(['0903']);
  });
});

test('the next hex skips the gaps in the map, and goes on down the column at its end', () => {
  const { reader } = keyed().top;
  expect(hexesBeside(reader, '0910')).toEqual({ previous: '0903', next: '1001' });
  expect(hexesBeside(reader, '0905')).toEqual({ previous: '0903', next: '0910' });
  expect(hexesBeside(reader, '100.02').next).toBe('100.03');
});

test('a new feature is added by its first keystroke alone, and rolls its CS once', () => {
  const top = tableTop();
  const write = (name) =>
    top.play({ type: 'writeNewFeature', hex: '0802', id: 'x', concealed: true, fields: { name } });
  write('B');
  const [first] = top.hex('0802').features;
  write('Barrow');
  expect(top.hex('0802')).toMatchObject({ prepared: true, features: [{ ...first, id: 'x', name: 'Barrow' }] });
  expect([4, 5, 6, 7, 8, 9]).toContain(first.concealment);
});
