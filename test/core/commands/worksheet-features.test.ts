import { expect, test } from 'vitest';
import { feature, inWoods } from '../scenes';

const purposes = ([{ dice }]) => dice.map(({ purpose, sides }) => `${purpose} d${sides}`);

test('a reroll keeps the words that it replaces in the hex’s history', () => {
  const top = inWoods({ features: [feature('My tower', 1, 0, { description: 'It leans.', notes: 'A key inside.' })] });
  const hex = top.party.hex;
  expect(top.play({ type: 'rerollFeature', hex, id: 'My tower', part: 'content' })).toMatchObject([
    { hex, text: 'It replaced: My tower: It leans. Referee: A key inside.' },
  ]);
});

test('every die that makes, places or conceals a feature is logged', () => {
  const top = inWoods();
  const hex = top.party.hex;
  const rolled = purposes(top.play({ type: 'addFeature', hex, generator: 'lair' }));
  expect(rolled.length).toBeGreaterThan(2);
  expect(rolled.slice(-2)).toEqual(['Place d30', 'Concealment d6']);
  const which = { hex, id: top.hex().features[0].id };
  expect(purposes(top.play({ type: 'rerollFeature', ...which, part: 'place' }))).toEqual(['Place d30']);
  const [{ dice }] = top.play({ type: 'rerollFeature', ...which, part: 'concealment' });
  expect(top.hex().features[0].concealment).toBe(dice[0].face + 3);
});

test('a blank feature is never spotted, and is discarded as its sheet closes', () => {
  const top = inWoods();
  top.setHex('0102', { terrain: 'Settled', prepared: true });
  top.play({ type: 'addFeature', hex: '0102' });
  expect(top.play({ type: 'travel', to: '0102' }).filter(({ kind }) => kind === 'find')).toEqual([]);
  top.play({ type: 'discardBlankFeature', hex: '0102', id: top.hex().features[0].id });
  expect(top.hex().features).toEqual([]);
});

test.each([{ name: 'Well' }, { notes: 'Later' }, { kind: 'lair' }, { concealment: 5 }])(
  'one with %j stays',
  (fields) => {
    const top = inWoods({ features: [feature('', 1, 0, { id: 'f', ...fields })] });
    top.play({ type: 'discardBlankFeature', hex: top.party.hex, id: 'f' });
    expect(top.hex().features).toHaveLength(1);
  },
);
