import { and, eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { lockUser } from '../account';
import { type ListingRow, listings } from '../listing';

function lockRows({ db }: Context, where: SQL | undefined) {
  return db().select().from(listings).where(where).orderBy(listings.id).for('no key update');
}

/** Runs `work` in a transaction, while nobody else changes the listing or its seller's quota. */
export function withListing<Result>(
  context: Context,
  id: number,
  work: (row: ListingRow) => Promise<Result>,
): Promise<Result> {
  return context.transaction(async () => {
    const [owner] = await context
      .db()
      .select({ id: listings.user_id })
      .from(listings)
      .where(eq(listings.id, id));
    await lockUser(context, found(owner).id);

    const [row] = await lockRows(context, eq(listings.id, id));
    return work(found(row));
  });
}

/** The same for `which` of a user's listings, oldest first. */
export function withListingsOf<Result>(
  context: Context,
  userId: number,
  which: SQL | undefined,
  work: (rows: ListingRow[]) => Promise<Result>,
): Promise<Result> {
  return context.transaction(async () => {
    await lockUser(context, userId);
    return work(await lockRows(context, and(eq(listings.user_id, userId), which)));
  });
}
