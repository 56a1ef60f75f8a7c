import { emptyRecords, type RecordMaps } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { BUILT_IN_TERRAINS, blankHex } from '../hexes/terrain';
import { ONLY } from '../records/kinds';
import type { Party } from '../records/party';
import type { Rules } from '../records/rules';
import { HOUR } from '../time/clock';

export function defaultRules(): Rules {
  return {
    dawn: 6 * HOUR,
    nightfall: 18 * HOUR,
    watchHours: 4,
    travelHours: 8,
    awakeHours: 16,
    restHours: 8,
    turnMinutes: 10,
    hexAcross: 6,
    hexUnit: 'miles',
    terrains: BUILT_IN_TERRAINS.map((terrain) => ({ ...terrain })),
    paces: [
      { name: 'Laden', mp: 3 },
      { name: 'On foot', mp: 4 },
      { name: 'Riding', mp: 6 },
      { name: 'Fast', mp: 8 },
    ],
    roadSaving: 1,
    travelDie: 6,
    delayDie: 8,
    gettingLost: false,
    exploreDie: 10,
    restChecks: true,
    grid: 6,
    concealmentDie: 6,
    concealmentBonus: 3,
    searchDie: 6,
    searchChecks: 'watch',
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

/** Four PCs on foot, fresh from a night's rest. */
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

export function newCampaign(name: string): RecordMaps {
  const records = emptyRecords();
  const rules = defaultRules();
  const party = newParty('0', 'The party', '0101', rules.dawn);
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
