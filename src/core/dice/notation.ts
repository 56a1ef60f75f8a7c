import { refuse } from '../common/refusal';

export const MOST_DICE = 1000;
export const TOO_MANY_DICE = 'One roll can have at most 1,000 dice.';
const MOST_SIDES = 1_000_000;
const MOST_CHARACTERS = 200;

/** Dice of one kind that are thrown together, such as `4d6dl1`. */
export interface DiceGroup {
  count: number;
  sides: number;
  /** How many dice are read as the digits of one value: 2 for d66, 3 for d666, and otherwise 1. */
  digits: number;
  /** Fate dice have three sides, worth −1, 0 and +1. */
  fate: boolean;
  /** A die that shows its highest face adds another die to the group. */
  explodes: boolean;
  /** Only some of the dice count: those at this end are the only ones kept, or else are dropped. */
  select?: { keeps: boolean; end: 'highest' | 'lowest'; count: number } | undefined;
  /** The group is worth the number of its dice with a value in this range, instead of their sum. */
  success?: { low: number; high: number } | undefined;
}

/** A group of dice, a sum in brackets or, with neither, the number 1. `times` multiplies it and carries the sign. */
export interface Term {
  dice?: DiceGroup;
  terms?: Term[];
  times: number;
}

const GROUP =
  /^(?<count>\d*)d(?<die>\d+|%|f)(?<explodes>!)?(?:(?<select>k[hl]?|d[hl]|-[hl])(?<selected>\d*))?(?:(?<compare>[<>]=?|=)(?<target>\d+))?/;

function normalised(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[*×]/g, 'x')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('w', 'd')
    .replaceAll('≥', '>=')
    .replaceAll('≤', '<=');
}

/** Reads the notation that docs/guide/tables.md lists, or refuses with the cause. */
export function parseNotation(typed: string): Term[] {
  if (typed.length > MOST_CHARACTERS) refuse(`Dice notation can be at most ${MOST_CHARACTERS} characters long.`);
  const unreadable = (): never => refuse(`“${typed.trim()}” is not dice notation. Try 2d6+1, 3d6x10, 4d6kh3 or d%.`);
  if (/\d\s+\d/.test(typed)) unreadable();
  let rest = normalised(typed);
  if (rest === '') refuse('Type some dice, such as 2d6+1.');

  function take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(rest);
    rest = rest.slice(match?.[0].length ?? 0);
    return match;
  }

  function readOperand(): Term {
    const group = take(GROUP)?.groups;
    if (group) return { dice: groupOf(group), times: 1 };
    if (!take(/^\(/)) return { times: Number(take(/^\d+/)?.[0] ?? unreadable()) };
    const terms = readSum();
    return take(/^\)/) ? { terms, times: 1 } : unreadable();
  }

  function readSum(): Term[] {
    const terms: Term[] = [];
    for (let sign = take(/^[+-]?/); sign; sign = take(/^[+-]/)) {
      const operand = readOperand();
      const factor = Number(take(/^x(\d+)/)?.[1] ?? 1);
      terms.push({ ...operand, times: (sign[0] === '-' ? -1 : 1) * operand.times * factor });
    }
    return terms;
  }

  const terms = readSum();
  const flat = withoutBrackets(terms);
  const thrown = diceIn(terms);
  if (rest !== '' || thrown === 0) unreadable();
  if (!flat.every(({ times }) => Math.abs(times) <= MOST_SIDES)) refuse('A number in a roll can be at most 1,000,000.');
  if (thrown > MOST_DICE) refuse(TOO_MANY_DICE);
  return terms;
}

/** The same sum with its brackets multiplied out: `(2d6+3)x10` becomes `2d6x10+30`. */
export function withoutBrackets(terms: readonly Term[]): Term[] {
  return terms.flatMap(
    (term) => term.terms?.flatMap((inner) => withoutBrackets([{ ...inner, times: inner.times * term.times }])) ?? term,
  );
}

/** How many dice are thrown, if none explodes. */
export function diceIn(terms: readonly Term[]): number {
  return terms.reduce(
    (sum, term) => sum + (term.dice ? term.dice.count * term.dice.digits : diceIn(term.terms ?? [])),
    0,
  );
}

/** The lowest and highest value of one die of the group. */
export function valueRange({ sides, digits, fate }: DiceGroup): { low: number; high: number } {
  const ones = Number('1'.repeat(digits));
  return fate ? { low: -1, high: 1 } : { low: ones, high: ones * sides };
}

/** Which dice of the group count, when so many have been thrown. */
export function keptOf({ select }: DiceGroup, thrown: number): { end: 'highest' | 'lowest'; count: number } {
  if (!select) return { end: 'highest', count: thrown };
  if (select.keeps) return select;
  return { end: select.end === 'lowest' ? 'highest' : 'lowest', count: thrown - select.count };
}

/** What a die that is kept adds to its group. */
export function worthOf({ success }: DiceGroup, value: number): number {
  return success ? Number(success.low <= value && value <= success.high) : value;
}

function groupOf({ count, die, explodes, select, selected, compare, target }: Record<string, string>): DiceGroup {
  const digits = die === '66' || die === '666' ? die.length : 1;
  const fate = die === 'f';
  const sides = digits > 1 ? 6 : fate ? 3 : die === '%' ? 100 : Number(die);
  const group: DiceGroup = { count: Number(count || 1), sides, digits, fate, explodes: explodes !== undefined };
  if (group.count < 1) refuse('Roll at least one die.');
  if (sides < 1 || sides > MOST_SIDES) refuse('A die has from 1 to 1,000,000 sides.');
  // Some dice rollers read `d6!>=5` as "explode on 5 or more", and others as "explode, then count successes".
  if (explodes && compare) refuse('Dice can explode or count successes, but not both.');
  if (select) group.select = selectionOf(group, select, Number(selected || 1));
  if (compare) group.success = successOf(group, compare, Number(target));
  return group;
}

function selectionOf(group: DiceGroup, code: string, count: number): DiceGroup['select'] {
  const keeps = code.startsWith('k');
  if (keeps && (count < 1 || count > group.count)) refuse(`Keep from 1 to ${group.count} of those dice.`);
  if (!keeps && (count < 1 || count >= group.count)) refuse('Drop at least one die, and leave at least one.');
  return { keeps, end: code.endsWith('l') ? 'lowest' : 'highest', count };
}

function successOf(group: DiceGroup, compare: string, target: number): DiceGroup['success'] {
  const range = valueRange(group);
  const margin = compare.endsWith('=') ? 0 : 1;
  const low = compare.startsWith('<') ? range.low : target + margin;
  const high = compare.startsWith('>') ? range.high : target - margin;
  if (low > range.high || high < range.low) {
    refuse(`${compare}${target} counts the dice one by one, and none of them can show that.`);
  }
  return { low, high };
}
