import { expect, test } from 'vitest';
import { tableTop } from '../table-top';

const kinds = (events) => events.map(({ kind }) => kind);

/** Across the Woods at 10:00, with an encounter due at 13:00; then into a site. */
function atSite() {
  const top = tableTop();
  top.setHex('0100', { terrain: 'Woods', prepared: true });
  top.play({ type: 'travel', to: '0100' }, [1, 5, 5, 8]);
  top.play({ type: 'enterSite', name: 'The barrow' });
  return top;
}

test('a turn is ten minutes, rolls nothing and counts as time at the site', () => {
  const top = atSite();
  top.play({ type: 'passTime', by: 'turn' }, []);
  expect(top.time).toBe('10:10');
  expect(top.party.totals).toEqual({ travel: 240, site: 10 });
});

test('a waiting encounter holds until the party comes out', () => {
  const top = atSite();
  expect(kinds(top.play({ type: 'passTime', by: 'watch' }, []))).toEqual(['passed']);
  expect(top.time).toBe('14:00');
  expect(kinds(top.play({ type: 'leaveSite' }))).toEqual(['site', 'encounter']);
  expect(top.party.waiting).toEqual([]);
});

test('a night inside makes no check and is not disturbed', () => {
  const top = atSite();
  expect(kinds(top.play({ type: 'rest', until: 'dawn' }, []))).toEqual(['rest']);
  expect([top.time, top.party.site.name, top.party.waiting.length]).toEqual(['06:00', 'The barrow', 1]);
});

test('travelling on meets the held encounter in its own hex', () => {
  const top = atSite();
  top.play({ type: 'passTime', by: 'watch' });
  const events = top.play({ type: 'travel', to: '0101' }, []);
  expect(events.find(({ kind }) => kind === 'encounter').hex).toBe('0100');
  expect([top.party.hex, top.party.site]).toEqual(['0100', undefined]);
});

test('timers do not hold', () => {
  const top = atSite();
  top.play({ type: 'addTimer', name: 'Light', when: { minutes: 25 } });
  expect(kinds(top.play({ type: 'passTime', by: 'hour' }))).toEqual(['passed', 'timer']);
  expect(top.time).toBe('10:25');
});
