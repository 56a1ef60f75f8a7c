import { describe, expect, test } from 'vitest';
import { dateOf, formatDate } from '../../../src/core/time/calendar';
import { readMonths } from '../../../src/core/time/months';
import { readDay } from '../../../src/core/time/typed-dates';
import { tableTop } from '../table-top';

// Day 1 is 11 Thaw, so Haytime is Days 19 to 53, Moon 2 is Days 54 to 83, and year 2 begins on Day 84.
const calendar = {
  showDates: true,
  weather: false,
  months: readMonths('Thaw, 28\nHaytime, 35\nMoon 2, 30'),
  firstMonth: 0,
  firstDay: 11,
  firstYear: 1,
};

describe('on Day 22, which is 4 Haytime', () => {
  test.each([
    ['6 Haytime', 24, 24],
    ['2 Haytime', 113, 20],
    [' the 6th of HAYTIME ', 24, 24],
    ['Haytime 6', 24, 24],
    ['2 Haytime, year 2', 113, 113],
    ['2 Haytime 3', 206, 206],
    ['5 Moon 2', 58, 58],
    ['20', 38, 10],
    ['3rd', 56, 21],
    ['Day 20', 20, 20],
    ['1 Thaw', 84, 84],
  ])('%j is next Day %i, and nearest Day %i', (typed, next, nearest) => {
    expect([readDay(typed, calendar, 22, 'next'), readDay(typed, calendar, 22, 'nearest')]).toEqual([next, nearest]);
  });

  test.each([
    ['29 Thaw', 'That month has no day 29.'],
    ['0 Thaw', 'That month has no day 0.'],
    ['36', 'No month has a day 36.'],
    ['10 Thaw, year 1', 'That date is before Day 1.'],
    ['2 Smarch', 'Give a date such as 4 Haytime, or a day such as Day 22.'],
    ['', 'Give a date such as 4 Haytime, or a day such as Day 22.'],
  ])('%j is refused', (typed, message) => {
    expect(readDay(typed, calendar, 22, 'next')).toBe(message);
  });
});

test('every date that is shown reads back as its day', () => {
  const days = Array.from({ length: 300 }, (_, index) => index + 1);
  expect(days.map((day) => readDay(formatDate(dateOf(day, calendar)), calendar, 22, 'next'))).toEqual(days);
});

test('with dates off, a number is a campaign day', () => {
  const off = { ...calendar, showDates: false };
  expect(['20', 'day 20', '1,000'].map((typed) => readDay(typed, off, 22, 'next'))).toEqual([20, 20, 1000]);
  expect(readDay('2 Haytime', undefined, 22, 'next')).toBe('Give the day as a whole number, such as 12.');
});

test('pasted months begin on Day 1, unless its month is among them', () => {
  const top = tableTop();
  const dayOne = () => formatDate(dateOf(1, top.reader.get('calendar', '')));
  top.play({ type: 'setMonths', list: 'Ash\nElm\nOak\nYew' });
  expect(dayOne()).toBe('1 Ash, year 1');
  top.play({ type: 'setFirstDate', month: 2, day: 9 });
  top.play({ type: 'setMonths', list: 'Elm\nOak\nYew' });
  expect(dayOne()).toBe('9 Oak, year 1');
  top.play({ type: 'setMonths', list: 'Thaw\nBlaze' });
  expect(dayOne()).toBe('1 Thaw, year 1');
});
