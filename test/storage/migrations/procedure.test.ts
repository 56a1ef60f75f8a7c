import { expect, test } from 'vitest';
import { defaultRules } from '../../../src/core/campaign/new-campaign';
import { faultIn } from '../../../src/core/records/kinds';
import { procedureMigration } from '../../../src/storage/migrations/procedure';
import { inWoods, NORTH } from '../../core/scenes';

const migrate = (kind, record) => procedureMigration.record({ kind, id: '', record })[0].record;

const { procedureName, watchNames, road, darkTimes, lost, checks, activities, sight, ...unchanged } = defaultRules();
const FORMAT_1 = {
  ...unchanged,
  ...{ roadSaving: 1, travelDie: 6, delayDie: 8, gettingLost: false, exploreDie: 10 },
  ...{ restChecks: true, searchChecks: 'watch' },
};

function playing(changes) {
  const top = inWoods();
  top.setHex(NORTH, { terrain: 'Swamp', n: 1, prepared: true, table: 'Hares' });
  top.world.records.rules.set('', migrate('rules', { ...FORMAT_1, ...changes }));
  return top;
}

const dice = (events) => events[0].dice.map(({ purpose, sides }) => `${purpose} d${sides}`);
const search = { type: 'search', parties: [{ pcs: 4, subsection: 1 }] };

test('untouched rules become the first preset', () => {
  expect(migrate('rules', FORMAT_1)).toEqual(defaultRules());
});

test('the dice, the lost switch and the road’s saving are kept', () => {
  const top = playing({ travelDie: 8, delayDie: 4, exploreDie: 20, gettingLost: true, roadSaving: 0.5 });
  expect(dice(top.play({ type: 'explore', hours: 1 }, [20]))).toEqual(['Explore d20']);
  expect(dice(top.play(search, [20, 1])).at(-1)).toBe('Check d20');
  expect(dice(top.play({ type: 'rest', until: 'dawn' }, [1, 1]))).toEqual(['Night d20', 'Delay d4']);
  expect(dice(top.play({ type: 'travel', to: NORTH }, [6, 1, 4]))).toEqual(['Lost d6', 'Travel d8', 'Delay d4']);
  expect(top.reader.rules.road).toEqual({ times: 1, less: 0.5, least: 1 });
});

test('so are the choices for resting and searching', () => {
  const quiet = playing({ restChecks: false, searchChecks: 'none' });
  expect(dice(quiet.play({ type: 'rest', until: 'dawn' }, []))).toEqual([]);
  expect(dice(quiet.play(search, [1]))).not.toContain('Check d10');
  expect(dice(quiet.play({ ...search, checks: 'watch' }, [10, 1]))).toContain('Check d10');
  const hourly = dice(playing({ searchChecks: 'hourly' }).play(search, [10, 10, 10, 10, 1]));
  expect(hourly.filter((die) => die === 'Check d10')).toHaveLength(4);
});

test('every other rule stays as it was', () => {
  const changes = {
    dawn: 300,
    watchHours: 6,
    travelHours: 10,
    grid: 12,
    hexUnit: 'km',
    paces: [{ name: 'Ox', mp: 2 }],
  };
  const rules = migrate('rules', { ...FORMAT_1, ...changes });
  expect([rules, faultIn('rules', rules)]).toEqual([expect.objectContaining(changes), undefined]);
});

test('exploring that was broken off in mid-hour throws when that hour ends', () => {
  const top = playing({});
  top.setParty(migrate('party', { activity: { kind: 'explore', minutes: 180, left: 100 } }));
  top.play({ type: 'continue' }, [1]);
  expect(top.time).toBe('06:40');
});
