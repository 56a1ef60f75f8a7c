import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbour } from '../../src/core/geometry/hex';
import { nextDawn } from '../../src/core/time/clock';
import { applyChanges, undoChanges } from './changes';
import { PRESET_NAMES } from './presets';
import { tableTop } from './table-top';

const step = (from, direction, top) => neighbour(from, direction, top.reader.campaign.layout);

/** Each takes the table and a small number, and gives a command. Those that recur are the likelier. */
const MOVES = [
  ...Array(4).fill((top, n) => ({ type: 'travel', to: step(top.party.hex, n % 6, top) })),
  ...Array(3).fill(() => ({ type: 'continue' })),
  (top, n) => ({
    type: 'journey',
    route: [step(top.party.hex, n % 6, top), step(step(top.party.hex, n % 6, top), 1, top)],
  }),
  () => ({ type: 'journey' }),
  () => ({ type: 'stop' }),
  () => ({ type: 'turnBack' }),
  () => ({ type: 'finishCrossing' }),
  () => ({ type: 'findTheWay' }),
  (_, n) => ({ type: 'explore', hours: n % 4 || undefined }),
  (_, n) => ({ type: 'search', checks: ['watch', 'hourly', 'none'][n % 3], untilFound: n > 8, moving: n % 2 === 0 }),
  (_, n) => ({ type: 'search', parties: [{ pcs: 2 }, { pcs: 1 + (n % 3), subsection: 1 + (n % 6) }] }),
  (_, n) => ({ type: 'rest', until: n % 2 ? 'dawn' : 'watch' }),
  (_, n) => ({ type: 'passTime', by: ['turn', 'hour', 'watch'][n % 3] }),
  (_, n) => ({ type: 'countAs', doing: ['travel', 'explore', 'search', 'rest'][n % 4] }),
  (_, n) => ({ type: 'setTime', day: 1 + (n % 3), minute: n * 113 }),
  (_, n) => ({ type: 'lazybones', newHex: n % 2 === 0 }),
  () => ({ type: 'spendWatch' }),
  (_, n) => (n % 2 ? { type: 'enterSite', name: 'Crypt' } : { type: 'leaveSite' }),
  (top, n) => ({ type: n % 2 ? 'meetNow' : 'cancelWaiting', id: top.party.waiting[0]?.id ?? 'none' }),
  (_, n) => ({ type: 'placeParty', hex: `0${n % 3}01` }),
  (_, n) => ({
    type: 'editRules',
    fields: { grid: [6, 12, 30][n % 3], watchHours: [2, 3, 4, 6, 8][n % 5], lost: n % 2 === 0 ? 'hex' : 'never' },
  }),
];
/** These go with the others in the tests of time, of encounters and of undo. */
const PROCEDURE_MOVES = [
  (_, n) => ({ type: 'choosePreset', name: PRESET_NAMES[n % PRESET_NAMES.length] }),
  (top, n) => ({ type: 'activity', name: top.reader.rules.activities[n % 2]?.name ?? 'none' }),
];
const MAY_DROP_WAITING = ['turnBack', 'placeParty', 'cancelWaiting'];
const rollEveryTerrain = new Proxy({}, { get: () => null });

/** Plays 100 seeded games, and shows every finished command to a fresh watcher for each. */
function inRandomPlay(watcher, kinds = [...MOVES, ...PROCEDURE_MOVES]) {
  const moves = fc.array(fc.tuple(fc.nat(kinds.length - 1), fc.nat(11)), { minLength: 40, maxLength: 80 });
  const game = fc.property(fc.integer(), moves, (seed, chosen) => {
    const top = tableTop({ seed });
    const { afterEach, atEnd } = watcher(top);
    for (const [move, n] of chosen) {
      const [before, command] = [top.party, kinds[move](top, n)];
      const outcome = top.try(command, undefined, rollEveryTerrain);
      // A refusal that speaks of a record's shape would mean that the rules had made a bad one.
      expect(outcome.message ?? '').not.toMatch(/Invalid|must be/);
      if (outcome.status === 'done') afterEach({ before, command, ...outcome });
    }
    atEnd?.();
  });
  fc.assert(game, { seed: 2019, numRuns: 100 });
}

test('time never runs backward, unless it is set', () => {
  inRandomPlay((top) => ({
    afterEach({ before, command, events }) {
      if (command.type === 'setTime') return;
      const times = [before.clock, ...events.map(({ time }) => time), top.party.clock];
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      const total = (party) => Object.values(party.totals).reduce((sum, minutes) => sum + minutes, 0);
      expect(total(top.party) - total(before)).toBe(top.party.clock - before.clock);
    },
  }));
});

test('no encounter fires twice or is lost, and only one that follows leaves its hex', () => {
  let delayed = 0;
  inRandomPlay((top) => {
    const fired = new Set();
    return {
      afterEach({ before, command, events }) {
        for (const { subject } of events.filter(({ kind }) => kind === 'encounter')) {
          expect(fired.has(subject)).toBe(false);
          fired.add(subject);
        }
        for (const { id, due, follows } of before.waiting) {
          const firing = events.find(({ kind, subject }) => kind === 'encounter' && subject === id);
          if (firing) delayed++;
          if (follows && command.type !== 'cancelWaiting') {
            const still = top.party.waiting.find((waiting) => waiting.id === id);
            if (!firing) expect(still.due).toBe(due);
            else if (!before.site && !['meetNow', 'setTime'].includes(command.type)) expect(firing.time).toBe(due);
          } else if (firing) expect(firing.hex).toBe(before.hex);
          else if (top.party.waiting.some((still) => still.id === id)) expect(top.party.hex).toBe(before.hex);
          else expect(MAY_DROP_WAITING).toContain(command.type);
        }
        if (!top.party.site) expect(top.party.waiting.filter(({ due }) => due <= top.party.clock)).toEqual([]);
      },
    };
  });
  expect(delayed).toBeGreaterThan(50);
});

test('a rest that can be continued ends at the coming dawn, and no night is checked twice running', () => {
  let checks = 0;
  inRandomPlay((top) => {
    let lastChecked = 0;
    return {
      afterEach({ events }) {
        const { activity, clock } = top.party;
        if (activity?.kind === 'night') expect(activity.until).toBe(nextDawn(clock, top.reader.rules));
        for (const { day } of events.filter(({ dice }) => dice[0]?.purpose === 'Night')) {
          expect(day).not.toBe(lastChecked);
          lastChecked = day;
          checks++;
        }
      },
    };
  }, MOVES);
  expect(checks).toBeGreaterThan(50);
});

test('undoing everything restores the start, and redoing it restores the end', () => {
  inRandomPlay((top) => {
    const { records } = top.world;
    const start = structuredClone(records);
    const history = [];
    return {
      afterEach: ({ changes }) => history.push(changes),
      atEnd() {
        const end = structuredClone(records);
        for (const changes of history.toReversed()) undoChanges(records, changes);
        expect(records).toEqual(start);
        for (const changes of history) applyChanges(records, changes);
        expect(records).toEqual(end);
      },
    };
  });
});
