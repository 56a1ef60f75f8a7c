import { refuse } from '../common/refusal';
import type { Die } from '../records/log';
import { type DiceGroup, diceIn, keptOf, MOST_DICE, type Term, valueRange, worthOf } from './notation';

export interface Rolled {
  total: number;
  /** Every die in the order thrown, marked if it was dropped, exploded or counted as a success. */
  dice: Die[];
  /** The arithmetic, such as "(3 + 5 + 3) × 10". */
  working: string;
}

/** One value of a group, and the dice that show it: one die, or the digits of a d66. */
interface Throw {
  dice: Die[];
  value: number;
}

/** Throws one die. The note is for a referee who throws it by hand: "2 of 3". */
type RollDie = (sides: number, note?: string) => Die;

export function rollNotation(terms: readonly Term[], roll: RollDie): Rolled {
  const planned = diceIn(terms);
  let thrown = 0;
  return rollSum(terms, (sides, hint) => {
    if (++thrown > MOST_DICE) refuse('The dice kept exploding, and were stopped at the limit of 1,000.');
    const place = planned > 1 && thrown <= planned ? `${thrown} of ${planned}` : undefined;
    return roll(sides, place && hint ? `${place}. ${hint}` : (place ?? hint));
  });
}

function rollSum(terms: readonly Term[], roll: RollDie): Rolled {
  const sum: Rolled = { total: 0, dice: [], working: '' };
  for (const { dice, terms: inner, times } of terms) {
    const part = inner ? rollSum(inner, roll) : dice && rollGroup(dice, roll);
    sum.total += times * (part?.total ?? 1);
    sum.dice.push(...(part?.dice ?? []));
    sum.working += ` ${times < 0 ? '−' : '+'} ${part ? multiplied(part.working, times, sum.working === '') : Math.abs(times)}`;
  }
  return { ...sum, working: sum.working.replace(/^ \+ |^ /, '') };
}

function multiplied(working: string, times: number, first: boolean): string {
  const needsBrackets = times === 1 ? !first && working.startsWith('−') : /[+−]/.test(working);
  const operand = needsBrackets ? `(${working})` : working;
  return Math.abs(times) === 1 ? operand : `${operand} × ${Math.abs(times)}`;
}

function rollGroup(group: DiceGroup, roll: RollDie): Rolled {
  const explodesOn = group.explodes ? valueRange(group).high : undefined;
  const throws: Throw[] = [];
  for (let left = group.count; left > 0; ) {
    const thrown = throwOne(group, roll);
    throws.push(thrown);
    if (thrown.value !== explodesOn) left--;
  }
  const { end, count } = keptOf(group, throws.length);
  const dropped = throws.toSorted((a, b) => (end === 'lowest' ? a.value - b.value : b.value - a.value)).slice(count);

  const rolled: Rolled = { total: 0, dice: [], working: '' };
  for (const thrown of throws) {
    const worth = worthOf(group, thrown.value);
    let mark: Die['mark'];
    if (dropped.includes(thrown)) mark = 'dropped';
    else if (thrown.value === explodesOn) mark = 'exploded';
    else if (group.success && worth > 0) mark = 'success';
    for (const die of thrown.dice) rolled.dice.push(mark ? { ...die, mark } : die);
    if (mark === 'dropped') continue;
    rolled.total += worth;
    if (rolled.working === '') rolled.working = worth < 0 ? `−${-worth}` : String(worth);
    else rolled.working += ` ${worth < 0 ? '−' : '+'} ${Math.abs(worth)}`;
  }
  return rolled;
}

function throwOne({ sides, digits, fate }: DiceGroup, roll: RollDie): Throw {
  const thrown: Throw = { dice: [], value: 0 };
  while (thrown.dice.length < digits) {
    const die = roll(sides, fate ? 'A Fate die: 1 is minus, 2 is blank and 3 is plus.' : undefined);
    thrown.dice.push(fate ? { ...die, fate } : die);
    thrown.value = thrown.value * 10 + die.face - (fate ? 2 : 0);
  }
  return thrown;
}
