import { describe, expect, test } from 'vitest';
import { defaultRules } from '../../../src/core/campaign/new-campaign';
import {
  dayOf,
  formatTime,
  minutesAwake,
  minutesToday,
  travelMinutesLeft,
  watchOf,
} from '../../../src/core/time/clock';
import { inWoods, kinds, NORTH, titles } from '../scenes';

const hour = { type: 'passTime', by: 'hour' };
const watch = { type: 'passTime', by: 'watch' };
const restWatch = { type: 'rest', until: 'watch' };
const waitingAt = (...hours) => ({ waiting: hours.map((at, index) => ({ id: `w${index}`, due: at * 60 })) });

test.each([
  [6, 4, 1, 1],
  [9.99, 4, 1, 1],
  [10, 4, 1, 2],
  [29, 4, 1, 6],
  [30, 4, 2, 1],
  [14, 6, 1, 2],
  [29, 2, 1, 12],
  [22, 8, 1, 3],
])('hour %d with %i-hour watches is day %i, watch %i', (at, watchHours, day, number) => {
  const rules = { ...defaultRules(), watchHours };
  expect([dayOf(at * 60, rules), watchOf(at * 60, rules)]).toEqual([day, number]);
});

test('a watch runs from now, and changing its length moves no clock', () => {
  const top = inWoods();
  top.play(hour, []);
  top.play(watch, []);
  top.play({ type: 'editRules', fields: { watchHours: 6 } });
  expect(top.time).toBe('11:00');
  top.play(watch, []);
  expect(top.time).toBe('17:00');
});

describe('time passed by hand', () => {
  test('can be counted as something else, and the choice is remembered', () => {
    const top = inWoods();
    top.play(watch, []);
    top.play({ type: 'countAs', doing: 'search' }, []);
    expect(top.hex().minutesSearched).toBe(240);
    top.play({ type: 'countAs', doing: 'travel' }, []);
    expect([top.hex().minutesSearched, travelMinutesLeft(top.party, top.reader.rules)]).toEqual([0, 4 * 60]);
    top.play(hour, []);
    expect(minutesToday(top.party, 'travel', top.reader.rules)).toBe(300);
  });

  test('counted as rest, it joins the rest before it', () => {
    const top = inWoods();
    top.play(restWatch, []);
    top.play(watch, []);
    expect(minutesAwake(top.party)).toBe(480);
    top.play({ type: 'countAs', doing: 'rest' }, []);
    expect(minutesAwake(top.party)).toBe(0);
  });

  test('stops at a waiting encounter, and those due together come together', () => {
    const top = inWoods();
    top.setParty(waitingAt(8, 8, 9));
    expect(kinds(top.play(watch, []))).toEqual(['passed', 'encounter', 'encounter']);
    expect([top.time, top.party.waiting.length]).toEqual(['08:00', 1]);
  });

  test('leaves an activity to be continued, at the length it began with', () => {
    const top = inWoods();
    top.setParty(waitingAt(7));
    top.play(restWatch, []);
    top.play(hour, []);
    top.setRules({ watchHours: 8 });
    top.play({ type: 'continue' }, []);
    expect(top.time).toBe('11:00');
  });
});

test('setting the time shifts waiting encounters', () => {
  const top = inWoods();
  top.setParty(waitingAt(9));
  top.play({ type: 'setTime', day: 3, minute: 2 * 60 }, []);
  expect([dayOf(top.party.clock, top.reader.rules), top.time]).toEqual([3, '02:00']);
  expect(formatTime(top.party.waiting[0].due)).toBe('05:00');
});

test('an encounter in the last minute leaves nothing to continue', () => {
  const top = inWoods();
  top.setParty(waitingAt(10));
  expect(kinds(top.play(restWatch, []))).toEqual(['rest', 'encounter']);
  expect(top.try({ type: 'continue' }).status).toBe('refused');
});

test('starting another activity abandons the first', () => {
  const top = inWoods();
  top.play({ type: 'explore', hours: 4 }, [1]);
  top.play(restWatch, []);
  expect([top.party.activity, top.party.met]).toEqual([undefined, []]);
});

test('it warns past 8 hours of travel and 16 awake, and MP come back at dawn', () => {
  const top = inWoods();
  top.setParty({ countAs: 'travel' });
  const warnings = () => titles(top.play(watch, []).filter(({ kind }) => kind === 'warning'));
  expect([warnings(), warnings(), warnings()]).toEqual([[], [], ['Over 8 hours of travel today']]);
  expect(travelMinutesLeft(top.party, top.reader.rules)).toBe(0);
  expect([warnings(), warnings(), warnings()]).toEqual([[], ['Over 16 hours awake'], []]);
  expect(travelMinutesLeft(top.party, top.reader.rules)).toBe(8 * 60);
});

describe('exploring', () => {
  test('an abandoned part-hour makes no check', () => {
    const top = inWoods();
    top.setParty(waitingAt(7.5));
    top.play({ type: 'explore', hours: 3 }, [9]);
    top.play({ type: 'stop' }, []);
    expect([top.time, top.hex().minutesExplored]).toEqual(['07:30', 90]);
  });

  test('a continued part-hour checks as it completes', () => {
    const top = inWoods();
    top.setParty(waitingAt(6.5));
    top.play({ type: 'explore', hours: 2 }, []);
    top.play({ type: 'continue' }, [3]);
    expect(top.time).toBe('07:00');
  });

  test('until something happens, or for a day at most', () => {
    const top = inWoods();
    top.play({ type: 'explore' }, [9, 8, 4, 2]);
    expect([top.time, top.party.met.length]).toEqual(['10:00', 1]);
    const quiet = inWoods({ n: 0 });
    quiet.play({ type: 'explore' });
    expect(quiet.hex().minutesExplored).toBe(24 * 60);
  });
});

describe('resting', () => {
  const night = { type: 'rest', until: 'dawn' };

  test('rests in a row add up, and an encounter does not break them', () => {
    const top = inWoods();
    top.setParty(waitingAt(11));
    top.play(restWatch, []);
    top.play(restWatch, []);
    expect(minutesAwake(top.party)).toBe(300);
    top.play({ type: 'continue' }, []);
    expect(minutesAwake(top.party)).toBe(0);
  });

  test('anything else between them does', () => {
    const top = inWoods();
    top.play(restWatch, []);
    top.play({ type: 'explore', hours: 1 }, [9]);
    top.play(restWatch, []);
    expect(minutesAwake(top.party)).toBe(540);
  });

  test.each([
    [21, 3, '23:00', true],
    [2, 8, '06:00', false],
  ])('from %i:00 with a delay die of %i, the encounter comes at %s', (at, delay, time, goesOn) => {
    const top = inWoods();
    top.play({ type: 'setTime', day: 1, minute: at * 60 });
    expect(kinds(top.play(night, [1, delay]))).toContain('encounter');
    expect([top.time, top.party.activity !== undefined]).toEqual([time, goesOn]);
  });

  test.each([{ safe: true }, { fortified: true }])('there is no check in a hex that is %j', (fields) => {
    expect(titles(inWoods(fields).play(night, []))).toEqual(['Rested until dawn']);
  });
});

test('each party has its own clock and place, and they share the map', () => {
  const top = inWoods();
  const first = top.party.id;
  top.play({ type: 'addParty' });
  top.play({ type: 'travel', to: NORTH }, [], { [NORTH]: 'Settled' });
  expect([top.time, top.party.hex]).toEqual(['08:00', NORTH]);
  top.play({ type: 'switchParty', id: first });
  expect([top.time, top.party.hex, top.hex(NORTH).terrain]).toEqual(['06:00', '0101', 'Settled']);
});

test('passing 16 hours awake during a short rest is told on waking', () => {
  const top = inWoods();
  top.setParty({ sleep: { wokeAt: top.party.clock - 14 * 60, restedMinutes: 0 } });
  top.play(restWatch, []);
  expect(titles(top.play(hour, []))).toContain('Over 16 hours awake');
  expect(titles(top.play(hour, []))).toEqual(['+1 hour']);
});

describe('moving dawn', () => {
  const dawnAt = (at) => ({ type: 'editRules', fields: { dawn: at * 60 } });
  const moment = ({ party, reader: { rules }, time }) => [dayOf(party.clock, rules), watchOf(party.clock, rules), time];

  test.each([
    [7, '07:00'],
    [5, '05:00'],
  ])('to %i:00 keeps every party that has not set out at dawn', (at, time) => {
    const top = inWoods();
    top.play({ type: 'addParty' });
    top.play(dawnAt(at));
    expect([...moment(top), minutesAwake(top.party)]).toEqual([1, 1, time, 0]);
    expect(top.reader.all('party').map(({ clock }) => clock)).toEqual([at * 60, at * 60]);
    top.play({ type: 'resetRules' });
    expect(moment(top)).toEqual([1, 1, '06:00']);
  });

  test('leaves no clock before Day 1', () => {
    const top = inWoods();
    top.play({ type: 'passTime', by: 'turn' });
    top.play(dawnAt(7));
    expect(moment(top)).toEqual([1, 1, '07:00']);
  });

  test('moves no other clock', () => {
    const top = inWoods();
    top.play(watch);
    top.play(dawnAt(7));
    expect(moment(top)).toEqual([1, 1, '10:00']);
  });
});
