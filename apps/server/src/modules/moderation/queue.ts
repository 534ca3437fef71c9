import type { ReviewQueue } from '@chophien/domain';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { listings } from '../listing';
import { screenings } from '../screening';
import { presentReview } from './review';

/** Spelt out, so that the partial index serves a prepared statement too. */
export const isWaiting = sql`${listings.state} = 'waiting'`;

async function placeInQueue({ db }: Context, id: number) {
  const [place] = await db()
    .select({
      total: sql<number>`count(*)::integer`,
      ahead: sql<number>`(count(*) filter (where ${listings.id} < ${id}))::integer`,
      previous_id: sql<number | null>`max(${listings.id}) filter (where ${listings.id} < ${id})`,
      next_id: sql<number | null>`min(${listings.id}) filter (where ${listings.id} > ${id})`,
    })
    .from(listings)
    .where(isWaiting);
  return found(place);
}

export async function findReviewQueue(context: Context, wantedId?: number): Promise<ReviewQueue> {
  // One statement, so that the flags are those of this very version.
  const [entry] = await context
    .db()
    .select({ row: listings, flags: screenings.flags })
    .from(listings)
    .leftJoin(screenings, eq(screenings.listing_id, listings.id))
    .where(wantedId === undefined ? isWaiting : eq(listings.id, wantedId))
    .orderBy(listings.id)
    .limit(1);
  if (!entry && wantedId === undefined) {
    return { review: null, total: 0, ahead: 0, previous_id: null, next_id: null };
  }

  const { row, flags } = found(entry);
  const review = await presentReview(context, row, flags ?? []);
  return { review, ...(await placeInQueue(context, row.id)) };
}
