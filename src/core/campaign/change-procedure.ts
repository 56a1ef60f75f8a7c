import * as v from 'valibot';
import { refuse } from '../common/refusal';
import { everyParty, type Game } from '../engine/game';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { BUILT_IN_TERRAINS } from '../hexes/terrain';
import { followDawn } from '../procedures/by-hand';
import { ONLY } from '../records/kinds';
import type { Procedure } from '../records/procedure';
import { procedureRules, procedureSchema } from '../records/procedure-schema';
import type { Rules, Terrain } from '../records/rules';
import { paceNamed } from './new-campaign';
import { presetNamed } from './presets';
import { procedureFaults } from './procedure-faults';

const NUMBERS = ['mp', 'n', 'lost'] as const;

function isStandard({ name, like }: Terrain): boolean {
  return name === like;
}

/** The campaign's procedure as it stands, for a file or for checking. It is not checked here. */
export function procedureOf(rules: Rules): Procedure {
  const { procedureName, dawn, nightfall, watchHours, watchNames, travelHours, awakeHours, restHours } = rules;
  const { hexAcross, hexUnit, paces, road, darkTimes, lost, checks, activities } = rules;
  // A standard terrain that has been renamed or removed takes its preset's numbers.
  const preset = presetNamed(procedureName)?.procedure.terrains;
  const terrains = BUILT_IN_TERRAINS.map((ours) => {
    const { mp, n, lost } = rules.terrains.find(({ name }) => name === ours.name) ?? preset?.[ours.like] ?? ours;
    return [ours.like, { mp, n, lost }];
  });
  return {
    name: procedureName,
    ...{ dawn, nightfall, watchHours, watchNames, travelHours, awakeHours, restHours },
    ...{ hexAcross, hexUnit, paces, road, darkTimes, lost, checks, activities },
    terrains: Object.fromEntries(terrains),
  };
}

/** A copy that holds only a procedure's fields. Refuses with the first fault, if there is one. */
export function checkedProcedure(value: unknown): Procedure {
  const [fault] = procedureFaults(value);
  return fault ? refuse(fault.message) : v.parse(procedureSchema, value);
}

/**
 * [H] Puts the campaign under another procedure. A custom terrain's number follows the terrain that it is like if it
 * matched the old procedure's, and otherwise stays. Every party stops, and its checks start from nothing.
 */
export function changeProcedure(game: Game, procedure: Procedure): void {
  const before = game.edit('rules');
  const old = (presetNamed(before.procedureName)?.procedure ?? procedureOf(before)).terrains;
  for (const terrain of before.terrains) {
    for (const number of NUMBERS) {
      const follows = isStandard(terrain) || terrain[number] === old[terrain.like][number];
      if (follows) terrain[number] = procedure.terrains[terrain.like][number];
    }
  }
  game.put('rules', ONLY, {
    ...before,
    ...v.parse(v.object(procedureRules), procedure),
    procedureName: procedure.name,
  });

  for (const party of everyParty(game)) {
    party.activity = party.counted = party.lastThrown = party.lostRolledOn = undefined;
    party.pace = paceNamed(game.rules, before.paces[party.pace]?.name);
  }
  followDawn(game, before);
}

/** What a change of procedure leaves alone, though its MP may be on another scale. */
export interface OwnNumbers {
  /** Custom terrains whose numbers differ from those of the terrain that they are like. */
  terrains: string[];
  /** Hexes with an MP, an N or a chance of getting lost of their own. */
  hexes: HexLabel[];
}

export function ownNumbers(world: Reader): OwnNumbers {
  const standard = procedureOf(world.rules).terrains;
  const differs = (terrain: Terrain): boolean => NUMBERS.some((it) => terrain[it] !== standard[terrain.like][it]);
  return {
    terrains: world.rules.terrains.flatMap((terrain) => (!isStandard(terrain) && differs(terrain) ? terrain.name : [])),
    hexes: world.all('hex').flatMap((hex) => (NUMBERS.some((it) => hex[it] !== undefined) ? hex.label : [])),
  };
}

export function clearOwnNumbers(game: Game): void {
  const { terrains, hexes } = ownNumbers(game);
  const standard = procedureOf(game.rules).terrains;
  for (const terrain of game.edit('rules').terrains) {
    if (terrains.includes(terrain.name)) Object.assign(terrain, standard[terrain.like]);
  }
  for (const label of hexes) for (const number of NUMBERS) game.edit('hex', label)[number] = undefined;
}
