import type { ScreeningFlag } from '@chophien/domain';
import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, listings } from '../listing';
import { findHashes, hashKeysOf, isSamePicture } from '../photo';
import type { ScreenedListing } from './content';
import { findSharing } from './prints';

/** Each photo of these listings with who used it, the first uploaded first. */
async function loadUses(context: Context, listingIds: number[]) {
  const rows = await context
    .db()
    .select({ listing_id: listings.id, user_id: listings.user_id, photo_ids: listings.photo_ids })
    .from(listings)
    .where(inArray(listings.id, listingIds));
  const hashes = await findHashes(
    context,
    rows.flatMap(({ photo_ids }) => photo_ids),
  );
  return rows
    .flatMap(({ photo_ids, ...use }) =>
      photo_ids.flatMap((id) => hashes.get(id) ?? []).map((photo) => ({ ...use, ...photo })),
    )
    .sort((a, b) => a.created_at.getTime() - b.created_at.getTime() || a.listing_id - b.listing_id);
}

/** A picture is its first user's, who may use it again however often it has been copied. */
export async function findReusedPhotos(
  context: Context,
  listing: ScreenedListing,
  approved: ListingRow | undefined,
): Promise<ScreeningFlag[]> {
  const added = listing.photo_ids.filter((id) => !approved?.photo_ids.includes(id));
  const photos = [...(await findHashes(context, added)).values()];
  const keys = photos.flatMap(({ hash }) => hashKeysOf(hash));
  const ids = await findSharing(context, keys, 'oldest');
  if (ids.length === 0) return [];

  const uses = await loadUses(context, ids);
  return photos.flatMap(({ id, hash }): ScreeningFlag[] => {
    const first = uses.find((use) => isSamePicture(hash, use.hash));
    if (!first || first.user_id === listing.user_id) return [];
    const { listing_id } = first;
    return [{ kind: 'reused_photo', photo_id: id, listing_id, other_photo_id: first.id }];
  });
}
