import { describe, expect, test } from 'vitest';
import { splitSecret } from '../../../src/core/common/words';
import { playerView } from '../../../src/core/players/player-view';
import { feature, inWoods } from '../scenes';
import { oneRow, withLog } from './evening';

function meeting(text, fields = {}) {
  const top = inWoods({ table: 'Test', seen: true, ...fields });
  top.setTable(oneRow('Test', text));
  const log = withLog(top);
  top.play({ type: 'meetNow' });
  return { top, log, id: top.party.met[0].id };
}

const BEGAN = 'The party began in the woods (0101).';

const findsOf = (top) => playerView(top.reader).hexes.flatMap(({ features }) => features);

describe('words from the referee’s tables', () => {
  test('are private until ticked, and again once unticked', () => {
    const { log } = meeting('3 collectors, disguised as shepherds');
    expect(log.story()).toBe('');
    expect(log.tickables()).toMatchObject([{ words: 'Met: 3 collectors, disguised as shepherds', ticked: false }]);
    log.tickAll();
    expect(log.story()).toBe(`${BEGAN} They met 3 collectors, disguised as shepherds.`);
    expect(log.tickables()).toMatchObject([{ ticked: true }]);
    log.tickAll(false);
    expect(log.story()).toBe('');
  });

  test('are private again if reworded after the tick', () => {
    const { top, log, id } = meeting('a pedlar');
    log.tickAll();
    top.play({ type: 'editEncounter', id, part: 'reaction', text: 'Wary' });
    expect(log.story()).toBe(`${BEGAN} They met a pedlar.`);
    top.play({ type: 'editEncounter', id, part: 'who', text: 'a vampire' });
    expect(log.story()).toBe('');
  });

  test('need a tick for each meeting', () => {
    const { top, log } = meeting('a vampire');
    log.tickAll();
    top.play({ type: 'meetNow' });
    expect(log.story()).toBe(`${BEGAN} They met a vampire.`);
  });

  test('include a typed faction, and the weather', () => {
    const { top, log } = meeting('{Faction}', { faction: 'the traitor’s men' });
    top.play({ type: 'editCalendar', fields: { weather: true } });
    top.play({ type: 'editWeather', text: 'The witch’s fog' });
    expect(log.story()).toBe('');
    log.tickAll();
    expect(log.story()).toBe(`The witch’s fog. ${BEGAN} They met the traitor’s men.`);
  });

  test('leave a place nameless on the map and in the log, and one tick names it in both', () => {
    const top = inWoods({ table: 'Test', seen: true });
    top.setTable(oneRow('Test', 'Thieves’ village: ten huts. Referee: all spies.', { place: 'settlement' }));
    const log = withLog(top);
    top.play({ type: 'meetNow' });
    expect(findsOf(top)).toMatchObject([{ name: '', description: '', kind: undefined }]);
    expect(log.story()).toBe(`${BEGAN} They came upon something.`);
    expect(log.tickables()).toHaveLength(1);
    log.tickAll();
    expect(findsOf(top)).toMatchObject([{ name: 'Thieves’ village', description: 'Ten huts.', kind: 'settlement' }]);
    expect(log.story()).toBe(`${BEGAN} They came upon Thieves’ village. Ten huts.`);

    top.setTable(oneRow('Settlement', 'A cult’s farm'));
    top.play({ type: 'rerollFeature', hex: top.party.hex, id: top.hex().features[0].id, part: 'content' });
    expect(log.text()).not.toContain('cult');
  });

  test('stay private when pinned to the hex', () => {
    const { top, log, id } = meeting('a vampire');
    top.play({ type: 'pinEncounter', id });
    expect(log.text()).not.toMatch(/vampire/i);
  });
});

test('a built-in encounter needs no tick, until the referee rewords it', () => {
  const { top, log, id } = meeting('{Woods creatures}');
  expect([log.story(), log.tickables()]).toEqual([expect.stringMatching(/They met \w/), []]);
  top.play({ type: 'editEncounter', id, part: 'who', text: 'a werewolf, in its day shape' });
  expect(log.story()).toBe('');
});

describe('“Referee:”', () => {
  test.each([
    ['Pedlar — Referee: a spy', 'Pedlar', 'A spy'],
    ['Pedlar, referee: a spy', 'Pedlar', 'A spy'],
    ['Pedlar (Referee: a spy)', 'Pedlar', 'A spy'],
    ['Pedlar [REFEREE : a spy]', 'Pedlar', 'A spy'],
    ['Pedlar; **Referee:** a spy', 'Pedlar', 'A spy'],
    ['Pedlar.\n- _Referee_: a spy', 'Pedlar.', 'A spy'],
    ['Pedlar. For the referee: a spy', 'Pedlar.', 'A spy'],
    ['Referee: a spy', '', 'A spy'],
    ['A referee, whistling —', 'A referee, whistling —', ''],
  ])('cuts %j and leaves no stub', (text, seen, notes) => {
    expect(splitSecret(text)).toEqual({ seen, notes });
  });

  test('at the start of a row leaves no line, and nothing to tick', () => {
    const { log } = meeting('Referee: a ghost follows them');
    expect([log.story(), log.tickables()]).toEqual(['', []]);
  });

  test('works in every name and text that the players read', () => {
    const mill = feature('Mill (Referee: false)', 1, 0, { description: 'It turns — Referee: by ghosts' });
    const top = inWoods({ seen: true });
    top.setHex('0102', { terrain: 'Settled', features: [mill] });
    const log = withLog(top);
    top.play({ type: 'editCampaign', fields: { name: 'The March, Referee: a dream' } });
    top.play({ type: 'editParty', fields: { name: 'The Bold – Referee: doomed' } });
    top.play({ type: 'travel', to: '0102' }, []);
    top.play({ type: 'addNote', text: 'We paid. Referee: in false coin', shared: true });
    top.play({ type: 'addNote', text: 'Referee: all of it', shared: true });
    top.play({ type: 'enterSite', name: 'Referee: the lich’s tomb' });
    top.play({ type: 'leaveSite' });
    expect(log.story()).toBe(
      'The Bold set out from the woods (0101) and headed south into the farmland (0102). There they came upon Mill. ' +
        'It turns. We paid. They went into a site. They came out after a while.',
    );
    expect(log.handout()).toMatchObject({ title: 'The March', view: { parties: [{ name: 'The Bold' }] } });
    expect(findsOf(top)).toMatchObject([{ name: 'Mill', description: 'It turns' }]);
  });
});

test('words taken off a find’s worksheet leave the handout’s log too', () => {
  const top = inWoods();
  top.setHex('0102', { terrain: 'Settled', features: [feature('The False Tomb', 1, 0)] });
  const log = withLog(top);
  top.play({ type: 'travel', to: '0102' }, []);
  const which = { hex: '0102', id: 'The False Tomb' };
  top.play({ type: 'editFeature', ...which, fields: { name: 'A tomb' } });
  expect(log.story()).toMatch(/came upon A tomb\.$/);
  top.play({ type: 'editFeature', ...which, fields: { status: 'hidden' } });
  expect(log.story()).toMatch(/came upon something\.$/);
});

test('a find’s mark tells a settlement, and no other kind from another', () => {
  const kinds = ['settlement', 'landmark', 'lair', 'wonder', 'adventure', 'other'];
  const top = inWoods({ seen: true, features: kinds.map((kind) => feature('It', 1, 0, { kind, status: 'found' })) });
  expect(findsOf(top).map(({ kind }) => kind)).toEqual(['settlement', ...Array(5).fill(undefined)]);
});
