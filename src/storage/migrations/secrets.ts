import * as v from 'valibot';
import { openPart, withoutStub } from '../../core/common/words';
import type { Migration } from './migration';

const toldSchema = v.looseObject({ kind: v.string(), players: v.string(), subject: v.optional(v.string()) });

type Told = v.InferOutput<typeof toldSchema>;

/** Format 1 did not record whose table a line came from, so every encounter and day's weather waits for a tick. */
function untilTicked({ players, ...event }: Told): object {
  const words = withoutStub(players);
  return words.includes(': ') ? { ...event, players: words, own: true } : event;
}

function migrated(event: Told): object {
  const { kind, players, subject } = event;
  if (kind === 'encounter' || kind === 'weather' || subject?.startsWith('weather ')) return untilTicked(event);
  // "Found The Den: …" gives way to the feature's words as they stand.
  if (kind === 'find' && subject) return { ...event, players: players.split(' ', 1)[0], place: subject };
  if (kind === 'site') {
    const [, lead, name = ''] = /^(At|Out of) (.*)$/s.exec(players) ?? [];
    if (lead) return { ...event, players: `${lead} ${openPart(name) || 'a site'}` };
  }
  if (kind === 'warning') {
    const [, supply, warning] = /^(.*): (.*)$/s.exec(players) ?? [];
    if (supply) return { ...event, players: `${openPart(supply) || 'Supply'}: ${warning}` };
  }
  return event;
}

/** Takes back the words that format 1 gave the players without asking. */
export const secretsMigration: Migration = {
  format: 2,
  event: (event) => (v.is(toldSchema, event) ? migrated(event) : event),
};
