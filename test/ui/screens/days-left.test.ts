import { expect, test } from 'vitest';
import { foodLeft, nextDeadline } from '../../../src/ui/screens/play/days-left';

const daily = { uses: 1, perHead: true, everyMinutes: 1440, inUse: true, elapsed: 600 };

test('food is the whole days for which everyone, hirelings too, has what runs out first', () => {
  const supplies = [
    { ...daily, name: 'Water', amount: 50 },
    { ...daily, name: 'Rations', amount: 34 },
    { ...daily, name: 'Torches', amount: 1, perHead: false, burns: true },
  ];
  expect(foodLeft({ pcs: 4, hirelings: 1, supplies })).toEqual({ name: 'rations', days: 6 });
  expect(foodLeft({ pcs: 4, hirelings: 1, supplies: supplies.slice(2) })).toBeUndefined();
});

test('the next deadline is in whole days, and in hours on its last day', () => {
  const timers = [
    { name: 'Winter', due: 90 * 1440 },
    { name: 'Rent', due: 9 * 1440 + 600 },
  ];
  expect(nextDeadline({ timers, clock: 0 })).toEqual({ name: 'Rent', left: '9 days' });
  expect(nextDeadline({ timers, clock: 9 * 1440 })).toEqual({ name: 'Rent', left: '10 h' });
  expect(nextDeadline({ timers: [], clock: 0 })).toBeUndefined();
});
