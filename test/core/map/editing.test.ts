import { describe, expect, test } from 'vitest';
import { distance, neighbours } from '../../../src/core/geometry/hex';
import { courseOf, roadsOf } from '../../../src/core/geometry/roads';
import { findHexes } from '../../../src/core/map/hex-search';
import { playerView } from '../../../src/core/players/player-view';
import { chartPatch } from '../../../src/worker/map/chart-patch';
import { tableTop } from '../table-top';
import { southward } from './small-maps';

const terrain = (value) => ({ layer: 'terrain', value });
const labelsWith = (top, wanted) =>
  top.reader
    .all('hex')
    .flatMap((hex) => (wanted(hex) ? hex.label : []))
    .sort();

test('painting grows the map in any direction, and rubbing out keeps what was written', () => {
  const top = tableTop();
  top.setHex('-01-01', { notes: 'A barrow' });
  top.play({ type: 'paint', hexes: ['-01-01', '100.05'], paint: terrain('Woods') });
  expect(labelsWith(top, (hex) => hex.terrain === 'Woods')).toEqual(['-01-01', '100.05']);
  top.play({ type: 'paint', hexes: ['-01-01', '100.05'], paint: terrain(undefined) });
  expect([top.hex('-01-01').notes, top.hex('-01-01').terrain, top.hex('100.05')]).toEqual([
    'A barrow',
    undefined,
    undefined,
  ]);
});

test('a fill stops at other land and at blank paper', () => {
  const top = southward('Plains', 'Woods', 'Plains');
  top.play({ type: 'fill', from: '0101', paint: terrain('Desert') });
  expect(labelsWith(top, (hex) => hex.terrain === 'Desert')).toEqual(['0101', '0102']);
  top.play({ type: 'fill', from: '0101', paint: { layer: 'wildness', value: 'wilderlands' } });
  expect(labelsWith(top, (hex) => hex.wildness)).toEqual(['0101', '0102', '0103', '0104']);
});

test('blank paper fills only inside an outline', () => {
  const top = tableTop();
  expect(top.try({ type: 'fill', from: '0505', paint: terrain('Water') }).message).toMatch('Brush an outline');
  top.play({ type: 'paint', hexes: neighbours('0505', top.reader.campaign.layout), paint: terrain('Hills') });
  top.play({ type: 'fill', from: '0505', paint: terrain('Water') });
  expect(labelsWith(top, (hex) => hex.terrain === 'Water')).toEqual(['0505']);
});

test.each([
  [{ type: 'paint', hexes: ['0102'], paint: terrain('Lava') }, 'There is no terrain named “Lava”.'],
  [
    { type: 'paint', hexes: ['0102'], paint: { layer: 'region', value: 'x' } },
    'That region is no longer in this campaign.',
  ],
  [{ type: 'setHome', hex: 'castle' }, '“castle” is not a hex. A label is a column, then a row: 0802.'],
  [{ type: 'drawPath', kind: 'road', waypoints: ['0101', '0101'] }, 'A road runs through at least two hexes.'],
  [
    { type: 'generateWilderness', corner: '0101', columns: 101, rows: 5 },
    'Columns and rows are whole numbers from 2 to 100.',
  ],
])('%j is refused', (command, message) => {
  expect(tableTop().try(command)).toEqual({ status: 'refused', message });
});

test('rubbing out the middle of a road leaves both ends, and the river beside it', () => {
  const top = tableTop();
  for (const kind of ['road', 'river']) top.play({ type: 'drawPath', kind, waypoints: ['0101', '0105'] });
  top.play({ type: 'erasePaths', kind: 'road', hexes: ['0103'] });
  const onRoad = roadsOf(top.reader.all('path'), top.reader.campaign.layout);
  expect([1, 2, 3, 4].map((row) => onRoad(`010${row}`, `010${row + 1}`))).toEqual([true, false, false, true]);
  expect(top.reader.all('path').find(({ kind }) => kind === 'river').waypoints).toEqual(['0101', '0105']);
});

test('a region is stocked alone, and deleting it frees its hexes', () => {
  const top = tableTop();
  top.play({ type: 'paint', hexes: ['0102', '0103'], paint: terrain('Woods') });
  top.play({ type: 'addRegion' });
  const [{ id }] = top.reader.all('region');
  top.play({ type: 'paint', hexes: ['0102', '0103'], paint: { layer: 'region', value: id } });
  top.play({ type: 'stockLand', region: id, style: 'westmarch' });
  top.play({ type: 'removeRegion', id });
  expect(labelsWith(top, (hex) => hex.features.length === 2)).toEqual(['0102', '0103']);
  expect(labelsWith(top, (hex) => hex.region)).toEqual([]);
});

test.each([
  [{ type: 'fortify', hex: '0102', fortified: true }, ['Fortified 0202']],
  [{ type: 'setHome', hex: '0102' }, []],
])('%j while lost does not show the players the true hex', (command, told) => {
  const top = southward('Woods');
  top.setHex('0102', { seen: true });
  top.setParty({ hex: '0102', believed: '0202', trail: [{ hex: '0101' }, { hex: '0102', believed: '0202' }] });
  const bases = () => playerView(top.reader).hexes.flatMap(({ label, base }) => (base ? label : []));
  expect(top.play(command).map(({ players }) => players)).toEqual(told);
  expect(bases()).toEqual(['0202']);
  top.play({ type: 'findTheWay' });
  expect(bases()).toEqual(['0102']);
});

test('a new picture is not fit for the players, even if the last was', () => {
  const top = tableTop();
  const picture = { file: 'a', type: 'image/jpeg', x: 0, y: 0, width: 9, height: 9, opacity: 1 };
  top.play({ type: 'setPicture', picture });
  top.play({ type: 'editPicture', fields: { forPlayers: true } });
  expect(top.reader.get('picture', '').forPlayers).toBe(true);
  top.play({ type: 'setPicture', picture: { ...top.reader.get('picture', ''), file: 'b' } });
  expect(top.reader.get('picture', '')).toEqual({ ...picture, file: 'b' });
});

test('a hex is found by label, then name, then any word, whatever the case or accents', () => {
  const top = tableTop();
  top.setHex('0203', { notes: 'The heron’s nest, by the château' });
  top.setHex('0802', { name: 'Heron Wood' });
  const find = (text) => findHexes(top.reader, text, 9).matches.map(({ label }) => label);
  expect(['HERON', "chateau heron's", '8,2', '-0505', 'egret'].map(find)).toEqual([
    ['0802', '0203'],
    ['0203'],
    ['0802'],
    ['-0505'],
    [],
  ]);
});

test('a hex is found by its region, its roads and rivers, its kinds of feature and its being a base', () => {
  const top = southward('Woods', 'Woods', 'Hills');
  top.world.records.region.set('r', { id: 'r', name: 'The Weald', colour: '#336633' });
  top.world.records.path.set('p', { id: 'p', kind: 'river', name: 'Ouse', waypoints: ['0103', '0105'] });
  const den = { name: 'Bear den', kind: 'lair', description: '', notes: '' };
  top.setHex('0102', { region: 'r', features: [den] });
  top.setHex('0103', { region: 'r', fortified: true });
  top.setCampaign({ home: '0104' });
  const find = (text) => findHexes(top.reader, text, 9).matches.map(({ label, excerpt }) => `${label} ${excerpt}`);
  expect(find('weald')).toEqual(['0102 The Weald', '0103 The Weald']);
  expect(find('river ouse')).toEqual(['0103 Ouse (river)', '0104 Ouse (river)', '0105 Ouse (river)']);
  expect(find('lair')).toEqual(['0102 Bear den (lair)']);
  expect(['weald river', 'home', 'fortified'].flatMap(find)).toEqual(['0103 The Weald', '0104 Home', '0103 Fortified']);
});

test('generating land asks for no dice from a referee who throws the tables’ too', () => {
  const top = tableTop();
  top.setCampaign({ ownTableDice: true });
  const land = { type: 'generateWilderness', corner: '0101', columns: 9, rows: 9, climate: 'temperate', coast: false };
  expect(top.try(land, []).status).toBe('done');
});

test('the page is sent only the hexes that have changed', () => {
  const top = southward('Woods', 'Hills');
  const first = chartPatch(top.reader, undefined);
  top.play({ type: 'paint', hexes: ['0909'], paint: terrain('Swamp') });
  top.world.records.hex.delete('0102');
  const next = chartPatch(top.reader, first.token);
  expect(first.hexes).toHaveLength(3);
  expect(next).toMatchObject({ whole: false, hexes: [{ label: '0909' }], gone: ['0102'], stretches: undefined });
  // The page drops an answer that a later command has overtaken, and asks again from the same token.
  const again = chartPatch(top.reader, first.token);
  expect(again).toMatchObject({ whole: false, hexes: [{ label: '0909' }], gone: ['0102'] });
  expect(chartPatch(top.reader, again.token)).toBeUndefined();
  top.play({ type: 'addRegion' });
  expect(chartPatch(top.reader, again.token)).toMatchObject({ hexes: [], regions: [{ name: 'Region 1' }] });
  expect(chartPatch(top.reader, first.token).whole).toBe(true);
});

describe.each([1, 2, 3])('a generated wilderness, seed %i', (seed) => {
  const top = tableTop({ seed });
  top.setHex('0505', { terrain: 'Jungle', name: 'Mine' });
  const mine = top.hex('0505');
  top.play({ type: 'generateWilderness', corner: '0101', columns: 20, rows: 20, climate: 'temperate', coast: true });
  const { layout } = top.reader.campaign;
  const courses = (kind) =>
    top.reader.all('path').flatMap((path) => (path.kind === kind ? [courseOf(path, layout)] : []));
  const around = (label) => neighbours(label, layout).map((next) => top.hex(next)?.terrain);

  test('fills the rectangle and leaves what was there', () => {
    expect(labelsWith(top, (hex) => hex.terrain)).toHaveLength(400);
    expect(top.hex('0505')).toBe(mine);
  });

  test('has a town to every 70 hexes, each an obvious settlement that names its hex', () => {
    const towns = top.reader.all('hex').filter(({ terrain }) => terrain === 'Settled');
    expect(towns).toHaveLength(6);
    for (const { name, features } of towns) {
      expect(name).toMatch(/^[A-Z]/);
      expect(features).toMatchObject([{ name, kind: 'settlement', concealment: 0 }]);
    }
  });

  test('holds together: most hexes are like their neighbours, and mountains stand among hills', () => {
    const hexes = top.reader.all('hex');
    const alike = hexes.filter(({ label, terrain }) => around(label).filter((next) => next === terrain).length >= 2);
    expect(alike.length).toBeGreaterThan(300);
    const foot = hexes.flatMap(({ label, terrain }) => (terrain === 'Mountains' ? around(label) : [])).filter(Boolean);
    expect(foot.filter((next) => next === 'Mountains' || next === 'Hills').length / foot.length).toBeGreaterThan(0.75);
  });

  test('has rivers that end in water, another river or off the edge, and roads that keep dry', () => {
    expect(Math.min(courses('river').length, courses('road').length)).toBeGreaterThan(0);
    for (const course of courses('river')) {
      const mouth = course.at(-1);
      const joins = courses('river').filter((other) => other.includes(mouth)).length > 1;
      const atEdge =
        around(mouth).includes(undefined) || ['0101', '0505'].some((old) => distance(old, mouth, layout) === 1);
      expect(top.hex(mouth).terrain === 'Water' || joins || atEdge).toBe(true);
    }
    expect(
      courses('road')
        .flat()
        .filter((label) => top.hex(label).terrain === 'Water'),
    ).toEqual([]);
  });
});
