import { expect, test } from 'vitest';
import { BUILT_IN_TABLES } from '../../src/content';
import { sampleCampaign } from '../../src/content/sample/index';
import { splitSecret } from '../../src/core/common/words';
import { findTable, wanderingTable } from '../../src/core/tables/tables';
import { tableTop } from '../core/table-top';
import { hexOf, MIDNIGHT, NOON, rolls, TERRAINS } from './rolling';

/** Words for what somebody really is, or really wants, which no traveller can tell by looking. */
const TELLING =
  /\b(disguised|posing|pretend\w*|secretly|really|false|fake|illegal|who wants?|forgers?|coiners?|deserters?|smugglers?|slavers?|wreckers?|spy|spies|assassins?|vampires?|werewol\w+|ghouls?|paymaster)\b/i;

const sample = sampleCampaign();
const { reader } = tableTop({ records: sample });
const features = reader.all('hex').flatMap((hex) => hex.features);
const builtIn = BUILT_IN_TABLES.flatMap(({ rows }) => rows.map(({ text }) => text));
const telling = (texts) => texts.map((text) => splitSecret(text).seen).filter((seen) => TELLING.test(seen));

test.each(TERRAINS)('nothing met or found in %s says what it really is', (terrain) => {
  const names = ['Obvious feature', 'Hidden feature', 'Wandering merchant', `${terrain} encounters`];
  const texts = [NOON, MIDNIGHT].flatMap((clock) =>
    names.flatMap((name) => rolls(findTable(reader, name), hexOf(terrain), 100, { clock }).map(({ text }) => text)),
  );
  expect(telling(texts)).toEqual([]);
});

test('no row that has a secret tells it in the open', () => {
  expect(telling(builtIn.filter((text) => text.includes('Referee:') && !text.startsWith('{')))).toEqual([]);
});

test.each([
  ['2d6 coiners', /forg|coin/i],
  ['All traps and no king', /false|trap|suspicious/i],
  ['are digging for the relic', /desert|soldier/i],
  ['brigands in the habits', /false|brigand/i],
  ['2d4 gargoyles', /gargoyle/i],
  ['A colony of beetles', /empty|beetle/i],
  ['is the top of a nail', /nail/i],
  ['It is the party’s next camp', /tomorrow/i],
  ['Merfolk keep criminals', /prison|pearl/i],
])('the place whose secret is “%s” keeps it', (secret, giveaway) => {
  const places = builtIn.map(splitSecret).filter(({ notes }) => notes.includes(secret));
  expect(places).toHaveLength(1);
  expect(places[0].seen).not.toMatch(giveaway);
});

test('what a landmark is good for has to be found out', () => {
  const uses = BUILT_IN_TABLES.filter(({ name }) => /landmark (uses|secrets)$/i.test(name)).flatMap(({ rows }) => rows);
  for (const { text } of rolls(findTable(reader, 'Landmark'), hexOf('Hills'), 100)) {
    const { seen, notes } = splitSecret(text);
    expect(
      uses.some((use) => seen.includes(use.text)),
      text,
    ).toBe(false);
    expect(
      uses.some((use) => notes.includes(use.text)),
      text,
    ).toBe(true);
  }
});

test('the sample’s places and encounters keep its plot', () => {
  const met = [NOON, MIDNIGHT].flatMap((clock) =>
    reader
      .all('hex')
      .flatMap((hex) => rolls(wanderingTable(reader, hex), hex, 20, { clock, records: sampleCampaign() })),
  );
  const places = features.map(({ name, description }) => `${name}: ${description}`);
  expect(telling([...places, ...met.map(({ text }) => text)])).toEqual([]);
  expect(places.filter((text) => /steward|Pell\b|thimble|tally|husband|mole|watchers/i.test(text))).toEqual([]);

  const shepherds = findTable(reader, 'Household pests').rows.filter(({ text }) => text.includes('shepherds'));
  expect(shepherds.map(({ text }) => splitSecret(text))).toEqual([
    { seen: expect.not.stringContaining('Company'), notes: expect.stringContaining('Company') },
  ]);
});
