import { describe, expect, test } from 'vitest';
import { readSpan, saySpan } from '../../../src/core/dice/spans';
import { gapsAndOverlaps } from '../../../src/core/tables/coverage';
import { rollCalled } from '../../../src/core/tables/roll';
import { findTable, tableCalled, wanderingTable } from '../../../src/core/tables/tables';
import { usesOf } from '../../../src/core/tables/uses';
import { listOf, rowsOf, withTables } from './written-tables';

const table = (top, name = 'T') => findTable(top.reader, name);
const laidOut = ({ die, rows }) => [die, ...rows.map((row) => `${saySpan(row)} ${row.text}`)];
const terrain = (top, name) => top.reader.rules.terrains.find((it) => it.name === name);

describe('rows', () => {
  test.each([
    ['plain lines take the first numbers', 'd6', [], 'a\r\n\n - b ', ['d6', '1 a', '2 b']],
    [
      'gaps are filled first, and then the die grows',
      'd4',
      [[1], [3, 4]],
      'a\nb',
      ['d5', '1 from 1', '2 a', '3–4 from 3', '5 b'],
    ],
    ['2d6 starts at 2', '2d6', [], 'a\nb', ['2d6', '2 a', '3 b']],
    ['d66 goes from 16 to 21', 'd66', [[11, 15]], 'a\nb', ['d66', '11–15 from 11', '16 a', '21 b']],
    ['a decimal is no roll', 'd6', [], '1.5 miles off', ['d6', '1 1.5 miles off']],
    ['a numbered list keeps its numbers', 'd6', [], '01-90. a\n91–00\tb', ['d100', '1–90 a', '91–100 b']],
    ['so does one with only spaces', 'd6', [], '1-3 a\n4-5 b\n6 c', ['d6', '1–3 a', '4–5 b', '6 c']],
    ['counts are not numbering', 'd6', [], '2 ogres\n5 elk\n1-3 hours', ['d6', '1 2 ogres', '2 5 elk', '3 1-3 hours']],
    ['two ranges keep their numbers', '2d6', [], '2-7 wolves\n8-12 bandits', ['2d6', '2–7 wolves', '8–12 bandits']],
    ['so does one range', '2d6', [], '2-7 wolves', ['2d6', '2–7 wolves']],
    ['so does a list with a gap', '2d6', [], '2-4 a\n7 b\n9 to 12 c', ['2d6', '2–4 a', '7 b', '9–12 c']],
    ['a heading is left out', '2d6', [], '2d6 Encounter\n2-7 a\n8-12 b', ['2d6', '2–7 a', '8–12 b']],
    [
      'a Markdown table is read',
      'd6',
      [],
      '| d6 | Who |\n|---|---|\n| 1-4 | a |\n| 5-6 | b |',
      ['d6', '1–4 a', '5–6 b'],
    ],
    ['an unnumbered line takes a free total', 'd6', [], '2. a\nb\n3. c', ['d6', '1 b', '2 a', '3 c']],
    ['a count that the die cannot roll is a count', 'd6', [], '20 ogres', ['d6', '1 20 ogres']],
    ['a second list goes after the first', 'd2', [[1, 2]], '1. a\n2. b', ['d4', '1–2 from 1', '3 a', '4 b']],
  ])('%s', (_, die, spans, lines, expected) => {
    const top = withTables({ name: 'T', die, rows: rowsOf(...spans) });
    top.play({ type: 'addRows', name: 'T', lines });
    expect(laidOut(table(top))).toEqual(expected);
  });

  test.each([
    ['rolls', ['2d6', '2 ogres', '3 trolls', '4 wolves']],
    ['words', ['2d6', '2 2 ogres', '3 3 trolls', '4 4 wolves']],
  ])('numbers that could be counts are asked about, and may be %s', (numbers, expected) => {
    const top = withTables({ name: 'T', die: '2d6', rows: [] });
    const command = { type: 'addRows', name: 'T', lines: '2 ogres\n3 trolls\n4 wolves' };
    expect(top.try(command).message).toContain('rolls or part of the results');
    top.play({ ...command, numbers });
    expect(laidOut(table(top))).toEqual(expected);
  });

  test.each([66, 666, 10_000])('%i lines each get an equal chance', (count) => {
    const top = withTables({ name: 'T', die: 'd6', rows: [] });
    top.play({ type: 'addRows', name: 'T', lines: 'x\n'.repeat(count) });
    const { gaps, unreachable, chances } = gapsAndOverlaps(table(top));
    expect([gaps, unreachable]).toEqual([[], []]);
    expect(chances.at(-1)).toBeCloseTo(1 / count, 12);
  });

  test.each([
    [{ die: 'd8' }, ['d8', '1–3 a', '4–6 b', '7–8 c']],
    [{ die: 'd66' }, ['d66', '11–26 a', '31–46 b', '51–66 c']],
    [{ die: 'd20', fitDie: true }, ['d3', '1 a', '2 b', '3 c']],
  ])('spreading with %j', ({ die, fitDie }, expected) => {
    const top = withTables(listOf('T', ['a', 'b', 'c'], { die }));
    top.play({ type: 'spreadRows', name: 'T', fitDie });
    expect(laidOut(table(top))).toEqual(expected);
  });

  test('ranges are read as people write them', () => {
    const read = ['7', ' 1 - 4', '91–00', '-2 to -1', '1-', 'x'].map(readSpan);
    expect(read.map((span) => span && [span.low, span.high])).toEqual([
      [7, 7],
      [1, 4],
      [91, 100],
      [-2, -1],
      undefined,
      undefined,
    ]);
  });
});

test.each([
  [{ type: 'addTable', name: ' ' }, 'needs a name'],
  [{ type: 'addTable', name: 'a{b}' }, 'cannot hold { or }'],
  [{ type: 'addTable', name: ' t ' }, 'already a table named “T”'],
  [{ type: 'addTable', name: 'Special' }, 'already has a meaning'],
  [{ type: 'renameTable', name: 'T', to: 'reaction' }, 'already a table named “Reaction”'],
  [{ type: 'renameTable', name: 'Reaction', to: 'Mood' }, 'keeps its name'],
  [{ type: 'deleteTable', name: 'Reaction' }, 'cannot be deleted'],
  [{ type: 'editTable', name: 'T', fields: { die: '2d' } }, 'not dice notation'],
  [{ type: 'editTable', name: 'T', fields: { night: 't' } }, 'its own night version'],
  [{ type: 'editRow', name: 'T', index: 0, fields: { low: 3, high: 2 } }, 'lower number first'],
  [{ type: 'removeRow', name: 'T', index: 3 }, 'no longer in the table'],
  [{ type: 'addRows', name: 'T', lines: ' \n' }, 'Type a result'],
  [{ type: 'spreadRows', name: 'T' }, 'too few for 3 rows'],
  [{ type: 'addTerrain', name: 'woods ', like: 'Woods' }, 'already a terrain named “Woods”'],
  [{ type: 'renameTerrain', name: 'Hills', to: 'WOODS' }, 'already a terrain named “Woods”'],
  [{ type: 'renameTerrain', name: 'Hills', to: '' }, 'needs a name'],
  [{ type: 'editTerrain', name: 'Hills', fields: { n: 11 } }, 'from 0 to 10'],
  [{ type: 'deleteTerrain', name: 'Plains' }, '“Plains” is the terrain of 1 hex: 0101.'],
  [{ type: 'deleteTerrain', name: 'Plains', replacement: 'Plains' }, 'is the terrain of 1 hex'],
])('%j is refused', (command, cause) => {
  expect(withTables(listOf('T', ['a', 'b', 'c'], { die: 'd2' })).try(command).message).toContain(cause);
});

test('a table stops at 10,000 rows', () => {
  const outcome = withTables(listOf('T', ['a'])).try({ type: 'addRows', name: 'T', lines: 'x\n'.repeat(10_000) });
  expect(outcome.message).toContain('at most 10,000 rows');
});

test('editing a built-in table makes a copy that replaces it, until it is reset', () => {
  const top = withTables();
  top.play({ type: 'editRow', name: 'distance', index: 0, fields: { text: 'a bowshot' } });
  expect(top.play({ type: 'rollTable', name: 'Distance' })[0].title).toBe('A bowshot');
  top.play({ type: 'deleteTable', name: 'Distance' });
  expect(table(top, 'Distance').rows[0].text).toBe('4d6x10 yards');
});

describe('a table in use', () => {
  function inUse() {
    const top = withTables(
      listOf('Old', ['x']),
      listOf('Caller', ['{ old } and {Older}']),
      listOf('Day', ['y'], { night: 'OLD' }),
    );
    top.setHex('0202', { table: 'Old' });
    top.setHex('0303', { faction: 'the {Old}' });
    top.world.records.region.set('r', { id: 'r', name: 'March', colour: '#112233', table: 'old' });
    top.play({ type: 'editTerrain', name: 'Hills', fields: { table: 'Old' } });
    return top;
  }
  const choices = (top) => [
    table(top, 'Day').night,
    top.hex('0202').table,
    top.reader.get('region', 'r').table,
    terrain(top, 'Hills').table,
  ];

  test.each(['New $&', 'OLD'])('takes every reference with it when renamed “%s”', (to) => {
    const top = inUse();
    top.play({ type: 'renameTable', name: 'Old', to });
    expect(choices(top)).toEqual([to, to, to, to]);
    expect(table(top, 'Caller').rows[0].text).toBe(`{${to}} and {Older}`);
    expect(top.hex('0303').faction).toBe(`the {${to}}`);
    expect(
      top.reader
        .all('table')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['Caller', 'Day', to]);
  });

  test('says where it is used before it is deleted', () => {
    const top = inUse();
    expect(top.try({ type: 'deleteTable', name: 'Old' }).message).toBe(
      '“Old” is used by the terrain “Hills”, the region “March”, the table “Caller”, the table “Day”, hex 0202 and hex 0303.',
    );
    top.play({ type: 'deleteTable', name: 'Old', anyway: true });
    expect([table(top, 'Old'), ...choices(top)]).toEqual(Array(5).fill(undefined));
  });

  test('may be reached only through {local …} or {Special}', () => {
    const top = withTables(
      listOf('Jungle ruins', ['x']),
      listOf('T', ['{local ruins}']),
      listOf('Swamp reaction', ['x']),
    );
    expect(usesOf(top.reader, 'Jungle ruins')).toEqual([{ kind: 'table', name: 'T' }]);
    expect(usesOf(top.reader, 'Swamp reaction')).toEqual([{ kind: 'terrain', name: 'Swamp' }]);
    expect(usesOf(top.reader, 'Civilized Specials')).toContainEqual({ kind: 'table', name: 'Woods encounters' });
  });
});

describe('a table that is found by its name alone', () => {
  function inFen(name) {
    const top = withTables(listOf(name, ['ours']), listOf('Caller', ['{local ruins}']));
    top.play({ type: 'addTerrain', name: 'Fen', like: 'Swamp' });
    top.setHex(top.party.hex, { terrain: 'Fen' });
    top.play({ type: 'renameTable', name, to: 'Once' });
    top.play({ type: 'renameTable', name: 'Once', to: 'Twice' });
    return top;
  }
  const called = (top, call) => tableCalled(top.reader, call, top.hex())?.name;

  test.each([
    ['Fen encounters', 'local encounters'],
    ['Swamp Reaction', 'local Reaction'],
    ['Fen ruins', 'local ruins'],
    ['Ruins', 'local ruins'],
  ])('“%s” stays in play when it is renamed', (name, call) => {
    const top = inFen(name);
    expect(top.run((game) => rollCalled(game, call, top.hex())).text).toBe('ours');
    expect(usesOf(top.reader, 'Twice')).not.toEqual([]);
  });

  test('renamed creatures stay in the wandering table, even when their terrain is renamed', () => {
    const top = inFen('Fen creatures');
    top.play({ type: 'renameTerrain', name: 'Fen', to: 'Carr' });
    expect(wanderingTable(top.reader, top.hex()).rows[0].text).toBe('{Twice}');
  });

  test.each([
    [{ type: 'removeTableAlias', alias: 'Swamp Reaction' }, 'Reaction'],
    [{ type: 'deleteTable', name: 'Twice', anyway: true }, 'Reaction'],
    [{ type: 'addTable', name: 'Swamp Reaction' }, 'Swamp Reaction'],
  ])('it gives up its old name after %j', (command, expected) => {
    const top = inFen('Swamp Reaction');
    top.play(command);
    expect(called(top, 'local Reaction')).toBe(expected);
  });

  test('renaming its terrain never puts another table in its place unnoticed', () => {
    const top = withTables(listOf('Fen creatures', ['a']), listOf('Carr creatures', ['b']));
    top.play({ type: 'addTerrain', name: 'Fen', like: 'Swamp' });
    expect(top.try({ type: 'renameTerrain', name: 'Fen', to: 'Carr' }).message).toContain('would take the place of');
  });
});

describe('terrains', () => {
  function withFen() {
    const top = withTables(listOf('Fen creatures', ['a bittern']), listOf('Fen songs', ['{Fen creatures}']));
    top.play({ type: 'addTerrain', name: 'Fen', like: 'Swamp' });
    top.setHex('0202', { terrain: 'Fen' });
    return top;
  }

  test('a new one has the numbers of the one it is like', () => {
    expect(terrain(withFen(), 'Fen')).toMatchObject({ like: 'Swamp', mp: 3, n: 3, lost: 3, checks: true });
  });

  test('a new one has those numbers as the campaign’s procedure gives them', () => {
    const top = withTables();
    top.play({ type: 'choosePreset', name: 'Dolmenwood' });
    top.play({ type: 'addTerrain', name: 'Fen', like: 'Swamp' });
    const { mp, n, lost } = terrain(top, 'Swamp');
    expect([mp, n, lost]).not.toEqual([3, 3, 3]);
    expect(terrain(top, 'Fen')).toMatchObject({ mp, n, lost });
  });

  test('renaming takes along its hexes, and the tables that it finds by name', () => {
    const top = withFen();
    top.play({ type: 'renameTerrain', name: 'Fen', to: 'Carr' });
    expect([top.hex('0202').terrain, top.hex('0101').terrain]).toEqual(['Carr', 'Plains']);
    expect(table(top, 'Carr creatures').rows[0].text).toBe('a bittern');
    expect(table(top, 'Fen songs').rows[0].text).toBe('{Carr creatures}');
  });

  test('deleting gives its hexes the replacement', () => {
    const top = withFen();
    top.play({ type: 'deleteTerrain', name: 'Fen', replacement: 'Water' });
    expect([terrain(top, 'Fen'), top.hex('0202').terrain]).toEqual([undefined, 'Water']);
  });
});

test('a generated wonder is concealed, and a hex takes only one', () => {
  const top = withTables();
  const command = { type: 'addGenerated', content: { kind: 'wonder', name: 'The Hush', description: '', notes: '' } };
  top.play(command);
  expect(top.hex().features).toMatchObject([{ name: 'The Hush', status: 'hidden' }]);
  expect(top.hex().features[0].concealment).toBeGreaterThanOrEqual(4);
  expect(top.try(command).message).toContain('already has its one wonder');
});
