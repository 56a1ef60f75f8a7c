import { defaultRules, newParty } from '../../core/campaign/new-campaign';
import { contentFrom } from '../../core/encounters/features';
import { emptyRecords, type RecordMaps } from '../../core/engine/world';
import { middleOf } from '../../core/geometry/subsections';
import { blankHex } from '../../core/hexes/terrain';
import type { Feature, Hex } from '../../core/records/hex';
import { ONLY } from '../../core/records/kinds';
import type { Party } from '../../core/records/party';
import type { Rules } from '../../core/records/rules';
import { tableId } from '../../core/tables/tables';
import { DAY, HOUR, timeAt } from '../../core/time/clock';
import { CALENDAR } from './calendar';
import { DRAWINGS } from './drawings';
import type { Entry } from './entry';
import { FELLS } from './fells';
import { FEN } from './fen';
import { HOME } from './home';
import { PAGES } from './pages';
import { ALUM_WASTE, PATHS, REGIONS, TABLES } from './regions';
import { WOOD } from './wood';
import { WORKINGS } from './workings';

const CASTLE = '3030';

function hexFrom({ places, region, ...written }: Entry, records: RecordMaps, newId: () => string): Hex {
  const features = (places ?? []).map(
    ([kind, mile, concealment, text, state]): Feature => ({
      id: newId(),
      ...contentFrom(text, kind),
      point: middleOf(mile, 30),
      concealment,
      moves: false,
      status: written.visited && concealment === 0 ? 'found' : 'hidden',
      ...state,
    }),
  );
  const hex: Hex = { ...blankHex(written.label), ...written, features };
  if (places) hex.prepared = true;
  if (written.visited) Object.assign(hex, { seen: true, looked: 4 });
  for (const { id, name } of records.region.values()) if (name === region) hex.region = id;
  return hex;
}

function rentParty(rules: Rules, newId: () => string): Party {
  const supply = { uses: 1, elapsed: 0 };
  return {
    ...newParty(newId(), 'The Rent Party', CASTLE, rules.dawn),
    names: ['Anwen', 'Brother Cato', 'Kesi', 'Old Marek'],
    hirelings: 1,
    supplies: [
      { ...supply, id: newId(), name: 'Rations', amount: 35, perHead: true, everyMinutes: DAY, inUse: true, low: 10 },
      {
        ...supply,
        id: newId(),
        name: 'Torches',
        amount: 12,
        perHead: false,
        everyMinutes: HOUR,
        inUse: false,
        low: 2,
        burns: true,
      },
    ],
    timers: [
      { id: newId(), name: 'The wolves catch the ram', due: timeAt(8, rules.nightfall, rules) },
      { id: newId(), name: 'Sabra Gault sets out with her lease', due: timeAt(10, rules.dawn, rules) },
      { id: newId(), name: 'The rent is due', due: timeAt(13, rules.dawn, rules) },
    ],
  };
}

/** The Rented March: forty hexes, and twelve days to find a giant’s rent. */
export function sampleCampaign(): RecordMaps {
  const records = emptyRecords();
  let nextId = 0;
  const newId = (): string => (nextId++).toString(36);

  const rules = defaultRules();
  rules.terrains.push(ALUM_WASTE);
  const party = rentParty(rules, newId);
  const auditors = {
    ...newParty(newId(), 'The Auditors', '3331', rules.dawn),
    pcs: 3,
    names: ['Idris', 'Nuala', 'Zell'],
  };
  for (const each of [party, auditors]) records.party.set(each.id, each);
  for (const region of REGIONS.map((each) => ({ ...each, id: newId() }))) records.region.set(region.id, region);
  for (const path of PATHS.map((each) => ({ ...each, id: newId() }))) records.path.set(path.id, path);
  for (const entry of [...HOME, ...FELLS, ...WOOD, ...FEN, ...WORKINGS]) {
    records.hex.set(entry.label, hexFrom(entry, records, newId));
  }
  for (const [label, drawing] of DRAWINGS) records.drawing.set(label, drawing);
  for (const table of TABLES) records.table.set(tableId(table.name), table);
  for (const page of PAGES.map((each) => ({ ...each, id: newId() }))) records.page.set(page.id, page);
  records.weather.set('1', { text: 'A sharp dawn and a hard blue sky', loggedFor: [party.id] });
  records.rules.set(ONLY, rules);
  records.calendar.set(ONLY, CALENDAR);
  records.campaign.set(ONLY, {
    name: 'The Rented March',
    layout: { tops: 'flat', shifted: 'even' },
    home: CASTLE,
    party: party.id,
    ownDice: false,
    ownTableDice: false,
    favourites: [
      { name: 'Morale', notation: '2d6' },
      { name: 'Purse', notation: '3d6x10' },
      { name: 'New hireling', notation: '4d6kh3' },
    ],
    nextId,
  });
  return records;
}
