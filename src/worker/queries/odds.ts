import { hexAt } from '../../core/encounters/features';
import { compass, type HexLabel, neighbours } from '../../core/geometry/hex';
import { groundOf } from '../../core/hexes/terrain';
import { type Advice, advise } from '../../core/odds/advisor';
import { mean } from '../../core/odds/chance';
import { type Curve, curveOf, type Dials, daysToShow } from '../../core/odds/difficulty';
import { campChance, exploreChance, searchChance, travelChance } from '../../core/odds/encounters';
import { type LazybonesOdds, lazybonesOdds } from '../../core/odds/lazybones';
import { type SecretOdds, secretOdds } from '../../core/odds/secrets';
import { missedChance, unfoundOdds } from '../../core/odds/unfound';
import { groundHere } from '../../core/procedures/checks';
import { trayOf, trayPcs } from '../../core/procedures/tray';
import type { Context } from '../campaign/context';

export interface Crossing {
  label: HexLabel;
  direction: string;
  blank: boolean;
  /** The chance of an encounter for its terrain or, if it is blank, for each that it could be given. */
  chances: { terrain: string; chance: number }[];
}

/** The chances of at least one encounter, for each thing that the party could do next. */
export interface EncounterOdds {
  hour: number;
  watch: number;
  search: number;
  night: number;
  /** [H] The chance of straying, off the road, into a hex beside the chosen one. */
  lost: number;
  crossings: Crossing[];
}

export const oddsQueries = {
  encounterOdds({ world }: Context): EncounterOdds {
    const { rules, party, campaign } = world;
    const ground = groundHere(world);
    const crossings = neighbours(party.hex, campaign.layout).map((label, direction): Crossing => {
      const hex = hexAt(world, label);
      const terrains = hex.terrain ? [hex.terrain] : rules.terrains.map(({ name }) => name);
      const chances = terrains.map((terrain) => ({
        terrain,
        chance: travelChance(groundOf({ ...hex, terrain }, world), rules),
      }));
      return { label, direction: compass(direction, campaign.layout), blank: !hex.terrain, chances };
    });
    return {
      hour: exploreChance(ground, 1, rules),
      watch: exploreChance(ground, rules.watchHours, rules),
      search: searchChance(ground, rules),
      night: campChance(world, party),
      lost: rules.gettingLost ? ground.lost / 6 : 0,
      crossings,
    };
  },

  lazybonesOdds({ world }: Context): LazybonesOdds {
    return lazybonesOdds(trayPcs(world), trayOf(world).plain, world.rules);
  },

  missedOdds({ world }: Context, { moving }: { moving: boolean }): { hex: number; subsections: number[] } {
    const unfound = unfoundOdds(hexAt(world, world.party.hex), world.rules, moving);
    return { hex: missedChance(unfound), subsections: unfound.map(mean) };
  },

  splitAdvice({ world }: Context, { moving }: { moving: boolean }): Advice[] {
    const { party, rules } = world;
    return advise(unfoundOdds(hexAt(world, party.hex), rules, moving), party.pcs, rules);
  },

  secretOdds({ world }: Context, { subsection }: { subsection?: number | undefined }): SecretOdds {
    return secretOdds(hexAt(world, world.party.hex), world.party.pcs, world.rules, subsection);
  },

  /** The curve for the campaign's rules, and for the same rules with the dials as they were `before`. */
  difficulty(
    { world: { party, rules } }: Context,
    { before, moving }: { before: Dials; moving: boolean },
  ): { days: number; now: Curve; before: Curve } {
    const old = { ...rules, ...before };
    const days = Math.max(daysToShow(rules), daysToShow(old));
    return { days, now: curveOf(party.pcs, days, rules, moving), before: curveOf(party.pcs, days, old, moving) };
  },
};
