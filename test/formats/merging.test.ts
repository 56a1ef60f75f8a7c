import { describe, expect, test } from 'vitest';
import { findTable, wanderingTable } from '../../src/core/tables/tables';
import { matchTerrains } from '../../src/formats/tables/terrain-matches';
import { undoChanges } from '../core/changes';
import { tableTop } from '../core/table-top';
import { imported, planOf } from './importing';

const KEY = 'Hex,Terrain,Name,Description\n0101,Woods,Holt,Old oaks.\n0102,Hills,Tor,A beacon.';
const MAP = '0101 forest tower\n0102 hill\n0101-0102 road';

function withOwnWriting() {
  const top = tableTop();
  top.setHex('0102', { terrain: 'Swamp', name: 'Mine', notes: 'My note.' });
  return top;
}

describe('hexes', () => {
  test('the untouched first hex takes the file’s terrain, and stays unprepared', () => {
    expect(planOf(KEY).clashes).toMatchObject({ terrain: false, text: false });
    const hex = imported(KEY).hex('0101');
    expect(hex).toMatchObject({ terrain: 'Woods', name: 'Holt', notes: 'Old oaks.', seen: true });
    expect(hex.prepared).toBeUndefined();
  });

  test.each([
    [undefined, { terrain: 'Swamp', name: 'Mine', notes: 'My note.\n\nAlso: Tor\n\nA beacon.' }],
    [
      { terrain: 'theirs', text: 'mine' },
      { terrain: 'Hills', name: 'Mine', notes: 'My note.' },
    ],
    [
      { terrain: 'mine', text: 'theirs' },
      { terrain: 'Swamp', name: 'Tor', notes: 'A beacon.' },
    ],
  ])('merging by %j', (merging, hex) => {
    expect(imported(KEY, { merging }, withOwnWriting()).hex('0102')).toMatchObject(hex);
  });

  test('a key and a map join, and neither adds anything the second time', () => {
    const top = imported(MAP, {}, imported(KEY, {}, withOwnWriting()));
    expect(top.hex('0101')).toMatchObject({ name: 'Holt', features: [{ name: 'Tower' }] });
    for (const text of [KEY, MAP]) {
      expect(top.try({ type: 'importFile', ...planOf(text, {}, top).command }).changes).toEqual([]);
    }
  });

  test('no feature is left out in silence', () => {
    const key = (...rows) => ['Hex,Feature name,Feature kind,Feature CS,Feature description', ...rows].join('\n');
    const top = imported(key('0202,Well,other,5,Dry.', '0202,,other,0,A stump.'), {}, imported('0202 hill village'));
    const again = key(
      '0202,Well,other,5,Full.',
      '0202,,other,0,A stump.',
      '0202,,other,0,A pit.',
      '0202,Ash,settlement,0,',
    );
    expect(planOf(again, {}, top).remarks.map(({ reason }) => reason)).toEqual([
      '0202 has “Well” already, with other text or another CS. Yours stays.',
    ]);
    const { features } = imported(again, {}, top).hex('0202');
    expect(features.map(({ name, description }) => name + description)).toEqual([
      'WellDry.',
      'A stump.',
      'A pit.',
      'Ash',
    ]);
  });

  test('one step takes it all back', () => {
    const top = withOwnWriting();
    const before = structuredClone(top.world.records);
    const text = `\`\`\`text-mapper\n${MAP}\n\`\`\`\n# Birds\n- Rook\n- Owl`;
    const choices = { layout: { tops: 'flat', shifted: 'odd' }, wandering: [{ terrain: 'forest', table: 'Birds' }] };
    const { changes } = top.try({ type: 'importFile', ...planOf(text, choices, top).command });
    expect(new Set(changes.map(({ kind }) => kind))).toEqual(new Set(['campaign', 'rules', 'hex', 'path', 'table']));
    undoChanges(top.world.records, changes);
    expect(top.world.records).toEqual(before);
  });

  test('a party off the map is offered a settlement, and moves only if asked', () => {
    const text = '0505 water\n0506 hill\n0507 hill village';
    expect(imported(text, {}, withOwnWriting()).party.hex).toBe('0101');
    expect(imported(text, { moveParty: true }, withOwnWriting()).party.hex).toBe('0507');
    expect(planOf(KEY).start).toBeUndefined();
  });

  test('a map gives its grid to the key of the same land, but not to another map', () => {
    expect(imported(`option swap-even-odd\n${MAP}`, {}, imported(KEY)).reader.campaign.layout.shifted).toBe('odd');
    const top = imported('option swap-even-odd\n0505 hill', {}, withOwnWriting());
    expect(top.reader.campaign.layout.shifted).toBe('even');
  });
});

describe('tables', () => {
  const TEXT = '# Road\n1. [[Reaction]]\n2. Nothing\n# Reaction\n1. Smiles\n2. Bites';

  test('one of ours is kept beside the file’s, whose calls follow it', () => {
    const top = imported(TEXT);
    expect(top.reader.all('table').map(({ name }) => name)).toEqual(['Road', 'Reaction (2)']);
    expect(findTable(top.reader, 'Road').rows[0].text).toBe('{Reaction (2)}');
    expect(planOf(TEXT, {}, top).command.tables).toEqual([]);
  });

  test.each(['Special', 'FACTION', 'Local encounters'])('one named “%s” takes over no hex', (name) => {
    const file = `# ${name}\n1. Rook\n2. Owl\n3. Wren\n4. Kite\n\n# Sky\n1. {${name}}\n2. Rain\n3. Hail\n4. Sun`;
    const { reader } = imported(file, {}, imported(file));
    expect(reader.all('table').map((table) => table.name)).toEqual([`${name} (2)`, 'Sky']);
    expect(findTable(reader, 'Sky').rows[0].text).toBe(`{${name} (2)}`);
  });

  test('it is replaced or left out only when asked', () => {
    expect(findTable(imported(TEXT, { nameClash: 'theirs' }).reader, 'Reaction').rows[0].text).toBe('Smiles');
    expect(imported(TEXT, { nameClash: 'mine' }).reader.all('table')).toHaveLength(1);
  });

  test('a table is given to the terrains that its name suggests', () => {
    const text = 'd2,Marsh,"Forest, Hills"\n1,Eel,Elk\n2,Newt,Boar';
    const top = imported('Hex,Terrain\n0101,peat bog');
    const wandering = matchTerrains(planOf(text, {}, top).tables, top.reader.rules.terrains);
    expect(wandering.map(({ terrain }) => terrain)).toEqual(['Hills', 'Woods', 'Swamp', 'peat bog']);
    imported(text, { wandering }, top);
    expect(wanderingTable(top.reader, top.hex()).name).toBe('Marsh');
  });
});
