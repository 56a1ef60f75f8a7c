import * as v from 'valibot';
import { unlessRefused } from '../common/refusal';
import { grouped, sameName } from '../common/words';
import { parseNotation } from '../dice/notation';
import { BUILT_IN_ACTIVITIES, type Check, diceOf, type Outcome, type Procedure, watches } from '../records/procedure';
import { procedureSchema } from '../records/procedure-schema';
import { DAY, HOUR } from '../time/clock';

const MOST_DICE_A_DAY = 1000;
const HIGHEST_N = 10;

export interface ProcedureFault {
  /** The field that is at fault, such as "checks.2.rows.0.upTo". */
  path: string;
  message: string;
}

function faultIf(isWrong: boolean | undefined, path: string, message: string): ProcedureFault[] {
  return isWrong ? [{ path, message }] : [];
}

function under(path: string, faults: ProcedureFault[]): ProcedureFault[] {
  return faults.map((fault) => ({ ...fault, path: `${path}.${fault.path}` }));
}

function outcomeFaults({ does }: Outcome): ProcedureFault[] {
  if (typeof does !== 'object' || !('rations' in does)) return [];
  return unlessRefused<ProcedureFault[]>(
    () => {
      parseNotation(does.rations);
      return [];
    },
    (message) => [{ path: 'does.rations', message }],
  );
}

function rowFaults(check: Check): ProcedureFault[] {
  let highest = 0;
  return check.rows.flatMap((row, index) => {
    const { upTo, does } = row;
    const before = highest;
    if (upTo !== 'N') highest = Math.max(highest, upTo);
    return under(`rows.${index}`, [
      ...faultIf(upTo !== 'N' && upTo > check.sides, 'upTo', `A d${check.sides} has no ${upTo}.`),
      ...faultIf(upTo !== 'N' && upTo <= before, 'upTo', `The rows above already take every face up to ${before}.`),
      ...faultIf(
        watches(check, 'site') && (does === 'encounter' || does === 'sign'),
        'does',
        'A hex’s wandering table does not suit a site. Write what happens as text, which can call a table.',
      ),
      ...outcomeFaults(row),
    ]);
  });
}

/** With the highest N, and a new hex every hour. */
function mostDiceADay(check: Check, { watchHours }: Procedure): number {
  const { when } = check;
  const watch = watchHours * HOUR;
  let period = when === 'enter' ? HOUR : DAY;
  if (typeof when === 'object') {
    const length = 'once' in when ? when.once : when.every;
    if (length !== 'day') period = length === 'watch' ? watch : length;
  }
  return Math.ceil(DAY / period) * diceOf(check, HIGHEST_N);
}

/** The fault is put on the check that throws the most. */
function tooManyDice(procedure: Procedure): ProcedureFault[] {
  const dice = procedure.checks.map((check) => mostDiceADay(check, procedure));
  const total = dice.reduce((sum, count) => sum + count, 0);
  const message = `The checks could throw ${grouped(total)} dice in a day, and the limit is ${grouped(MOST_DICE_A_DAY)}.`;
  return faultIf(total > MOST_DICE_A_DAY, `checks.${dice.indexOf(Math.max(...dice))}.when`, message);
}

function checkFaults(check: Check, index: number, procedure: Procedure): ProcedureFault[] {
  const { name, during, watches: inWatches, rows } = check;
  const known = [...BUILT_IN_ACTIVITIES, ...procedure.activities.map((activity) => activity.name)];
  const unknown = during?.find((activity) => !known.includes(activity));
  const watchesADay = 24 / procedure.watchHours;
  const tooLate = inWatches?.find((watch) => watch > watchesADay);
  return [
    ...faultIf(isRepeated(procedure.checks, index), 'name', `There is already a check named “${name}”.`),
    ...faultIf(during?.length === 0, 'during', `Choose what the party is doing when “${name}” is thrown.`),
    ...faultIf(
      unknown !== undefined,
      'during',
      `“${name}” is thrown during “${unknown}”, but there is no such activity.`,
    ),
    ...faultIf(inWatches?.length === 0, 'watches', `Choose a watch in which “${name}” is thrown.`),
    ...faultIf(
      tooLate !== undefined,
      'watches',
      `“${name}” is thrown in watch ${tooLate}, but a day has ${watchesADay}.`,
    ),
    ...faultIf(rows.length === 0, 'rows', `Say what happens on at least one face of “${name}”.`),
    ...rowFaults(check),
  ];
}

function isRepeated(items: readonly { name: string }[], index: number): boolean {
  return items.some(({ name }, other) => other !== index && sameName(name, items[index]?.name ?? ''));
}

/** For a field that has no message of its own, which only a damaged file can get wrong. */
function sayUnreadable({ input }: v.BaseIssue<unknown>): string {
  return `That is not a procedure that Hexwatch can read: a part of it is ${input === undefined ? 'missing' : 'damaged'}.`;
}

/** Everything that is wrong with a procedure, which may have come from a file. One with no faults can be played. */
export function procedureFaults(value: unknown): ProcedureFault[] {
  const { success, output: procedure, issues } = v.safeParse(procedureSchema, value, { message: sayUnreadable });
  if (!success) return issues.map((issue) => ({ path: v.getDotPath(issue) ?? '', message: issue.message }));
  return [
    ...faultIf(procedure.dawn >= procedure.nightfall, 'nightfall', 'Nightfall must come after dawn.'),
    ...procedure.checks.flatMap((check, index) => under(`checks.${index}`, checkFaults(check, index, procedure))),
    ...tooManyDice(procedure),
    ...procedure.activities.flatMap((activity, index) =>
      under(`activities.${index}`, [
        ...faultIf(
          isRepeated(procedure.activities, index) || BUILT_IN_ACTIVITIES.includes(activity.name),
          'name',
          `There is already an activity named “${activity.name}”.`,
        ),
        ...outcomeFaults(activity),
      ]),
    ),
  ];
}
