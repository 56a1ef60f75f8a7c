import type { Ground } from '../hexes/terrain';
import {
  type CheckPlace,
  checksAfter,
  checksBefore,
  checksOnCamping,
  checksOnEntry,
  checksWatching,
  minutesUnchecked,
  startAfresh,
  type Tally,
} from '../procedures/schedule';
import { type Check, diceOf, encounterFaces } from '../records/procedure';
import type { Rules } from '../records/rules';
import { nextDawn } from '../time/clock';
import { product } from './chance';

/**
 * Plays time forward without dice, by the same schedule as play. Each method returns the chance that none of the dice
 * that it would throw brings an encounter.
 */
export class Forecast {
  private readonly tally: Tally;

  constructor(
    private readonly rules: Rules,
    { clock, counted, lastThrown }: Tally,
    private where: CheckPlace,
  ) {
    this.tally = { clock, counted: { ...counted }, lastThrown: { ...lastThrown } };
  }

  get clock(): number {
    return this.tally.clock;
  }

  /** The party is given a new order, which brings it out of any site. */
  begin(activity: string): this {
    this.where = { ...this.where, atSite: false };
    startAfresh(this.tally, activity, this.rules);
    return this;
  }

  enter(ground: Ground): number {
    this.where = { ground, atSite: false };
    return this.quietOf(checksOnEntry(this.clock, ground, this.rules));
  }

  spend(minutes: number, activity: string): number {
    const { tally, rules } = this;
    const watching = checksWatching(activity, this.where, rules.checks);
    let quiet = 1;
    for (const end = tally.clock + minutes; tally.clock < end; ) {
      const from = tally.clock;
      quiet *= this.quietOf(checksBefore(tally, watching, rules));
      tally.clock = Math.min(end, nextDawn(from, rules), from + minutesUnchecked(tally, watching, rules));
      quiet *= this.quietOf(checksAfter(tally, from, watching, rules));
    }
    return quiet;
  }

  campUntilDawn(): number {
    const { tally, rules, clock } = this;
    startAfresh(tally, 'camp', rules);
    return this.quietOf(checksOnCamping(tally, this.where, rules)) * this.spend(nextDawn(clock, rules) - clock, 'camp');
  }

  private quietOf(checks: readonly Check[]): number {
    const { n } = this.where.ground;
    return product(checks.map((check) => (1 - encounterFaces(check, n).length / check.sides) ** diceOf(check, n)));
  }
}
