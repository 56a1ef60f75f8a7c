import { capitalised, counted, listed } from '../common/words';
import type { Change, RecordMaps } from '../engine/world';
import { writeLabel } from '../geometry/label-style';
import { titleOf } from '../hexes/terrain';
import { type Kind, ONLY } from '../records/kinds';
import { dayOf, formatTime } from '../time/clock';
import type { Clash } from './campaigns';
import { type Both, both, type Side } from './record';
import { isFields } from './shapes';

/** What to call a kind of record: for one that a campaign has many of, in the singular and the plural. */
const KIND_NAMES: { [K in Kind]?: string | [string, string] } = {
  hex: ['hex', 'hexes'],
  drawing: ['sketch', 'sketches'],
  region: ['region', 'regions'],
  path: ['road or river', 'roads or rivers'],
  table: ['table', 'tables'],
  page: ['page', 'pages'],
  party: ['party', 'parties'],
  rules: 'the house rules',
  calendar: 'the calendar',
  picture: 'the map’s picture',
};

/** The fields whose own names would mean nothing to a referee. An empty name is left out. */
const FIELD_NAMES: Record<string, string> = {
  play: 'place and clock',
  whole: '',
  point: 'position',
  waypoints: 'course',
  names: 'a PC’s name',
  pcs: 'number of PCs',
  n: 'N',
  mp: 'MP',
  lost: 'getting lost',
  high: 'last number',
};

/** "12 hexes and 1 table", or nothing if no change is of a kind that the referee would count. */
export function sayChanges(changes: readonly Change[]): string {
  const counts = Object.entries(KIND_NAMES).flatMap(([kind, name]) => {
    const count = changes.filter((change) => change.kind === kind).length;
    return count === 0 ? [] : typeof name === 'string' ? name : counted(count, ...name);
  });
  return listed(counts);
}

/** A clash as the preview asks it. */
export interface Question {
  key: string;
  /** "0802 Heron Wood: terrain" */
  about: string;
  values: Both<string>;
  suggested: Side;
}

function nameOf(value: unknown): string {
  return isFields(value) ? String(value.name ?? value.title ?? '') : '';
}

function titleIn({ campaign, hex }: RecordMaps, label: string): string {
  return titleOf({ label: writeLabel(label, campaign.get(ONLY)?.labelStyle), name: hex.get(label)?.name ?? '' });
}

function subjectOf({ kind, id, path }: Clash, records: RecordMaps): string {
  const record: unknown = records[kind].get(id);
  const [kindName] = [KIND_NAMES[kind] ?? `the ${kind}`].flat();
  const hex = kind === 'hex' ? records.hex.get(id) : undefined;
  const [, list = '', key = ''] = path.split('/').map(decodeURIComponent);
  const items = isFields(record) && path.split('/').length > 3 ? record[list] : undefined;
  const item = Array.isArray(items) ? items.find((it) => isFields(it) && it.id === key) : undefined;
  const itemName = Array.isArray(items) && (item ? nameOf(item) : kind === 'table' ? `row ${key}` : key);
  const name = hex ? titleIn(records, id) : (id !== ONLY && nameOf(record)) || capitalised(kindName ?? kind);
  return itemName ? `${name}, ${itemName}` : name;
}

function sayValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'object' && value) return Object.values(value).map(sayValue).join(', ');
  return String(value ?? '') || 'None';
}

export function questionOf(clash: Clash, sides: Both<RecordMaps>): Question {
  const { key, id, shape, values } = clash;
  const field =
    shape
      .split('.')
      .slice(1)
      .findLast((part) => part !== '*') ?? 'whole';
  const fieldName = FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const parties = both((side) => (field === 'play' ? sides[side].party.get(id) : undefined));

  function say(side: Side): string {
    const [value, party, { rules, region }] = [values[side], parties[side], sides[side]];
    const houseRules = rules.get(ONLY);
    const when = (time: number): string => `Day ${houseRules && dayOf(time, houseRules)}, ${formatTime(time)}`;
    if (party) return `${when(party.clock)}, at ${titleIn(sides[side], party.hex)}`;
    if (field === 'due') return when(Number(value));
    if (field === 'dawn' || field === 'nightfall') return formatTime(Number(value));
    if (field === 'region') return sayValue(region.get(String(value))?.name);
    if (field === 'pace') return sayValue(houseRules?.paces[Number(value)]?.name);
    if (field === 'point' || clash.kind === 'picture') return 'As it is placed there';
    return sayValue(value);
  }

  return {
    key,
    about: [subjectOf(clash, sides.ours), fieldName].filter(Boolean).join(': '),
    values: both(say),
    // The play that has got further in the game's own time is the likelier to be the real one.
    suggested: (parties.theirs?.clock ?? 0) > (parties.ours?.clock ?? 0) ? 'theirs' : 'ours',
  };
}
