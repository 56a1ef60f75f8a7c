import { writeLabel } from '../core/geometry/label-style';
import { ONLY } from '../core/records/kinds';
import { dayOf } from '../core/time/clock';
import { blockOf, type Key, keys } from './keys';
import { isPlainObject } from './patch';
import { isSound } from './record-check';

/** "Day 12, at 0802 Heron Wood", for a campaign that need not be open. A damaged or outdated one gives nothing. */
export async function whereaboutsOf(id: string, read: (key: Key) => Promise<unknown>): Promise<string | undefined> {
  const [campaign, rules] = await Promise.all([
    read(keys.record(id, 'campaign', ONLY)),
    read(keys.record(id, 'rules', ONLY)),
  ]);
  if (!isSound('campaign', campaign) || !isSound('rules', rules)) return undefined;
  const party = await read(keys.record(id, 'party', campaign.party));
  if (!isSound('party', party)) return undefined;
  const block = await read(keys.hexes(id, blockOf(party.hex)));
  const hex = isPlainObject(block) ? block[party.hex] : undefined;
  const name = isSound('hex', hex) ? hex.name : '';
  return `Day ${dayOf(party.clock, rules)}, at ${writeLabel(party.hex, campaign.labelStyle)} ${name}`.trim();
}
