import { PUSH_UP, PUSH_UP_REFUSAL, type PushOutcome } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { lockUser } from '../account';
import { pushListing, withListing } from '../lifecycle';
import { type ListingRow, listings, stateOf } from '../listing';
import { spendAllowance } from '../promotion';
import { requestReused } from '../wallet';
import { findLastPushTime, findPushByRequest, recordPush } from './history';

/** Holds a listing, its owner, and the user who spends on it, who may be somebody else. */
export function withListingAndPayer<Result>(
  context: Context,
  { listingId, userId }: { listingId: number; userId: number },
  work: (listing: ListingRow) => Promise<Result>,
): Promise<Result> {
  return context.transaction(async () => {
    const [row] = await context
      .db()
      .select({ ownerId: listings.user_id })
      .from(listings)
      .where(eq(listings.id, listingId));
    for (const id of [found(row).ownerId, userId].sort((a, b) => a - b)) {
      await lockUser(context, id);
    }
    return withListing(context, listingId, work);
  });
}

/** Spends one of the user's push-ups on a listing that the caller holds, or says why not. */
export async function spendPush(
  context: Context,
  listing: ListingRow,
  userId: number,
): Promise<Exclude<PushOutcome, 'missed'>> {
  if (stateOf(listing, context.now()) !== 'active') return 'not_live';
  if (!(await spendAllowance(context, { userId, kind: 'push_up', count: 1 }))) return 'none_left';
  await pushListing(context, listing.id);
  return 'pushed';
}

interface PushRequest {
  listingId: number;
  userId: number;
  requestId: string;
}

export function pushNow(context: Context, request: PushRequest): Promise<void> {
  const { listingId, userId, requestId } = request;

  return withListingAndPayer(context, request, async (listing) => {
    const earlier = await findPushByRequest(context, userId, requestId);
    if (earlier?.listing_id === listingId) return;
    if (earlier) throw requestReused();

    const last = await findLastPushTime(context, listingId);
    if (last !== null && context.now() - last < PUSH_UP.pauseMs) {
      throw brokenRule(
        PUSH_UP_REFUSAL.justPushed,
        'Tin vừa được đẩy xong nên chưa cần đẩy lại. Bạn không bị trừ thêm lượt nào.',
      );
    }

    const outcome = await spendPush(context, listing, userId);
    if (outcome === 'not_live') {
      throw brokenRule(PUSH_UP_REFUSAL.notLive, 'Chỉ đẩy được tin đang hiển thị.');
    }
    if (outcome === 'none_left') {
      throw brokenRule(PUSH_UP_REFUSAL.noneLeft, 'Bạn đã hết lượt đẩy tin. Hãy mua thêm lượt.');
    }
    await recordPush(context, {
      listing_id: listingId,
      user_id: userId,
      request_id: requestId,
      is_scheduled: false,
      outcome,
    });
  });
}
