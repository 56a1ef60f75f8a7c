import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_TABLES } from '../../../src/content';
import { labelOf, neighbour } from '../../../src/core/geometry/hex';
import { reportText } from '../../../src/core/players/reports';
import { writeHandout } from '../../../src/formats/write/handout';
import { feature } from '../scenes';
import { tableTop } from '../table-top';
import { oneRow, withLog } from './evening';

/** No tick may ever show NOTEVER. UNTICKED is in the open words of the referee's tables, which a tick does show. */
const NOTEVER = /NOTEVER/i;
const UNTICKED = /UNTICKED/i;

/** Links to a private page, to a missing one and to a hex with a private name, and one that the secret cuts in two. */
const LINKS = '[[NOTEVER plot]] [[notever plot#NOTEVER|him]] [[NOTEVER missing]] [[0101]] [[NOTEVER plot|he';
const open = (text) => `${text} – Referee: NOTEVER`;
const linking = (text) => `${open(`${text} ${LINKS}`)}]] NOTEVER`;
const LABELS = [0, 1, 2, 3, 4].flatMap((col) => [0, 1, 2, 3, 4].map((row) => labelOf({ col, row })));

function markedCampaign(seed, everyTable) {
  const top = tableTop({ seed });
  // Every row keeps its calls, so that Specials, factions and places are all still reached.
  for (const table of everyTable ? BUILT_IN_TABLES : []) {
    top.setTable({ ...table, rows: table.rows.map((row) => ({ ...row, text: open(`UNTICKED ${row.text}`) })) });
  }
  top.setTable(oneRow('NOTEVER rolled', linking('UNTICKED 2d4 spies')));
  top.setTable(oneRow('NOTEVER placed', open('UNTICKED den: UNTICKED door'), { place: 'lair' }));
  top.setTable(oneRow('NOTEVER ending', '{NOTEVER ending}'));
  top.setTable(oneRow('NOTEVER calling', '{Faction} and {UNTICKED missing}'));
  const terrains = top.reader.rules.terrains.map((terrain) => ({ ...terrain, lost: 3, n: 4 }));
  top.setRules({ lost: 'hex', terrains: [...terrains, { ...terrains[2], name: open('Heath') }] });
  const rows = [
    { upTo: 1, does: 'sign', text: 'NOTEVER' },
    { upTo: 2, does: 'weather', text: 'NOTEVER' },
    { upTo: 3, does: { rations: '1d4' }, text: 'NOTEVER' },
    { upTo: 4, text: '{NOTEVER rolled}' },
  ];
  top.play({ type: 'setCheck', check: { name: 'NOTEVER', when: { every: 240 }, sides: 6, rows } });
  top.play({ type: 'setActivity', activity: { name: open('Scout'), length: 60, does: 'sign' } });
  top.play({ type: 'setLazybones', fields: { pcs: 12, split: [2, 2, 2, 2, 2, 2] } });
  top.world.records.region.set('r', { id: 'r', name: 'NOTEVER', colour: '#123456', faction: open('UNTICKED guild') });
  top.world.records.path.set('p', { id: 'p', kind: 'river', name: 'NOTEVER', waypoints: ['0000', '0404'] });
  for (const [index, label] of LABELS.entries()) {
    const written = {
      name: 'NOTEVER',
      notes: 'NOTEVER',
      features: [
        feature('NOTEVER', 1, 99, { id: `${label}a`, description: 'NOTEVER' }),
        feature(open('Mill'), 2, index % 7, { id: `${label}b`, description: linking('It turns'), notes: 'NOTEVER' }),
      ],
    };
    top.setHex(label, {
      terrain: ['Plains', 'Woods', open('Heath')][index % 3],
      table: [undefined, 'NOTEVER rolled', 'NOTEVER placed', undefined, 'NOTEVER ending', 'NOTEVER calling'][index % 6],
      region: index % 2 ? 'r' : undefined,
      ...(index % 4 ? written : {}),
    });
  }
  top.play({ type: 'addPage', title: 'NOTEVER plot', text: 'NOTEVER [[Charter]]' });
  top.play({ type: 'addPage', title: 'NOTEVER draft', text: linking('Signed [[NOTEVER draft]]') });
  const charter = top.reader.all('page')[1].id;
  top.play({ type: 'renamePage', id: charter, title: 'Charter' });
  top.play({ type: 'sharePage', id: charter, shared: true });
  top.setCampaign({ name: open('March') });
  const supply = { uses: 1, elapsed: 0, perHead: true, everyMinutes: 240, inUse: true, low: 30, amount: 30 };
  top.setParty({
    name: open('The Bold'),
    names: ['NOTEVER'],
    supplies: [{ ...supply, id: 's', name: open('Rations') }],
    timers: [{ id: 't', name: 'NOTEVER', due: 900, every: 900, table: 'NOTEVER rolled' }],
  });
  top.play({ type: 'editCalendar', fields: { weather: true, showDates: true } });
  top.play({ type: 'setMonths', list: 'Thaw, 30' });
  top.play({ type: 'editMonth', index: 0, fields: { name: open('Thaw') } });
  return top;
}

const met = (top) => top.party.met.at(-1)?.id ?? 'none';
const lastFeature = (top) => ({ hex: top.party.hex, id: top.hex()?.features.at(-1)?.id ?? 'none' });
const aPlot = (top) => top.reader.all('page').find(({ title }) => NOTEVER.test(title))?.id ?? 'none';
const aNote = (log, n) => log.events().filter(({ kind }) => kind === 'note')[n % 2]?.subject ?? 'none';
const note = (n) => (n % 2 ? { text: 'NOTEVER', shared: false } : { text: linking('We rest'), shared: true });

/** Each takes the table, a small number and the log, and gives a command. Those that recur are the likelier. */
const MOVES = [
  ...Array(5).fill((top, n) => ({ type: 'travel', to: neighbour(top.party.hex, n % 6, top.reader.campaign.layout) })),
  ...Array(3).fill(() => ({ type: 'meetNow' })),
  ...[
    'continue',
    'stop',
    'turnBack',
    'findTheWay',
    'leaveSite',
    'lazybones',
    'addParty',
    'endEvening',
    'rerollWeather',
  ].map((type) => () => ({ type })),
  () => ({ type: 'explore', hours: 2 }),
  () => ({ type: 'search' }),
  () => ({ type: 'rest', until: 'dawn' }),
  () => ({ type: 'enterSite', name: open('Crypt') }),
  () => ({ type: 'rollTable', name: 'NOTEVER rolled' }),
  () => ({ type: 'editWeather', text: open('UNTICKED fog') }),
  () => ({ type: 'editParty', fields: { name: open('The Others') } }),
  (top, n) => ({ type: n % 4 ? 'switchParty' : 'removeParty', id: top.reader.all('party').at(-(n % 2)).id }),
  (top, n) => ({ type: 'fortify', hex: top.party.hex, fortified: n % 3 > 0 }),
  (top) => ({ type: 'pinEncounter', id: met(top) }),
  (top, n) => ({ type: 'rerollEncounter', id: met(top), part: ['who', 'number', 'about'][n % 3] }),
  (top) => ({ type: 'editEncounter', id: met(top), part: 'who', text: open('UNTICKED vampire') }),
  (top, n) => ({ type: 'editEncounter', id: met(top), part: n % 2 ? 'about' : 'reaction', text: 'NOTEVER' }),
  (top, n) => ({ type: 'addFeature', hex: top.party.hex, generator: n % 2 ? 'wonder' : 'settlement' }),
  (top) => ({ type: 'rerollFeature', ...lastFeature(top), part: 'content' }),
  (top) => ({ type: 'restockFeature', ...lastFeature(top) }),
  (top, n) => ({ type: 'editFeature', ...lastFeature(top), fields: { status: ['found', 'cleared', 'hidden'][n % 3] } }),
  (top) => ({ type: 'stock', hexes: [top.party.hex], style: 'westmarch' }),
  (top, n) => ({ type: 'renamePage', id: aPlot(top), title: `NOTEVER plot ${n}` }),
  (top) => ({ type: 'deletePage', id: aPlot(top) }),
  (_, n) => ({ type: 'addPage', title: n % 2 ? 'NOTEVER plot' : 'NOTEVER missing', text: 'NOTEVER' }),
  () => ({ type: 'hearRumour' }),
  ...Array(2).fill(() => ({ type: 'activity', name: open('Scout') })),
  () => ({ type: 'whatIsIt' }),
  () => ({ type: 'drawFind' }),
  (top) => ({ type: 'leaveOff', id: lastFeature(top).id }),
  (_, n) => ({ type: 'addNote', ...note(n) }),
  (_, n, log) => ({ type: 'mendNote', subject: aNote(log, n), ...note(n >> 1) }),
  (_, n, log) => ({ type: 'mendNote', subject: aNote(log, n), text: '', shared: n > 5 }),
];
const rollEveryTerrain = new Proxy({}, { get: () => null });

/** The view behind the player screen, its PNG and its print; the handout as data; both files; the page; the chat's text. */
function allForPlayers(log) {
  const all = log.handout();
  return [JSON.stringify(all), writeHandout(all), log.text(false), log.page(all), ...all.reports.map(reportText)].join(
    '\n',
  );
}

test('in random play, nothing for the players holds a private word, and ticks show only what they offer', () => {
  const reached = { lost: 0, parties: 0, lines: 0, places: 0 };
  const moves = fc.array(fc.tuple(fc.nat(MOVES.length - 1), fc.nat(11)), { minLength: 50, maxLength: 80 });
  const game = fc.property(fc.integer(), fc.boolean(), moves, (seed, everyTable, chosen) => {
    const top = markedCampaign(seed, everyTable);
    const log = withLog(top);
    for (const [move, n] of chosen) {
      top.try(MOVES[move](top, n, log), undefined, rollEveryTerrain);
      const given = allForPlayers(log);
      expect(given).not.toMatch(NOTEVER);
      expect(given).not.toMatch(UNTICKED);
      expect(given).toContain('Signed Charter … him … 0101 …');
      expect(given).not.toMatch(/Referee|[–,:]\.?$/m);
      expect(given).not.toMatch(/undefined|NaN|\uffff/);
      if (top.party.believed) reached.lost++;
      if (top.reader.all('party').length > 1) reached.parties++;
    }

    // The same search does find the marker once it has been let through.
    const offered = log.tickables().filter(({ words }) => UNTICKED.test(words));
    log.tickAll();
    const ticked = allForPlayers(log);
    expect(ticked).not.toMatch(NOTEVER);
    const lines = offered.filter(({ tick }) => 'subject' in tick).length;
    if (lines > 0) expect(ticked).toMatch(UNTICKED);
    reached.lines += lines;
    reached.places += offered.length - lines;
    log.tickAll(false);
    expect(allForPlayers(log)).not.toMatch(UNTICKED);
  });
  fc.assert(game, { seed: 1066, numRuns: 20, endOnFailure: true });
  for (const count of Object.values(reached)) expect(count).toBeGreaterThan(20);
}, 30_000);
