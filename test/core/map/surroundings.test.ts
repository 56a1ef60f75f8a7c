import { expect, test } from 'vitest';
import { neighbours } from '../../../src/core/geometry/hex';
import { neighboursOf, waysThrough } from '../../../src/core/map/surroundings';
import { tableTop } from '../table-top';

function amidHills() {
  const top = tableTop();
  const around = neighbours(top.party.hex, top.reader.campaign.layout);
  for (const label of around.slice(0, 5)) top.setHex(label, { terrain: 'Hills', checks: false, prepared: true });
  const lay = (kind, waypoints) => top.world.records.path.set(kind, { id: kind, kind, name: '', waypoints });
  return { top, around, lay, seen: () => neighboursOf(top.reader, waysThrough(top.reader, top.party.hex)) };
}

test('Hills take 4 hours, 2 by road, and no less along a river; a blank hex has no time', () => {
  const { top, around, lay, seen } = amidHills();
  lay('road', [around[0], top.party.hex]);
  lay('river', [around[1], top.party.hex, around[4]]);
  expect(seen().map(({ minutes }) => minutes)).toEqual([120, 240, 240, 240, 240, undefined]);
  expect(waysThrough(top.reader, top.party.hex)).toMatchObject([
    { kind: 'road', sides: [0] },
    { kind: 'river', sides: [1, 4] },
  ]);

  lay('road', [around[2], top.party.hex]);
  expect(seen().map(({ minutes }) => minutes)).toEqual([240, 240, 120, 240, 240, undefined]);
  top.play({ type: 'travel', to: around[2] });
  expect(top.time).toBe('08:00');
});

test('a crossing overruns only when it needs more than is left of the day’s 8 hours', () => {
  const { top, around, seen } = amidHills();
  const marched = (hours) => {
    const to = 6 * 60 + hours * 60;
    top.setParty({ clock: to, spans: [{ doing: 'travel', from: 6 * 60, to }] });
    return seen().map(({ overruns }) => overruns);
  };
  top.setHex(around[0], { terrain: 'Plains' });
  expect(marched(4)).toEqual([false, false, false, false, false, false]);
  expect(marched(6)).toEqual([false, true, true, true, true, false]);
  expect(marched(8)).toEqual([true, true, true, true, true, true]);
});
