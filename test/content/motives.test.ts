import { expect, test } from 'vitest';
import { BUILT_IN_TABLES } from '../../src/content';
import { splitSecret } from '../../src/core/common/words';
import { tableCalled } from '../../src/core/tables/tables';
import { tableTop } from '../core/table-top';
import { hexOf, TERRAINS } from './rolling';

const { reader } = tableTop();
const rowsOf = (pattern) => BUILT_IN_TABLES.filter(({ name }) => pattern.test(name)).flatMap(({ rows }) => rows);
const creatures = rowsOf(/creatures$|factions$/i);
const motives = rowsOf(/motives$|^What it is about$/);
const seen = ({ text }) => splitSecret(text).seen;
const motivesOf = ({ about = 'What it is about' }, terrain) =>
  tableCalled(reader, `local ${about}`, hexOf(terrain)).rows.map(seen);
const creature = (words) => creatures.find(({ text }) => text.includes(words));

test('creatures and motives are halves of one sentence, and none is written twice', () => {
  const halves = [...creatures, ...motives].map(seen);
  expect(halves.filter((text) => /^[A-Z]/.test(text) || text.length > 80)).toEqual([]);
  expect(new Set(creatures.map(seen)).size).toBe(creatures.length);
});

test('a motive has no word that would tie it to one creature or to many', () => {
  const numbered = /\b(themselves|itself|himself|herself|their|them|his|her|each other|one another)\b/;
  expect(motives.map(seen).filter((text) => numbered.test(text))).toEqual([]);
});

test.each(TERRAINS)('every creature of %s has motives to draw on', (terrain) => {
  for (const row of rowsOf(new RegExp(`^${terrain} (night )?creatures$`))) {
    expect(motivesOf(row, terrain).length, row.text).toBeGreaterThanOrEqual(8);
  }
});

test('a beast does nothing that takes speech, hands or guile', () => {
  const human = /^(trying to hide|asking|arguing|offering|demanding|reciting|cooking|singing|counting|holding)/;
  const beasts = creatures.filter(({ about }) => /^(Beast|Predator|Vermin)/.test(about));
  expect(beasts).toContain(creature('a she-bear'));
  const all = beasts.flatMap((row) => [...motivesOf(row, 'Woods'), ...motivesOf(row, 'Water')]);
  expect(all.filter((text) => human.test(text))).toEqual([]);
  expect(motivesOf(creature('charcoal burners'), 'Woods')).toContain(
    'trying to hide something that will not stop glowing',
  );
});

test('people, beasts and the dead share no motive', () => {
  const all = ['charcoal burners', 'a she-bear', 'a barrow king'].flatMap((who) => motivesOf(creature(who), 'Woods'));
  expect(new Set(all).size).toBe(all.length);
});

test('whatever is met on the water has a motive that works afloat', () => {
  for (const { about, text } of rowsOf(/^Water (night creatures|creatures|factions)$/)) {
    expect(tableCalled(reader, `local ${about}`, hexOf('Water')).name, text).toMatch(/^Water /);
  }
});

test('in play, every creature gets a motive of its own sort, on the first roll and on a reroll', () => {
  const top = tableTop();
  top.setHex(top.party.hex, { terrain: 'Woods', table: 'Woods creatures' });
  for (let count = 0; count < 30; count++) {
    top.play({ type: 'meetNow' });
    const first = top.party.met.at(-1);
    top.play({ type: 'rerollEncounter', id: first.id, part: 'about' });
    const row = creature(first.whoDice ?? first.who);
    for (const { about } of [first, top.party.met.at(-1)]) {
      expect(motivesOf(row, 'Woods'), first.who).toContain(splitSecret(about).seen);
    }
  }
});
