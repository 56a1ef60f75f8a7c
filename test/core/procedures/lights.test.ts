import { describe, expect, test } from 'vitest';
import { isInTheDark } from '../../../src/core/time/supplies';
import { inWoods, NORTH, titles } from '../scenes';

const hour = { type: 'passTime', by: 'hour' };
const enter = { type: 'enterSite', name: 'The barrow' };
const DARK = 'The party is in the dark';

function light(top, preset, fields = {}) {
  top.play({ type: 'addSupply', preset });
  top.play({ type: 'editSupply', id: top.party.supplies.at(-1).id, fields: { inUse: true, ...fields } });
  return top;
}

test.each([
  [{ type: 'rest', until: 'dawn' }, [10]],
  [{ type: 'rest', until: 'watch' }, []],
])('%j puts the torch out, and says so', (command, faces) => {
  const top = light(inWoods(), 'torches');
  expect(titles(top.play(command, faces))).toContain('Lights put out');
  expect(top.party.supplies).toMatchObject([{ amount: 6, inUse: false }]);
});

test('a torch lit for the night’s encounter is put out again', () => {
  const top = inWoods();
  top.play({ type: 'rest', until: 'dawn' }, [1, 1]);
  light(top, 'torches').play({ type: 'continue' });
  expect(top.party.supplies).toMatchObject([{ amount: 6, inUse: false }]);
});

describe.each([9, 21])('leaving a site at %i:00', (at) => {
  test.each([
    { type: 'leaveSite' },
    { type: 'placeParty', hex: '0505' },
    { type: 'turnBack' },
    { type: 'finishCrossing' },
    { type: 'travel', to: NORTH },
    { type: 'explore', hours: 1 },
    { type: 'search' },
  ])('by $type puts lights out, and is logged in its hex', (command) => {
    const top = light(inWoods(), 'torches');
    top.setHex(NORTH, { terrain: 'Settled' });
    top.play({ type: 'setTime', day: 1, minute: at * 60 });
    top.setParty({ crossing: { from: NORTH, spent: 60, owed: 60 } });
    top.play(enter);
    const out = top.play(command).filter(({ kind }) => kind === 'site');
    expect(out).toMatchObject([{ title: 'Out of The barrow', hex: '0101' }]);
    expect(top.party.supplies).toMatchObject([{ amount: 6, inUse: false }]);
  });
});

describe('the dark', () => {
  test('comes as the last light dies in a site, and lasts until another is lit', () => {
    const top = light(light(inWoods(), 'torches', { amount: 1 }), 'oil', { amount: 1, everyMinutes: 120 });
    top.play(enter);
    expect(titles(top.play(hour))).not.toContain(DARK);
    expect(titles(top.play(hour))).toContain(DARK);
    expect(titles(top.play(hour))).not.toContain(DARK);
    expect(isInTheDark(top.party)).toBe(true);
    expect(isInTheDark(light(top, 'torches').party)).toBe(false);
  });

  test('does not come out of doors, or in a site where no light was needed', () => {
    const top = light(inWoods(), 'torches', { amount: 1 });
    expect(titles(top.play(hour))).not.toContain(DARK);
    top.play(enter);
    top.play(hour);
    expect(isInTheDark(top.party)).toBe(false);
  });
});
