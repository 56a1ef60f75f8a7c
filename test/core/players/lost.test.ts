import { expect, test } from 'vitest';
import { labelOf, neighbours } from '../../../src/core/geometry/hex';
import { landKnown } from '../../../src/core/players/known-land';
import { playerView } from '../../../src/core/players/player-view';
import { arrive } from '../../../src/core/procedures/whereabouts';
import { feature } from '../scenes';
import { tableTop } from '../table-top';
import { withLog } from './evening';

const at = (col, row) => labelOf({ col, row });

/** Plains with no encounters, and the party in 0505. */
function onThePlains(rows = 12) {
  const top = tableTop();
  top.world.records.hex.clear();
  for (let col = 2; col < 9; col++) {
    for (let row = 2; row < rows; row++) top.setHex(at(col, row), { terrain: 'Plains', prepared: true, n: 0 });
  }
  top.setParty({ trail: [] });
  top.play({ type: 'placeParty', hex: '0505' });
  return top;
}

/** The party means to go south to 0506, 0507 and on, but walks down the next column: 0605, 0606 and on. */
function stray(top, steps) {
  for (let step = 0; step < steps; step++) top.run((game) => arrive(game, at(6, 5 + step), at(5, 6 + step)));
}

const known = (top, label) => playerView(top.reader).hexes.find((hex) => hex.label === label);

test.each([1, 3, 120])('after %i steps on even ground, a lost party’s map is that of one that is not', (steps) => {
  const [lost, sure] = [onThePlains(steps + 9), onThePlains(steps + 9)];
  stray(lost, steps);
  for (let step = 0; step < steps; step++) sure.run((game) => arrive(game, at(5, 6 + step)));
  expect(playerView(lost.reader)).toEqual(playerView(sure.reader));
});

test('land, roads, finds, searches and a new fort are drawn where they are believed to be, until set right', () => {
  const top = onThePlains();
  const log = withLog(top);
  top.setHex('0607', { terrain: 'Woods', features: [feature('Old well', 1, 1)] });
  top.setHex('0708', { terrain: 'Swamp' });
  top.world.records.path.set('r', { id: 'r', kind: 'river', name: '', waypoints: ['0607', '0608'] });
  stray(top, 1);
  top.play({ type: 'travel', to: '0606' });
  top.setHex('0608', { terrain: 'Hills' });
  top.run((game) => arrive(game, '0607', '0508'));
  top.play({ type: 'search', parties: [{ pcs: 4, subsection: 1 }], checks: 'none' }, [6]);
  top.play({ type: 'fortify', hex: '0607', fortified: true });

  const there = { features: [{ name: 'Old well' }], searched: [1], base: 'fortified' };
  expect(known(top, '0508')).toMatchObject(there);
  expect(known(top, '0509').terrain).toBe('Hills');
  expect(known(top, '0607')).toMatchObject({ terrain: 'Plains', features: [], searched: [], base: undefined });
  expect(playerView(top.reader).stretches.map(({ hex }) => hex)).toEqual(['0508', '0509']);
  expect(landKnown(top.reader).get('0508')).toBe('0607');
  expect(log.text(false)).not.toMatch(/060\d/);

  top.play({ type: 'findTheWay' });
  expect(known(top, '0607')).toMatchObject({ terrain: 'Woods', ...there });
  expect(known(top, '0508')).toMatchObject({ terrain: 'Plains', features: [], searched: [], base: undefined });
  expect(known(top, '0509')).toBeUndefined();
  expect(playerView(top.reader).stretches.map(({ hex }) => hex)).toEqual(['0607', '0608']);
});

test('land that the players have drawn already is not redrawn', () => {
  const top = onThePlains();
  top.setHex('0605', { terrain: 'Woods' });
  stray(top, 1);
  expect([known(top, '0506').terrain, known(top, '0605').terrain]).toEqual(['Plains', 'Woods']);
});

test('on blank paper, only the hexes that they believe they have entered appear', () => {
  const top = tableTop();
  top.setRules({ lost: 'hex' });
  const start = top.party.hex;
  const south = neighbours(start, top.reader.campaign.layout)[3];
  top.play({ type: 'travel', to: south }, [1, 1, 6, 6, 6], new Proxy({}, { get: () => 'Woods' }));
  expect(top.party.believed).toBe(south);
  expect(playerView(top.reader).hexes.map(({ label, terrain }) => [label, terrain])).toEqual([
    [start, 'Plains'],
    [south, 'Woods'],
  ]);
});

test('a find made over a hundred hexes ago is still put right', () => {
  const top = onThePlains(130);
  top.setHex('0605', { features: [feature('Old well', 1, 0)] });
  stray(top, 1);
  top.play({ type: 'editFeature', hex: '0605', id: 'Old well', fields: { status: 'found' } });
  for (let step = 1; step < 120; step++) top.run((game) => arrive(game, at(6, 5 + step), at(5, 6 + step)));
  expect(known(top, '0506').features).toHaveLength(1);
  top.play({ type: 'findTheWay' });
  expect([known(top, '0506').features.length, known(top, '0605').features.length]).toEqual([0, 1]);
});

test('a find stays where it was drawn when they pass it again, taking it for somewhere else', () => {
  const top = onThePlains();
  top.setHex('0605', { features: [feature('Old well', 1, 0)] });
  stray(top, 1);
  top.play({ type: 'editFeature', hex: '0605', id: 'Old well', fields: { status: 'found' } });
  top.run((game) => arrive(game, '0605', '0406'));
  expect([known(top, '0506').features.length, known(top, '0406').features.length]).toEqual([1, 0]);
});
