import { randomUUID } from 'node:crypto';
import { HOUR_MS, type PostingInput } from '@chophien/domain';
import type { Caller, RequestContext } from '../../platform/http/handler';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { lockUser, readUser } from '../account';
import { actingFor } from '../agentLink';
import { submitListing } from '../lifecycle';
import { findListingByDedupeKey, type ListingRow } from '../listing';
import { givePhotos } from '../photo';
import { prepareListing } from './prepare';
import { answerRepeat } from './repeat';

/** The quota bounds only what is live, not what is stored unpaid. */
const POSTS: RateLimit = {
  name: 'listing-post',
  max: 100,
  windowMs: HOUR_MS,
  reason: 'Bạn đã đăng quá nhiều tin.',
};

export async function createListing(
  context: RequestContext<Caller>,
  input: PostingInput,
): Promise<ListingRow> {
  const { user } = context;
  const seller = await readUser(context, await actingFor(context, user.id, input.user_id));

  const listing = await prepareListing(context, seller, input);
  const dedupe_key = `post:${seller.id}:${input.request_id?.toLowerCase() ?? randomUUID()}`;
  await spend(context, POSTS, user.id);

  return context.transaction(async () => {
    await lockUser(context, seller.id);
    // The link may have ended while this waited for the lock.
    await actingFor(context, user.id, seller.id);
    // A repeat is answered even if its first try took the last free place.
    const earlier = await findListingByDedupeKey(context, dedupe_key);
    if (earlier) return answerRepeat(earlier, listing);

    await givePhotos(context, listing.photo_ids, user.id, seller.id);
    const options = { actorId: user.id, beyondQuota: input.beyond_quota };
    return submitListing(context, { ...listing, dedupe_key }, options);
  });
}
