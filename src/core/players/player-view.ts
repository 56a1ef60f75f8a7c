import { openPart } from '../common/words';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { type Stretch, stretchesOf } from '../geometry/roads';
import { takenFor } from '../hexes/astray';
import { LONGEST_TRAIL } from '../procedures/whereabouts';
import type { LabelStyle, Layout } from '../records/campaign';
import type { Grid } from '../records/fields';
import { ONLY } from '../records/kinds';
import type { Party } from '../records/party';
import type { Terrain } from '../records/rules';
import { shownDate } from '../time/calendar';
import { dayOf, formatMoment, watchOf } from '../time/clock';
import { type KnownFeature, knownFeature } from './known-feature';
import { landKnown } from './known-land';
import { textForPlayers } from './known-text';

// Every field here is named one by one, never spread, so that a new field of a record is secret until it is listed.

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
  labelStyle: LabelStyle | undefined;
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
  const land = landKnown(world);
  const hexes = knownHexes(world, land);
  const lands = new Set([...land.values()].map((source) => world.get('hex', source)?.terrain));
  const date = shownDate(dayOf(party.clock, rules), world.get('calendar', ONLY));
  return {
    layout: campaign.layout,
    labelStyle: campaign.labelStyle,
    grid: rules.grid,
    terrains: rules.terrains
      .filter(({ name }) => lands.has(name))
      .map(({ name, like, colour }) => ({ name: openPart(name), like, colour })),
    hexes,
    stretches: knownStretches(world, hexes, land),
    parties: world.all('party').map((each) => believedPlace(each, each.id === party.id)),
    time: formatMoment(party.clock, rules),
    watch: watchOf(party.clock, rules),
    date: date && `${date.day} ${openPart(date.month)}`,
  };
}

function knownHexes(world: Reader, land: ReadonlyMap<HexLabel, HexLabel>): KnownHex[] {
  const known = new Map<HexLabel | undefined, KnownHex>();
  const open = textForPlayers(world);
  for (const [label, source] of land) {
    const terrain = world.get('hex', source)?.terrain;
    known.set(label, { label, terrain: terrain && openPart(terrain), base: undefined, features: [], searched: [] });
  }

  for (const { label, features, searches = [], fortified, baseAstray } of world.all('hex')) {
    // Whatever was done while lost is drawn where the players believe that they did it.
    const drawnIn = (astray: boolean | undefined, believed?: HexLabel): KnownHex | undefined =>
      known.get(astray ? (believed ?? takenFor(world, label)) : label);
    for (const feature of features.filter(({ status }) => status !== 'hidden')) {
      const { name, description, point, kind } = knownFeature(feature);
      const shown = { name: open(name), description: open(description), point, kind };
      drawnIn(feature.astray, feature.believed)?.features.push(shown);
    }
    for (const { grid, subsection, astray } of searches) {
      const searched = drawnIn(astray)?.searched;
      if (grid === world.rules.grid && !searched?.includes(subsection)) searched?.push(subsection);
    }
    const base = world.campaign.home === label ? 'home' : fortified ? 'fortified' : undefined;
    const site = base && drawnIn(baseAstray);
    if (site && site.base !== 'home') site.base = base;
  }
  // The order in which hexes were made would tell where a lost party has been.
  return [...known.values()].sort((a, b) => (a.label < b.label ? -1 : 1));
}

function knownStretches(world: Reader, hexes: readonly KnownHex[], land: ReadonlyMap<HexLabel, HexLabel>): Stretch[] {
  const ways = new Map<HexLabel | undefined, Stretch[]>();
  for (const stretch of stretchesOf(world.all('path'), world.campaign.layout)) {
    if (stretch.kind !== 'other') ways.set(stretch.hex, [...(ways.get(stretch.hex) ?? []), stretch]);
  }
  return hexes.flatMap(({ label }) =>
    (ways.get(land.get(label)) ?? []).map(({ kind, sides }) => ({ hex: label, kind, sides })),
  );
}

export function knownName(party: Party): string {
  return openPart(party.name) || 'A party';
}

function believedPlace(party: Party, atTable: boolean): PartyPlace {
  return {
    name: knownName(party),
    hex: party.believed ?? party.hex,
    // Only a lost party's trail is ever longer.
    trail: party.trail.slice(-LONGEST_TRAIL).map(({ hex, believed }) => believed ?? hex),
    atTable,
  };
}
