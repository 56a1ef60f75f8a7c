import { changeProcedure, checkedProcedure, clearOwnNumbers, procedureOf } from '../campaign/change-procedure';
import { defaultRules, paceNamed } from '../campaign/new-campaign';
import { presetNamed } from '../campaign/presets';
import { refuse } from '../common/refusal';
import { everyParty, type Game } from '../engine/game';
import { followDawn } from '../procedures/by-hand';
import { lookAround } from '../procedures/whereabouts';
import { ONLY } from '../records/kinds';
import type { Check, OwnActivity } from '../records/procedure';
import type { Rules } from '../records/rules';

export type RuleFields = Partial<Omit<Rules, 'terrains' | 'paces' | 'checks' | 'activities'>>;

/** Refuses if the edits made so far have left the procedure unplayable. */
function checkRules(game: Game): void {
  checkedProcedure(procedureOf(game.rules));
}

function choosePreset(game: Game, name: string): void {
  changeProcedure(
    game,
    checkedProcedure(presetNamed(name)?.procedure ?? refuse(`There is no preset named “${name}”.`)),
  );
}

/** Replaces the item at `index`, or adds one if there is no index. Returns what was there. */
function putAt<T>(items: T[], index: number | undefined, item: T): T | undefined {
  if (index !== undefined && !items[index]) refuse('That is no longer in the procedure.');
  return items.splice(index ?? items.length, 1, item)[0];
}

function takeAt<T>(items: T[], index: number): T {
  return (items[index] && items.splice(index, 1)[0]) ?? refuse('That is no longer in the procedure.');
}

/** Moves each party's count and mark for a check to its new name, or drops them. */
function moveTallies(game: Game, from: string, to: string | undefined): void {
  const moved = (tallies: Record<string, number> | undefined): Record<string, number> | undefined =>
    tallies &&
    Object.fromEntries(
      Object.entries(tallies).flatMap(([name, value]) => {
        const key = name === from ? to : name;
        return key === undefined ? [] : [[key, value]];
      }),
    );
  for (const party of everyParty(game)) {
    party.counted = moved(party.counted);
    party.lastThrown = moved(party.lastThrown);
  }
}

export const rulesCommands = {
  editRules(game: Game, { fields }: { fields: RuleFields }): string {
    const before = { ...game.rules };
    Object.assign(game.edit('rules'), fields);
    checkRules(game);
    followDawn(game, before);
    if (game.rules.sight > before.sight) {
      for (const { hex, believed } of game.all('party')) if (!believed) lookAround(game, hex);
    }
    return 'house rule';
  },

  editPace(game: Game, { index, ...fields }: { index: number; mp?: number; name?: string }): string {
    const pace = game.edit('rules').paces[index] ?? refuse('There is no such pace.');
    pace.mp = fields.mp ?? pace.mp;
    pace.name = fields.name ?? pace.name;
    return 'house rule';
  },

  addPace(game: Game, { name, mp }: { name: string; mp: number }): string {
    game.edit('rules').paces.push({ name, mp });
    return 'adding a pace';
  },

  removePace(game: Game, { index }: { index: number }): string {
    const before = [...game.rules.paces];
    takeAt(game.edit('rules').paces, index);
    for (const party of everyParty(game)) party.pace = paceNamed(game.rules, before[party.pace]?.name);
    return 'removing a pace';
  },

  /** The terrains are left alone, as the map depends on them, unless their numbers are another procedure's. */
  resetRules(game: Game): string {
    const defaults = defaultRules();
    if (game.rules.procedureName !== defaults.procedureName) choosePreset(game, defaults.procedureName);
    const before = game.edit('rules');
    game.put('rules', ONLY, { ...defaults, terrains: before.terrains });
    for (const party of everyParty(game)) {
      party.pace = paceNamed(game.rules, before.paces[party.pace]?.name);
      if (party.activity?.kind === 'activity') party.activity = undefined;
    }
    followDawn(game, before);
    return 'resetting the house rules';
  },

  choosePreset(game: Game, { name }: { name: string }): string {
    choosePreset(game, name);
    return `choosing ${name}`;
  },

  /** `procedure` is whatever a file held. */
  importProcedure(game: Game, { procedure }: { procedure: unknown }): string {
    changeProcedure(game, checkedProcedure(procedure));
    return `importing ${game.rules.procedureName}`;
  },

  clearOwnNumbers(game: Game): string {
    clearOwnNumbers(game);
    return 'clearing the numbers of hexes and terrains';
  },

  /** Without `index`, it adds one. [H] A check keeps its count and its mark, unless when it is thrown has changed. */
  setCheck(game: Game, { index, check }: { index?: number | undefined; check: Check }): string {
    const old = putAt(game.edit('rules').checks, index, check);
    checkRules(game);
    if (old)
      moveTallies(game, old.name, JSON.stringify(old.when) === JSON.stringify(check.when) ? check.name : undefined);
    return old ? 'changing a check' : 'adding a check';
  },

  removeCheck(game: Game, { index }: { index: number }): string {
    moveTallies(game, takeAt(game.edit('rules').checks, index).name, undefined);
    return 'removing a check';
  },

  /** Without `index`, it adds one. The checks that watch an activity follow it when it is renamed. */
  setActivity(game: Game, { index, activity }: { index?: number | undefined; activity: OwnActivity }): string {
    const { activities, checks } = game.edit('rules');
    const old = putAt(activities, index, activity);
    for (const check of checks)
      check.during &&= check.during.map((name) => (name === old?.name ? activity.name : name));
    checkRules(game);
    for (const { activity: underway } of everyParty(game)) {
      if (underway?.kind === 'activity' && underway.name === old?.name) underway.name = activity.name;
    }
    return old ? 'changing an activity' : 'adding an activity';
  },

  removeActivity(game: Game, { index }: { index: number }): string {
    const { activities, checks } = game.edit('rules');
    const { name } = takeAt(activities, index);
    for (const check of checks) {
      check.during &&= check.during.filter((other) => other !== name);
      if (check.during?.length === 0)
        refuse(`“${check.name}” is thrown only during ${name}. Change or remove it first.`);
    }
    for (const party of everyParty(game)) {
      if (party.activity?.kind === 'activity' && party.activity.name === name) party.activity = undefined;
    }
    return 'removing an activity';
  },
};
