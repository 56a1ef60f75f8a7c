import * as v from 'valibot';
import { DAY } from '../../core/time/clock';
import type { Migration, StoredRecord } from './migration';

const oldParty = v.looseObject({ lazybones: v.looseObject({}) });
const oldWeather = v.object({ day: v.number(), text: v.pipe(v.string(), v.nonEmpty()) });
const night = v.object({ kind: v.literal('night'), until: v.number() });

/**
 * Lazybones' settings move from the party to a tray, and its weather to a record for that day. Two parties on one
 * day both give that day's record, and either will do.
 */
export const partyMigration: Migration = {
  format: 2,
  record(stored): StoredRecord[] {
    const { kind, id, record } = stored;
    if (kind !== 'party') return [stored];
    // In a step of the undo history, a party that is absent has no tray either.
    if (record === undefined) return [stored, { kind: 'tray', id, record }];
    if (!v.is(oldParty, record)) return [stored];

    const { lazybones, weather, ...party } = record;
    // A party in camp has had its check. The dawn that ends Day n falls within the n-th 24 hours after the first.
    if (v.is(night, party.activity)) party.lastThrown = { Night: Math.floor(party.activity.until / DAY) };
    const days = v.is(oldWeather, weather) ? [weather] : [];
    return [
      { kind, id, record: party },
      { kind: 'tray', id, record: lazybones },
      ...days.map(({ day, text }) => ({
        kind: 'weather',
        id: String(day),
        record: { text, own: true, loggedFor: [id] },
      })),
    ];
  },
};
