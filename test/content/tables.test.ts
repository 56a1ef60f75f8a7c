import { describe, expect, test } from 'vitest';
import { BUILT_IN_TABLES } from '../../src/content';
import { splitSecret } from '../../src/core/common/words';
import { contentFrom } from '../../src/core/encounters/features';
import { faultIn } from '../../src/core/records/kinds';
import { findTable, TABLE_CALL, tableCalled, tableId } from '../../src/core/tables/tables';
import { tableTop } from '../core/table-top';
import { FACES, facesCovered, hexOf, MIDNIGHT, NOON, rolls, TERRAINS, UNFINISHED } from './rolling';

const { reader } = tableTop();
const named = (name) => findTable(reader, name);
const byFace = (name) => named(name).rows.flatMap(({ low, high, text }) => Array(high - low + 1).fill(text));
const callsIn = (text) => [...text.matchAll(TABLE_CALL)].map(([, call]) => call);
const called = (call, terrain) => tableCalled(reader, call === 'Faction' ? 'local factions' : call, hexOf(terrain));

/** How many different results a table has in a terrain, not counting dice or the tables in `ignored`. */
function combinations(table, terrain, ignored = []) {
  const ways = (text) =>
    callsIn(text)
      .filter((call) => !ignored.includes(call))
      .reduce((product, call) => product * combinations(called(call, terrain), terrain, ignored), 1);
  return [...new Set(table.rows.map(({ text }) => text))].reduce((sum, text) => sum + ways(text), 0);
}

describe('every built-in table', () => {
  test('is a valid record with a name of its own', () => {
    expect(BUILT_IN_TABLES.map((table) => faultIn('table', table)).filter(Boolean)).toEqual([]);
    expect(new Set(BUILT_IN_TABLES.map(({ name }) => tableId(name))).size).toBe(BUILT_IN_TABLES.length);
  });

  test('covers a die that a referee owns, with no gap or overlap', () => {
    for (const table of BUILT_IN_TABLES) expect(facesCovered(table), table.name).toEqual(FACES[table.die]);
  });

  test.each(TERRAINS)('calls only tables that exist in %s', (terrain) => {
    const calls = BUILT_IN_TABLES.flatMap(({ rows, night }) => [...rows.flatMap(({ text }) => callsIn(text)), night]);
    expect(calls.filter((call) => call && !called(call, terrain))).toEqual([]);
  });

  test.each(TERRAINS)('resolves in %s by day and by night', (terrain) => {
    for (const clock of [NOON, MIDNIGHT]) {
      const results = BUILT_IN_TABLES.flatMap((table) => rolls(table, hexOf(terrain), 10, { clock }));
      expect(results.filter(({ text }) => UNFINISHED.test(text))).toEqual([]);
    }
  });

  test('never rolls 1 before a plural', () => {
    const texts = BUILT_IN_TABLES.flatMap(({ rows }) => rows.map(({ text }) => text));
    expect(texts.filter((text) => /\b1?d\d+ /.test(text))).toEqual([]);
  });
});

describe('encounters', () => {
  test('the Special tables are those of the rules', () => {
    const calls = (...names) => names.map((name) => `{${name}}`);
    expect(byFace('Civilized Specials')).toEqual(calls('Town', 'Village', 'Village', 'Landmark'));
    expect(byFace('Borderlands Specials')).toEqual(
      calls('Village', 'Village', 'Landmark', 'Landmark', 'Wandering merchant', 'Wonder'),
    );
    expect(byFace('Wilderlands Specials')).toEqual(
      calls('Homestead', 'Fort', 'Demihuman village', 'Wonder', 'Wonder', 'Landmark'),
    );
  });

  test.each(TERRAINS)('%s has the standard shape, with other creatures by night', (terrain) => {
    expect(byFace(`${terrain} encounters`)).toEqual([
      ...Array(4).fill(`{${terrain} creatures}`),
      '{Faction}',
      '{Special}',
    ]);
    const met = (clock) =>
      new Set(rolls(named(`${terrain} creatures`), hexOf(terrain), 300, { clock }).map(({ textDice }) => textDice));
    const [day, night] = [met(NOON), met(MIDNIGHT)];
    expect(day.size).toBeGreaterThanOrEqual(24);
    expect(night.size).toBeGreaterThanOrEqual(16);
    expect([...night].filter((text) => day.has(text))).toEqual([]);
  });

  test('there are at least 12 factions, and each has a want', () => {
    expect(new Set(byFace('Factions')).size).toBeGreaterThanOrEqual(12);
    for (const text of [...byFace('Factions'), ...byFace('Water factions')])
      expect(text).toContain('. Referee: They want ');
  });

  test('a side is surprised on 1 or 2', () => {
    expect(byFace('Surprise')).toEqual([...Array(2).fill('surprised'), ...Array(4).fill('not surprised')]);
  });

  test.each(['Spring', 'Summer', 'Autumn', 'Winter'])('%s weather is 2d6, and its cost comes last', (season) => {
    expect(named(`${season} weather`).die).toBe('2d6');
    const costly = byFace(`${season} weather`).filter((text) => text.includes('MP'));
    expect(costly.length).toBeGreaterThan(0);
    for (const text of costly) expect(text).toMatch(/ \(\+[12] MP\)$/);
  });
});

describe('places', () => {
  const KINDS = {
    Town: 'settlement',
    Village: 'settlement',
    Homestead: 'settlement',
    Fort: 'settlement',
    'Demihuman village': 'settlement',
    Settlement: 'settlement',
    Landmark: 'landmark',
    Wonder: 'wonder',
    'Adventure site': 'adventure',
    Lair: 'lair',
  };
  const everywhere = (name, times = 150) => TERRAINS.flatMap((terrain) => rolls(named(name), hexOf(terrain), times));

  test.each(Object.entries(KINDS))('%s gives a short name, a description and no secrets in it', (name, kind) => {
    for (const { text, place } of everywhere(name)) {
      const content = contentFrom(text, place);
      expect(place).toBe(kind);
      expect(text.startsWith(`${content.name}: `), text).toBe(true);
      expect(content.name.length, text).toBeLessThanOrEqual(26);
      expect(content.description, text).toMatch(/^[A-Z][^:]+\.$/);
      expect(content.notes, text).not.toBe('');
    }
  });

  test.each(['Town', 'Village'])('a %s is an adventure site, neutral or friendly', (name) => {
    for (const { text } of everywhere(name)) {
      expect(text.match(/adventure site|neutral|friendly/gi), text).toHaveLength(1);
      expect(contentFrom(text, 'settlement').notes).toMatch(/^(Adventure site|Neutral|Friendly)\. \S/);
    }
  });

  test('every adventure site has a hook', () => {
    for (const { text } of everywhere('Adventure site', 400)) expect(text).toMatch(/Referee: .+ Hook: /);
  });

  test.each(TERRAINS)('%s has its share of wonders, sites and landmarks', (terrain) => {
    const least = terrain === 'Water' ? 12 : 36;
    expect(combinations(named('Wonder'), terrain)).toBeGreaterThanOrEqual(least);
    expect(combinations(named('Adventure site'), terrain)).toBeGreaterThanOrEqual(least);
    expect(combinations(named('Landmark'), terrain, ['Namesake'])).toBeGreaterThan(100_000);
  });

  test('a landmark is short enough to read aloud', () => {
    const lengths = everywhere('Landmark').map(({ text }) => splitSecret(text).seen.split(' ').length);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(55);
  });

  test('stocking always gives a place, and a merchant never does', () => {
    for (const name of ['Obvious feature', 'Hidden feature']) {
      expect(everywhere(name, 30).filter(({ place }) => !place)).toEqual([]);
    }
    expect(everywhere('Wandering merchant', 30).filter(({ place }) => place)).toEqual([]);
  });
});
