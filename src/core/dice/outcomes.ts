import { refuse } from '../common/refusal';
import { type DiceGroup, parseNotation } from './notation';

/** The chance of each total. */
type Outcomes = Map<number, number>;
type Spend = (steps: number) => void;

/** Enough for a d1,000,000, 200d6 or 10d100. */
const MOST_STEPS = 1_100_000;

/** Each total that the dice can make, lowest first, with its chance. Refuses bad notation, and dice too big to work out. */
export function outcomesOf(die: string): Map<number, number> {
  let steps = 0;
  const spend: Spend = (more) => {
    steps += more;
    if (steps > MOST_STEPS) refuse(`${die.trim()} has too many outcomes to work out.`);
  };
  const terms = parseNotation(die);
  let outcomes: Outcomes = new Map([[0, 1]]);
  for (const { dice, times } of terms) {
    if (dice?.keep) {
      const kept = keptOutcomes(dice, dice.keep, spend);
      outcomes = plus(outcomes, [...kept.keys()], (total) => kept.get(total) ?? 0, times, spend);
      continue;
    }
    const faces = dice ? facesOf(dice) : [1];
    for (let thrown = 0; thrown < (dice?.count ?? 1); thrown++) {
      outcomes = plus(outcomes, faces, () => 1 / faces.length, times, spend);
    }
  }
  const totals = Float64Array.from(outcomes.keys());
  if (totals.every((total, index) => total >= (totals[index - 1] ?? total))) return outcomes;
  return new Map(Array.from(totals.sort(), (total) => [total, outcomes.get(total) ?? 0]));
}

/** `outcomesOf` as two lists. A lone die needs no summing, which keeps even a d1,000,000 quick. */
export function totalsOf(die: string): { totals: number[]; odds: number[] } {
  const [term, ...others] = parseNotation(die);
  if (term?.dice?.count === 1 && term.times === 1 && others.length === 0) {
    const totals = facesOf(term.dice);
    return { totals, odds: totals.map(() => 1 / totals.length) };
  }
  const outcomes = outcomesOf(die);
  return { totals: [...outcomes.keys()], odds: [...outcomes.values()] };
}

function facesOf({ sides, digits = 1 }: DiceGroup): number[] {
  const faces = new Array<number>(sides).fill(0).map((_, index) => index + 1);
  if (digits === 1) return faces;
  return facesOf({ count: 1, sides, digits: digits - 1 }).flatMap((tens) => faces.map((face) => tens * 10 + face));
}

function add(outcomes: Outcomes, total: number, chance: number): void {
  outcomes.set(total, (outcomes.get(total) ?? 0) + chance);
}

function plus(
  so: Outcomes,
  values: number[],
  chanceOf: (value: number) => number,
  times: number,
  spend: Spend,
): Outcomes {
  spend(so.size * values.length);
  const sums: Outcomes = new Map();
  for (const [total, chance] of so) {
    for (const value of values) add(sums, total + value * times, chance * chanceOf(value));
  }
  return sums;
}

/** Goes through the faces from the best to the worst, asking how many of the dice that are left show each. */
function keptOutcomes(group: DiceGroup, keep: NonNullable<DiceGroup['keep']>, spend: Spend): Outcomes {
  const faces = keep.end === 'lowest' ? facesOf(group) : facesOf(group).reverse();
  const finished: Outcomes = new Map();
  let byDiceKept = new Map<number, Outcomes>([[0, new Map([[0, 1]])]]);
  faces.forEach((face, index) => {
    const next = new Map<number, Outcomes>();
    for (const [kept, sums] of byDiceKept) {
      const left = group.count - kept;
      spend(sums.size * (left + 1));
      for (const [showing, odds] of binomial(left, 1 / (faces.length - index))) {
        const now = Math.min(kept + showing, keep.count);
        const into = now === keep.count ? finished : (next.get(now) ?? new Map());
        if (into !== finished) next.set(now, into);
        for (const [sum, chance] of sums) add(into, sum + (now - kept) * face, chance * odds);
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
