import { isDeepStrictEqual } from 'node:util';
import {
  DUPLICATE_SIMILARITY,
  type ScreeningFlag,
  shingleSimilarity,
  shinglesOf,
  textKeysOf,
} from '@chophien/domain';
import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, listings, stateOf } from '../listing';
import type { ScreenedListing } from './content';
import { findSharing } from './prints';

/** A shop pastes its terms under every product, and a landlord describes each room alike. */
function isSiblingOf(listing: ScreenedListing, other: ListingRow): boolean {
  if (listing.user_id !== other.user_id || listing.title === other.title) return false;
  return listing.price !== other.price && !isDeepStrictEqual(listing.attributes, other.attributes);
}

/** A rejected one counts even once deleted, or posting it again would pass by staff. */
function stillCounts(other: ListingRow, now: number): boolean {
  return other.needs_staff || !['deleted', 'expired'].includes(stateOf(other, now));
}

/** The listing with the nearest text, among those that are on the site or were refused a place. */
export async function findDuplicate(
  context: Context,
  listing: ScreenedListing,
  approved: ListingRow | undefined,
): Promise<ScreeningFlag[]> {
  const shingles = shinglesOf(listing);
  // Whoever copied an approved text since, its writer may still touch it up.
  if (approved && shingleSimilarity(shingles, shinglesOf(approved)) >= DUPLICATE_SIMILARITY) {
    return [];
  }

  const ids = await findSharing(context, textKeysOf(shingles), 'newest');
  if (ids.length === 0) return [];

  const others = await context.db().select().from(listings).where(inArray(listings.id, ids));
  return others
    .filter((other) => other.id !== listing.id && !isSiblingOf(listing, other))
    .filter((other) => stillCounts(other, context.now()))
    .map((other) => ({
      kind: 'duplicate_text' as const,
      listing_id: other.id,
      similarity: shingleSimilarity(shingles, shinglesOf(other)),
    }))
    .filter(({ similarity }) => similarity >= DUPLICATE_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity || a.listing_id - b.listing_id)
    .slice(0, 1);
}
