import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { passByHand } from '../../../src/core/procedures/by-hand';
import { minutesLeft } from '../../../src/core/time/supplies';
import { undoChanges } from '../changes';
import { tableTop } from '../table-top';

const titles = (events, kind) => events.filter((event) => event.kind === kind).map(({ title }) => title);
const hours = (top, count) => Array.from({ length: count }, () => top.play({ type: 'passTime', by: 'hour' })).flat();
const about = (events, name) => titles(events, 'warning').filter((title) => title.startsWith(name));

function carrying(preset, fields = {}, top = tableTop()) {
  top.play({ type: 'addSupply', preset });
  const { id } = top.party.supplies.at(-1);
  top.play({ type: 'editSupply', id, fields });
  return { top, id, supply: () => top.party.supplies.find((it) => it.id === id) };
}

describe('supplies', () => {
  test('four PCs and a hireling eat five rations as each day ends', () => {
    const top = tableTop();
    top.setParty({ hirelings: 1 });
    const { supply } = carrying('rations', {}, top);
    hours(top, 23);
    expect(supply().amount).toBe(35);
    expect(minutesLeft(supply(), top.party)).toBe((6 * 24 + 1) * 60);
    hours(top, 1);
    expect(supply().amount).toBe(30);
  });

  test('they warn when low and when short, and play goes on', () => {
    const { top, supply } = carrying('rations', { amount: 14, low: 8 });
    expect(about(hours(top, 5 * 24), 'Rations')).toEqual([
      'Rations: only 6 left',
      'Rations: only 2 left',
      'Rations: none left, 2 short',
      'Rations: none left, 4 short',
    ]);
    expect(supply().amount).toBe(0);
    top.play({ type: 'explore', hours: 1 }, [10]);
    expect(top.time).toBe('07:00');
  });

  test('the warning comes two days ahead for heads that join later', () => {
    const { top, id } = carrying('rations');
    top.play({ type: 'editParty', fields: { pcs: 6 } });
    top.play({ type: 'editParty', fields: { hirelings: 4 } });
    top.play({ type: 'editSupply', id, fields: { amount: 30 } });
    expect(about(hours(top, 24), 'Rations')).toEqual(['Rations: only 20 left']);
  });

  test('the warning for what is not used by the head stays as it is', () => {
    const { top, supply } = carrying('torches');
    top.play({ type: 'editParty', fields: { pcs: 8 } });
    expect(supply().low).toBe(2);
  });

  test('counting time as something else keeps their warnings, and works out tiredness afresh', () => {
    const { top } = carrying('torches', { inUse: true, amount: 20 });
    top.setParty({ countAs: 'travel' });
    hours(top, 9);
    const warningsAs = (doing) => {
      top.play({ type: 'countAs', doing });
      return titles(top.reader.get('card', top.party.id).events, 'warning');
    };
    expect(warningsAs('explore')).toEqual(['Torches: 1 used up, 11 left']);
    expect(warningsAs('travel')).toEqual(['Torches: 1 used up, 11 left', 'Over 8 hours of travel today']);
  });

  test('a torch burns only while lit, and keeps what is left of it', () => {
    const { top, id, supply } = carrying('torches', { inUse: true });
    const turns = (count) => Array.from({ length: count }, () => top.play({ type: 'passTime', by: 'turn' })).flat();
    turns(4);
    top.play({ type: 'editSupply', id, fields: { inUse: false } });
    hours(top, 3);
    expect(supply().amount).toBe(6);
    top.play({ type: 'editSupply', id, fields: { inUse: true } });
    expect(about(turns(1), 'Torches')).toEqual([]);
    expect(about(turns(1), 'Torches')).toEqual(['Torches: 1 used up, 5 left']);
  });

  test('the last torch goes out, and new ones start whole', () => {
    const { top, supply } = carrying('torches', { inUse: true, amount: 1, everyMinutes: 50 });
    expect(about(hours(top, 3), 'Torches')).toEqual(['Torches: none left']);
    expect(supply()).toMatchObject({ amount: 0, inUse: false, elapsed: 0 });
  });

  test('shortening the period does not eat the time already gone', () => {
    const { top, id, supply } = carrying('custom');
    hours(top, 20);
    top.play({ type: 'editSupply', id, fields: { everyMinutes: 120 } });
    hours(top, 1);
    expect(supply().amount).toBe(9);
  });

  test.each([{ amount: -1 }, { amount: 1e9 }, { amount: 1.5 }, { uses: 0 }, { everyMinutes: 0 }, { low: -2 }])(
    '%o is refused',
    (fields) => {
      const { top, id, supply } = carrying('rations');
      const before = supply();
      expect(top.try({ type: 'editSupply', id, fields }).message).toMatch(/must be a whole number from/);
      expect(supply()).toEqual(before);
    },
  );
});

describe('timers', () => {
  test('one interrupts a search, which can be continued', () => {
    const top = tableTop();
    top.setHex('0101', { prepared: true });
    top.play({ type: 'addTimer', name: 'Haste', when: { minutes: 90 } });
    expect(titles(top.play({ type: 'search', parties: [{ pcs: 4, subsection: 1 }] }, []), 'timer')).toEqual([
      'Due: Haste',
    ]);
    expect(top.time).toBe('07:30');
    expect(titles(top.play({ type: 'continue' }, [10, 1]), 'timer')).toEqual([]);
    expect(top.time).toBe('10:00');
  });

  test('one set for the small hours of Day 1 comes after its evening', () => {
    const top = tableTop();
    top.play({ type: 'addTimer', name: 'Moonset', when: { day: 1, minute: 120 } });
    top.play({ type: 'rest', until: 'dawn' }, [10]);
    expect(top.time).toBe('02:00');
  });

  test('one rings if the clock is set past it', () => {
    const top = tableTop();
    top.play({ type: 'addTimer', name: 'Caravan', when: { day: 12, minute: 720 } });
    expect(titles(top.play({ type: 'setTime', day: 13, minute: 360 }), 'timer')).toEqual(['Due: Caravan']);
  });

  test.each([
    [{ minutes: -60 }, /1 minute to 99,999 days/],
    [{ minutes: 1e12 }, /1 minute to 99,999 days/],
    [{ minutes: Number.NaN }, /1 minute to 99,999 days/],
    [{ day: 0, minute: 0 }, /The day must be/],
    [{ day: 2, minute: -1 }, /time of day/],
    [{ day: 1, minute: 360 }, /has come already/],
  ])('%o is refused', (when, message) => {
    expect(tableTop().try({ type: 'addTimer', name: '', when }).message).toMatch(message);
  });

  test('undoing the hour brings back the timer and the torch', () => {
    const { top, supply } = carrying('torches', { inUse: true });
    top.play({ type: 'addTimer', name: 'Light', when: { minutes: 60 } });
    const { changes } = top.try({ type: 'passTime', by: 'hour' });
    expect([supply().amount, top.party.timers.length]).toEqual([5, 0]);
    undoChanges(top.world.records, changes);
    expect([supply().amount, top.party.timers.length]).toEqual([6, 1]);
  });
});

test('24 hours at once or an hour at a time leaves the same supplies, and fires each timer once', () => {
  const supply = fc.record({
    amount: fc.integer({ min: 0, max: 200 }),
    uses: fc.integer({ min: 1, max: 3 }),
    everyMinutes: fc.oneof(fc.constantFrom(10, 60, 240, 1440), fc.integer({ min: 1, max: 2000 })),
    perHead: fc.boolean(),
    burns: fc.boolean(),
    inUse: fc.boolean(),
  });
  const delay = fc.oneof(fc.constantFrom(60, 1440, 1441), fc.integer({ min: 1, max: 2000 }));

  function passDay(supplies, delays, minute, stride) {
    const top = tableTop();
    top.play({ type: 'setTime', day: 1, minute });
    top.play({ type: 'editCalendar', fields: { weather: true } });
    for (const fields of supplies) carrying('custom', fields, top);
    for (const [index, minutes] of delays.entries())
      top.play({ type: 'addTimer', name: `${index}`, when: { minutes } });
    const start = top.party.clock;
    const events = [];
    while (top.party.clock < start + 1440) {
      top.run((game) => passByHand(game, Math.min(stride, start + 1440 - game.party.clock), 'hour'));
      events.push(...top.reader.get('card', top.party.id).events);
    }
    const rung = events
      .filter(({ kind }) => kind === 'timer')
      .map(({ title, time }) => `${title} after ${time - start}`);
    return { supplies: top.party.supplies, rung: rung.sort(), weathers: titles(events, 'weather').length };
  }

  const inputs = [fc.array(supply, { maxLength: 4 }), fc.array(delay, { maxLength: 5 }), fc.nat(1439)];
  fc.assert(
    fc.property(...inputs, (supplies, delays, minute) => {
      const atOnce = passDay(supplies, delays, minute, 1440);
      expect(passDay(supplies, delays, minute, 60)).toEqual(atOnce);
      expect(atOnce.weathers).toBe(1);
      expect(atOnce.rung).toEqual(
        delays.flatMap((minutes, at) => (minutes <= 1440 ? `Due: ${at} after ${minutes}` : [])),
      );
      expect(atOnce.supplies.map(({ amount }) => amount)).toEqual(
        supplies.map(({ amount, uses, everyMinutes, perHead, inUse }) =>
          inUse ? Math.max(0, amount - Math.floor(1440 / everyMinutes) * uses * (perHead ? 4 : 1)) : amount,
        ),
      );
    }),
    { seed: 24, numRuns: 100 },
  );
});
