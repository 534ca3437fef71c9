import * as z from 'zod/mini';

export const LISTING_TERM_DAYS = 30;

/** Live listings that a user may have in each root category without paying. */
export const FREE_QUOTA = 10;

export const REVIEW_STATUS = { waiting: 1000, approved: 1001, rejected: 1002 } as const;

export const LISTING_COMMAND = { upNow: 'up_now', refresh: 'refresh' } as const;

export const CONTACT_TYPE = { call: 0, chat: 1, login: 2 } as const;

export const listingStateSchema = z.enum([
  'waiting',
  'active',
  'hidden',
  'expired',
  'rejected',
  'deleted',
]);
export type ListingState = z.infer<typeof listingStateSchema>;

/** A term ends on time, whether or not the stored state has caught up. */
export function effectiveState(state: ListingState, expiresAt: number, now: number): ListingState {
  return state === 'active' && expiresAt <= now ? 'expired' : state;
}

/** Only an active listing is found, but an expired one keeps its page. */
export function hasPublicPage(state: ListingState): boolean {
  return state === 'active' || state === 'expired';
}
