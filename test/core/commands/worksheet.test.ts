import { describe, expect, test } from 'vitest';
import { subsectionAt } from '../../../src/core/geometry/subsections';
import { groundOf } from '../../../src/core/hexes/terrain';
import { worksheetQueries } from '../../../src/worker/queries/worksheet';
import { tableTop } from '../table-top';

const hex = '0802';

function withFeature(generator?) {
  const top = tableTop();
  top.play({ type: 'addFeature', hex, generator });
  const feature = () => top.hex(hex).features[0];
  const which = { hex, id: feature().id };
  return { top, feature, which, edit: (fields) => top.try({ type: 'editFeature', ...which, fields }) };
}

describe('a hex', () => {
  test('overrides its terrain until the override is cleared', () => {
    const top = tableTop();
    top.play({ type: 'editWorksheet', hex, fields: { terrain: 'Woods', n: 0 } });
    expect(groundOf(top.hex(hex), top.reader).n).toBe(0);
    top.play({ type: 'editWorksheet', hex, fields: { n: undefined } });
    expect(groundOf(top.hex(hex), top.reader).n).toBe(3);
  });

  test.each([{ n: 11 }, { n: 1.5 }, { mp: 0 }, { lost: 7 }, { terrain: 'Cheese' }])('refuses %j', (fields) => {
    const top = tableTop();
    expect(top.try({ type: 'editWorksheet', hex, fields }).status).toBe('refused');
    expect(top.hex(hex)).toBeUndefined();
  });

  test('marked empty gives a search nothing', () => {
    const top = tableTop();
    top.play({ type: 'markPrepared', hex: '0101', prepared: true });
    expect(top.play({ type: 'search', checks: 'none' })[0].title).toBe('Nothing here');
  });

  test('marked unprepared forgets its searches', () => {
    const top = tableTop();
    top.setHex('0101', { prepared: true, looked: 4 });
    top.play({ type: 'search', checks: 'none', parties: [{ pcs: 2 }, { pcs: 2 }] });
    top.play({ type: 'markPrepared', hex: '0101', prepared: false });
    const { prepared, looked, searches, splits } = top.hex();
    expect({ prepared, looked, searches, splits }).toEqual({});
  });
});

describe('a feature', () => {
  test('prepares its hex once it has been concealed, and for good', () => {
    const { top, which, edit } = withFeature();
    expect(top.hex(hex).prepared).toBeUndefined();
    edit({ concealment: 5 });
    expect(top.try({ type: 'markPrepared', hex, prepared: false }).status).toBe('refused');
    edit({ concealment: 0 });
    top.play({ type: 'removeFeature', ...which });
    expect(top.hex(hex)).toMatchObject({ prepared: true, features: [] });
  });

  test('stops moving when found', () => {
    const { feature, edit } = withFeature('lair');
    edit({ moves: true });
    expect(feature().moves).toBe(true);
    edit({ status: 'found' });
    expect(feature().moves).toBe(false);
  });

  test('goes in the one-mile hex named, and never outside the hex', () => {
    const { top, feature, which, edit } = withFeature();
    for (let mile = 1; mile <= 30; mile++) {
      top.play({ type: 'placeInMile', ...which, mile });
      expect([30, 6].map((grid) => subsectionAt(feature().point, grid))).toEqual([mile, Math.ceil(mile / 5)]);
    }
    expect(top.try({ type: 'placeInMile', ...which, mile: 31 }).status).toBe('refused');
    expect(edit({ point: { x: 0, y: -0.9 } }).status).toBe('refused');
  });

  test('is rerolled a part at a time', () => {
    const { top, feature, which } = withFeature('wonder');
    const before = feature();
    top.setTable({ name: 'Wonder', die: 'd1', rows: [{ low: 1, high: 1, text: 'Well: it sings. Referee: flat.' }] });
    top.play({ type: 'rerollFeature', ...which, part: 'content' });
    expect(feature()).toEqual({ ...before, own: true, name: 'Well', description: 'It sings.', notes: 'Flat.' });
    top.setRules({ concealmentDie: 2, concealmentBonus: 20 });
    top.play({ type: 'rerollFeature', ...which, part: 'concealment' });
    expect([21, 22]).toContain(feature().concealment);
    expect(feature().point).toEqual(before.point);
  });

  test('is restocked only once cleared, and keeps what was written', () => {
    const { top, feature, which, edit } = withFeature();
    expect(top.try({ type: 'restockFeature', ...which }).status).toBe('refused');
    edit({ name: 'Barrow', notes: 'Looted.', status: 'cleared' });
    top.setTable({ name: 'Plains creatures', die: 'd1', rows: [{ low: 1, high: 1, text: 'wolves' }] });
    expect(top.play({ type: 'restockFeature', ...which })).toMatchObject([{ hex, title: 'Restocked: Barrow' }]);
    expect(feature()).toMatchObject({ name: 'Barrow', status: 'found' });
    expect(feature().notes).toMatch(/^Looted\.\nRestocked on Day 1: Wolves, \w/);
  });
});

test('strokes are kept to a thousandth, and the drawing goes with its last stroke', () => {
  const top = tableTop();
  const [dot, other] = [0.123, 0.5].map((x) => ({ ink: 'red', points: [[x, 0]] }));
  top.play({ type: 'drawStroke', hex, stroke: { ink: 'red', points: [[0.12345, -0.0001]] } });
  top.play({ type: 'drawStroke', hex, stroke: other });
  top.play({ type: 'eraseStrokes', hex, strokes: [other] });
  expect(top.reader.get('drawing', hex)).toEqual({ strokes: [dot] });
  top.play({ type: 'eraseStrokes', hex, strokes: [dot] });
  expect(top.reader.get('drawing', hex)).toBeUndefined();
  const endless = { ink: 'red', points: Array(2001).fill([0, 0]) };
  expect(top.try({ type: 'drawStroke', hex, stroke: endless }).status).toBe('refused');
});

describe('links', () => {
  test.each([
    ['[[0902]]', ['0902']],
    ['[[9.2]], [[ 9, 2 ]] and [[09.02]]', ['0902']],
    ['[[08-01]][[100.7]]', ['08-01', '100.07']],
    ['[[[0902]]]', ['0902']],
    ['[[0902|the ford]]', ['0902']],
    ['[[I2]]', ['0902']],
    ['[[2d6]] [0902] [[]] 0902 [[0902', []],
  ])('in %s', (notes, expected) => {
    const top = tableTop();
    top.setCampaign({ labelStyle: 'lettered' });
    top.setHex(hex, { notes });
    const isLinked = (label) => worksheetQueries.worksheet({ world: top.reader }, { hex: label }).backlinks.length > 0;
    expect(['0902', '08-01', '100.07', '0206'].filter(isLinked)).toEqual(expected);
  });

  test('lead back from notes and from features, but not from the hex itself', () => {
    const { top, edit } = withFeature();
    edit({ description: 'A door to [[9.2]]' });
    top.setHex('0101', { notes: '[[0902]]' });
    top.setHex('0902', { notes: '[[0902]]' });
    const backlinks = () =>
      worksheetQueries.worksheet({ world: top.reader }, { hex: '0902' }).backlinks.map(({ label }) => label);
    expect(backlinks()).toEqual(['0101', '0802']);
    edit({ description: 'Bricked up' });
    expect(backlinks()).toEqual(['0101']);
  });
});

test('a booklet runs down each column in parts of 100, and may leave out bare hexes', () => {
  const top = tableTop();
  for (let row = 120; row >= 100; row--) top.setHex(`02.${row}`, { terrain: 'Woods' });
  for (let row = 99; row >= 10; row--) top.setHex(`02${row}`, { terrain: 'Woods' });
  top.setHex('0250', { name: 'Named' });
  const booklet = (everyHex, part) => worksheetQueries.booklet({ world: top.reader }, { everyHex, part });

  expect(booklet(true, 0).parts).toEqual([
    { first: '0101', last: '02.108' },
    { first: '02.109', last: '02.120' },
  ]);
  expect(booklet(true, 1).worksheets).toHaveLength(12);
  expect(booklet(false, 0).worksheets.map(({ hex }) => hex.label)).toEqual(['0250']);
  const tables = booklet(false, 0).tables.map(({ name }) => name);
  expect(tables).toEqual(expect.arrayContaining(['Woods encounters', 'Woods creatures', 'What it is about']));
  expect(tables).not.toContain('Landmark');
});
