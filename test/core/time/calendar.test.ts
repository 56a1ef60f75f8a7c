import { describe, expect, test } from 'vitest';
import { dateOf } from '../../../src/core/time/calendar';
import { readMonths } from '../../../src/core/time/months';
import { mpIn } from '../../../src/core/time/weather';
import { tableTop } from '../table-top';

function dateOn(top, campaignDay) {
  const { day, month, year } = dateOf(campaignDay, top.reader.get('calendar', ''));
  return `${day} ${month} ${year}`;
}

function withMonths(list = 'Thaw, 3, Wet\nBlaze, 2, Dry') {
  const top = tableTop();
  top.play({ type: 'setMonths', list });
  return top;
}

describe('months', () => {
  test.each([
    ['Thaw, 28, Spring', ['Thaw 28 Spring']],
    [
      '1. Deep Winter (31 days)\r\n2. The Claw - 5 - Wet season\r\n',
      ['Deep Winter 31 Spring', 'The Claw 5 Wet season'],
    ],
    ['Thaw\t28\tWet\n\n- Blaze\tDry', ['Thaw 28 Wet', 'Blaze 30 Dry']],
    ['Ash, Elm, Oak, Yew', ['Ash 30 Spring', 'Elm 30 Summer', 'Oak 30 Autumn', 'Yew 30 Winter']],
    ['The 2nd Moon\nÉté 40', ['The 2nd Moon 30 Spring', 'Été 40 Autumn']],
    ['Moon 1, 28, Wet\nMoon 2, 29', ['Moon 1 28 Wet', 'Moon 2 29 Autumn']],
  ])('%j is read', (list, months) => {
    expect(readMonths(list).map(({ name, days, season }) => `${name} ${days} ${season}`)).toEqual(months);
  });

  test.each([' \n', 'Thaw, -3', 'Thaw, 0', 'Thaw, 5000', 'Thaw\n'.repeat(101)])(
    'a bad list changes nothing',
    (list) => {
      const top = withMonths();
      expect(top.try({ type: 'setMonths', list }).status).toBe('refused');
      expect(dateOn(top, 4)).toBe('1 Blaze 1');
    },
  );

  test('dates run through the months and into the next year', () => {
    const top = withMonths();
    top.play({ type: 'setFirstDate', month: 0, day: 3 });
    expect([1, 2, 3, 4].map((day) => dateOn(top, day))).toEqual(['3 Thaw 1', '1 Blaze 1', '2 Blaze 1', '1 Thaw 2']);
    expect(top.try({ type: 'setFirstDate', day: 4 }).message).toBe('The day must be a whole number from 1 to 3.');
  });

  test('Day 1 keeps its date when an earlier month changes or goes', () => {
    const top = withMonths();
    top.play({ type: 'setFirstDate', month: 1, day: 2 });
    top.play({ type: 'editMonth', index: 0, fields: { days: 40 } });
    expect(dateOn(top, 1)).toBe('2 Blaze 1');
    top.play({ type: 'removeMonth', index: 0 });
    expect(dateOn(top, 1)).toBe('2 Blaze 1');
    expect(top.try({ type: 'removeMonth', index: 0 }).message).toBe('A year needs a month.');
  });
});

describe('weather', () => {
  const weatherIn = (events) => events.filter(({ kind }) => kind === 'weather').map(({ text }) => text);
  const only = (name, text) => ({ name, die: 'd1', rows: [{ low: 1, high: 1, text }] });

  function withWeather() {
    const top = withMonths('Thaw, 1, Wet\nBlaze, 1, Dry\nLull, 1, Odd');
    top.setTable(only('Wet weather', 'Sleet (+1 MP)'));
    top.setTable(only('Dry weather', 'Sun'));
    top.setHex('0100', { terrain: 'Settled', prepared: true });
    top.play({ type: 'editCalendar', fields: { weather: true } });
    return top;
  }

  test('it is off to begin with', () => {
    expect(weatherIn(tableTop().play({ type: 'rest', until: 'dawn' }, [10]))).toEqual([]);
  });

  test('it is rolled once at dawn, on the new day’s season', () => {
    const top = withWeather();
    expect(weatherIn(top.play({ type: 'passTime', by: 'watch' }))).toEqual([]);
    expect(weatherIn(top.play({ type: 'rest', until: 'dawn' }, [10]))).toEqual(['Sun']);
    expect(weatherIn(top.play({ type: 'setTime', day: 2, minute: 900 }))).toEqual([]);
    expect(weatherIn(top.play({ type: 'setTime', day: 4, minute: 900 }))).toEqual(['Sleet (+1 MP)']);
  });

  test.each([
    ['as rolled', undefined, '10:00'],
    ['reworded', { type: 'editWeather', text: 'Floods, +2 MP' }, '12:00'],
    ['turned off', { type: 'editCalendar', fields: { weather: false } }, '08:00'],
  ])('a 1 MP hex in sleet, %s', (_, command, time) => {
    const top = withWeather();
    if (command) top.play(command);
    top.play({ type: 'travel', to: '0100' });
    expect(top.time).toBe(time);
  });

  test('what follows “Referee:” is kept from the players', () => {
    const top = withWeather();
    top.setTable(only('Wet weather', 'Fog. Referee: the hag sent it.'));
    expect(top.play({ type: 'rerollWeather' })).toMatchObject([{ players: 'Weather: Fog.' }]);
  });

  test('its table is in use, though nothing names it', () => {
    expect(withWeather().try({ type: 'deleteTable', name: 'Dry weather' }).message).toMatch(/is used by/);
  });

  test('a second party has the same weather that day', () => {
    const top = withWeather();
    top.play({ type: 'editWeather', text: 'Frogs' });
    top.play({ type: 'addParty' });
    expect(weatherIn(top.play({ type: 'passTime', by: 'hour' }))).toEqual(['Frogs']);
  });

  test('setting the clock back finds the referee’s words, and their MP', () => {
    const top = withWeather();
    top.play({ type: 'editWeather', text: 'Frogs (+2 MP)' });
    top.play({ type: 'setTime', day: 2, minute: 360 });
    expect(weatherIn(top.play({ type: 'setTime', day: 1, minute: 360 }))).toEqual([]);
    top.play({ type: 'travel', to: '0100' });
    expect(top.time).toBe('12:00');
  });

  test('a party that is days behind has the weather that the first had', () => {
    const top = withWeather();
    const first = top.party.id;
    top.play({ type: 'addParty' });
    top.play({ type: 'editWeather', text: 'Frogs (+2 MP)' });
    top.play({ type: 'setTime', day: 2, minute: 360 });
    top.play({ type: 'editWeather', text: 'Toads' });
    top.play({ type: 'setTime', day: 4, minute: 360 });
    top.play({ type: 'switchParty', id: first });
    top.play({ type: 'travel', to: '0100' });
    expect(top.time).toBe('12:00');
    expect(weatherIn(top.play({ type: 'rest', until: 'dawn' }, [10]))).toEqual(['Toads']);
  });

  test('rolling it again corrects the other party’s line in the log', () => {
    const top = withWeather();
    const [line] = top.play({ type: 'rerollWeather' });
    top.play({ type: 'addParty' });
    top.setTable(only('Wet weather', 'Hail'));
    expect(top.play({ type: 'rerollWeather' })).toMatchObject([
      { subject: line.subject, amends: true, text: 'Hail' },
      { kind: 'weather', text: 'Hail' },
    ]);
  });

  test('a missing table warns once and stops nothing', () => {
    const top = withWeather();
    expect(top.play({ type: 'setTime', day: 3, minute: 360 })[0].text).toBe('There is no table named “Odd weather”.');
    expect(top.play({ type: 'passTime', by: 'hour' }).map(({ kind }) => kind)).toEqual(['passed']);
  });

  test.each([
    ['Gale (+2 MP)', 2],
    ['A following wind, −1 mp', -1],
    ['Mud +0.5MP', 0.5],
    ['Winds of 30-40 mph', 0],
    ['Sleet – 2 MP extra', 2],
    ['Sleet – 2 MP', 2],
    ['Sleet-2 MP', 2],
    ['Sleet (2 MP)', 2],
    ['Sleet costs an extra 2 MP today', 2],
    ['Sleet, 2 extra MP a hex', 2],
    ['Fog, MP +1', 1],
    ['Firm frost, MP: -1', -1],
    ['Firm frost (-1 MP)', -1],
    ['Firm frost (– 1 MP)', -1],
    ['Firm frost – 1 MP less', -1],
    ['Mud, +1,5 MP', 1.5],
    ['Riders make 6 MP today', 0],
    ['A damp camp +1', 0],
  ])('%s', (text, mp) => expect(mpIn(text)).toBe(mp));
});
