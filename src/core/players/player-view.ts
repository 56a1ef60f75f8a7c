import type { Reader } from '../engine/world';
import type { HexLabel, Point } from '../geometry/hex';
import { type Stretch, stretchesOf } from '../geometry/roads';
import type { Layout } from '../records/campaign';
import type { Grid } from '../records/fields';
import type { Hex } from '../records/hex';
import { ONLY } from '../records/kinds';
import type { Party } from '../records/party';
import type { Terrain } from '../records/rules';
import { dateOf } from '../time/calendar';
import { dayOf, formatMoment, watchOf } from '../time/clock';

// Every field here is named one by one, never spread, so that a new field of a record is secret until it is listed.

export interface KnownFeature {
  name: string;
  description: string;
  point: Point;
}

/** A hex's name is left out: it is the referee's, and often gives away what is there. */
export interface KnownHex {
  label: HexLabel;
  terrain: string | undefined;
  base: 'home' | 'fortified' | undefined;
  features: KnownFeature[];
  searched: number[];
}

export interface PartyPlace {
  name: string;
  hex: HexLabel;
  trail: HexLabel[];
  atTable: boolean;
}

/** All that the players may know of the map. */
export interface PlayerView {
  layout: Layout;
  grid: Grid;
  terrains: Pick<Terrain, 'name' | 'like' | 'colour'>[];
  hexes: KnownHex[];
  stretches: Stretch[];
  /** Where each party thinks it is. Nothing says whether it is right. */
  parties: PartyPlace[];
  /** "Day 3, 14:00" */
  time: string;
  watch: number;
  date: string | undefined;
}

export function playerView(world: Reader): PlayerView {
  const { campaign, rules, party } = world;
  const hexes = world.all('hex').flatMap((hex) => (hex.seen ? knownOf(hex, world) : []));
  // The order in which hexes were made would tell where a lost party has been.
  hexes.sort((a, b) => (a.label < b.label ? -1 : 1));
  const seen = new Set(hexes.map(({ label }) => label));
  const lands = new Set(hexes.map(({ terrain }) => terrain));
  const calendar = world.get('calendar', ONLY);
  const date = calendar?.showDates ? dateOf(dayOf(party.clock, rules), calendar) : undefined;
  return {
    layout: campaign.layout,
    grid: rules.grid,
    terrains: rules.terrains
      .filter(({ name }) => lands.has(name))
      .map(({ name, like, colour }) => ({ name, like, colour })),
    hexes,
    stretches: stretchesOf(world.all('path'), campaign.layout).filter(
      ({ hex, kind }) => kind !== 'other' && seen.has(hex),
    ),
    parties: world.all('party').map((each) => believedPlace(each, each.id === party.id)),
    time: formatMoment(party.clock, rules),
    watch: watchOf(party.clock, rules),
    date: date && `${date.day} ${date.month}`,
  };
}

function knownOf(hex: Hex, { campaign, rules }: Reader): KnownHex {
  const searches = hex.searches?.filter(({ grid, astray }) => grid === rules.grid && !astray) ?? [];
  return {
    label: hex.label,
    terrain: hex.terrain,
    base: campaign.home === hex.label ? 'home' : hex.fortified ? 'fortified' : undefined,
    features: hex.features
      .filter(({ status, astray }) => status !== 'hidden' && !astray)
      .map(({ name, description, point }) => ({ name, description, point })),
    searched: [...new Set(searches.map(({ subsection }) => subsection))],
  };
}

function believedPlace(party: Party, atTable: boolean): PartyPlace {
  return {
    name: party.name,
    hex: party.believed ?? party.hex,
    trail: party.trail.map(({ hex, believed }) => believed ?? hex),
    atTable,
  };
}
