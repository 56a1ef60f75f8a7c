import { expect, test } from 'vitest';
import { handout } from '../../src/core/players/handout';
import { writeCampaign } from '../../src/formats/write/campaign';
import { writeHandout } from '../../src/formats/write/handout';
import { tableTop } from '../core/table-top';
import { imported } from './importing';

const feature = (name, fields) => ({
  id: name,
  name,
  kind: 'lair',
  point: { x: 0, y: 0 },
  concealment: 47,
  description: '',
  notes: '',
  moves: false,
  status: 'hidden',
  ...fields,
});
const event = (fields) => ({
  kind: 'travel',
  party: '0',
  hex: '0101',
  time: 360,
  day: 1,
  watch: 1,
  title: '',
  dice: [],
  ...fields,
});

function markedCampaign() {
  const top = tableTop();
  top.setHex('0101', {
    name: 'SECRET-name',
    notes: 'SECRET-notes',
    faction: 'SECRET-faction',
    features: [
      feature('SECRET-hidden', { description: 'SECRET-unseen' }),
      feature('SECRET-astray', { status: 'found', astray: true }),
      feature('Old well', { status: 'found', description: 'Dry & <deep>.', notes: 'SECRET-ghost' }),
    ],
  });
  top.setHex('7777', { terrain: 'Jungle', name: 'SECRET-beyond', visited: true });
  top.setParty({ hex: '7777', believed: '0102', timers: [{ id: 't', name: 'SECRET-timer', due: 999 }] });
  top.setTable({ name: 'SECRET-table', die: 'd1', rows: [{ low: 1, high: 1, text: 'SECRET-row' }] });
  const events = [
    event({
      title: 'SECRET-title',
      text: 'SECRET-text',
      working: 'SECRET-working',
      dice: [{ purpose: 'SECRET-die', sides: 6, face: 1 }],
      hex: '7777',
      believed: '0102',
      players: 'Entered 0102',
    }),
    event({ kind: 'note', title: 'Note', text: 'SECRET-aside', day: 2 }),
  ];
  return { top, events };
}

test('the referee’s copy has every secret', () => {
  const { top, events } = markedCampaign();
  expect(new Set(writeCampaign(top.reader, events).match(/SECRET-\w+/g)).size).toBe(16);
});

test('the players’ copies have what they know, where they think they are, and nothing else', () => {
  const { top, events } = markedCampaign();
  const campaign = writeHandout(handout(top.reader, events, new Map(), true));
  const evening = writeHandout(handout(top.reader, events, new Map(), false));
  expect(campaign).toContain('- **Old well**: Dry & &lt;deep&gt;.');
  for (const copy of [campaign, evening]) {
    expect(copy).toContain('The party set out and headed to 0102.');
    expect(copy).not.toMatch(/SECRET|7777|47|Jungle|lair|Day 2/);
  }
});

test('the referee’s copy writes a path’s hexes in the campaign’s style', () => {
  const top = imported('0101-0102 river "Wend"');
  top.play({ type: 'setLabelStyle', style: 'lettered' });
  expect(writeCampaign(top.reader, [])).toContain('**Wend** (river): A1, A2');
});
