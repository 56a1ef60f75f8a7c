import { expect, test } from 'vitest';
import { playerView } from '../../../src/core/players/player-view';
import { southward } from '../map/small-maps';
import { tableTop } from '../table-top';
import { campaignOfSecrets, SECRET } from './secrets';

test('the players’ data is what they know, and holds no marked secret', () => {
  const view = playerView(tableTop({ records: campaignOfSecrets() }).reader);
  expect(JSON.stringify(view)).not.toMatch(SECRET);
  const mill = { name: 'Old mill', description: 'Old mill described', point: { x: 0.25, y: -0.5 } };
  expect(view).toEqual({
    layout: { tops: 'flat', shifted: 'even' },
    grid: 6,
    terrains: [{ name: 'Plains', like: 'Plains' }],
    hexes: [
      { label: '0101', terrain: 'Plains', features: [mill], searched: [2] },
      { label: '0102', terrain: 'Plains', features: [], searched: [] },
      { label: '0201', features: [], searched: [] },
    ],
    stretches: [
      { hex: '0101', kind: 'road', sides: [3] },
      { hex: '0102', kind: 'road', sides: [0, 3] },
    ],
    parties: [
      { name: 'The party', hex: '0102', trail: ['0101', '0102'], atTable: true },
      { name: 'The others', hex: '0201', trail: ['0101', '0201'], atTable: false },
    ],
    time: 'Day 1, 06:00',
    watch: 1,
  });
});

test('straying left and straying right look the same to the players', () => {
  const [left, right] = [1, 6].map((veer) => {
    const top = southward('Plains');
    for (const label of ['0001', '0201']) top.setHex(label, { terrain: 'Plains', prepared: true, seen: true });
    top.setRules({ lost: 'hex' });
    top.play({ type: 'travel', to: '0102' }, [1, veer, 6]);
    return top;
  });
  expect([left.party.hex, right.party.hex]).toEqual(['0201', '0001']);
  expect(JSON.stringify(playerView(left.reader))).toBe(JSON.stringify(playerView(right.reader)));
});

test('the referee can reveal and hide any hex', () => {
  const top = southward('Woods');
  top.play({ type: 'reveal', hexes: ['0102', '0909'], seen: true });
  top.play({ type: 'reveal', hexes: ['0101'], seen: false });
  expect(playerView(top.reader).hexes.map(({ label }) => label)).toEqual(['0102', '0909']);
});

test('the players get a date only if the campaign shows dates', () => {
  const top = tableTop();
  top.play({ type: 'editCalendar', fields: { weather: true } });
  expect(playerView(top.reader).date).toBeUndefined();
  top.play({ type: 'editCalendar', fields: { showDates: true } });
  expect(playerView(top.reader).date).toBe('1 April');
});
