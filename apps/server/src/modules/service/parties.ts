import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { findPeople, lockUser } from '../account';
import { parentOf } from '../agentLink';
import { earnersOf } from '../commission';
import { withListing } from '../lifecycle';
import { type ListingRow, listings } from '../listing';

export async function readListing({ db }: Context, id: number): Promise<ListingRow> {
  const [row] = await db().select().from(listings).where(eq(listings.id, id));
  return found(row);
}

/** A deleted account's wallet is closed, and nobody could spend what went into it. */
export async function isDeleted(context: Context, userId: number): Promise<boolean> {
  return (await findPeople(context, [userId])).get(userId)?.deleted ?? true;
}

export async function sellerOf(context: Context, listingId: number): Promise<number> {
  return (await readListing(context, listingId)).user_id;
}

/** The agents that a refund touches, with the user's own, for an invoice that is being paid now. */
export async function agentsOf(context: Context, userId: number, invoiceIds: number[]) {
  const parent = await parentOf(context, userId);
  return [...(await earnersOf(context, invoiceIds)), ...(parent ? [parent.agent_id] : [])];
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
