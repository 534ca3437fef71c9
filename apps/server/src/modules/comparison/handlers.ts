import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { findPublicListing, stateOf } from '../listing';
import { findPriceGuide } from './priceGuide';
import { findSimilar } from './similar';
import { findPriceInsight } from './usualPrice';

export const comparisonHandlers = {
  async getSimilarListings({ classified_id, limit }, context) {
    const listing = found(await findPublicListing(context, classified_id));
    return wholeList(await findSimilar(context, listing, limit));
  },

  async getPriceInsight({ id }, context) {
    const listing = found(await findPublicListing(context, id));
    const isActive = stateOf(listing, context.now()) === 'active';
    return { insight: isActive ? await findPriceInsight(context, listing) : null };
  },

  getPriceGuide: async (input, context) => ({ guide: await findPriceGuide(context, input) }),
} satisfies Partial<Handlers>;
