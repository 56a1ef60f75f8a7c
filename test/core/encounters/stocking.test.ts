import { describe, expect, test } from 'vitest';
import { allCommands } from '../../../src/core/commands';
import { labelOf } from '../../../src/core/geometry/hex';
import { subsectionAt } from '../../../src/core/geometry/subsections';
import { step } from '../../../src/core/step';
import { wanderingTable } from '../../../src/core/tables/tables';
import { applyChanges, undoChanges } from '../changes';
import { seededDice, tableTop } from '../table-top';

const region = (size) => Array.from({ length: size }, (_, at) => labelOf({ col: 2 + (at % 50), row: (at / 50) | 0 }));
const obviousIn = (hex) => hex.features.filter(({ concealment }) => concealment === 0);
const hiddenIn = (hex) => hex.features.filter(({ concealment }) => concealment > 0);
const kindsIn = (hex) => hex.features.map(({ kind }) => kind);
const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);
const written = (kind, id = kind) => ({
  id,
  name: `My ${kind}`,
  kind,
  point: { x: 0.1, y: 0.2 },
  concealment: 0,
  description: 'Mine',
  notes: 'Secret',
  moves: false,
  status: 'found',
});

function stocked(top, hexes, style) {
  top.play({ type: 'stock', hexes, style });
  return hexes.map((label) => top.hex(label));
}

/** Stocks one hex sparsely. The first d12 is for the obvious feature, and the app's next d6 for the hidden ones. */
function loneHex(d12, d6, rules = {}) {
  const top = tableTop();
  top.setRules(rules);
  const faces = new Map([
    [12, d12],
    [6, d6],
  ]);
  const seeded = seededDice(1);
  const dice = (die) => (die.purpose === 'Pick' && faces.get(die.sides)) || seeded(die);
  applyChanges(
    top.world.records,
    step(allCommands, top.world, { type: 'stock', hexes: ['0202'], style: 'sparse' }, dice).changes,
  );
  return top.hex('0202');
}

describe('Sparse', () => {
  test.each([
    [4, 2, 1],
    [4, 3, 1],
    [4, 4, 2],
    [4, 30, 10],
    [4, 31, 11],
    [5, 12, 5],
    [6, 7, 4],
    [0, 20, 0],
  ])('%i twelfths of %i hexes is %i obvious features', (obviousTwelfths, size, expected) => {
    for (const seed of [1, 2, 3]) {
      const top = tableTop({ seed });
      top.setRules({ obviousTwelfths });
      const counts = stocked(top, region(size), 'sparse').map((hex) => obviousIn(hex).length);
      expect(counts.filter((count) => count > 0)).toEqual(Array(expected).fill(1));
    }
  });

  test('any of the hexes may be the one chosen', () => {
    const chosen = Array.from({ length: 30 }, (_, seed) =>
      stocked(tableTop({ seed }), region(3), 'sparse').findIndex((hex) => obviousIn(hex).length > 0),
    );
    expect(distinct(chosen)).toEqual([0, 1, 2]);
  });

  test('a lone hex has an obvious feature on four faces of a d12', () => {
    const counts = Array.from({ length: 12 }, (_, face) => obviousIn(loneHex(face + 1, 1)).length);
    expect(counts).toEqual([1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
  });

  test.each([
    ['with no obvious one', 12, {}, [0, 0, 1, 1, 1, 2]],
    ['beside an obvious one, within the cap', 1, {}, [0, 0, 1, 1, 1, 1]],
    ['with a cap of 3', 1, { sparseCap: 3 }, [0, 0, 1, 1, 1, 2]],
    ['with a cap of 1', 1, { sparseCap: 1 }, [0, 0, 0, 0, 0, 0]],
  ])('hidden features by the d6, %s', (_, d12, rules, expected) => {
    expect([1, 2, 3, 4, 5, 6].map((d6) => hiddenIn(loneHex(d12, d6, rules)).length)).toEqual(expected);
  });

  test('hidden features have CS 4 to 9, in any triangle', () => {
    const hidden = stocked(tableTop(), region(300), 'sparse').flatMap(hiddenIn);
    expect(distinct(hidden.map(({ concealment }) => concealment))).toEqual([4, 5, 6, 7, 8, 9]);
    expect(distinct(hidden.map(({ point }) => subsectionAt(point, 6)))).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('full hexes are passed over, and the rest take the share', () => {
    const top = tableTop();
    const labels = region(6);
    const features = [written('lair'), written('other')];
    for (const label of labels.slice(0, 4)) top.setHex(label, { features });
    const hexes = stocked(top, labels, 'sparse');
    expect(hexes.slice(0, 4).map((hex) => hex.features)).toEqual(Array(4).fill(features));
    expect(hexes.slice(4).map((hex) => obviousIn(hex).length)).toEqual([1, 1]);
  });
});

describe('Westmarch', () => {
  test('every hex has an obvious adventure and a wonder of CS 1d6+3, each placed by d30', () => {
    const hexes = stocked(tableTop(), region(300), 'westmarch');
    expect(hexes.map(kindsIn)).toEqual(Array(300).fill(['adventure', 'wonder']));
    for (const [index, scores] of [[0], [4, 5, 6, 7, 8, 9]].entries()) {
      const features = hexes.map((hex) => hex.features[index]);
      expect(distinct(features.map(({ concealment }) => concealment))).toEqual(scores);
      expect(distinct(features.map(({ point }) => subsectionAt(point, 30)))).toHaveLength(30);
    }
  });

  test('the wandering table follows the terrain, and gains a faction whose number is rolled at each meeting', () => {
    const top = tableTop();
    top.setHex('0202', { terrain: 'Woods' });
    const [hex] = stocked(top, ['0202'], 'westmarch');
    expect(wanderingTable(top.reader, hex).name).toBe('Woods encounters');
    expect(wanderingTable(top.reader, { ...hex, terrain: 'Swamp' }).name).toBe('Swamp encounters');
    expect(hex.faction).toMatch(/\dd\d/);
  });

  test('it adds only what the hex lacks', () => {
    const top = tableTop();
    top.setHex('0202', { features: [written('adventure')] });
    top.setHex('0203', { features: [written('wonder')] });
    top.setHex('0204', { safe: true });
    top.setCampaign({ home: '0205' });
    expect(stocked(top, ['0202', '0203', '0204', '0205'], 'westmarch').map(kindsIn)).toEqual([
      ['adventure', 'wonder'],
      ['wonder', 'adventure'],
      ['wonder'],
      ['wonder'],
    ]);
  });
});

describe.each(['sparse', 'westmarch'])('%s stocking', (style) => {
  test('keeps what was written, one wonder to a hex, and adventures out of safe hexes', () => {
    const top = tableTop();
    const mine = { name: 'Mine', notes: 'Notes', terrain: 'Hills', table: 'Woods encounters', faction: 'Us', n: 7 };
    top.setRules({ sparseCap: 9 });
    for (const label of region(100)) top.setHex(label, { ...mine, safe: true, features: [written('wonder')] });
    for (const hex of stocked(top, region(100), style)) {
      expect(hex).toMatchObject({ ...mine, prepared: true });
      expect(hex.features[0]).toEqual(written('wonder'));
      expect(kindsIn(hex).filter((kind) => kind === 'wonder' || kind === 'adventure')).toEqual(['wonder']);
    }
  });

  test('is one step, which undoes to nothing', () => {
    const top = tableTop();
    const before = structuredClone(top.world.records);
    undoChanges(top.world.records, top.try({ type: 'stock', hexes: region(20), style }).changes);
    expect(top.world.records).toEqual(before);
  });

  test('asks for no dice from a referee who rolls their own, nor for a region’s table dice', () => {
    const top = tableTop();
    expect(top.try({ type: 'stock', hexes: ['0909'], style }, []).status).toBe('done');
    top.setCampaign({ ownTableDice: true });
    expect(top.try({ type: 'stock', hexes: region(20), style }, []).status).toBe('done');
  });

  test('takes a hex once however it is spelt, and refuses no hexes or a bad label', () => {
    const top = tableTop();
    expect(top.try({ type: 'stock', hexes: ['0202', '2.2'], style }).name).toBe('stocking 0202');
    expect(top.try({ type: 'stock', hexes: [], style }).status).toBe('refused');
    expect(top.try({ type: 'stock', hexes: ['0303', 'nowhere'], style }).message).toContain('“nowhere”');
    expect(top.hex('0303')).toBeUndefined();
  });
});

describe.each(['sparse', 'westmarch'])('%s stocking of an area', (style) => {
  const land = { type: 'generateWilderness', corner: '0101', columns: 20, rows: 20, climate: 'temperate', coast: true };

  test('changes nothing the second time, in either style', () => {
    const top = tableTop();
    top.play(land);
    top.play({ type: 'stockLand', style });
    const stockedOnce = structuredClone(top.reader.all('hex'));
    for (const again of ['sparse', 'westmarch']) {
      expect(top.try({ type: 'stockLand', style: again }).message).toContain('prepared already');
      top.play({ type: 'stock', hexes: stockedOnce.map(({ label }) => label), style: again });
    }
    expect(top.reader.all('hex')).toEqual(stockedOnce);
  });

  test('leaves hexes marked empty alone, in new land and in a region of one hex', () => {
    const top = tableTop();
    const empty = region(19).map((label) => label.replace(/00$/, '05'));
    for (const hex of empty) top.play({ type: 'markPrepared', hex, prepared: true });
    top.play({ ...land, stocking: style });
    top.play({ type: 'addRegion' });
    const [{ id }] = top.reader.all('region');
    top.play({ type: 'paint', hexes: ['0205'], paint: { layer: 'region', value: id } });
    expect(top.try({ type: 'stockLand', region: id, style }).status).toBe('refused');
    expect(empty.flatMap((label) => top.hex(label).features)).toEqual([]);
  });
});

test('a map that has grown gives a third of its new hexes an obvious feature', () => {
  const top = tableTop();
  top.setHex('0101', { prepared: true });
  for (const [index, label] of region(42).entries()) top.setHex(label, { terrain: 'Woods', prepared: index >= 12 });
  expect(top.try({ type: 'stockLand', style: 'sparse' }).name).toMatch(/^stocking 12 hexes/);
  expect(top.reader.all('hex').flatMap(obviousIn)).toHaveLength(4);
});

test('a hex marked empty is stocked when it is singled out', () => {
  const top = tableTop();
  top.play({ type: 'markPrepared', hex: '0202', prepared: true });
  expect(stocked(top, ['0202'], 'westmarch').map(kindsIn)).toEqual([['adventure', 'wonder']]);
});

test('stocking one hex logs the dice that chose and placed its features', () => {
  const top = tableTop();
  const [{ dice }] = top.play({ type: 'stock', hexes: ['0202'], style: 'westmarch' });
  const d30s = dice.filter(({ sides }) => sides === 30).map(({ face }) => face);
  expect(d30s).toEqual(expect.arrayContaining(top.hex('0202').features.map(({ point }) => subsectionAt(point, 30))));
  const [sparse] = top.play({ type: 'stock', hexes: ['0303'], style: 'sparse' });
  expect(sparse.dice[0]).toMatchObject({ purpose: 'Obvious feature', sides: 12 });
});
