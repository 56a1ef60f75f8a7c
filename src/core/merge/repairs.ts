import { titleKey } from '../common/link-syntax';
import { type RecordMaps, setRecord } from '../engine/world';
import { type Kind, ONLY } from '../records/kinds';
import type { Party } from '../records/party';
import type { Table } from '../records/table';
import { callsIn, callsOf } from '../tables/calls';
import { tableId } from '../tables/tables';
import { type Both, both, otherThan, SIDES, type Side } from './record';
import { keepSecrets } from './secrets';

// Two changes that are each sound can be wrong together. These put that right, and do the same on both devices.

export interface Repairing {
  merged: RecordMaps;
  sides: Both<RecordMaps>;
  builtInTables: ReadonlyMap<string, Table>;
  /** For each party that both devices have played, whose play stands. */
  rulings: ReadonlyMap<string, Side>;
}

/** The terrains, regions and tables that a campaign's records name. */
function referencesIn({
  hex,
  region,
  table,
  rules,
  campaign,
  party,
}: RecordMaps): Record<string, Set<string | undefined>> {
  const hexes = [...hex.values()];
  const places = [...hexes, ...region.values(), ...(rules.get(ONLY)?.terrains ?? [])];
  const tables = [
    ...[...places, ...(campaign.get(ONLY)?.tableAliases ?? [])].map((place) => place.table),
    ...[...party.values()].flatMap(({ timers }) => timers.map((timer) => timer.table)),
    ...callsIn(places.flatMap(({ faction }) => faction ?? [])),
    ...[...table.values()].flatMap((it) => [it.night, ...callsOf(it), ...it.rows.map(({ about }) => about)]),
  ];
  return {
    terrain: new Set(hexes.map((it) => it.terrain)),
    region: new Set(hexes.map((it) => it.region)),
    table: new Set(tables.map((name) => name && tableId(name))),
  };
}

/** What one device deleted comes back if the other has put it to a new use. Returns how many things did. */
function keepWhatIsUsed({ merged, sides, builtInTables }: Repairing): number {
  const [used, usedBy] = [referencesIn(merged), both((side) => referencesIn(sides[side]))];
  let kept = 0;
  for (const side of SIDES) {
    const isNeeded = (what: string, id: string): boolean =>
      Boolean(used[what]?.has(id)) && !usedBy[otherThan(side)][what]?.has(id);
    const bringBack = <K extends Kind>(kind: K): void => {
      for (const [id, record] of sides[side][kind]) {
        if (merged[kind].has(id) || !isNeeded(kind, id) || (kind === 'table' && builtInTables.has(id))) continue;
        setRecord(merged, kind, id, record);
        kept++;
      }
    };
    bringBack('region');
    bringBack('table');
    for (const terrain of sides[side].rules.get(ONLY)?.terrains ?? []) {
      const rules = merged.rules.get(ONLY);
      if (!rules || !used.terrain?.has(terrain.name) || rules.terrains.some(({ name }) => name === terrain.name))
        continue;
      merged.rules.set(ONLY, { ...rules, terrains: [...rules.terrains, terrain] });
      kept++;
    }
  }
  // What has come back may itself name something that was deleted.
  return kept > 0 ? kept + keepWhatIsUsed({ merged, sides, builtInTables, rulings: new Map() }) : 0;
}

/** What the overruled play ate, burnt or saw fall due is as the play that stands left it. */
function withSuppliesOf(party: Party, standing: Party): Party {
  const supplies = party.supplies.map((supply) => {
    const { amount, elapsed, inUse } = standing.supplies.find(({ id }) => id === supply.id) ?? supply;
    return { ...supply, amount, elapsed, inUse };
  });
  const pending = standing.timers.filter(({ id }) => !party.timers.some((timer) => timer.id === id));
  const timers = party.timers.map((timer) => {
    const { due } = standing.timers.find(({ id }) => id === timer.id) ?? timer;
    return { ...timer, due };
  });
  return { ...party, supplies, timers: [...timers, ...pending] };
}

/** A party's pace is an index, so it is found again by name in case the other device has moved the paces. */
function paceOf({ id, pace }: Party, { merged, sides }: Repairing): number {
  const namesIn = ({ rules }: RecordMaps): string[] => rules.get(ONLY)?.paces.map(({ name }) => name) ?? [];
  const names = namesIn(merged);
  const meant = SIDES.filter((side) => sides[side].party.get(id)?.pace === pace)
    .map((side) => names.indexOf(namesIn(sides[side])[pace] ?? ''))
    .filter((index) => index >= 0);
  return meant.length === 0 || meant.includes(pace) ? Math.min(pace, names.length - 1) : Math.min(...meant);
}

function settleParties(repairing: Repairing): void {
  const { merged, sides, rulings } = repairing;
  if (merged.party.size === 0) merged.party = new Map([...sides.ours.party, ...sides.theirs.party]);
  for (const [id, party] of merged.party) {
    const ruling = rulings.get(id);
    const standing = ruling && sides[ruling].party.get(id);
    const settled = standing ? withSuppliesOf(party, standing) : party;
    const timers = settled.timers.toSorted((a, b) => a.due - b.due);
    merged.party.set(id, { ...settled, timers, pace: paceOf(party, repairing) });
    // The card tells of the party's latest action, and so goes with the place and clock.
    const [played, alsoPlayed] = SIDES.filter((side) => {
      const { hex, clock } = sides[side].party.get(id) ?? {};
      return hex === party.hex && clock === party.clock;
    });
    const side = ruling ?? (alsoPlayed ? undefined : played);
    if (side) setRecord(merged, 'card', id, sides[side].card.get(id));
  }
  for (const records of [merged.card, merged.tray]) {
    for (const id of records.keys()) if (!merged.party.has(id)) records.delete(id);
  }
  const campaign = merged.campaign.get(ONLY);
  const [first = ''] = [...merged.party.keys()].sort();
  if (campaign && !merged.party.has(campaign.party)) merged.campaign.set(ONLY, { ...campaign, party: first });
}

/** Of two things that each device has given one name, the second gets a number. Links find a page by its title. */
function tellApart<F extends string, T extends { id: string } & Record<F, string>>(
  merged: Map<string, T>,
  sides: Both<ReadonlyMap<string, T>>,
  field: F,
): void {
  const keyOf = (it: T | undefined): string | undefined => it && titleKey(it[field]);
  const taken = new Set([...merged.values()].map(keyOf));
  const first = new Map<string | undefined, T>();
  for (const it of [...merged.values()].sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const namesake = first.get(keyOf(it));
    if (!namesake) first.set(keyOf(it), it);
    const isMeant = SIDES.some((side) =>
      [it, namesake].every((each) => keyOf(sides[side].get(each?.id ?? '')) === keyOf(it)),
    );
    if (!namesake || isMeant) continue;
    let twin = 2;
    while (taken.has(titleKey(`${it[field]} (${twin})`))) twin++;
    const renamed = { ...it, [field]: `${it[field]} (${twin})` };
    merged.set(it.id, renamed);
    taken.add(keyOf(renamed));
  }
}

/** Changes `merged` in place. Returns how many deleted things came back, and how many shared ones are private again. */
export function repair(repairing: Repairing): { kept: number; hidden: number } {
  settleParties(repairing);
  const { merged, sides } = repairing;
  const hidden = keepSecrets(merged, sides);
  const kept = keepWhatIsUsed(repairing);
  const { ours, theirs } = sides;
  tellApart(merged.page, { ours: ours.page, theirs: theirs.page }, 'title');
  tellApart(merged.party, { ours: ours.party, theirs: theirs.party }, 'name');
  tellApart(merged.region, { ours: ours.region, theirs: theirs.region }, 'name');
  return { kept, hidden };
}
