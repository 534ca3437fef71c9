import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { lockUser } from '../account';
import { withListing } from '../lifecycle';
import { type ListingRow, listings } from '../listing';

export async function readListing({ db }: Context, id: number): Promise<ListingRow> {
  const [row] = await db().select().from(listings).where(eq(listings.id, id));
  return found(row);
}

export async function sellerOf(context: Context, listingId: number): Promise<number> {
  return (await readListing(context, listingId)).user_id;
}

/** Runs `work` in a transaction, with the buyers, the seller and the listing locked in order. */
export function withParties<Result>(
  context: Context,
  buyerIds: number[],
  listingId: number | null,
  work: (listing: ListingRow | null) => Promise<Result>,
): Promise<Result> {
  return context.transaction(async () => {
    const sellerIds = listingId === null ? [] : [await sellerOf(context, listingId)];
    for (const id of [...new Set([...buyerIds, ...sellerIds])].sort((a, b) => a - b)) {
      await lockUser(context, id);
    }
    return listingId === null ? work(null) : withListing(context, listingId, work);
  });
}
