import { newCampaign, newParty } from '../../../src/core/campaign/new-campaign';
import { blankHex } from '../../../src/core/hexes/terrain';

/** Found in the words and labels of every secret of `campaignOfSecrets`. */
export const SECRET = /SECRET|7[0-9]7[0-9]/;

const feature = (name, status, more) => ({
  id: 'SECRET',
  name,
  description: `${name} described`,
  kind: 'lair',
  point: { x: 0.25, y: -0.5 },
  concealment: 97,
  notes: 'SECRET',
  moves: false,
  status,
  ...more,
});

/** Only 0101, 0102 and the Old mill are known. Both parties are lost, far off among the hexes from 7070. */
export function campaignOfSecrets() {
  const records = newCampaign('SECRET', '0101');
  const set = (kind, id, fields) => records[kind].set(id, { ...(records[kind].get(id) ?? blankHex(id)), ...fields });
  const hidden = {
    name: 'SECRET',
    notes: 'SECRET',
    table: 'SECRET',
    faction: 'SECRET',
    region: 'SECRET',
    n: 9,
    mp: 97,
  };
  set('campaign', '', { home: '7171', favourites: [{ name: 'SECRET', notation: 'd6' }] });
  const [plains] = records.rules.get('').terrains.filter(({ name }) => name === 'Plains');
  set('rules', '', {
    terrains: [
      { ...plains, table: 'SECRET', faction: 'SECRET' },
      { ...plains, name: 'SECRET' },
    ],
  });
  set('hex', '0101', {
    ...hidden,
    features: [feature('SECRET', 'hidden'), feature('Old mill', 'found'), feature('SECRET', 'found', { astray: true })],
    searches: [
      { grid: 6, subsection: 2, pcs: 4, times: 1 },
      { grid: 6, subsection: 5, pcs: 4, times: 1, astray: true },
    ],
  });
  set('hex', '0102', { ...hidden, terrain: 'Plains', seen: true, visited: true });
  set('hex', '0103', { ...hidden, terrain: 'SECRET', features: [feature('SECRET', 'found')] });
  set('hex', '7070', { ...hidden, terrain: 'SECRET', visited: true, fortified: true });
  records.region.set('SECRET', { id: 'SECRET', name: 'SECRET', colour: '#ff00ff', table: 'SECRET', faction: 'SECRET' });
  const path = (id, kind, waypoints) => records.path.set(id, { id, kind, name: 'SECRET', waypoints });
  path('SECRET1', 'road', ['0101', '0103', '7070']);
  path('SECRET2', 'SECRET', ['0101', '0102']);
  const lost = (hex, believed) => ({ hex, believed, trail: [{ hex: '0101' }, { hex, believed }] });
  set('party', '0', {
    ...lost('7070', '0102'),
    journey: ['7071'],
    crossing: { from: '7171', believedFrom: '0101', spent: 0, owed: 60 },
    waiting: [{ id: 'SECRET', due: 7777, by: 'SECRET' }],
    met: [{ id: 'SECRET', who: 'SECRET', about: 'SECRET' }],
    timers: [{ id: 'SECRET', name: 'SECRET', due: 7878 }],
  });
  records.party.set('b', { ...newParty('b', 'The others', '7272', 360), ...lost('7272', '0201') });
  return records;
}
