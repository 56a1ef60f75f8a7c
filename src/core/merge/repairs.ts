import { titleKey } from '../common/link-syntax';
import { openPart } from '../common/words';
import { type RecordMaps, setRecord } from '../engine/world';
import { type Kind, ONLY } from '../records/kinds';
import type { Party } from '../records/party';
import type { Table } from '../records/table';
import { callsIn, callsOf } from '../tables/calls';
import { tableId } from '../tables/tables';
import { type Both, both, otherThan, SIDES, type Side } from './record';
import { isSame } from './shapes';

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

function settleParties({ merged, sides, rulings }: Repairing): void {
  if (merged.party.size === 0) merged.party = new Map([...sides.ours.party, ...sides.theirs.party]);
  for (const [id, party] of merged.party) {
    const ruling = rulings.get(id);
    const standing = ruling && sides[ruling].party.get(id);
    const settled = standing ? withSuppliesOf(party, standing) : party;
    const paces = merged.rules.get(ONLY)?.paces.length ?? Infinity;
    const timers = settled.timers.toSorted((a, b) => a.due - b.due);
    merged.party.set(id, { ...settled, timers, pace: Math.min(party.pace, paces - 1) });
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

/** Whether one device showed this to the players, while the other, where it was private, gave it other words. */
function showsUnseenWords<T>(
  merged: T,
  versions: Both<T | undefined>,
  isShown: (it: T) => unknown,
  words: (it: T) => string[],
): boolean {
  const shown = SIDES.flatMap((side) => versions[side] ?? []).filter(isShown);
  const [only] = shown;
  return Boolean(
    isShown(merged) && only && shown.length === 1 && !isSame(words(only).map(openPart), words(merged).map(openPart)),
  );
}

/** Sharing a page or ticking a feature is for the words that it had then. Returns how many are private again. */
function keepSecrets({ merged, sides }: Repairing): number {
  let kept = 0;
  for (const [id, page] of merged.page) {
    const versions = both((side) => sides[side].page.get(id));
    if (
      !showsUnseenWords(
        page,
        versions,
        (it) => it.shared,
        (it) => [it.title, it.text],
      )
    )
      continue;
    merged.page.set(id, { ...page, shared: undefined });
    kept++;
  }
  for (const [label, hex] of merged.hex) {
    const doubtful = hex.features.filter((feature) => {
      if (!feature.ticked) return false;
      const versions = both((side) => sides[side].hex.get(label)?.features.find(({ id }) => id === feature.id));
      return showsUnseenWords(
        feature,
        versions,
        (it) => it.ticked,
        (it) => [it.name, it.description],
      );
    });
    if (doubtful.length === 0) continue;
    const features = hex.features.map((it) => (doubtful.includes(it) ? { ...it, ticked: undefined } : it));
    merged.hex.set(label, { ...hex, features });
    kept += doubtful.length;
  }
  return kept;
}

/** Changes `merged` in place. Returns how many deleted things came back, and how many shared ones are private again. */
export function repair(repairing: Repairing): { kept: number; hidden: number } {
  settleParties(repairing);
  const hidden = keepSecrets(repairing);
  const kept = keepWhatIsUsed(repairing);
  const { merged, sides } = repairing;
  tellApart(
    merged.page,
    both((side) => sides[side].page),
    'title',
  );
  tellApart(
    merged.party,
    both((side) => sides[side].party),
    'name',
  );
  tellApart(
    merged.region,
    both((side) => sides[side].region),
    'name',
  );
  return { kept, hidden };
}
