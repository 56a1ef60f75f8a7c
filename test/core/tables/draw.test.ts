import { describe, expect, test } from 'vitest';
import { withAppDice } from '../../../src/core/tables/draw';
import { rollCalled } from '../../../src/core/tables/roll';
import { tableId } from '../../../src/core/tables/tables';
import { tableTop } from '../table-top';
import { listOf, rowsOf } from './written-tables';

const LETTERS = [...'abcdefghij'];
const BEASTS = listOf('Beasts', LETTERS, { draw: 'list' });

function release(top, ...tables) {
  top.world.builtInTables = new Map(tables.map((table) => [tableId(table.name), table]));
  return top;
}
const withBuiltIn = (...tables) => release(tableTop(), ...tables);
const roll = (top, name, faces = undefined) => top.run((game) => rollCalled(game, name, top.hex()), faces);
const texts = (top, name, count) => Array.from({ length: count }, () => roll(top, name).text);

describe('a built-in list', () => {
  test('gives every row once before it starts again, and never one row twice running', () => {
    const all = texts(withBuiltIn(BEASTS), 'Beasts', 300);
    for (let at = 0; at < 300; at += 10) expect(all.slice(at, at + 10).sort()).toEqual(LETTERS);
    expect(all.filter((text, at) => text === all[at - 1])).toEqual([]);
  });

  test.each([
    ['d4', [1, 2, 3, 4], ([a]) => a],
    ['2d6', [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], ([a, b]) => a + b],
    ['d66', [11, 16, 21, 35, 66], ([a, b]) => a * 10 + b],
  ])('on %s shows dice that give the row', (die, totals, totalOf) => {
    const top = withBuiltIn({ name: 'T', die, rows: rowsOf(...totals.map((total) => [total])), draw: 'list' });
    for (let left = 30; left > 0; left--) {
      const { text, dice } = roll(top, 'T');
      expect(text).toBe(`from ${totalOf(dice.map(({ face }) => face))}`);
    }
  });

  test('keeps its place when a release adds, removes and reorders rows', () => {
    const top = withBuiltIn(BEASTS);
    const seen = texts(top, 'Beasts', 6);
    const unseen = LETTERS.filter((letter) => !seen.includes(letter));
    release(top, listOf('Beasts', ['z', ...unseen, ...seen.slice(1)], { draw: 'list' }));
    expect(texts(top, 'Beasts', 5).sort()).toEqual([...unseen, 'z']);
  });

  test('records a draw as a change of the command, which is what Undo takes back', () => {
    const { changes } = withBuiltIn(BEASTS).try({ type: 'rollTable', name: 'Beasts' });
    expect(changes.find(({ kind }) => kind === 'drawn')).toMatchObject({ id: 'beasts', before: undefined });
  });

  test('keeps the odds of a row that only calls another table', () => {
    const top = withBuiltIn(listOf('T', ['a', 'b', 'c', '{Other}'], { draw: 'list' }), listOf('Other', ['other']));
    // A quarter of 800, give or take three standard deviations.
    expect(Math.abs(texts(top, 'T', 800).filter((text) => text === 'other').length - 200)).toBeLessThan(37);
  });

  test('gives what a real die shows, however often', () => {
    const top = withBuiltIn(BEASTS);
    top.setCampaign({ ownDice: true, ownTableDice: true });
    expect([3, 3, 3].map((face) => roll(top, 'Beasts', [face]).text)).toEqual(['c', 'c', 'c']);
    const byApp = top.run((game) =>
      LETTERS.slice(1).map(() => rollCalled(withAppDice(game), 'Beasts', top.hex()).text),
    );
    expect(byApp.sort()).toEqual([...'abdefghij']);
  });

  test.each([
    ['Beasts', { type: 'editRow', name: 'Beasts', index: 0, fields: { text: 'mine' } }],
    ['Mine', { type: 'addTable', name: 'Mine', copying: 'Beasts' }],
  ])('rolls as written once it is the campaign’s “%s”', (name, command) => {
    const top = withBuiltIn(BEASTS);
    top.play(command);
    top.setCampaign({ ownTableDice: true });
    expect([3, 3].map((face) => roll(top, name, [face]).text)).toEqual(['c', 'c']);
  });
});

describe('unique places', () => {
  const place = (name) => `${name}: a sight.`;
  const LOCAL = listOf('Local', [place('A'), place('B'), '{General}'], { draw: 'unique', spare: 'General' });
  const GENERAL = listOf('General', [...'CDEF'].map(place), { draw: 'unique', spare: 'Lesser' });
  const LESSER = listOf('Lesser', ['{Beasts} spring: a spring.'], { draw: 'unique' });
  const putOnMap = (top, names) => top.setHex('0909', { features: names.map((name) => ({ name })) });

  test('come once each across the tables that call one another', () => {
    expect(texts(withBuiltIn(LOCAL, GENERAL), 'Local', 6).sort()).toEqual([...'ABCDEF'].map(place));
  });

  test('are skipped while they are on the map, however they got there', () => {
    const top = withBuiltIn(LOCAL, GENERAL);
    putOnMap(top, [...'ABCDF']);
    expect(new Set(texts(top, 'Local', 20))).toEqual(new Set([place('E')]));
  });

  test('give way to the spare table when one command uses them all, and its names differ too', () => {
    const top = withBuiltIn(LOCAL, GENERAL, LESSER, BEASTS);
    putOnMap(top, ['A spring', 'B spring']);
    const all = top.run((game) => Array.from({ length: 14 }, () => rollCalled(game, 'Local', top.hex()).text));
    expect(all.slice(0, 6).sort()).toEqual([...'ABCDEF'].map(place));
    expect(all.slice(6).sort()).toEqual([...'cdefghij'].map((letter) => `${letter} spring: a spring.`));
  });

  test('come round again if all are on the map and there is no spare', () => {
    const top = withBuiltIn({ ...GENERAL, spare: undefined });
    putOnMap(top, [...'CDEF']);
    expect(texts(top, 'General', 4).sort()).toEqual([...'CDEF'].map(place));
  });
});
