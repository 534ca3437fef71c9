import {
  LOYALTY_REVIEW_TYPES,
  type LoyaltyReview,
  type LoyaltyReviewStatus,
  listingUrl,
  loyaltyReviewName,
  myListingUrl,
  rewardApplies,
} from '@chophien/domain';
import { and, desc, eq, isNull, ne, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { notFound } from '../../platform/http/apiError';
import { users } from '../account';
import { withListing } from '../lifecycle';
import { listings } from '../listing';
import { notify } from '../notification';
import { servicePeriods } from '../promotion';
import { earnsReward, reviewOf } from './rewards';
import { loyaltyReviews, rewardClaims } from './tables';

const [GRANTING] = LOYALTY_REVIEW_TYPES;

const REVIEWED_AS = {
  unreviewed: isNull(loyaltyReviews.review_type_id),
  granted: eq(loyaltyReviews.review_type_id, GRANTING.id),
  withheld: ne(loyaltyReviews.review_type_id, GRANTING.id),
};

function earningListings({ db }: Context, status: LoyaltyReviewStatus) {
  const days = sql`sum(${servicePeriods.main_days})`;
  const claimed = sql`coalesce(${days} filter (where ${rewardClaims.period_id} is not null), 0)`;
  return db()
    .select({
      id: servicePeriods.listing_id,
      type: loyaltyReviews.review_type_id,
      claimed: claimed.mapWith(Number).as('claimed'),
      earned: sql`${days}`.mapWith(Number).as('earned'),
      last: sql`max(${servicePeriods.created_at})`.mapWith(servicePeriods.created_at).as('last_at'),
    })
    .from(servicePeriods)
    .leftJoin(rewardClaims, eq(rewardClaims.period_id, servicePeriods.id))
    .leftJoin(loyaltyReviews, eq(loyaltyReviews.listing_id, servicePeriods.listing_id))
    .where(and(earnsReward(), REVIEWED_AS[status]))
    .groupBy(servicePeriods.listing_id, loyaltyReviews.review_type_id);
}

export async function listLoyaltyReviews(
  context: Context,
  { status, limit, offset }: { status: LoyaltyReviewStatus; limit: number; offset: number },
): Promise<{ items: LoyaltyReview[]; total: number }> {
  const page = earningListings(context, status)
    .orderBy(desc(sql`last_at`), servicePeriods.listing_id)
    .limit(limit)
    .offset(offset)
    .as('page');
  const rows = await context
    .db()
    .select({
      id: listings.id,
      title: listings.title,
      seller_name: users.full_name,
      type: page.type,
      claimed: page.claimed,
      earned: page.earned,
      last: page.last,
    })
    .from(page)
    .innerJoin(listings, eq(listings.id, page.id))
    .innerJoin(users, eq(users.id, listings.user_id))
    .orderBy(desc(page.last), listings.id);

  return {
    items: rows.map((row) => ({
      classified_id: row.id,
      title: row.title,
      url: listingUrl(row),
      seller_name: row.seller_name,
      unclaimed_days: row.earned - row.claimed,
      claimed_days: row.claimed,
      last_bought_at: row.last.toISOString(),
      ...reviewOf(row.type),
    })),
    total: await context.db().$count(earningListings(context, status).as('earning')),
  };
}

function newsOf(title: string, typeId: number) {
  return typeId === GRANTING.id
    ? { title: 'Tin của bạn được nhận thưởng trở lại', body: title }
    : {
        title: 'Tin của bạn không được nhận thưởng',
        body: `${title}: ${loyaltyReviewName(typeId).toLowerCase()}.`,
      };
}

/** Days that were claimed before stay. The seller hears only of a change in what can be claimed. */
export function reviewRewards(context: Context, listingId: number, typeId: number): Promise<void> {
  return withListing(context, listingId, async (listing) => {
    const db = context.db();
    const isOfListing = eq(servicePeriods.listing_id, listingId);
    if ((await db.$count(servicePeriods, and(isOfListing, earnsReward()))) === 0) throw notFound();

    const [before] = await db
      .select()
      .from(loyaltyReviews)
      .where(eq(loyaltyReviews.listing_id, listingId));
    const review = { review_type_id: typeId, reviewed_at: new Date(context.now()) };
    await db
      .insert(loyaltyReviews)
      .values({ listing_id: listingId, ...review })
      .onConflictDoUpdate({ target: loyaltyReviews.listing_id, set: review });

    const applied = rewardApplies(reviewOf(before?.review_type_id ?? null));
    if (applied === rewardApplies(reviewOf(typeId))) return;
    await notify(context, {
      user_id: listing.user_id,
      kind: 'money',
      url: myListingUrl(listingId),
      ...newsOf(listing.title, typeId),
    });
  });
}
