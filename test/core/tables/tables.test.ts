import { describe, expect, test } from 'vitest';
import { splitSecret } from '../../../src/core/common/words';
import { rollDiceIn } from '../../../src/core/tables/dice-in-text';
import { rollCalled, rollTable } from '../../../src/core/tables/roll';
import { wanderingTable } from '../../../src/core/tables/tables';
import { chainOf, listOf, rowsOf, withTables } from './written-tables';

const MIDNIGHT = 24 * 60;
const roll = (top, name, faces = undefined) => top.run((game) => rollCalled(game, name, top.hex()), faces);
const refusal = (top, name) => top.try({ type: 'rollTable', name }).message;

describe('dice in a result', () => {
  test.each([
    ['2d4 wolves', [3, 4], '7 wolves'],
    ['5d4 + 5 elk', [1, 1, 1, 1, 2], '11 elk'],
    ['2D6', [6, 6], '12'],
    ['3d6x10 gp', [1, 2, 3], '60 gp'],
    ['1d4 × 10 feet', [3], '30 feet'],
    ['[1d6] bats', [5], '5 bats'],
    ['[[/r 1d6]] bats', [5], '5 bats'],
    ['1d6–1 guards, 1d6 - 1 dogs', [4, 2], '3 guards, 1 dogs'],
    ['1d6 x 1,000 coins and 1d4+1,000 more', [2, 3], '2000 coins and 1003 more'],
    ['2d6gp on a 1d4x10ft rope', [1, 2, 3], '3gp on a 30ft rope'],
    ['goblins (2d4), d% of them ill', [1, 1, 40], 'goblins (2), 40 of them ill'],
    ['d6! wolves', [6, 2], '8 wolves'],
    ['Take 2d6! Then run', [6, 2], 'Take 8! Then run'],
    ['4d6dl1 and 4d6-L', [1, 2, 3, 4, 6, 6, 6, 1], '9 and 18'],
    ['a 2d4-h walk', [1, 2], 'a 3-h walk'],
    ['(2d6+3)x10 gp', [1, 2], '60 gp'],
    ['2W6 Wölfe', [1, 2], '3 Wölfe'],
    ['mood 4dF', [1, 1, 2, 3], 'mood -1'],
    ['[3d6>=5] are ill if 1d20>15', [5, 4, 6, 9], '2 are ill if 9>15'],
    ['{d6 ruins}', [], 'd6 ruins (no such table)'],
    ['room d66', [3, 1], 'room 31'],
    ['1d6+1d4 hounds - 2 are lame', [6, 4], '10 hounds - 2 are lame'],
  ])('%s', (text, faces, expected) => {
    expect(withTables().run((game) => rollDiceIn(game, text), faces).text).toBe(expected);
  });

  test.each([
    '1-3 hours',
    'see [[0902]]',
    'R2D2 had 3 dogs',
    'a 2d6th share',
    '0d6 and d0',
    '<b>$& $1</b>',
    'room W6, df',
  ])('“%s” is prose', (text) => expect(withTables().run((game) => rollDiceIn(game, text), []).text).toBe(text));

  test.each(['1001d6 ants', '10000d6 ants', '600d6 ants and 600d6 more'])('“%s” is too many dice', (text) => {
    expect(refusal(withTables(listOf('Ants', [text])), 'Ants')).toBe(
      '“Ants” cannot be rolled. One roll can have at most 1,000 dice.',
    );
  });
});

describe('finding the row', () => {
  test('d66 and d666 are read as digits', () => {
    const top = withTables(
      { name: 'Two', die: 'd66', rows: rowsOf([11, 15], [16, 21], [22, 66]) },
      { name: 'Three', die: 'd666', rows: rowsOf([111, 166], [211, 666]) },
    );
    expect(roll(top, 'Two', [2, 1])).toMatchObject({ text: 'from 16', total: 21 });
    expect(roll(top, 'Three', [2, 1, 1])).toMatchObject({ text: 'from 211', total: 211 });
  });

  test('a gap is rolled again, and an overlap goes to the first row', () => {
    const top = withTables({ name: 'T', die: 'd6', rows: rowsOf([3, 4], [1, 3]) });
    expect(roll(top, 'T', [6, 5, 3])).toMatchObject({ text: 'from 3', dice: [{ face: 3 }] });
  });

  test('a nearly empty table on a huge die still rolls, in proportion', () => {
    const top = withTables({ name: 'T', die: 'd20000', rows: rowsOf([1], [19_998, 20_000]) });
    const firsts = Array.from({ length: 200 }, () => roll(top, 'T').text).filter((text) => text === 'from 1');
    // A quarter of 200, give or take three standard deviations.
    expect(Math.abs(firsts.length - 50)).toBeLessThan(19);
    expect(roll(withTables({ name: 'T', die: 'd1000000', rows: rowsOf([7]) }), 'T').text).toBe('from 7');
  });

  test.each([
    [{ die: 'd6', rows: [] }, 'It has no rows.'],
    [{ die: 'd6', rows: rowsOf([7, 9]) }, 'It has no row that d6 comes up with.'],
    [{ die: 'six', rows: rowsOf([1]) }, '“six” is not dice notation.'],
  ])('%j says why it cannot be rolled', (fields, cause) => {
    const top = withTables(listOf('Outer', ['{Inner}']), { name: 'Inner', ...fields });
    expect(refusal(top, 'Outer')).toContain(`“Inner” cannot be rolled. ${cause}`);
  });
});

describe('tables that call tables', () => {
  test('calls ignore case and spacing, roll afresh each time, and say so if there is no such table', () => {
    const top = withTables(
      listOf('Pair', ['{ fen  FOLK } and {Fen folk} near {Nowhere}']),
      listOf('Fen folk', ['1d4 eels', 'a hag']),
    );
    expect(roll(top, 'Pair', [2, 1, 3]).text).toBe('a hag and 3 eels near Nowhere (no such table)');
  });

  test.each([
    ['{Folk} with 2 mules', 'a pedlar with 2 mules. Referee: A spy.'],
    ['{Folk}', 'a pedlar. Referee: a spy.'],
    ['{Folk}. It rains.', 'a pedlar. It rains. Referee: A spy.'],
    ['{Folk} It rains.', 'a pedlar. It rains. Referee: A spy.'],
    ['{Folk} and {Folk}', 'a pedlar and a pedlar. Referee: A spy. A spy.'],
    ['{Folk} on a mule. Referee: it is stolen', 'a pedlar on a mule. Referee: A spy. It is stolen.'],
    ['{Pair}, singing', 'a pedlar and a dog, singing. Referee: A spy.'],
    ['{Faction} at rest', 'monks at rest. Referee: Thieves.'],
  ])('a secret in a called row hides nothing else of “%s”', (row, expected) => {
    const top = withTables(
      listOf('T', [row]),
      listOf('Folk', ['a pedlar. Referee: a spy.']),
      listOf('Pair', ['{Folk} and a dog']),
    );
    top.setHex(top.party.hex, { faction: 'monks (Referee: thieves)' });
    expect(roll(top, 'T').text).toBe(expected);
  });

  test('all that is called after a row’s own “Referee:” stays secret', () => {
    const top = withTables(
      listOf('T', ['tracks. Referee: {Folk} with mules']),
      listOf('Folk', ['a pedlar. Referee: a spy.']),
    );
    expect(splitSecret(roll(top, 'T').text).seen).toBe('tracks.');
  });

  test('a roll names the night versions that it used, and so does the tray', () => {
    const top = withTables(
      listOf('T', ['{Day}']),
      listOf('Day', ['larks'], { night: 'Night' }),
      listOf('Night', ['owls']),
    );
    expect(roll(top, 'T').nightVersions).toEqual([]);
    top.setParty({ clock: MIDNIGHT });
    expect(roll(top, 'T').nightVersions).toEqual(['Night']);
    expect(top.play({ type: 'rollTable', name: 'Day' })).toMatchObject([{ title: 'Owls', working: 'Night' }]);
  });

  test('a loop stops, naming its tables and no others', () => {
    const top = withTables(listOf('Start', ['{A}']), listOf('A', ['{B}']), listOf('B', ['{A}']));
    expect(refusal(top, 'Start')).toBe('These tables call each other in a loop: A → B → A.');
  });

  test('20 tables may nest, and 21 may not', () => {
    expect(roll(withTables(...chainOf(20)), 'T1').text).toBe('bottom');
    expect(refusal(withTables(...chainOf(21)), 'T1')).toMatch(/^Tables can nest at most 20 deep: T1 → T2 .* → T21\.$/);
  });

  test.each([
    [listOf('Leaf', ['x']), 40, 'at most 1,000 tables'],
    [listOf('Leaf', ['x'.repeat(2000)]), 10, 'at most 100,000 characters'],
    [{ name: 'Leaf', die: '20d6', rows: rowsOf([20, 120]) }, 10, 'at most 1,000 dice'],
  ])('a roll that fans out too far stops (%#)', (leaf, width, limit) => {
    const top = withTables(listOf('Trunk', ['{Bough}'.repeat(width)]), listOf('Bough', ['{Leaf}'.repeat(width)]), leaf);
    expect(refusal(top, 'Trunk')).toContain(`${limit}: Trunk → Bough`);
  });

  test('the night version is rolled from nightfall until dawn', () => {
    const top = withTables(listOf('Day', ['larks'], { night: 'Night', place: 'lair' }), listOf('Night', ['owls']));
    const at = (clock) => {
      top.setParty({ clock });
      return roll(top, 'Day');
    };
    expect([1079, 1080, MIDNIGHT + 359, MIDNIGHT + 360].map((clock) => at(clock).text)).toEqual([
      'larks',
      'owls',
      'owls',
      'larks',
    ]);
    expect(at(MIDNIGHT).place).toBe('lair');
  });

  test('a night version may call its own day table', () => {
    const top = withTables(listOf('Day', ['larks'], { night: 'Night' }), listOf('Night', ['sleeping {Day}']));
    top.setParty({ clock: MIDNIGHT });
    expect(roll(top, 'Day').text).toBe('sleeping larks');
  });

  test('{local …} tries the terrain, the one it is like, and then the bare name', () => {
    const top = withTables(listOf('Ruins', ['any']));
    top.play({ type: 'addTerrain', name: 'Fen', like: 'Swamp' });
    top.setHex('0101', { terrain: 'Fen' });
    expect(roll(top, 'local ruins').text).toBe('any');
    top.setTable(listOf('Swamp ruins', ['wet']));
    expect(roll(top, 'local ruins').text).toBe('wet');
    top.setTable(listOf('Fen ruins', ['ours']));
    expect(roll(top, 'local ruins').text).toBe('ours');
  });

  test('a custom terrain’s creatures take their place in the standard wandering table', () => {
    const top = withTables(listOf('Fen creatures', ['a bittern']));
    top.play({ type: 'addTerrain', name: 'Fen', like: 'Swamp' });
    const met = (terrain) => {
      top.setHex('0101', { terrain });
      return top.run(
        (game) => rollTable(game, wanderingTable(game, top.hex()), top.hex()),
        terrain === 'Fen' ? [4] : undefined,
      );
    };
    expect(met('Fen').text).toBe('a bittern');
    expect(met('Swamp').calls).not.toContain('fen creatures');
  });
});

test('words are the referee’s own if no built-in table has them', () => {
  const top = withTables(listOf('Mine', ['a hag']), listOf('Glue', ['{Reaction}']), listOf('Who', ['{Faction}']));
  expect(['Reaction', 'Mine', 'Glue', 'Who'].map((name) => roll(top, name).own)).toEqual([false, true, false, false]);
  top.play({ type: 'editRow', name: 'Reaction', index: 0, fields: { text: 'bites' } });
  expect([roll(top, 'Reaction', [1, 1]).own, roll(top, 'Reaction', [6, 6]).own]).toEqual([true, false]);
  top.setHex(top.party.hex, { faction: roll(top, 'Who').faction });
  expect(roll(top, 'Who').own).toBe(false);
  top.setHex(top.party.hex, { faction: 'the vampire’s men' });
  expect(roll(top, 'Who').own).toBe(true);
});

test('the tray heads a card with a short result, or else with the table’s name, and tells the players nothing', () => {
  const long = 'a toll bridge over nothing, kept by a very sincere troll';
  const top = withTables(listOf('T', ['2d4 wolves', long]));
  const [short] = top.play({ type: 'rollTable', name: 't' }, [1, 2, 2]);
  expect(short).toMatchObject({ kind: 'roll', title: '4 wolves', working: 'T' });
  expect(short.dice).toHaveLength(3);
  expect(short.players).toBeUndefined();
  expect(top.play({ type: 'rollTable', name: 'T' }, [2])).toMatchObject([{ title: 'T', text: `A${long.slice(1)}` }]);
});
