import { expect } from 'vitest';
import { BUILT_IN_TABLES } from '../../src/content';
import { newCampaign } from '../../src/core/campaign/new-campaign';
import { allCommands } from '../../src/core/commands';
import { attempt } from '../../src/core/engine/game';
import { read } from '../../src/core/engine/world';
import { blankHex } from '../../src/core/hexes/terrain';
import { step } from '../../src/core/step';
import { tableId } from '../../src/core/tables/tables';
import { formatTime } from '../../src/core/time/clock';
import { applyChanges } from './changes';
import { seededDice } from './seeded-dice';

const builtInTables = new Map(BUILT_IN_TABLES.map((table) => [tableId(table.name), table]));

export { seededDice };

/**
 * A campaign to play in a test. Given `faces`, the referee's dice come from that list, and all of it must be used.
 * Every other die comes from the seed.
 */
export function tableTop({ seed = 1, records = newCampaign('Test', '0101') } = {}) {
  const world = { records, builtInTables };
  const seeded = seededDice(seed);

  function settle(run, faces) {
    const left = faces && [...faces];
    const outcome = run((request) => (left && request.own ? left.shift() : seeded(request)));
    if (outcome.status === 'done') {
      expect(left ?? []).toEqual([]);
      applyChanges(records, outcome.changes);
    }
    return outcome;
  }

  function done(outcome) {
    if (outcome.status !== 'done') throw new Error(`Expected the command to finish: ${JSON.stringify(outcome)}`);
    return outcome;
  }

  const top = {
    world,
    reader: read(world),
    get party() {
      return top.reader.party;
    },
    get time() {
      return formatTime(top.party.clock);
    },
    hex: (label = top.party.hex) => records.hex.get(label),
    /** Any outcome: done, refused or asking. */
    try: (command, faces, terrains) => settle((dice) => step(allCommands, world, command, dice, terrains), faces),
    /** A command that must finish. Returns its events. */
    play: (command, faces, terrains) => done(top.try(command, faces, terrains)).events,
    /** Calls a function of the core on a game, and returns what it returns. */
    run(use, faces) {
      const results = [];
      const move = (game) => {
        results.push(use(game));
        return 'Test';
      };
      done(settle((dice) => attempt(world, move, dice), faces));
      return results[0];
    },
    setHex: (label, fields) => records.hex.set(label, { ...(top.hex(label) ?? blankHex(label)), ...fields }),
    setRules: (fields) => records.rules.set('', { ...top.reader.rules, ...fields }),
    setCampaign: (fields) => records.campaign.set('', { ...top.reader.campaign, ...fields }),
    setParty: (fields) => records.party.set(top.party.id, { ...top.party, ...fields }),
    setTable: (table) => records.table.set(tableId(table.name), table),
  };
  return top;
}
