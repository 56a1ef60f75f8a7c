import { expect, test } from 'vitest';
import { sampleCampaign } from '../../../src/content/sample/index';
import { splitSecret } from '../../../src/core/common/words';
import { labelOf } from '../../../src/core/geometry/hex';
import { pageTitled } from '../../../src/core/notebook/pages';
import { paceOf } from '../../../src/core/time/clock';
import { withLog } from '../players/evening';
import { feature } from '../scenes';
import { tableTop } from '../table-top';

const hear = (top) => splitSecret(top.play({ type: 'hearRumour' })[0].text);

/** The party stands at 2020, on a plain where each hex takes half a day. */
function plain(seed, label, fields = {}) {
  const top = tableTop({ seed });
  const mp = paceOf(top.party, top.reader.rules) / 2;
  for (let col = 12; col <= 28; col++) {
    for (let row = 12; row <= 28; row++) top.setHex(labelOf({ col, row }), { terrain: 'Plains', mp });
  }
  top.setParty({ hex: '2020' });
  const mill = feature('Mill', 1, 7, { description: 'A mill with red sails.', notes: 'SECRET', ...fields });
  top.setHex(label, { name: 'SECRET', notes: 'SECRET', features: [mill, feature('Known', 2, 0, { status: 'found' })] });
  return top;
}

test.each([
  ['2019', 'half a day north', /north/],
  ['2022', 'a day south', /south/],
  ['2420', 'two days east', /east/],
  ['1520', 'three days west', /west/],
])('a true rumour of %s says %s, and a false one points well away', (label, way, near) => {
  let falsehoods = 0;
  for (let seed = 1; seed <= 24; seed++) {
    const { seen, notes } = hear(plain(seed, label));
    expect(seen).toMatch(/ of here, out on the plain.*: a mill with red sails\.$/);
    if (notes.startsWith('True')) {
      expect(seen).toContain(`${way} of here`);
      expect(notes).toBe(`True. It is Mill, in [[${label}]].`);
    } else {
      falsehoods++;
      expect(seen).not.toMatch(near);
      expect(notes).toBe(`False. It is Mill, in [[${label}]], ${way} of [[2020]].`);
    }
  }
  expect(falsehoods).toBeGreaterThan(2);
  expect(falsehoods).toBeLessThan(14);
});

test.each([
  { own: true, name: 'SECRET', description: 'SECRET' },
  { name: 'Mill. Referee: SECRET', description: 'Referee: SECRET' },
  { description: 'A mill, owned by [[SECRET]]' },
])('what is read aloud holds no private word of %j', (fields) => {
  const top = plain(1, '2019', fields);
  top.play({ type: 'addPage', title: 'SECRET' });
  const { seen, notes } = hear(top);
  expect(seen).toMatch(/of here.*: \w/);
  expect(seen).not.toMatch(/SECRET|2019/);
  expect(notes).toContain('[[2019]]');
});

test('no place is told of twice, and with none left it says so', () => {
  const top = plain(1, '2019');
  hear(top);
  expect(top.try({ type: 'hearRumour' }).message).toMatch(/on the page “Rumours” already/);
  expect(tableTop().try({ type: 'hearRumour' }).message).toMatch(/No hex near this one/);
});

test('rumours vary and are kept on their page, which gives the players no truth even when shared', () => {
  const top = tableTop({ records: sampleCampaign() });
  const log = withLog(top);
  const { id } = pageTitled(top.reader, 'Rumours');
  top.play({ type: 'renamePage', id, title: 'Tavern talk' });
  const heard = Array.from({ length: 12 }, () => hear(top));
  expect(new Set(heard.map(({ seen }) => seen.split(':')[1])).size).toBe(12);
  const kept = splitSecret(top.reader.get('page', id).text);
  for (const [index, { seen, notes }] of heard.entries()) {
    expect(kept.seen).toContain(`\n${index + 4}. ${seen}`);
    expect(kept.notes).toContain(`\n${index + 4}. ${notes}`);
  }
  expect(log.text()).not.toContain('of here');
  top.play({ type: 'sharePage', id, shared: true });
  expect(log.text().match(/of here/g)).toHaveLength(12);
  expect(log.text()).not.toMatch(/True|False/);
});

test('a place stays told of when it is renamed or its line is reworded, until the page stops linking to its hex', () => {
  const top = plain(1, '2019');
  hear(top);
  const { id } = pageTitled(top.reader, 'Rumours');
  top.play({ type: 'editFeature', hex: '2019', id: 'Mill', fields: { name: 'Red Mill' } });
  top.play({ type: 'editPage', id, text: 'They have heard of [[2019|the mill]].' });
  expect(top.try({ type: 'hearRumour' }).message).toMatch(/already/);
  top.play({ type: 'editPage', id, text: '' });
  expect(hear(top).notes).toContain('Red Mill');
});

test('each place of a hex has its own rumour, however alike their names, and a blank feature has none', () => {
  const top = plain(1, '2019');
  const unnamed = (id) => feature('', 1, 7, { id, description: 'A well.' });
  top.setHex('2019', { features: [unnamed('a'), unnamed('b'), feature('', 1, 0)] });
  expect([hear(top).seen, hear(top).seen]).toEqual([expect.stringMatching(/well/), expect.stringMatching(/well/)]);
  expect(top.try({ type: 'hearRumour' }).message).toMatch(/already/);
});

test('the d3 is logged, and a rumour is false on a 1', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const [{ dice, text }] = plain(seed, '2019').play({ type: 'hearRumour' });
    expect(dice).toMatchObject([{ purpose: 'Truth', sides: 3 }]);
    expect(text.includes('Referee: False')).toBe(dice[0].face === 1);
  }
});

test('the places of the sample’s own rumours are not told of again', () => {
  const top = tableTop({ records: sampleCampaign() });
  const told = [];
  for (let outcome = top.try({ type: 'hearRumour' }); outcome.events; outcome = top.try({ type: 'hearRumour' })) {
    told.push(outcome.events[0].text);
  }
  expect(told.length).toBeGreaterThan(12);
  expect(told.join()).not.toMatch(/It is The (Rent Wagon|Silver Font)/);
});

test('a page with “Referee:” in mid-line keeps its lines whole, and the new rumour is open and has its own number', () => {
  const top = plain(1, '2019');
  const text = '1. Old talk (Referee: a lie)\n2. More talk';
  top.play({ type: 'addPage', title: 'Rumours', text });
  const { seen, notes } = hear(top);
  expect(pageTitled(top.reader, 'Rumours').text).toBe(`3. ${seen}\n\n${text}\n3. ${notes}`);
});
