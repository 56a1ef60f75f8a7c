import * as v from 'valibot';
import { refuse } from '../core/common/refusal';
import { count } from '../core/records/fields';
import { ONLY } from '../core/records/kinds';
import { readUnder, readValues } from './database';
import { FORMAT, formatOf, headSchema } from './head';
import { keys } from './keys';

const listingSchema = v.object({
  createdAt: count,
  origin: v.picklist(['new', 'sample', 'backup', 'restore point']),
  deletedAt: v.optional(count),
  /** A second note of the format, for when the head is damaged. Format 1 kept none. */
  format: v.optional(count),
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

export function newListing(origin: Origin): Listing {
  return { createdAt: Date.now(), origin, format: FORMAT };
}

/** The format of a stored campaign, given its head. */
export async function storedFormat(id: string, head: unknown): Promise<number> {
  const stated = formatOf(head);
  if (stated !== undefined) return stated;
  const [listing] = await readValues([keys.listing(id)]);
  return v.is(listingSchema, listing) ? (listing.format ?? 1) : FORMAT;
}

/** The same, for a campaign that is to be opened. It refuses a format that is too new. */
export async function readableFormat(id: string, head: unknown): Promise<number> {
  const format = await storedFormat(id, head);
  return format > FORMAT ? refuse('This campaign was saved by a newer Hexwatch. Update the app to open it.') : format;
}

export function listingFrom(value: unknown): Listing {
  return v.is(listingSchema, value) ? value : { createdAt: 0, origin: 'new', format: FORMAT };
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
