import * as v from 'valibot';
import { refuse } from '../core/common/refusal';
import { count } from '../core/records/fields';
import { ONLY } from '../core/records/kinds';
import { readUnder, readValues, write } from './database';
import { headSchema } from './head';
import { keys } from './keys';

const listingSchema = v.object({
  createdAt: count,
  origin: v.picklist(['new', 'sample', 'backup', 'restore point']),
  deletedAt: v.optional(count),
});

const exportSchema = v.object({ at: count, revision: count });
const named = v.object({ name: v.string() });

type Listing = v.InferOutput<typeof listingSchema>;
export type Origin = Listing['origin'];
export type LastExport = v.InferOutput<typeof exportSchema>;

export interface ListedCampaign extends Listing {
  id: string;
  name: string;
  changedAt: number;
  exported: LastExport | undefined;
}

function listingFrom(value: unknown): Listing {
  return v.is(listingSchema, value) ? value : { createdAt: 0, origin: 'new' };
}

export function isInUse(listing: unknown): boolean {
  return listing !== undefined && listingFrom(listing).deletedAt === undefined;
}

export function nameIn(campaignRecord: unknown): string {
  return (v.is(named, campaignRecord) ? campaignRecord.name.trim() : '') || 'Unnamed campaign';
}

/** Every campaign on the device, deleted and damaged ones included, the latest played first. */
export async function listCampaigns(): Promise<ListedCampaign[]> {
  const [listings = []] = await readUnder([keys.listing()]);
  const campaigns = listings.map(async ({ key, value }): Promise<ListedCampaign> => {
    const id = String(key[2]);
    const listing = listingFrom(value);
    // One that cannot be read must not hide the others.
    const [head, record, exported] = await readValues([
      keys.head(id),
      keys.record(id, 'campaign', ONLY),
      keys.exported(id),
    ]).catch(() => []);
    return {
      ...listing,
      id,
      name: nameIn(record),
      changedAt: v.is(headSchema, head) ? head.changedAt : listing.createdAt,
      exported: v.is(exportSchema, exported) ? exported : undefined,
    };
  });
  return (await Promise.all(campaigns)).sort((a, b) => b.changedAt - a.changedAt);
}

/** A deleted campaign keeps all its data until it is erased. */
export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  const key = keys.listing(id);
  const [listing] = await readValues([key]);
  const value = { ...listingFrom(listing), deletedAt: deleted ? Date.now() : undefined };
  await write([{ key, value }], { guard: { key, passes: (stored) => stored !== undefined } });
}

export async function erase(id: string): Promise<void> {
  const erased = await write([], {
    guard: { key: keys.listing(id), passes: (listing) => !isInUse(listing) },
    erase: [keys.campaign(id), keys.listing(id), keys.exported(id), keys.point(id), keys.pointSlice(id)],
  });
  if (!erased) refuse('That campaign is in use again, so it was not erased.');
}

/** Kept outside the campaign, so that exporting puts no other tab behind. */
export async function noteExport(id: string, revision: number): Promise<void> {
  await write([{ key: keys.exported(id), value: { at: Date.now(), revision } }]);
}
