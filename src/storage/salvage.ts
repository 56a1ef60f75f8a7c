import * as v from 'valibot';
import { defaultRules, FIRST_HEX, newCampaign, newParty } from '../core/campaign/new-campaign';
import { parseLabel } from '../core/geometry/hex';
import { blankHex } from '../core/hexes/terrain';
import { type Kind, ONLY, type Records, schemas } from '../core/records/kinds';

const blanks: { [K in Kind]?: (id: string) => Records[K] | undefined } = {
  campaign() {
    const blank = newCampaign('Damaged campaign').campaign.get(ONLY);
    // No campaign has used ids as high as the time.
    return blank && { ...blank, nextId: Date.now() };
  },
  rules: defaultRules,
  party: (id) => newParty(id, 'The party', FIRST_HEX, defaultRules().dawn),
  hex: (label) => (parseLabel(label) === label ? blankHex(label) : undefined),
};

/** A stand-in for a damaged record: a blank one, with every field and every item of a list that is still sound. */
export function salvage<K extends Kind>(kind: K, id: string, damaged: unknown): Records[K] | undefined {
  const blank = blanks[kind]?.(id);
  if (!blank) return undefined;
  let record: Records[K] = blank;
  for (const [field, value] of Object.entries(damaged ?? {})) {
    const fits = (part: unknown): boolean => v.is(schemas[kind], { ...record, [field]: part });
    const kept = Array.isArray(value) && !fits(value) ? value.filter((item) => fits([item])) : value;
    if (fits(kept)) record = { ...record, [field]: kept };
  }
  return record;
}
