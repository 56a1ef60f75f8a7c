import { hexAt } from '../../core/encounters/features';
import { compass, type HexLabel, neighbours } from '../../core/geometry/hex';
import { roadsOf } from '../../core/geometry/roads';
import { groundOf } from '../../core/hexes/terrain';
import { type Advice, advise } from '../../core/odds/advisor';
import { mean } from '../../core/odds/chance';
import { type Curve, curveOf, type Dials, daysToShow } from '../../core/odds/difficulty';
import { activityChance, campChance, crossingChance } from '../../core/odds/encounters';
import { type LazybonesOdds, lazybonesOdds } from '../../core/odds/lazybones';
import { type SecretOdds, secretOdds } from '../../core/odds/secrets';
import { missedChance, unfoundOdds } from '../../core/odds/unfound';
import { groundHere } from '../../core/procedures/checks';
import { today } from '../../core/procedures/days-weather';
import { minutesOf } from '../../core/procedures/own-activity';
import { trayOf, trayPcs } from '../../core/procedures/tray';
import { HOUR, watchMinutes } from '../../core/time/clock';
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
  /** The procedure's own activities. */
  activities: { name: string; chance: number }[];
  /** [H] The chance of straying, off the road, into a hex beside the chosen one. */
  lost: number;
  crossings: Crossing[];
}

export const oddsQueries = {
  encounterOdds({ world }: Context): EncounterOdds {
    const { rules, party, campaign } = world;
    const onRoad = roadsOf(world.all('path'), campaign.layout);
    const rollsLost = rules.lost === 'hex' || (rules.lost === 'day' && party.lostRolledOn !== today(world));
    const crossings = neighbours(party.hex, campaign.layout).map((label, direction): Crossing => {
      const hex = hexAt(world, label);
      const terrains = hex.terrain ? [hex.terrain] : rules.terrains.map(({ name }) => name);
      const chances = terrains.map((terrain) => ({
        terrain,
        chance: crossingChance(world, groundOf({ ...hex, terrain }, world), onRoad(party.hex, label)),
      }));
      return { label, direction: compass(direction, campaign.layout), blank: !hex.terrain, chances };
    });
    return {
      hour: activityChance(world, 'explore', HOUR),
      watch: activityChance(world, 'explore', watchMinutes(rules)),
      search: activityChance(world, 'search', watchMinutes(rules)),
      night: campChance(world),
      activities: rules.activities.map((it) => ({
        name: it.name,
        chance: activityChance(world, it.name, minutesOf(world, it)),
      })),
      lost: rollsLost ? groundHere(world).lost / 6 : 0,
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
