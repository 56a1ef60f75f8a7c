import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultIn } from '../../../src/core/records/kinds';
import { partyMigration } from '../../../src/storage/migrations/party';

const migrate = (record, kind = 'party') => partyMigration.record({ kind, id: '7', record });
const lazybones = { pcs: 3, plain: true, moving: false, spendsWatch: true };

test('the tray and the day’s weather become records of their own', () => {
  expect(migrate({ name: 'Us', lazybones, weather: { day: 12, text: 'Frogs (+1 MP)', mp: 1 } })).toEqual([
    { kind: 'party', id: '7', record: { name: 'Us' } },
    { kind: 'tray', id: '7', record: lazybones },
    { kind: 'weather', id: '12', record: { text: 'Frogs (+1 MP)', own: true, loggedFor: ['7'] } },
  ]);
});

test('weather that could not be rolled does not take the place of another party’s', () => {
  expect(migrate({ lazybones, weather: { day: 1, text: '', mp: 0 } }).map(({ kind }) => kind)).toEqual([
    'party',
    'tray',
  ]);
});

test.each([0, 6, 17])('a party in camp on Day 3 has had that night’s check, with dawn at %i:00', (dawn) => {
  const [{ record }] = migrate({ lazybones, activity: { kind: 'night', until: (3 * 24 + dawn) * 60 } });
  expect(record.lastThrown).toEqual({ Night: 3 });
});

test.each([
  ['in camp', { activity: { kind: 'night', until: 30 * 60 }, spans: [{ doing: 'travel' }] }, 22, true],
  ['stopped in camp', { spans: [{ doing: 'rest' }] }, 18, true],
  ['stopped in camp', { spans: [{ doing: 'rest' }] }, 30, true],
  ['resting', { spans: [{ doing: 'rest' }] }, 17, false],
  ['on the move', { spans: [{ doing: 'travel' }] }, 19, false],
])(
  'for a party %s (%#), only the night’s encounter follows it, and that night is not checked again',
  (_, state, hour, isNights) => {
    const earlier = { id: 'z', due: 19 * 60 };
    const last = { id: '10', due: hour * 60 };
    const [{ record }] = migrate({ lazybones, ...state, waiting: [last, earlier] });
    expect(record.waiting).toEqual([isNights ? { ...last, follows: true } : last, earlier]);
    expect(record.lastThrown).toEqual(isNights ? { Night: 1 } : undefined);
  },
);

test('undoing the adding of a party takes its tray away too', () => {
  expect(migrate(undefined)).toEqual([
    { kind: 'party', id: '7' },
    { kind: 'tray', id: '7' },
  ]);
});

test.each([
  ['party', null],
  ['party', 'rubbish'],
  ['party', { name: 'Already migrated' }],
  ['hex', { lazybones }],
])('a %s that is %j is left as it is', (kind, record) => {
  expect(migrate(record, kind)).toEqual([{ kind, id: '7', record }]);
});

test('every party of a real campaign, and of its undo history, gives sound records', () => {
  const entries = JSON.parse(readFileSync(new URL('../../fixtures/format-1.json', import.meta.url), 'utf8'));
  const stored = entries.flatMap(({ key: [, area, kind, id], value }) =>
    area === 'undo' ? value.records : area === 'record' ? { kind, id, record: value } : [],
  );
  const migrated = stored.filter(({ kind, record }) => kind === 'party' && record).flatMap(partyMigration.record);
  expect(new Set(migrated.map(({ kind }) => kind))).toEqual(new Set(['party', 'tray', 'weather']));
  for (const { kind, record } of migrated) expect(faultIn(kind, record)).toBeUndefined();
});
