import { describe, expect, test } from 'vitest';
import { campChance } from '../../../src/core/odds/encounters';
import { formatMoment, formatTime } from '../../../src/core/time/clock';
import { inWoods, kinds, NORTH, titles } from '../scenes';

const camp = { type: 'rest', until: 'dawn' };
const north = { type: 'travel', to: NORTH };
const now = (top) => formatMoment(top.party.clock, top.reader.rules);
const meetings = (events) =>
  events.filter(({ kind }) => kind === 'encounter').map(({ hex, time }) => [hex, formatTime(time)]);

/** Camped at 06:00 with an encounter to come at 22:00, then woken by a timer at 07:00. */
function woken() {
  const top = inWoods();
  top.setHex(NORTH, { terrain: 'Settled', prepared: true, table: 'Hares' });
  top.play({ type: 'addTimer', name: 'Bell', when: { minutes: 60 } });
  top.play(camp, [1, 5]);
  top.play({ type: 'stop' });
  return top;
}

describe('a night has one check', () => {
  test('resting again after Stop throws nothing, and the next night has its own', () => {
    const top = inWoods();
    top.play(camp, [1, 3]);
    top.play({ type: 'stop' });
    expect(titles(top.play(camp, []))).toEqual(['Rested until dawn']);
    expect(now(top)).toBe('Day 2, 06:00');
    expect(top.try(camp, []).question.die.purpose).toBe('Night');
  });

  test('the odds know that it has been thrown', () => {
    const top = inWoods();
    expect(campChance(top.reader)).toBeCloseTo(3 / 10);
    top.play(camp, [1, 3]);
    expect(campChance(top.reader)).toBe(0);
    top.setParty({ clock: top.party.clock + 1440 });
    expect(campChance(top.reader)).toBeCloseTo(3 / 10);
  });

  test('one skipped in a safe hex is still owed outside it', () => {
    const top = inWoods({ safe: true });
    top.play({ type: 'addTimer', name: 'Bell', when: { minutes: 60 } });
    top.play(camp, []);
    top.play({ type: 'placeParty', hex: NORTH });
    expect(top.try(camp, []).question.die.purpose).toBe('Night');
  });

  test('each party has its own', () => {
    const top = woken();
    top.play({ type: 'addParty' });
    expect(top.try(camp, []).question.die.purpose).toBe('Night');
  });
});

describe('the night’s encounter follows the party and keeps its hour', () => {
  test.each([
    ['travels on', north, NORTH],
    ['sets out on a journey', { type: 'journey', route: [NORTH] }, NORTH],
    ['is placed elsewhere', { type: 'placeParty', hex: NORTH }, NORTH],
    ['has its clock set', { type: 'setTime', day: 1, minute: 15 * 60 }, '0101'],
  ])('when it %s', (_, command, hex) => {
    const top = woken();
    expect(kinds(top.play(command, []))).not.toContain('encounter');
    expect(meetings(top.play(camp, []))).toEqual([[hex, '22:00']]);
  });

  test('turning back shakes off only the hex’s own', () => {
    const top = woken();
    top.setHex(NORTH, { terrain: 'Woods' });
    top.play(north, [1, 1, 6, 2, 8]);
    top.play({ type: 'turnBack' }, []);
    expect(top.party.waiting.map(({ due }) => formatTime(due))).toEqual(['22:00']);
  });

  test('it is not counted among the encounters of a hex entered meanwhile', () => {
    const top = woken();
    top.setHex(NORTH, { terrain: 'Plains' });
    expect(top.play(north, [6])[0].working).toBe('2 hours, no encounter');
  });
});

describe('an interrupted rest until dawn', () => {
  function atOne() {
    const top = inWoods();
    top.play(camp, [1, 8]);
    return top;
  }

  test.each([
    [2, 6],
    [2, 5],
    [9, 12],
  ])('is over once the clock is set to Day %i, %i:00', (day, hour) => {
    const top = atOne();
    top.play({ type: 'setTime', day, minute: hour * 60 });
    expect(top.try({ type: 'continue' }).message).toBe('There is nothing to continue.');
  });

  test('goes on if the clock is set within its night', () => {
    const top = atOne();
    top.play({ type: 'setTime', day: 1, minute: 23 * 60 });
    top.play({ type: 'continue' }, []);
    expect(now(top)).toBe('Day 2, 06:00');
  });

  test('ends at a dawn that has been moved', () => {
    const top = atOne();
    top.play({ type: 'editRules', fields: { dawn: 7 * 60 } });
    top.play({ type: 'continue' }, []);
    expect(now(top)).toBe('Day 2, 07:00');
  });
});
