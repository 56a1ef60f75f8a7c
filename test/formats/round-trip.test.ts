import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { BUILT_IN_TABLES } from '../../src/content';
import { labelOf } from '../../src/core/geometry/hex';
import { courseOf } from '../../src/core/geometry/roads';
import { BUILT_IN_TERRAINS } from '../../src/core/hexes/terrain';
import { knownFeature } from '../../src/core/players/known-feature';
import { tableId } from '../../src/core/tables/tables';
import { keyOf } from '../../src/formats/text/words';
import { writeHexKey } from '../../src/formats/write/hex-key';
import { escaped } from '../../src/formats/write/markup';
import { writeTables } from '../../src/formats/write/tables';
import { writeTextMapper } from '../../src/formats/write/text-mapper';
import { tableTop } from '../core/table-top';
import { imported, planOf } from './importing';

const SEEDED = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const AWKWARD = [
  ...'=+-@\'"“”,;|\\*_`~^#<>&[]{}()!:.$% \t\n\u00a0é1',
  '[[a|b]]',
  '[[0902]]',
  '<br>',
  '&amp;',
  '&#35;',
  ' d6',
  '0101',
  '1. ',
  '---',
  'http://a.b',
  '🐺',
  '\uE000',
  '```',
];
const text = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.constantFrom('Oak', 'fen', ' ')),
  maxLength: 8,
});
const trimmed = text.map((words) => words.trim());
const oneLine = text.map((words) => words.replace(/\s+/g, ' ').trim()).filter((words) => words && words.length <= 40);
const coordinate = fc.oneof(fc.integer({ min: 0, max: 12 }), fc.integer({ min: -120, max: 120 }));
const label = fc.record({ col: coordinate, row: coordinate }).map(labelOf);
const kind = fc.constantFrom('adventure', 'wonder', 'landmark', 'settlement', 'lair', 'other');

const terrains = fc
  .uniqueArray(fc.record({ name: oneLine, like: fc.constantFrom(...BUILT_IN_TERRAINS) }), {
    selector: ({ name }) => keyOf(name),
    maxLength: 3,
  })
  .map((own) => [...BUILT_IN_TERRAINS, ...own.map(({ name, like }) => ({ ...like, name }))]);

function hexesOf(lands, more) {
  const terrain = fc.option(fc.constantFrom(...lands.map(({ name }) => name)), { nil: undefined });
  return fc.uniqueArray(fc.record({ label, terrain, name: trimmed, ...more }), {
    selector: (hex) => hex.label,
    minLength: 1,
    maxLength: 6,
  });
}

function emptyCampaign() {
  const top = tableTop();
  top.world.records.hex.clear();
  return top;
}

test('a hex key carries labels, terrains, names, notes and features', () => {
  const feature = fc.record({
    name: trimmed,
    kind,
    concealment: fc.integer({ min: 0, max: 99 }),
    status: fc.constantFrom('hidden', 'found', 'cleared'),
    description: trimmed,
    notes: trimmed,
  });
  const keys = terrains.chain((lands) =>
    hexesOf(lands, { notes: trimmed, features: fc.array(feature, { maxLength: 3 }) }),
  );
  const style = fc.constantFrom(undefined, 'dotted', 'dashed', 'lettered', 'twos-even', 'twos-odd');
  fc.assert(
    fc.property(keys, style, (hexes, labelStyle) => {
      const [from, into] = [emptyCampaign(), emptyCampaign()];
      for (const hex of hexes) from.setHex(hex.label, hex);
      from.setCampaign({ labelStyle });
      // A few labels cannot always show that their rows count in twos.
      if (labelStyle?.startsWith('twos')) into.setCampaign({ labelStyle });
      const top = imported(writeHexKey(from.reader), {}, into);
      expect(top.reader.all('hex')).toHaveLength(hexes.length);
      for (const hex of hexes) expect(top.hex(hex.label)).toMatchObject(hex);
    }),
    SEEDED,
  );
});

test('a feature that is private until ticked comes back private, and a ticked one comes back open', () => {
  const from = emptyCampaign();
  const lair = {
    name: 'Vampire',
    kind: 'lair',
    description: '',
    notes: '',
    concealment: 7,
    status: 'found',
    own: true,
  };
  from.setHex('0101', { terrain: 'Woods', features: [lair, { ...lair, name: 'Hermit', ticked: true }] });
  const { features } = imported(writeHexKey(from.reader), {}, emptyCampaign()).hex('0101');
  expect(features.map((it) => [it.status, knownFeature(it).name])).toEqual([
    ['found', ''],
    ['found', 'Hermit'],
  ]);
});

test('no cell of a hex key can run as a formula', () => {
  const top = emptyCampaign();
  top.setHex('-01-01', { terrain: '@home', name: ' =1+1', notes: '+1;=2\n-3' });
  expect(writeHexKey(top.reader).split('\r\n')[1]).toBe(`"'-01.-01","'@home","'=1+1","'+1;=2\n-3"`);
});

test('a Text Mapper map carries its layout, terrains, names, sites and paths', () => {
  const sites = fc.subarray(['Town', 'Large town', 'Cave', 'Shrine']);
  const path = fc.record({
    kind: fc.constantFrom('road', 'river', 'ley-line'),
    name: trimmed,
    waypoints: fc.array(label, { minLength: 2, maxLength: 4 }),
  });
  const layouts = fc.record({ tops: fc.constantFrom('flat', 'pointy'), shifted: fc.constantFrom('even', 'odd') });
  const maps = terrains.chain((lands) =>
    fc.tuple(fc.constant(lands), hexesOf(lands, { sites }), fc.array(path, { maxLength: 3 }), layouts),
  );
  fc.assert(
    fc.property(maps, ([lands, hexes, paths, layout]) => {
      const from = emptyCampaign();
      from.setRules({ terrains: lands });
      from.setCampaign({ layout });
      for (const { sites, ...hex } of hexes)
        from.setHex(hex.label, { ...hex, features: sites.map((name) => ({ name, concealment: 0 })) });
      for (const [id, each] of paths.entries()) from.world.records.path.set(`${id}`, each);

      const top = imported(writeTextMapper(from.reader), {}, emptyCampaign());
      expect(top.reader.campaign.layout).toEqual(layout);
      const courses = (all) => all.map((path) => [path.kind, path.name, courseOf(path, layout)]);
      expect(courses(top.reader.all('path'))).toEqual(courses(paths));
      expect(top.reader.all('hex')).toHaveLength(hexes.length);
      for (const { sites, ...hex } of hexes) {
        expect(top.hex(hex.label)).toMatchObject({ ...hex, notes: '', features: sites.map((name) => ({ name })) });
        const like = (all) => all.find(({ name }) => name === hex.terrain)?.like;
        expect(like(top.reader.rules.terrains)).toBe(like(lands));
      }
    }),
    SEEDED,
  );
});

test('Markdown carries a table’s name, die, rows, night table and kind of place', () => {
  const name = oneLine.filter((words) => !/[{}]/.test(words));
  const rowsOn = (least, most) =>
    fc.array(
      fc
        .tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }), text)
        .map(([a, b, text]) => ({ low: Math.min(a, b), high: Math.max(a, b), text })),
      { maxLength: 5 },
    );
  const table = fc
    .constantFrom(['d6', 1, 6], ['2d6', 2, 12], ['d66', 11, 66], ['d100', 1, 100], ['d6-3', -2, 3], ['4d6kh3', 3, 18])
    .chain(([die, least, most]) =>
      fc.record(
        { name, die: fc.constant(die), rows: rowsOn(least, most), night: name, place: kind },
        { requiredKeys: ['name', 'die', 'rows'] },
      ),
    );
  fc.assert(
    fc.property(
      fc.uniqueArray(table, { selector: ({ name }) => tableId(name), minLength: 1, maxLength: 3 }),
      (tables) => {
        expect(
          planOf(writeTables(tables, tableTop().reader), { nameClash: 'theirs' }).tables.map(({ table }) => table),
        ).toEqual(tables);
      },
    ),
    SEEDED,
  );
});

test('the built-in tables come back as they left', () => {
  const plan = planOf(writeTables(BUILT_IN_TABLES, tableTop().reader));
  // A file holds what a referee can write, and not the marks that only the app's own tables have.
  const written = BUILT_IN_TABLES.map(({ name, die, night, place, rows }) => ({
    name,
    die,
    night,
    place,
    rows: rows.map(({ low, high, text, about }) => ({ low, high, text, about })),
  }));
  expect(plan.tables.map(({ table }) => table)).toEqual(written);
  expect(plan.remarks).toEqual([]);
});

test('a Markdown reader finds no markup in the referee’s text', () => {
  fc.assert(
    fc.property(text, (words) => {
      expect(marked.parse(escaped(words), { async: false }).replace(/<\/?p>|<br>/g, '')).not.toContain('<');
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
