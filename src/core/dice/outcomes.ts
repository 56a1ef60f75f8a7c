import { refuse } from '../common/refusal';
import { type DiceGroup, keptOf, parseNotation, valueRange, withoutBrackets, worthOf } from './notation';
import type { Span } from './spans';

/** The chance of each total. */
type Outcomes = Map<number, number>;
/** Counts work that is about to be done, and refuses if there has been too much. */
type CountSteps = (steps: number) => void;

/** Enough for a d1,000,000, 200d6 or 10d100. */
const MOST_STEPS = 1_100_000;

/** Each total that the dice can make, lowest first, with its chance. It refuses dice that it cannot work out exactly. */
export function outcomesOf(die: string): Map<number, number> {
  let steps = 0;
  const countSteps: CountSteps = (more) => {
    steps += more;
    if (steps > MOST_STEPS) refuse(`${die.trim()} has too many outcomes to work out.`);
  };
  let outcomes: Outcomes = new Map([[0, 1]]);
  for (const { dice, times } of withoutBrackets(parseNotation(die))) {
    if (dice?.explodes) refuse(`${die.trim()} explodes, so it has no highest total and its chances cannot be listed.`);
    if (dice?.select) {
      const kept = keptOutcomes(dice, countSteps);
      outcomes = plus(outcomes, [...kept.keys()], (total) => kept.get(total) ?? 0, times, countSteps);
      continue;
    }
    const values = dice ? valuesOf(dice).map((value) => worthOf(dice, value)) : [1];
    for (let thrown = 0; thrown < (dice?.count ?? 1); thrown++) {
      outcomes = plus(outcomes, values, () => 1 / values.length, times, countSteps);
    }
  }
  const totals = Float64Array.from(outcomes.keys());
  if (totals.every((total, index) => total >= (totals[index - 1] ?? total))) return outcomes;
  return new Map(Array.from(totals.sort(), (total) => [total, outcomes.get(total) ?? 0]));
}

/** `outcomesOf` as two lists. A lone die needs no summing, which keeps even a d1,000,000 quick. */
export function totalsOf(die: string): { totals: number[]; odds: number[] } {
  const [term, ...others] = parseNotation(die);
  const lone = term?.times === 1 && others.length === 0 ? term.dice : undefined;
  if (lone?.count === 1 && !lone.explodes && !lone.success) {
    const totals = valuesOf(lone);
    return { totals, odds: totals.map(() => 1 / totals.length) };
  }
  const outcomes = outcomesOf(die);
  return { totals: [...outcomes.keys()], odds: [...outcomes.values()] };
}

/** Bounds on the totals, found without listing them, and how many dice are thrown if none explodes. */
export function boundsOf(die: string): Span & { dice: number } {
  const bounds = { low: 0, high: 0, dice: 0 };
  for (const { dice, times } of withoutBrackets(parseNotation(die))) {
    const { low, high } = !dice ? { low: 1, high: 1 } : dice.success ? { low: 0, high: 1 } : valueRange(dice);
    const factor = times * (dice ? keptOf(dice, dice.count).count : 1);
    const ends = [low * factor, dice?.explodes ? Math.sign(factor) * Number.MAX_SAFE_INTEGER : high * factor];
    bounds.low += Math.min(...ends);
    bounds.high += Math.max(...ends);
    bounds.dice += dice?.count ?? 0;
  }
  return bounds;
}

/** Every value of one die of the group, lowest first. */
function valuesOf(group: DiceGroup): number[] {
  const faces = new Array<number>(group.sides).fill(group.fate ? -1 : 1).map((first, index) => first + index);
  if (group.digits === 1) return faces;
  return valuesOf({ ...group, digits: group.digits - 1 }).flatMap((tens) => faces.map((face) => tens * 10 + face));
}

function add(outcomes: Outcomes, total: number, chance: number): void {
  outcomes.set(total, (outcomes.get(total) ?? 0) + chance);
}

/** The outcomes after one more independent value, multiplied by `times`, is added. */
function plus(
  outcomes: Outcomes,
  values: number[],
  chanceOf: (value: number) => number,
  times: number,
  countSteps: CountSteps,
): Outcomes {
  countSteps(outcomes.size * values.length);
  const sums: Outcomes = new Map();
  for (const [total, chance] of outcomes) {
    for (const value of values) add(sums, total + value * times, chance * chanceOf(value));
  }
  return sums;
}

/** Goes through the faces from the best to the worst, asking how many of the dice that are left show each. */
function keptOutcomes(group: DiceGroup, countSteps: CountSteps): Outcomes {
  const keep = keptOf(group, group.count);
  const faces = keep.end === 'lowest' ? valuesOf(group) : valuesOf(group).reverse();
  const finished: Outcomes = new Map();
  let byDiceKept = new Map<number, Outcomes>([[0, new Map([[0, 1]])]]);
  faces.forEach((face, index) => {
    const next = new Map<number, Outcomes>();
    for (const [kept, sums] of byDiceKept) {
      const left = group.count - kept;
      countSteps(sums.size * (left + 1));
      for (const [showing, odds] of binomial(left, 1 / (faces.length - index))) {
        const now = Math.min(kept + showing, keep.count);
        const into = now === keep.count ? finished : (next.get(now) ?? new Map());
        if (into !== finished) next.set(now, into);
        for (const [sum, chance] of sums) add(into, sum + (now - kept) * worthOf(group, face), chance * odds);
      }
    }
    byDiceKept = next;
  });
  return finished;
}

/** The chance of each number of successes. */
function binomial(tries: number, chance: number): Outcomes {
  if (chance === 1) return new Map([[tries, 1]]);
  const odds: Outcomes = new Map([[0, (1 - chance) ** tries]]);
  for (let hits = 1; hits <= tries; hits++) {
    odds.set(hits, ((odds.get(hits - 1) ?? 0) * (tries - hits + 1) * chance) / (hits * (1 - chance)));
  }
  return odds;
}
