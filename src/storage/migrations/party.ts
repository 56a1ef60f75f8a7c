import * as v from 'valibot';
import { DAY, HOUR } from '../../core/time/clock';
import type { Migration, StoredRecord } from './migration';

const oldParty = v.looseObject({ lazybones: v.looseObject({}) });
const oldWeather = v.object({ day: v.number(), text: v.pipe(v.string(), v.nonEmpty()) });
const night = v.object({ kind: v.literal('night'), until: v.number() });
const oldCamp = v.looseObject({
  waiting: v.array(v.looseObject({ id: v.string(), due: v.number() })),
  spans: v.array(v.object({ doing: v.string() })),
});

/**
 * Format 1 did not mark the night's encounter. It is taken to be the last one rolled, if the party has been resting
 * and it is due from 18:00 to 06:00. Those are the default hours of night, as the rules cannot be read from here.
 */
function nightEncounter(party: Record<string, unknown>): { due: number } | undefined {
  if (!v.is(oldCamp, party)) return undefined;
  if (!v.is(night, party.activity) && party.spans.at(-1)?.doing !== 'rest') return undefined;
  const latest = party.waiting.toSorted((a, b) => Number.parseInt(a.id, 36) - Number.parseInt(b.id, 36)).at(-1);
  return latest && (latest.due + 6 * HOUR) % DAY <= 12 * HOUR ? latest : undefined;
}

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
    const coming = nightEncounter(party);
    if (coming && Array.isArray(party.waiting)) {
      party.waiting = party.waiting.map((waiting) => (waiting === coming ? { ...waiting, follows: true } : waiting));
      party.lastThrown = { Night: Math.floor((coming.due + 6 * HOUR) / DAY) };
    }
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
