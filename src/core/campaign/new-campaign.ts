import { sameName } from '../common/words';
import { emptyRecords, type RecordMaps } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { BUILT_IN_TERRAINS, blankHex } from '../hexes/terrain';
import { ONLY } from '../records/kinds';
import type { Party } from '../records/party';
import type { Rules } from '../records/rules';
import { hexwatchRules } from './hexwatch-procedure';

export function defaultRules(): Rules {
  return {
    procedureName: 'Hexwatch',
    ...hexwatchRules(),
    terrains: BUILT_IN_TERRAINS.map((terrain) => ({ ...terrain })),
    turnMinutes: 10,
    sight: 1,
    grid: 6,
    concealmentDie: 6,
    concealmentBonus: 3,
    searchDie: 6,
    obviousTwelfths: 4,
    sparseCap: 2,
    oneHiddenFrom: 3,
    twoHiddenFrom: 6,
    tamingN: 1,
    featureCap: 6,
    reaction: true,
    surprise: true,
    distance: true,
  };
}

/** The index of the pace with this name, or else of On foot, or else of the first. */
export function paceNamed({ paces }: Rules, name = 'On foot'): number {
  const indexOf = (wanted: string): number => paces.findIndex((pace) => sameName(pace.name, wanted));
  return [indexOf(name), indexOf('On foot')].find((index) => index >= 0) ?? 0;
}

/** Four PCs on foot under Hexwatch's own procedure, fresh from a night's rest. */
export function newParty(id: string, name: string, hex: HexLabel, clock: number): Party {
  return {
    id,
    name,
    pcs: 4,
    names: [],
    hirelings: 0,
    pace: 1,
    hex,
    trail: [{ hex }],
    clock,
    spans: [],
    totals: {},
    sleep: { wokeAt: clock, restedMinutes: 0 },
    countAs: 'other',
    waiting: [],
    met: [],
    supplies: [],
    timers: [],
  };
}

/** It lies in the middle of the four-figure labels, so that ordinary play meets no negative one. */
export const FIRST_HEX: HexLabel = '5050';

export function newCampaign(name: string, start = FIRST_HEX): RecordMaps {
  const records = emptyRecords();
  const rules = defaultRules();
  const party = newParty('0', 'The party', start, rules.dawn);
  records.campaign.set(ONLY, {
    name,
    layout: { tops: 'flat', shifted: 'even' },
    party: party.id,
    ownDice: false,
    ownTableDice: false,
    favourites: [],
    nextId: 1,
  });
  records.rules.set(ONLY, rules);
  records.party.set(party.id, party);
  records.hex.set(party.hex, { ...blankHex(party.hex), terrain: 'Plains', seen: true, visited: true });
  return records;
}
