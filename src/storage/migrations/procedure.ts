import * as v from 'valibot';
import { HOUR } from '../../core/time/clock';
import type { Migration } from './migration';

const oldRules = v.looseObject({
  roadSaving: v.number(),
  travelDie: v.number(),
  delayDie: v.number(),
  gettingLost: v.boolean(),
  exploreDie: v.number(),
  restChecks: v.boolean(),
  searchChecks: v.string(),
});

const oldParty = v.looseObject({
  counted: v.optional(v.never()),
  activity: v.looseObject({ kind: v.picklist(['explore', 'search']), minutes: v.number(), left: v.number() }),
});

/** The checks are written out here, so that this step stays as it is if the preset changes. */
function migratedRules(old: v.InferOutput<typeof oldRules>): object {
  const { roadSaving, travelDie, delayDie: delay, gettingLost, exploreDie, restChecks, searchChecks, ...rules } = old;
  const againstN = { sides: exploreDie, rows: [{ upTo: 'N', does: 'encounter' }] };
  const inHex = { ...againstN, afresh: true, anywhere: true };
  return {
    ...rules,
    procedureName: 'Hexwatch',
    watchNames: [],
    road: { times: 1, less: roadSaving, least: 1 },
    darkTimes: 1,
    lost: gettingLost ? 'hex' : 'never',
    checks: [
      { name: 'Travel', when: 'enter', count: 'N', sides: travelDie, rows: [{ upTo: 1, does: 'encounter' }], delay },
      { name: 'Explore', when: { every: HOUR }, during: ['explore'], ...inHex },
      {
        name: 'Check',
        when: { every: searchChecks === 'hourly' ? HOUR : 'watch' },
        during: ['search'],
        ...inHex,
        ...(searchChecks === 'none' && { off: true }),
      },
      { name: 'Night', when: 'camp', ...againstN, delay, ...(!restChecks && { off: true }) },
    ],
    activities: [],
    sight: 1,
  };
}

/** Format 1's dice and switches become the Hexwatch procedure. An order under way keeps the minutes it has spent. */
export const procedureMigration: Migration = {
  format: 2,
  record(stored) {
    const { kind, record } = stored;
    if (kind === 'rules' && v.is(oldRules, record)) return [{ ...stored, record: migratedRules(record) }];
    if (kind !== 'party' || !v.is(oldParty, record)) return [stored];
    const { kind: doing, minutes, left } = record.activity;
    return [
      { ...stored, record: { ...record, counted: { [doing === 'explore' ? 'Explore' : 'Check']: minutes - left } } },
    ];
  },
};
