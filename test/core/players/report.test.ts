import { describe, expect, test } from 'vitest';
import { handout } from '../../../src/core/players/handout';
import { reportText } from '../../../src/core/players/reports';
import { feature } from '../scenes';
import { tableTop } from '../table-top';
import { withLog } from './evening';

/** A column of hexes that runs south from 0101, in which nothing is ever met and nobody gets lost. */
function quietLand(...terrains) {
  const top = tableTop();
  top.setRules({ lost: 'never' });
  for (const [index, terrain] of terrains.entries()) {
    top.setHex(`010${index + 1}`, { terrain, seen: true, prepared: true, safe: true, checks: false, n: 0, mp: 1 });
  }
  return { top, log: withLog(top), go: (...hexes) => hexes.map((to) => top.play({ type: 'travel', to })) };
}

const town = (name, more) => feature(name, 1, 0, { kind: 'settlement', status: 'found', ...more });

test('a journey is one sentence, and the night belongs to the day before it', () => {
  const { top, log, go } = quietLand('Settled', 'Woods', 'Woods', 'Hills');
  top.setHex('0101', { features: [town('Crale')] });
  go('0102', '0103', '0104');
  top.play({ type: 'rest', until: 'dawn' });
  top.play({ type: 'explore', hours: 1 });
  top.play({ type: 'explore', hours: 1 });
  expect(log.reports()).toEqual([
    [
      'Evening 1: The party',
      'Day 1',
      'The party set out from Crale and headed south across the woods into the hills (0104). ' +
        'At the end of the day they made camp.',
      'Day 2',
      'They spent 2 hours exploring.',
    ].join('\n\n'),
  ]);
});

test('searches fold together, and read the same whether or not anything was there to find', () => {
  const stories = [[], [feature('Cave', 2, 99)], [feature('Cave', 5, 99)]].map((features) => {
    const { top, log } = quietLand('Hills');
    top.setHex('0101', { features });
    for (const subsection of [2, 3]) top.play({ type: 'search', parties: [{ pcs: 4, subsection }] });
    return log.story();
  });
  expect(new Set(stories)).toEqual(
    new Set(['The party began in the hills (0101). They searched the hills at length, but came away empty-handed.']),
  );
});

test('a settlement is not named before it is found', () => {
  const { top, log, go } = quietLand('Plains', 'Woods');
  top.setHex('0102', { features: [town('Crale', { status: 'hidden', description: 'A mill and six huts.' })] });
  go('0102');
  top.play({ type: 'rest', until: 'dawn' });
  expect(log.story()).toContain('into the woods (0102). There they came upon Crale: a mill and six huts.');
  expect(log.story()).toMatch(/spent the night at Crale\.$/);
});

test('hunger is told once, and not at every dawn', () => {
  const { top, log } = quietLand('Plains');
  const rations = { id: 'r', name: 'Rations', amount: 1, uses: 1, elapsed: 0, everyMinutes: 1440, inUse: true, low: 0 };
  top.setParty({ supplies: [{ ...rations, perHead: true }] });
  for (const _ of [1, 2, 3]) top.play({ type: 'rest', until: 'dawn' });
  expect(log.story().match(/ran out of rations/g)).toHaveLength(1);
});

test('weather opens its day, without its cost', () => {
  const { top, log, go } = quietLand('Plains', 'Woods');
  top.play({ type: 'editCalendar', fields: { weather: true } });
  go('0102');
  top.play({ type: 'editWeather', text: 'Sleet (+1 MP)' });
  log.tickAll();
  expect(log.handout().reports[0].days).toMatchObject([{ weather: 'Sleet.' }]);
});

test('each party has its own report of each evening in which it did anything', () => {
  const { top, log, go } = quietLand('Plains', 'Woods', 'Hills');
  const first = top.party.id;
  go('0102');
  top.play({ type: 'addParty' });
  top.play({ type: 'editParty', fields: { name: 'The Others' } });
  top.play({ type: 'explore', hours: 1 });
  top.play({ type: 'switchParty', id: first });
  go('0103');
  top.play({ type: 'endEvening' });
  go('0102');
  const reports = log.reports();
  expect(reports.map((text) => text.split('\n')[0])).toEqual([
    'Evening 1: The party',
    'Evening 1: The Others',
    'Evening 2: The party',
  ]);
  expect(reports[0]).toContain('south across the woods into the hills (0103).');
  expect(reports[2]).toContain('set out from the hills (0103) and headed north into the woods (0102).');
});

test('a lost party’s evening reads just as it would if they were where they think', () => {
  const [lost, unlost] = [1, 6].map((face) => {
    const top = tableTop();
    top.setRules({ lost: 'day' });
    for (const label of ['0101', '0102', '0103', '0104', '0201', '0202', '0203']) {
      top.setHex(label, { terrain: 'Woods', prepared: true, safe: true, checks: false, mp: 1, lost: 3 });
    }
    top.play({ type: 'travel', to: '0102' }, face === 1 ? [1, 1] : [6]);
    // The evening begins after they have strayed.
    const log = withLog(top);
    for (const _ of [1, 2]) {
      top.play({ type: 'travel', to: top.party.hex.slice(0, 3) + (Number(top.party.hex[3]) + 1) }, []);
    }
    top.play({ type: 'rest', until: 'dawn' });
    return { hex: top.party.hex, text: log.text(false) };
  });
  expect([lost.hex, unlost.hex]).toEqual(['0203', '0104']);
  expect(lost.text).toContain('set out from the woods (0102) and headed south through the woods (0104).');
  expect(lost.text).toBe(unlost.text);
});

test('events that were saved without facts still make a story', () => {
  const { top } = quietLand('Settled', 'Woods', 'Hills');
  top.setHex('0103', { features: ['The Den', 'The Pit'].map((name) => feature(name, 1, 0, { status: 'found' })) });
  const events = [
    ['explore', '0101', 'Explored 1 h'],
    ['travel', '0102', 'Entered 0102, Woods'],
    ['travel', '0103', 'Entered 0103, Hills'],
    ['find', '0103', 'Spotted', { place: 'The Den', found: true }],
    ['search', '0103', 'Searched 3 and found nothing'],
    ['search', '0103', 'Searched 4', { time: 480 }],
    ['find', '0103', 'Found', { place: 'The Pit', found: true, time: 480 }],
    ['prep', '0103', 'Fortified 0103'],
    ['rest', '0103', 'Rested until dawn', { time: 1800, day: 2 }],
  ].map(([kind, hex, players, more]) => ({ kind, hex, players, party: '0', time: 420, day: 1, dice: [], ...more }));
  expect(reportText(handout(top.reader, events, new Map(), false).reports[0])).toBe(
    'The party\n\nDay 1\n\nThe party began in the farmland (0101). They spent a while exploring. ' +
      'Then they headed south across the woods into the hills (0103). There they came upon The Den. ' +
      'Then they searched the area, but came away empty-handed.\n\nThey combed the ground, and found The Pit. Fortified 0103. ' +
      'At the end of the day they made camp.',
  );
});

describe('the players’ page', () => {
  test('links only to shared pages and to hexes on their map, and every link has its entry', () => {
    const { top, log, go } = quietLand('Plains', 'Woods');
    top.setHex('0909', { terrain: 'Hills' });
    top.play({ type: 'addPage', title: 'Plot', text: '' });
    top.play({ type: 'addPage', title: 'Job', text: '[[Job|this]] [[Plot|that]] [[0102]] [[0909]] [[hex-0101|odd]]' });
    top.play({ type: 'sharePage', id: top.reader.all('page')[1].id, shared: true });
    go('0102');
    const page = log.page();
    expect(page).toContain('<p><a href="#page-0">this</a> that <a href="#hex-0102">0102</a> 0909 odd</p>');
    for (const [, target] of page.matchAll(/href="#([^"]*)"/g)) expect(page).toContain(` id="${target}"`);
  });

  test('keeps every text as text', () => {
    const odd = '</title></style><img src=x>"&amp;';
    const { top, log, go } = quietLand('Plains', odd);
    top.setRules({ terrains: [...top.reader.rules.terrains, { ...top.reader.rules.terrains[0], name: odd }] });
    top.setHex('0102', { features: [town('<img src=x>', { description: odd }), town(odd)] });
    top.setCampaign({ name: odd });
    top.setParty({ name: odd });
    top.play({ type: 'addPage', title: odd, text: `# ${odd}\n- **${odd}** [[0102|${odd}]]` });
    top.play({ type: 'sharePage', id: top.reader.all('page')[0].id, shared: true });
    top.play({ type: 'addNote', text: odd, shared: true });
    go('0102');
    expect(log.page()).not.toMatch(/<img|&amp;|<\/title><\/style>/);
    expect(log.page()).toContain('<h1>&#60;/title&#62;&#60;/style&#62;&#60;img src=x&#62;&#34;&#38;amp;</h1>');
  });

  test('of a thousand known hexes is under 400 kB, and adds a closer map of where the party is', () => {
    const { top, log } = quietLand('Plains');
    const { terrains } = top.reader.rules;
    for (let index = 0; index < 1000; index++) {
      const label = [index % 40, Math.floor(index / 40)].map((part) => String(part).padStart(2, '0')).join('');
      const features = index % 3 ? [] : [town('Crale', { description: 'A mill and six huts by a ford. '.repeat(3) })];
      top.setHex(label, { terrain: terrains[index % terrains.length].name, seen: true, features });
    }
    expect(log.page().match(/class="map"/g)).toHaveLength(2);
    expect(log.page().length).toBeLessThan(400_000);
  });
});

test('a fortified hex is named in the campaign’s style of label', () => {
  const { top, log } = quietLand('Settled');
  top.play({ type: 'setLabelStyle', style: 'lettered' });
  top.play({ type: 'fortify', hex: '0101', fortified: true });
  expect(log.story()).toBe('Fortified A1.');
});
