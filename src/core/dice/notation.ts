import { refuse } from '../common/refusal';
import type { Die } from '../records/log';

export const MOST_DICE = 1000;
const MOST_SIDES = 1_000_000;
const MOST_CHARACTERS = 200;

export interface DiceGroup {
  count: number;
  sides: number;
  /** For d66 and d666: how many d6 are read as digits. */
  digits?: number;
  keep?: { end: 'highest' | 'lowest'; count: number };
}

/** A group of dice or, without one, the number 1; either way multiplied by `times`, which carries the sign. */
export interface Term {
  dice?: DiceGroup;
  times: number;
}

const TERM = /^([+-]?)(?:(\d*)d(\d+|%)(?:k([hl]?)(\d*))?|(\d+))(?:x(\d+))?/;

/** Reads `2d6+1`, `1D8-1`, `3d6x10`, `4d6kh3`, `d%`, `d66` and sums of them, or refuses with the cause. */
export function parseNotation(typed: string): Term[] {
  if (typed.length > MOST_CHARACTERS) refuse(`Dice notation can be at most ${MOST_CHARACTERS} characters long.`);
  const unreadable = (): never => refuse(`“${typed.trim()}” is not dice notation. Try 2d6+1, 3d6x10, 4d6kh3 or d%.`);
  if (/\d\s+\d/.test(typed)) unreadable();
  let rest = typed
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[*×]/g, 'x')
    .replace(/[\u2010-\u2015\u2212]/g, '-');
  if (rest === '') refuse('Type some dice, such as 2d6+1.');

  const terms: Term[] = [];
  while (rest !== '') {
    const [all, sign, count, sides, end, kept, number = 1, factor = 1] = TERM.exec(rest) ?? unreadable();
    if (terms.length > 0 && !sign) unreadable();
    const times = (sign === '-' ? -1 : 1) * Number(number) * Number(factor);
    if (!(Math.abs(times) <= MOST_SIDES)) refuse('A number in a roll can be at most 1,000,000.');
    terms.push(sides ? { dice: groupOf(Number(count || 1), sides, end, kept), times } : { times });
    rest = rest.slice(all.length);
  }
  const thrown = terms.reduce((sum, { dice }) => sum + (dice ? dice.count * (dice.digits ?? 1) : 0), 0);
  if (thrown === 0) unreadable();
  if (thrown > MOST_DICE) refuse('One roll can have at most 1,000 dice.');
  return terms;
}

function groupOf(count: number, die: string, end: string | undefined, kept: string | undefined): DiceGroup {
  const sides = die === '%' ? 100 : Number(die);
  if (count < 1) refuse('Roll at least one die.');
  if (sides < 1 || sides > MOST_SIDES) refuse('A die has from 1 to 1,000,000 sides.');
  const group: DiceGroup = die === '66' || die === '666' ? { count, sides: 6, digits: die.length } : { count, sides };
  if (end === undefined) return group;
  const keep = Number(kept || 1);
  if (keep < 1 || keep > count) refuse(`Keep from 1 to ${count} of those dice.`);
  return { ...group, keep: { end: end === 'l' ? 'lowest' : 'highest', count: keep } };
}

export interface Rolled {
  total: number;
  dice: Die[];
  /** "3 + 5 + 1" */
  working: string;
}

export function rollNotation(terms: readonly Term[], roll: (sides: number) => Die): Rolled {
  const rolled: Rolled = { total: 0, dice: [], working: '' };
  for (const { dice, times } of terms) {
    const values = dice ? rollGroup(dice, roll, rolled.dice) : [Math.abs(times)];
    const factor = dice ? Math.abs(times) : 1;
    const sum = values.length > 1 && (factor !== 1 || times < 0) ? `(${values.join(' + ')})` : values.join(' + ');
    rolled.total += (times < 0 ? -factor : factor) * values.reduce((a, b) => a + b, 0);
    rolled.working += ` ${times < 0 ? '−' : '+'} ${sum}${factor === 1 ? '' : ` × ${factor}`}`;
  }
  return { ...rolled, working: rolled.working.replace(/^ \+ |^ /, '') };
}

function rollGroup({ count, sides, digits = 1, keep }: DiceGroup, roll: (sides: number) => Die, tray: Die[]): number[] {
  const throws = Array.from({ length: count }, () => {
    const dice = Array.from({ length: digits }, () => roll(sides));
    return { dice, value: dice.reduce((value, die) => value * 10 + die.face, 0) };
  });
  const bestFirst = [...throws].sort((a, b) => (keep?.end === 'lowest' ? a.value - b.value : b.value - a.value));
  const dropped = new Set(bestFirst.slice(keep?.count ?? count));
  for (const thrown of throws) {
    tray.push(...thrown.dice.map((die): Die => (dropped.has(thrown) ? { ...die, mark: 'dropped' } : die)));
  }
  return throws.filter((thrown) => !dropped.has(thrown)).map(({ value }) => value);
}
