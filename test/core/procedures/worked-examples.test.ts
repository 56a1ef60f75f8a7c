import { describe, expect, test } from 'vitest';
import { dayOf, formatTime } from '../../../src/core/time/clock';
import { feature, inWoods, kinds, NORTH, titles } from '../scenes';
import { tableTop } from '../table-top';

// The examples of docs/rules.md: four PCs on foot, default rules, from Day 1 at 06:00.

const lazybones = { type: 'lazybones' };
const north = { type: 'travel', to: NORTH };
const FURTHER = '01-01';

function bordering(terrain, fields = {}) {
  const top = tableTop();
  top.setHex(NORTH, { terrain, prepared: true, ...fields });
  top.setHex(FURTHER, { terrain: 'Settled', prepared: true });
  return top;
}

function afterExample5() {
  const top = bordering('Woods');
  top.play(north, [1, 5, 1, 3, 8]);
  top.play({ type: 'continue' }, []);
  return top;
}

describe('worked examples', () => {
  test('1: lazybones in the wrong spot', () => {
    const [roll] = tableTop().play(lazybones, [3, 5, 2, 6]);
    expect(roll.title).toBe('Wrong spot');
    expect(roll.dice.map(({ purpose, face }) => `${purpose} ${face}`)).toEqual([
      'Content 3',
      'Searched 5',
      'Concealment 2',
      'Search 6',
    ]);
  });

  test('2: the right spot, but it stays hidden', () => {
    const [roll] = tableTop().play(lazybones, [4, 4, 6, 4]);
    expect(roll).toMatchObject({ title: 'Stays hidden', working: 'Rolled 4 + 4 PCs = 8, needing 9' });
  });

  test('3: the same subsection again keeps the CS, and a tie finds it', () => {
    const top = tableTop();
    top.play(lazybones, [4, 4, 6, 4]);
    const [roll] = top.play({ ...lazybones, parties: [{ pcs: 4, subsection: 4 }] }, [5]);
    expect(roll).toMatchObject({ title: 'Found', working: 'Rolled 5 + 4 PCs = 9, needing 9' });
  });

  test('4: plain dice', () => {
    const top = tableTop();
    top.play({ type: 'setLazybones', fields: { plain: true } });
    expect(titles(top.play(lazybones, [2, 2, 4, 3]))).toEqual(['Stays hidden']);
    expect(titles(top.play({ ...lazybones, newHex: true }, [2, 2, 4, 4]))).toEqual(['Found']);
  });

  test('5: entering Woods with two encounters', () => {
    const top = bordering('Woods');
    const [entry, ...rest] = top.play(north, [1, 5, 1, 3, 8]);
    expect(entry.working).toContain('due 08:00 and 13:00');
    expect(kinds(rest)).toEqual(['encounter']);
    expect(top.time).toBe('08:00');
    expect(kinds(top.play({ type: 'continue' }, []))).toEqual(['travel']);
    expect(top.time).toBe('10:00');
    expect(top.party.activity).toBeUndefined();
    expect(top.party.waiting.map(({ due }) => formatTime(due))).toEqual(['13:00']);
  });

  test('6: travelling on fires the waiting encounter first', () => {
    const top = afterExample5();
    expect(top.play({ type: 'travel', to: FURTHER }, [])).toMatchObject([{ kind: 'encounter', hex: NORTH }]);
    expect([top.time, top.party.hex]).toEqual(['10:00', NORTH]);
    top.play({ type: 'continue' }, []);
    expect([top.time, top.party.hex]).toEqual(['12:00', FURTHER]);
  });

  test('7: a rest stops at the waiting encounter', () => {
    const top = afterExample5();
    expect(kinds(top.play({ type: 'rest', until: 'watch' }, []))).toContain('encounter');
    expect(top.time).toBe('13:00');
    top.play({ type: 'continue' }, []);
    expect(top.time).toBe('14:00');
  });

  test('8: Settled land checks only when explored', () => {
    const top = bordering('Settled');
    top.play(north, []);
    expect(top.time).toBe('08:00');
    expect(kinds(top.play({ type: 'explore', hours: 1 }, [1]))).toEqual(['explore', 'encounter']);
    expect(kinds(top.play({ type: 'explore', hours: 1 }, [2]))).toEqual(['explore']);
  });

  test('9: an unfinished crossing is owed', () => {
    const top = bordering('Woods');
    expect(kinds(top.play(north, [1, 2, 3, 1]))).toContain('encounter');
    expect(top.time).toBe('06:00');
    top.play({ type: 'stop' }, []);
    top.play({ type: 'explore', hours: 1 }, [9]);
    const entry = top.play({ type: 'travel', to: FURTHER }, []).find(({ hex }) => hex === FURTHER);
    expect(formatTime(entry.time)).toBe('11:00');
    expect([top.time, top.party.hex]).toEqual(['13:00', FURTHER]);
  });

  test('10: exploring stops at an encounter', () => {
    const top = inWoods();
    expect(kinds(top.play({ type: 'explore', hours: 4 }, [7, 3]))).toEqual(['explore', 'encounter']);
    expect(top.time).toBe('08:00');
    expect(top.party.activity).toMatchObject({ kind: 'explore', left: 120 });
  });

  test('11: four PCs spot CS 4 and not CS 5', () => {
    const top = bordering('Settled', { features: [feature('Well', 1, 4), feature('Cache', 2, 5)] });
    top.play(north, []);
    expect(top.hex().features.map(({ status }) => status)).toEqual(['found', 'hidden']);
  });

  test('12: a split search', () => {
    const top = inWoods({ features: [feature('Barrow', 2, 7), feature('Cache', 5, 6)] });
    const parties = [
      { pcs: 3, subsection: 2 },
      { pcs: 1, subsection: 5 },
    ];
    top.play({ type: 'search', parties }, [8, 4, 4]);
    expect(top.time).toBe('10:00');
    expect(top.hex().features.map(({ status }) => status)).toEqual(['found', 'hidden']);
  });

  test('13: searching an unprepared hex', () => {
    const top = tableTop();
    const events = top.play({ type: 'search' }, [2, 2, 3, 4, 2]);
    expect(top.time).toBe('10:00');
    expect(events.at(-1)).toMatchObject({ kind: 'find', working: 'Rolled 2 + 4 PCs = 6, needing 6' });
    expect(top.hex().features).toMatchObject([{ concealment: 6, status: 'found' }]);
  });

  test('14: resting until dawn', () => {
    const top = inWoods();
    top.play({ type: 'setTime', day: 1, minute: 14 * 60 });
    expect(kinds(top.play({ type: 'rest', until: 'dawn' }, [3, 5]))).toContain('encounter');
    expect(top.time).toBe('22:00');
    top.play({ type: 'continue' }, []);
    expect([dayOf(top.party.clock, top.reader.rules), top.time]).toEqual([2, '06:00']);
  });
});
