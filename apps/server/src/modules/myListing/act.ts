import { HOUR_MS, type ListingOutcome, type OwnerAction } from '@chophien/domain';
import { ApiError } from '../../platform/http/apiError';
import type { Caller, RequestContext } from '../../platform/http/handler';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { actOnListing } from '../lifecycle';
import { presentMine, presentOne } from './present';
import { loadRows } from './queries';

/** Every action adds to a history and rewrites a search document. */
const REQUESTS: RateLimit = {
  name: 'listing-action',
  max: 600,
  windowMs: HOUR_MS,
  reason: 'Bạn đã thay đổi tin đăng quá nhiều lần.',
};

export async function actOnOne(context: RequestContext<Caller>, id: number, action: OwnerAction) {
  await spend(context, REQUESTS, context.user.id);
  return presentOne(context, await actOnListing(context, id, action, context.user.id));
}

/** Each has a transaction of its own, so that a refusal undoes none of the others. */
export async function actOnMany(
  context: RequestContext<Caller>,
  ids: number[],
  action: OwnerAction,
): Promise<ListingOutcome[]> {
  await spend(context, REQUESTS, context.user.id);

  const failures = new Map<number, ListingOutcome['failure']>();
  for (const id of new Set(ids)) {
    try {
      await actOnListing(context, id, action, context.user.id);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      failures.set(id, error.failure);
    }
  }

  const listings = await presentMine(context, await loadRows(context, ids));
  return listings
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((listing) => ({ listing, failure: failures.get(listing.id) ?? null }));
}
