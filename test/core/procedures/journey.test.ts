import { expect, test } from 'vitest';
import { titles } from '../scenes';
import { tableTop } from '../table-top';

const ROUTE = ['0504', '0503', '0502'];
const [LOST, LEFT, RIGHT] = [1, 1, 6];

/** At 0505 in quiet land. It is possible to get lost only on leaving the hexes named. */
function setOut(...confusing) {
  const top = tableTop();
  top.setRules({ lost: 'hex' });
  for (let col = 3; col <= 7; col++) {
    for (let row = 0; row <= 6; row++) top.setHex(`0${col}0${row}`, { terrain: 'Settled', prepared: true });
  }
  for (const hex of confusing) top.setHex(hex, { lost: 1 });
  top.play({ type: 'placeParty', hex: '0505' });
  return top;
}

/** Meaning to go north to 0504, they have gone north-east to 0604. */
function strayed(...confusing) {
  const top = setOut('0505', ...confusing);
  const events = top.play({ type: 'journey', route: ROUTE }, [LOST, RIGHT]);
  return { top, events };
}

test('straying halts a journey, and the route is kept', () => {
  const { top, events } = strayed();
  expect(titles(events)).toEqual(['Lost: into 0604']);
  expect(top.time).toBe('08:00');
  expect(top.party).toMatchObject({ believed: '0504', journey: ['0503', '0502'], activity: { kind: 'journey' } });
});

test('a lost party walks on by its route’s directions, and reaches the end once it is set right', () => {
  const { top } = strayed();
  expect(titles(top.play({ type: 'continue' }, []))).toEqual([
    'Into 0603',
    'Into 0602',
    'They think they have reached 0502',
  ]);
  top.play({ type: 'findTheWay' });
  expect(titles(top.play({ type: 'journey' }, []))).toEqual(['Into 0502', 'Journey’s end: 0502']);
  expect([top.time, top.party.journey]).toEqual(['14:00', undefined]);
});

test('a party set right off its route makes straight for it', () => {
  const { top } = strayed();
  top.play({ type: 'findTheWay' });
  expect(titles(top.play({ type: 'continue' }, [])).at(-1)).toBe('Journey’s end: 0502');
  // 0604 is three hexes from 0502.
  expect([top.time, top.party.hex]).toEqual(['14:00', '0502']);
});

test('straying on the last step is not the journey’s end', () => {
  const top = setOut('0505');
  expect(titles(top.play({ type: 'journey', route: ['0504'] }, [LOST, RIGHT]))).toEqual([
    'Lost: into 0604',
    'They think they have reached 0504',
  ]);
  expect(top.party.journey).toEqual(['0504']);
});

test('a route planned while lost is walked as it was drawn', () => {
  const { top } = strayed();
  top.play({ type: 'journey', route: ['0605', '0606'] }, []);
  expect(top.party).toMatchObject({ hex: '0606', believed: '0506' });
});

test('a party that strays into the hex where it thinks it is, is no longer lost', () => {
  const { top } = strayed('0604');
  // They mean to go south from 0504 to 0505. South-west of 0604 is 0505.
  expect(titles(top.play({ type: 'travel', to: '0605' }, [LOST, RIGHT]))).toEqual(['Into 0505']);
  expect([top.party.hex, top.party.believed]).toEqual(['0505', undefined]);
});

test('a party that strays the other way stays lost', () => {
  const { top } = strayed('0604');
  top.play({ type: 'travel', to: '0605' }, [LOST, LEFT]);
  expect([top.party.hex, top.party.believed]).toEqual(['0705', '0505']);
});
