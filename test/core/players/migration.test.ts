import { expect, test } from 'vitest';
import { secretsMigration } from '../../../src/storage/migrations/secrets';

const migrate = secretsMigration.event;

test.each([
  ['encounter', 'e', 'Met: A vampire', { players: 'Met: A vampire', own: true }],
  ['encounter', 'e', 'Met: Pedlar —', { players: 'Met: Pedlar', own: true }],
  ['encounter', 'e', 'Met: ', {}],
  ['weather', 'weather 0 1', 'Weather: Fog', { players: 'Weather: Fog', own: true }],
  ['prep', 'weather 0 1', 'Weather: A witch’s fog', { players: 'Weather: A witch’s fog', own: true }],
  ['find', 'f', 'Spotted Mill: Old. Referee: haunted', { players: 'Spotted', place: 'f' }],
  ['site', 's', 'At Referee: the lich’s tomb', { players: 'At a site' }],
  ['site', 's', 'Out of Crypt (Referee: false)', { players: 'Out of Crypt' }],
  ['warning', 'w', 'Rations Referee: poisoned: only 3 left', { players: 'Rations: only 3 left' }],
  ['travel', 't', 'Entered 0102, Woods', { players: 'Entered 0102, Woods' }],
  ['note', 'n', 'Met: a friend', { players: 'Met: a friend' }],
])('an old %s (%s) that told the players “%s”', (kind, subject, players, told) => {
  const event = { kind, subject, title: 'Title', text: 'Text', dice: [] };
  expect(migrate({ ...event, players })).toStrictEqual({ ...event, ...told });
});

test.each([[null], [7], [{ kind: 'encounter' }], [{ kind: 'find', players: 3 }]])('%j is left as it was', (value) => {
  expect(migrate(value)).toBe(value);
});
