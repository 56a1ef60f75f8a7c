import { expect, test } from 'vitest';
import { blankHex } from '../../../src/core/hexes/terrain';
import { encounterTables } from '../../../src/core/tables/printing';
import { listOf, withTables } from './written-tables';

test('a custom terrain’s tables are printed once, however many hexes it has', () => {
  const top = withTables(listOf('Fen creatures', ['a bittern']));
  top.play({ type: 'addTerrain', name: 'Fen', like: 'Swamp' });
  const hexes = ['0202', '0203', '0204'].map((label) => ({ ...blankHex(label), terrain: 'Fen' }));
  const tables = encounterTables(top.reader, hexes);
  const names = tables.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(expect.arrayContaining(['Fen creatures', 'Factions', 'What it is about']));
  expect(names).not.toContain('Wonder');
  expect(tables.filter(({ rows }) => rows[0].text === '{Fen creatures}')).toHaveLength(1);
});

test('night versions are printed, a loop ends, and a call to a missing table says so', () => {
  const top = withTables(listOf('Day', ['{Gone} and {Day}'], { night: 'Night' }), listOf('Night', ['owls']));
  const tables = encounterTables(top.reader, [{ ...blankHex('0202'), table: 'Day' }]);
  expect(tables.find(({ name }) => name === 'Day').rows[0].text).toBe('Gone (no such table) and {Day}');
  expect(tables.map(({ name }) => name)).toContain('Night');
});
