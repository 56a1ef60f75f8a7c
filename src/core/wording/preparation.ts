import type { Happening } from '../records/log';

// What the app rolls behind the scenes in play. These lines are for the referee's log.

export function sayRolled(name: string | undefined): Happening {
  return { kind: 'prep', title: name === undefined ? 'Nothing obvious' : `Rolled: ${name}` };
}

/** `fault` says why the table could not be rolled. */
export function sayNotRolled(
  what: 'obvious feature' | 'hidden feature' | 'sign' | 'weather today',
  fault: string,
): Happening {
  return { kind: 'warning', title: `No ${what}`, text: fault };
}
