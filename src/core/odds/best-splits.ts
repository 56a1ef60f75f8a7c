import type { AssignedParty } from '../procedures/splits';
import type { Rules } from '../records/rules';
import { facesOf, missChance, scoresOf, sum } from './chance';
import type { UnfoundOdds } from './unfound';

// Two facts make an exact answer quick.
//
// 1. The feature is in one subsection, so the chances of the subsections add up. The best use of some PCs and search
//    parties in subsections n onwards is then the best over what subsection n takes of them: a knapsack.
// 2. Search parties that share a subsection do best as one main party and some lone PCs. Each further PC takes the same
//    amount off a party's chance of missing (once it has a chance at all), which is a larger share of a smaller chance.
//    So moving a PC from the smaller party to the larger never raises the chance that both miss, whatever the CS.

/** Chances within this ratio are equal, and differ by rounding alone. */
export const TIE = 1 + 1e-12;

/** The search parties sent to one subsection. */
interface Team {
  /** The PCs in its main party. */
  main: number;
  /** How many more PCs search there, each alone. */
  lone: number;
  /** Its chance of missing, for each CS. */
  misses: number[];
}

/** Every team worth trying, smallest first. A main party that cannot miss gains nothing from more PCs. */
function teamsOf(pcs: number, rules: Rules): Team[] {
  const scores = scoresOf(rules);
  const single = scores.map((cs) => missChance(1, cs, rules));
  return facesOf(Math.min(pcs, Math.max(...scores) - 1)).flatMap((main) => {
    const misses = scores.map((cs) => missChance(main, cs, rules));
    return Array.from({ length: pcs - main + 1 }, (_, lone) => ({
      main,
      lone,
      misses: misses.map((miss, index) => miss * (single[index] ?? 1) ** lone),
    }));
  });
}

/** The best way to make one search party, to make two, and so on up to one for each PC. */
export function bestSplits(unfoundOdds: UnfoundOdds, pcs: number, rules: Rules): AssignedParty[][] {
  const teams = teamsOf(pcs, rules);
  // A state is a number of search parties to post, and the PCs to spare once each of them has one PC.
  // It is stored at `parties * row + spare`. `later` has each state's best chance in the subsections after this one.
  const row = pcs + 1;
  const costOf = ({ main, lone }: Team): number => (lone + 1) * row + main - 1;
  const chosen: Int16Array[] = [];
  let later = new Float64Array(row * row).fill(Number.NEGATIVE_INFINITY).fill(0, 0, row);

  for (const unfound of [...unfoundOdds].reverse()) {
    const best = later.slice();
    const choice = new Int16Array(row * row).fill(-1);
    teams.forEach((team, index) => {
      const gain = sum(team.misses.map((miss, score) => (unfound[score] ?? 0) * (1 - miss)));
      const cost = costOf(team);
      for (let parties = team.lone + 1; parties <= pcs; parties++) {
        const last = parties * row + pcs - parties;
        for (let state = parties * row + team.main - 1; state <= last; state++) {
          const total = gain + (later[state - cost] ?? 0);
          const rival = best[state] ?? 0;
          // A tie goes to the lower subsection, and there to the larger main party.
          if (total >= 0 && total * TIE >= rival) {
            best[state] = Math.max(total, rival);
            choice[state] = index;
          }
        }
      }
    });
    chosen.unshift(choice);
    later = best;
  }

  return facesOf(pcs).map((count) => {
    let state = count * row + pcs - count;
    const parties = chosen.flatMap((choice, at) => {
      const team = teams[choice[state] ?? -1];
      if (!team) return [];
      state -= costOf(team);
      return [team.main, ...facesOf(team.lone).fill(1)].map((size) => ({ pcs: size, subsection: at + 1 }));
    });
    return withEveryone(parties, pcs);
  });
}

/** PCs who would add nothing anywhere still go along, with the smallest parties. Largest party first. */
function withEveryone(parties: AssignedParty[], pcs: number): AssignedParty[] {
  for (let spare = pcs - sum(parties.map((party) => party.pcs)); spare > 0; spare--) {
    parties.reduce((least, party) => (party.pcs < least.pcs ? party : least)).pcs++;
  }
  return parties.sort((a, b) => b.pcs - a.pcs || a.subsection - b.subsection);
}
