import { HOUR_MS, MESSAGES } from '@chophien/domain';
import { brokenRule, found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { presentDetail } from './present';
import { findPublicListing } from './queries';
import { publicPhoneOf, stateOf } from './row';

const REVEALS_PER_USER: RateLimit = {
  name: 'phone-reveal',
  max: 60,
  windowMs: HOUR_MS,
  reason: 'Bạn đã xem quá nhiều số điện thoại.',
};

export const listingHandlers = {
  async getListing({ id }, context) {
    return presentDetail(context, found(await findPublicListing(context, id)));
  },

  async showPhone({ classified_id }, context) {
    const listing = found(await findPublicListing(context, classified_id));
    if (stateOf(listing, context.now()) !== 'active') {
      throw brokenRule('listing_expired', MESSAGES.expiredListing);
    }
    const phone = publicPhoneOf(listing);
    if (!phone) throw brokenRule('phone_unavailable', 'Tin này không công khai số điện thoại.');

    await spend(context, REVEALS_PER_USER, context.user.id);
    return { phone };
  },
} satisfies Partial<Handlers>;
