import { defaultRules } from '../../src/core/campaign/new-campaign';

/** Hexwatch's checks, with these fields changed in those that are named. */
export const checksWith = (changes) => defaultRules().checks.map((check) => ({ ...check, ...changes[check.name] }));

/** Hexwatch's checks, with other dice in place of the d6 for travel and the d10 for the rest. */
export const checksWithDice = (travel, others) =>
  defaultRules().checks.map((check) => ({ ...check, sides: check.when === 'enter' ? travel : others }));
